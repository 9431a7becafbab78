import type { Effect, Modifier, Traits } from './vocabulary'

export const ENEMY_TIERS = ['normal', 'elite', 'boss'] as const
export type EnemyTier = (typeof ENEMY_TIERS)[number]

/** Rules that bind the hero: while an enemy lives, while it is in a phase, or while it intends a move. */
export interface Edicts {
  readonly edicts?: readonly Modifier[]
}

/** A forecast cannot know next round's moves, so a move's edicts may only bear on playing cards. */
export interface Move extends Edicts {
  readonly id: string
  readonly name: string
  readonly effects: readonly Effect[]
}

export type Pattern =
  /** The moves in order, over and over. Twins in one battle start a step apart. */
  | { readonly kind: 'cycle'; readonly moves: readonly string[] }
  /** By weight, never the same move three times running. */
  | { readonly kind: 'weighted'; readonly first?: string; readonly weights: Readonly<Record<string, number>> }

export interface Phase extends Edicts {
  readonly name: string
  /** The phase begins once an action leaves the enemy at this health or less. */
  readonly atHealth: number
  readonly entry: readonly Effect[]
  readonly pattern: Pattern
}

export interface EnemyDefinition extends Traits, Edicts {
  readonly id: string
  readonly name: string
  readonly tier: EnemyTier
  readonly health: number
  readonly moves: readonly Move[]
  readonly pattern: Pattern
  /** Outside its pattern. It is made only at the higher levels, and under some modifiers. */
  readonly harshMove?: Move
  /** The phases after the first, in order. */
  readonly phases?: readonly Phase[]
  /** What a god's fight turns on, in a line without numbers. The map shows it. */
  readonly rule?: string
  readonly lore: string
}

export function findMove({ moves, harshMove }: EnemyDefinition, id: string): Move | undefined {
  return moves.find((move) => move.id === id) ?? (harshMove?.id === id ? harshMove : undefined)
}

export function moveOf(definition: EnemyDefinition, id: string): Move {
  const move = findMove(definition, id)
  if (move === undefined) throw new Error(`${definition.name} has no move “${id}”.`)
  return move
}

/** All the edicts of an enemy that is in that phase and intends that move. */
export function edictsOf(definition: EnemyDefinition, phase: number, intent: string): Modifier[] {
  const ofPhase = phase > 0 ? definition.phases?.[phase - 1]?.edicts : undefined
  return [...(definition.edicts ?? []), ...(ofPhase ?? []), ...(findMove(definition, intent)?.edicts ?? [])]
}
