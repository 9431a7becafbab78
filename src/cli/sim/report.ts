import { counted } from '../../text/shared/words'
import { formatPercent, formatTable } from '../shared/format'
import { printable, quoted } from '../shared/printable'
import type { Summary } from './climb-summary'
import { variantOptions } from './command-line'
import type { DuelSummary } from './duel-summary'
import { EFFECT_METHOD } from './effect'
import type { Totals } from './summary'
import { climbTables, duelTables, type Figures, formatInterval } from './tables'

function formatTables(tables: Readonly<Record<string, Figures>>): string[] {
  return Object.values(tables)
    .filter(({ rows }) => rows.length > 0)
    .map(({ heading, rows }) => formatTable(heading, rows))
}

function formatRate(wins: number, games: number, interval: readonly number[]): string {
  return `${wins}, or ${formatPercent(wins / games)} (95% interval ${formatInterval(interval)})`
}

function headline(what: string, totals: Totals, ...more: string[]): string {
  const { games, wins, refusals, errors, unfinished, commands, seconds } = totals
  return [
    `${counted(games, 'game')} of ${what}`,
    `Wins      ${formatRate(wins, games, totals.winInterval)}`,
    ...more,
    `Faults    ${counted(refusals, 'refusal')}, ${counted(errors, 'error')}, ${unfinished} unfinished`,
    `Commands  ${commands} in ${seconds.toFixed(1)} s`,
    `Digest    ${totals.digest}`,
  ].join('\n')
}

export function formatDuelSummary(summary: DuelSummary): string {
  const { games, bot, rival, seed, deckSource, firstPlayer, turns } = summary
  const against =
    deckSource === 'gauntlet'
      ? 'in the Gauntlet'
      : `against ${rival}${deckSource === 'ready' ? '' : ` with ${deckSource} decks`}`
  return [
    headline(
      `Lane Duel: ${bot} bot ${against}, seed ${quoted(seed)}`,
      summary,
      ...(firstPlayer === null
        ? []
        : [`First     ${formatRate(firstPlayer.wins, games, firstPlayer.winInterval)}`]),
      ...(turns === null ? [] : [`Turns     median ${turns.median}, longest ${turns.longest}`]),
    ),
    ...formatTables(duelTables(summary)),
  ].join('\n\n')
}

export function formatSummary(summary: Summary): string {
  const { bot, hero, level, archetype, always, seed, gained, cards, relics } = summary
  const drafting = archetype === null ? '' : ` drafting ${archetype}`
  const taking = always === null ? '' : ` always taking ${always}`
  const measured = [...cards, ...relics].some(({ effect }) => effect !== null)
  return [
    headline(
      `${['the Climb at level', level, ...variantOptions(summary)].join(' ')}: ${bot} bot${drafting}${taking}, hero ${hero}, seed ${quoted(seed)}`,
      summary,
      ...(gained === null
        ? []
        : [
            `Gained    ${counted(gained.cards, 'card')} and ${counted(gained.relics, 'relic')} in the median win`,
          ]),
    ),
    ...formatTables(climbTables(summary)),
    ...(measured ? [EFFECT_METHOD.join('\n')] : []),
  ].join('\n\n')
}

/** Null when every game was played to its end. */
export function formatFaults({ refusals, errors, unfinished, faults }: Totals): string | null {
  const broken = refusals + errors + unfinished
  if (broken === 0) return null
  return [
    `${counted(broken, 'game')} did not reach the end.`,
    ...faults.flatMap(({ seed, kind, commands, detail, replay, recording }) => [
      `  seed ${quoted(seed)}: ${kind} after ${counted(commands, 'command')}. ${printable(detail)}`,
      `    Replay: ${replay}`,
      ...(recording === undefined ? [] : [`    Recording: ${printable(recording)}`]),
    ]),
    ...(broken > faults.length ? [`  and ${broken - faults.length} more`] : []),
  ].join('\n')
}
