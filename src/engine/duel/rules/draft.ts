import type { DuelCopy } from '../definitions/card'
import type { DuelCatalogue } from '../definitions/catalogue'
import type { DuelEvent } from '../definitions/events'
import type { DuelRefusal } from '../definitions/refusal'
import type { Creature, Duel } from '../definitions/state'

/** The work in progress of one command, on a private copy of the duel. */
export interface Draft {
  readonly catalogue: DuelCatalogue
  readonly duel: Duel
  readonly events: DuelEvent[]
  /** Creatures that have moved, and whose Stride has yet to happen. */
  readonly moved: Creature[]
}

/** Why not, or how. Nothing changes until the second is called, so asking is as good as trying. */
export type Ruling = DuelRefusal | ((draft: Draft) => void)

/** Piles, rows and creatures are replaced and never altered, so a shallow copy is enough. */
export function beginDraft(catalogue: DuelCatalogue, duel: Duel): Draft {
  const [first, second] = duel.players
  return { catalogue, duel: { ...duel, players: [{ ...first }, { ...second }] }, events: [], moved: [] }
}

export function isOver({ duel }: Draft): boolean {
  return duel.result !== null
}

/** A creature's name tag, without its numbers. */
export function copyOf({ instance, card }: DuelCopy): DuelCopy {
  return { instance, card }
}
