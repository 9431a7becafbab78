import type { DuelSimSetup } from './duel'
import type { Simulation } from './pool'
import { medianOf, rateOf, totalsOf, type Rate, type Totals } from './summary'
import type { Tally } from './tally'

export interface DuelSummary extends Totals, Omit<Simulation<DuelSimSetup>, 'maxCommands'> {
  readonly firstPlayer: Rate
  readonly decks: Readonly<Record<string, Rate>>
  /** Null if no duel reached its end. */
  readonly turns: { readonly median: number; readonly longest: number } | null
}

export function summariseDuels(
  { maxCommands, ...setup }: Simulation<DuelSimSetup>,
  tally: Tally,
  seconds: number,
): DuelSummary {
  const lengths = Object.keys(tally.turns).map(Number)
  // By id, so that the order does not depend on which worker finished first.
  const played = Object.entries(tally.deckGames).sort(([a], [b]) => (a < b ? -1 : 1))
  return {
    ...setup,
    ...totalsOf(tally, seconds),
    firstPlayer: rateOf(tally.games, tally.sideWins[0]),
    decks: Object.fromEntries(played.map(([id, games]) => [id, rateOf(games, tally.deckWins[id])])),
    turns: lengths.length === 0 ? null : { median: medianOf(tally.turns), longest: Math.max(...lengths) },
  }
}
