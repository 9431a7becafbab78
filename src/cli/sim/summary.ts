import { version } from '../../../package.json'
import type { Counts, GameFault, Tally } from './tally'

/** What `sim --json` prints in either mode. */
export interface Totals {
  readonly version: string
  readonly games: number
  readonly wins: number
  /** The win rate's 95% interval, from 0 to 1. */
  readonly winInterval: readonly [number, number]
  readonly refusals: number
  readonly errors: number
  readonly unfinished: number
  readonly commands: number
  readonly seconds: number
  readonly digest: string
  readonly faults: readonly GameFault[]
}

export interface Rate extends Pick<Totals, 'games' | 'wins' | 'winInterval'> {
  readonly winRate: number
}

/** Wilson's interval, which stays sound when almost no game, or almost every game, is won. */
export function winInterval(wins: number, games: number): [number, number] {
  const z = 1.96
  const centre = wins + z ** 2 / 2
  const reach = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4)
  const scale = games + z ** 2
  return [Math.max(0, (centre - reach) / scale), Math.min(1, (centre + reach) / scale)]
}

export function rateOf(games: number, wins = 0): Rate {
  return { games, wins, winRate: wins / games, winInterval: winInterval(wins, games) }
}

export function totalOf(counts: Readonly<Counts>): number {
  return Object.values(counts).reduce((sum, times) => sum + times, 0)
}

/** The lower median of a histogram. An object's whole-number keys come in rising order. */
export function medianOf(histogram: Counts): number {
  const half = totalOf(histogram) / 2
  let seen = 0
  return Number(Object.entries(histogram).find(([, times]) => (seen += times) >= half)?.[0])
}

/** Ties go by name, so that the order does not depend on which worker finished first. */
export function commonestFirst(counts: Counts): Counts {
  return Object.fromEntries(
    Object.entries(counts).sort(([a, timesA], [b, timesB]) => timesB - timesA || (a < b ? -1 : 1)),
  )
}

export function totalsOf(tally: Tally, seconds: number): Totals {
  const { games, wins, commands, faultCounts, faults } = tally
  return {
    version,
    games,
    wins,
    winInterval: winInterval(wins, games),
    refusals: faultCounts.refused ?? 0,
    errors: faultCounts.threw ?? 0,
    unfinished: faultCounts.unfinished ?? 0,
    commands,
    seconds: Number(seconds.toFixed(3)),
    digest: tally.digest.toString(16).padStart(64, '0'),
    faults,
  }
}
