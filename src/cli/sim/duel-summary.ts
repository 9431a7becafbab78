import type { DuelSimSetup } from './duel'
import type { Simulation } from './pool'
import { medianOf, rateOf, totalsOf, type Rate, type Totals } from './summary'
import type { Counts, Table, Tally } from './tally'

type Rates = Readonly<Record<string, Rate>>

export interface DuelSummary extends Totals, Omit<Simulation<DuelSimSetup>, 'maxCommands'> {
  /** Null for Gauntlets. */
  readonly firstPlayer: Rate | null
  readonly decks: Rates
  readonly heroes: Rates
  /** How the bot fared against each of the Gauntlet's rivals. */
  readonly rivals: Rates
  readonly endings: Readonly<Counts>
  /** Null if no duel reached its end. */
  readonly turns: { readonly median: number; readonly longest: number } | null
}

/** So that the order does not depend on which worker finished first. */
function byId<Value>(table: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1))
}

function ratesOf(table: Table): Rates {
  return Object.fromEntries(byId(table).map(([id, { games = 0, wins }]) => [id, rateOf(games, wins)]))
}

export function summariseDuels(
  { maxCommands, ...setup }: Simulation<DuelSimSetup>,
  tally: Tally,
  seconds: number,
): DuelSummary {
  const lengths = Object.keys(tally.turns).map(Number)
  return {
    ...setup,
    ...totalsOf(tally, seconds),
    firstPlayer: setup.deckSource === 'gauntlet' ? null : rateOf(tally.games, tally.sideWins[0]),
    decks: ratesOf(tally.duelDecks),
    heroes: ratesOf(tally.duelHeroes),
    rivals: ratesOf(tally.duelRivals),
    endings: Object.fromEntries(byId(tally.endings)),
    turns: lengths.length === 0 ? null : { median: medianOf(tally.turns), longest: Math.max(...lengths) },
  }
}
