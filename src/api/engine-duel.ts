// `halofall/engine/duel`.
import {
  deckProblems,
  type Duel,
  type DuelCatalogue,
  type DuelSetup,
  startDuel as deal,
} from '../engine/duel'
import { explainDeckProblem } from '../text/duel/refusals'

export { explainRefusal } from '../text/duel/refusals'
export { apply, cardOf, imagineDuel, legalCommands, refusalOf, viewOf } from '../engine/duel'
export type {
  Duel,
  DuelCardDefinition,
  DuelCatalogue,
  DuelCommand,
  DuelEvent,
  DuelHero,
  DuelOutcome,
  DuelRefusal,
  DuelSetup,
  DuelView,
  Side,
} from '../engine/duel'

/** Throws a `RangeError` that says, in words, what is wrong with a deck, and an `Error` on an unknown hero or rule. */
export function startDuel(catalogue: DuelCatalogue, setup: DuelSetup): Duel {
  const [problem] = setup.decks.flatMap((deck) => deckProblems(catalogue, deck))
  if (problem !== undefined) throw new RangeError(explainDeckProblem(problem))
  return deal(catalogue, setup)
}
