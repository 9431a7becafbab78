import type { DuelCommand, Side } from '../../../engine/duel'
import type { DuelFindingKind } from '../../../text/duel/findings'

/** One way to finish a turn. */
export interface Line {
  /** They may go on into the rival's turn, to show a threat. */
  readonly commands: readonly DuelCommand[]
  /** The side's own part in words, and what it comes to. */
  readonly orders: readonly string[]
  readonly outlook: string
}

/** A turning point of a duel. */
export interface DuelFinding {
  readonly kind: DuelFindingKind
  readonly side: Side
  /** From 1, counting both sides' turns. */
  readonly turn: number
  /** How many steps of the duel came before it. */
  readonly at: number
  readonly text: string
  readonly estimate: boolean
  readonly played: Line
  readonly other: Line
  /** How much it matters, among findings of its kind. */
  readonly weight: number
}
