import { counted } from '../../engine'
import { formatPercent, formatTable, type Cell } from '../format'
import { printable, quoted } from '../printable'
import type { DuelSummary } from './duel-summary'
import { totalOf, type Summary, type Totals } from './summary'
import type { Counts } from './tally'

function withShares(counts: Readonly<Counts>): Cell[][] {
  const total = totalOf(counts)
  return Object.entries(counts).map(([name, times]) => [name, times, formatPercent(times / total)])
}

function tableIfAny(heading: readonly string[], rows: readonly Cell[][]): string[] {
  return rows.length === 0 ? [] : [formatTable(heading, rows)]
}

function formatRate(wins: number, games: number, interval: readonly number[]): string {
  const range = interval.map((share) => formatPercent(share)).join(' to ')
  return `${wins}, or ${formatPercent(wins / games)} (95% interval ${range})`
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
  const { games, bot, rival, seed, firstPlayer, turns, decks } = summary
  return [
    headline(
      `Lane Duel: ${bot} bot against ${rival}, seed ${quoted(seed)}`,
      summary,
      `First     ${formatRate(firstPlayer.wins, games, firstPlayer.winInterval)}`,
      ...(turns === null ? [] : [`Turns     median ${turns.median}, longest ${turns.longest}`]),
    ),
    ...tableIfAny(
      ['Deck', 'Games', 'Wins', 'Share'],
      Object.entries(decks).map(([id, deck]) => [id, deck.games, deck.wins, formatPercent(deck.winRate)]),
    ),
  ].join('\n\n')
}

export function formatSummary(summary: Summary): string {
  const { bot, hero, seed } = summary
  return [
    headline(`the Climb: ${bot} bot, hero ${hero}, seed ${quoted(seed)}`, summary),
    ...tableIfAny(
      ['Tier', 'Battles', 'Median rounds'],
      Object.entries(summary.battles).map(([tier, { count, medianRounds }]) => [tier, count, medianRounds]),
    ),
    ...tableIfAny(['Defeated by', 'Games', 'Share'], withShares(summary.defeats)),
    ...tableIfAny(['Reward taken', 'Times', 'Share'], withShares(summary.claims)),
  ].join('\n\n')
}

/** Null when every game was played to its end. */
export function formatFaults(summary: Summary | DuelSummary): string | null {
  const { refusals, errors, unfinished, faults, bot } = summary
  const replay =
    'rival' in summary
      ? `duel --games 1 --bot ${bot} --rival ${summary.rival} --pairing PAIRING`
      : `climb --games 1 --bot ${bot} --hero ${summary.hero}`
  const broken = refusals + errors + unfinished
  if (broken === 0) return null
  return [
    `${counted(broken, 'game')} did not reach the end.`,
    ...faults.map(
      ({ seed, kind, commands, detail }) =>
        `  seed ${quoted(seed)}: ${kind} after ${counted(commands, 'command')}. ${printable(detail)}`,
    ),
    ...(broken > faults.length ? [`  and ${broken - faults.length} more`] : []),
    `Replay one with: halofall sim ${replay} --seed SEED`,
  ].join('\n')
}
