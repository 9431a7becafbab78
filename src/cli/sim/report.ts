import { counted } from '../../engine'
import { formatPercent, formatTable, type Cell } from '../format'
import { printable, quoted } from '../printable'
import { totalOf, type Summary } from './summary'
import type { Counts } from './tally'

function withShares(counts: Readonly<Counts>): Cell[][] {
  const total = totalOf(counts)
  return Object.entries(counts).map(([name, times]) => [name, times, formatPercent(times / total)])
}

function tableIfAny(heading: readonly string[], rows: readonly Cell[][]): string[] {
  return rows.length === 0 ? [] : [formatTable(heading, rows)]
}

export function formatSummary(summary: Summary): string {
  const { games, wins, bot, hero, seed, refusals, errors, unfinished, commands, seconds } = summary
  const interval = summary.winInterval.map((share) => formatPercent(share)).join(' to ')
  const headline = [
    `${counted(games, 'game')} of the Climb: ${bot} bot, hero ${hero}, seed ${quoted(seed)}`,
    `Wins      ${wins}, or ${formatPercent(wins / games)} (95% interval ${interval})`,
    `Faults    ${counted(refusals, 'refusal')}, ${counted(errors, 'error')}, ${unfinished} unfinished`,
    `Commands  ${commands} in ${seconds.toFixed(1)} s`,
    `Digest    ${summary.digest}`,
  ]
  return [
    headline.join('\n'),
    ...tableIfAny(
      ['Tier', 'Battles', 'Median rounds'],
      Object.entries(summary.battles).map(([tier, { count, medianRounds }]) => [tier, count, medianRounds]),
    ),
    ...tableIfAny(['Defeated by', 'Games', 'Share'], withShares(summary.defeats)),
    ...tableIfAny(['Reward taken', 'Times', 'Share'], withShares(summary.claims)),
  ].join('\n\n')
}

/** Null when every game was played to its end. */
export function formatFaults({ refusals, errors, unfinished, faults, bot, hero }: Summary): string | null {
  const broken = refusals + errors + unfinished
  if (broken === 0) return null
  return [
    `${counted(broken, 'game')} did not reach the end.`,
    ...faults.map(
      ({ seed, kind, commands, detail }) =>
        `  seed ${quoted(seed)}: ${kind} after ${counted(commands, 'command')}. ${printable(detail)}`,
    ),
    ...(broken > faults.length ? [`  and ${broken - faults.length} more`] : []),
    `Replay one with: halofall sim climb --games 1 --bot ${bot} --hero ${hero} --seed SEED`,
  ].join('\n')
}
