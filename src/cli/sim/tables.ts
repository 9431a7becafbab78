import { formatPercent, type Cell } from '../shared/format'
import type { PickFigures, Summary } from './climb-summary'
import type { DuelSummary } from './duel-summary'
import { totalOf, type Rate } from './summary'
import type { Counts } from './tally'

/** One table, as both the text and the page show it. */
export interface Figures {
  readonly heading: readonly string[]
  readonly rows: readonly (readonly Cell[])[]
}

type ClimbTable =
  'wins' | 'tiers' | 'acts' | 'claims' | 'defeats' | 'floors' | 'encounters' | 'cards' | 'relics' | 'outliers'

const RATE_HEADING = ['Games', 'Wins', 'Share', '95% interval']

export function formatInterval(interval: readonly number[]): string {
  return interval.map((share) => formatPercent(share)).join(' to ')
}

/** A difference of two shares, in percentage points. */
export function formatPoints(difference: number): string {
  return (difference < 0 ? '' : '+') + (difference * 100).toFixed(1)
}

function rateCells({ games, wins, winRate, winInterval }: Rate): Cell[] {
  return [games, wins, formatPercent(winRate), formatInterval(winInterval)]
}

function withShares(title: string, unit: string, counts: Readonly<Counts>): Figures {
  const total = totalOf(counts)
  return {
    heading: [title, unit, 'Share'],
    rows: Object.entries(counts).map(([name, times]) => [name, times, formatPercent(times / total)]),
  }
}

function lengthRows(lengths: Summary['battles']): Cell[][] {
  return Object.entries(lengths).map(([tier, { count, medianRounds }]) => [tier, count, medianRounds])
}

function pickTable(title: string, picks: readonly PickFigures[]): Figures {
  return {
    heading: [title, 'Offered', 'Taken', 'Pick rate', 'Effect', '95% interval', 'With', 'Without'],
    rows: picks.map(({ id, offered, taken, pickRate, effect }) => [
      id,
      offered,
      taken,
      pickRate === null ? '' : formatPercent(pickRate),
      ...(effect === null
        ? ['', '', '', '']
        : [
            formatPoints(effect.difference),
            effect.interval.map(formatPoints).join(' to '),
            effect.with,
            effect.without,
          ]),
    ]),
  }
}

export function climbTables(summary: Summary): Record<ClimbTable, Figures> {
  const defeats = totalOf(summary.defeats)
  return {
    wins: {
      heading: ['Bot', 'Hero', 'Level', ...RATE_HEADING],
      rows: summary.winRates.map((rate) => [rate.bot, rate.hero, rate.level, ...rateCells(rate)]),
    },
    tiers: { heading: ['Tier', 'Battles', 'Median rounds'], rows: lengthRows(summary.battles) },
    acts: {
      heading: ['Act', 'Tier', 'Battles', 'Median rounds'],
      rows: Object.entries(summary.battlesByAct).flatMap(([act, lengths]) =>
        lengthRows(lengths).map((row) => [act, ...row]),
      ),
    },
    claims: withShares('Reward taken', 'Times', summary.claims),
    defeats: withShares('Defeated by', 'Games', summary.defeats),
    floors: {
      heading: ['Defeated in', 'Floor', 'Games', 'Share'],
      rows: Object.entries(summary.defeatsByFloor).flatMap(([act, floors]) =>
        Object.entries(floors).map(([floor, times]) => [act, floor, times, formatPercent(times / defeats)]),
      ),
    },
    encounters: {
      heading: ['Encounter', 'Act', 'Tier', 'Battles', 'Defeats', 'Health lost', 'Rounds'],
      rows: summary.encounters.map((each) => [
        each.encounter,
        each.act,
        each.tier,
        each.battles,
        each.defeats,
        each.meanHealthLost.toFixed(1),
        each.meanRounds.toFixed(1),
      ]),
    },
    cards: pickTable('Card', summary.cards),
    relics: pickTable('Relic', summary.relics),
    outliers: {
      heading: ['Outlier', 'Offered', 'Taken'],
      rows: [...summary.outliers.neverTaken, ...summary.outliers.alwaysTaken].map(
        ({ id, offered, taken }) => [id, offered, taken === 0 ? 'never' : 'always'],
      ),
    },
  }
}

export function duelTables({
  decks,
  heroes,
  rivals,
}: DuelSummary): Record<'decks' | 'heroes' | 'rivals', Figures> {
  const table = (name: string, rates: DuelSummary['decks']): Figures => ({
    heading: [name, ...RATE_HEADING],
    rows: Object.entries(rates).map(([id, rate]) => [id, ...rateCells(rate)]),
  })
  return { decks: table('Deck', decks), heroes: table('Hero', heroes), rivals: table('Against', rivals) }
}
