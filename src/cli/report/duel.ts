import type { DuelCatalogue } from '../../engine/duel'
import type { DuelSummary } from '../sim/duel-summary'
import { rateOf } from '../sim/summary'
import { duelTables } from '../sim/tables'
import type { Contents } from './html'
import { INTERVAL_NOTE, rateChart, rateHighlight } from './rates'
import { COLOURS } from './style'

const KINDS = { decks: 'deck', heroes: 'hero', rivals: 'rival faced' } as const

export function duelContents(catalogue: DuelCatalogue, summary: DuelSummary): Contents {
  const { bot, rival, deckSource, games, wins, firstPlayer, turns } = summary
  const name = deckSource === 'gauntlet' ? `${bot} in the Gauntlet` : `${bot} against ${rival}`
  const match = { ...rateOf(games, wins), name, colour: COLOURS.gold }
  const seats = firstPlayer ? [{ ...firstPlayer, name: 'first player', colour: COLOURS.glass }] : []
  const kinds = (['decks', 'heroes', 'rivals'] as const).filter(
    (kind) => Object.keys(summary[kind]).length > 0,
  )
  const charts = kinds.map((kind) =>
    rateChart(
      `By ${KINDS[kind]}`,
      catalogue[kind].flatMap((entry) => {
        const rate = summary[kind][entry.id]
        return rate === undefined ? [] : [{ ...rate, name: entry.name, colour: COLOURS.ember }]
      }),
    ),
  )
  const tables = duelTables(summary)
  return {
    title: 'Lane Duel',
    highlights: [
      rateHighlight(`Won by ${name}`, match),
      ...seats.map((seat) => rateHighlight('Won by the first player', seat)),
      ...(turns ? [{ label: 'Median turns', value: turns.median, note: `longest ${turns.longest}` }] : []),
    ],
    sections: [
      {
        title: 'Win rate',
        notes: [`${INTERVAL_NOTE} Seats, decks and heroes count whichever bot played them.`],
        charts: [rateChart('By bot and seat', [match, ...seats]), ...charts],
        tables: Object.fromEntries(kinds.map((kind) => [`wins by ${KINDS[kind]}`, tables[kind]])),
      },
    ],
  }
}
