import { chooseDuelCommand, DUEL_BOTS } from '../../../bots/duel'
import { type Solution, solve } from '../../../bots/duel/solve'
import type { Duel, DuelCatalogue, DuelCommand, DuelLevel, DuelView } from '../../../engine/duel'

export interface Question {
  readonly catalogue: DuelCatalogue
  readonly view: DuelView
  readonly level: DuelLevel
}

/** Asks the computer for its next command, away from the page's thread. */
export type Think = (question: Question) => Promise<DuelCommand | null>

export function answer({ catalogue, view, level }: Question): DuelCommand | null {
  return chooseDuelCommand(catalogue, view, DUEL_BOTS[level])
}

/** A puzzle's position, in which nothing is hidden. */
export interface Riddle {
  readonly catalogue: DuelCatalogue
  readonly duel: Duel
}

/** The most commands that a hint tries, which is a few seconds' work. */
const HINT_BUDGET = 400_000

export function unriddle({ catalogue, duel }: Riddle): Solution {
  return solve(catalogue, duel, { budget: HINT_BUDGET })
}
