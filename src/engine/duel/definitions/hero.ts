import type { School } from '../../shared/cards'
import type { SpellDefinition } from './card'

/** What a vow can count. `self-harm` is in points of health, and leaves out fatigue. */
export const DEEDS = ['full-row', 'ally-moved', 'spell-cast', 'self-harm', 'ally-died'] as const
export type Deed = (typeof DEEDS)[number]

/** A hero's own way to win: the duel ends as soon as the deed has been done `goal` times. */
export interface Vow {
  readonly name: string
  readonly deed: Deed
  readonly goal: number
}

/** Any hero may lead any deck. */
export interface DuelHero {
  readonly id: string
  readonly name: string
  readonly school: School
  /** How it plays, in a sentence. */
  readonly summary: string
  /** It can be used once a turn, and counts as no card played. */
  readonly power: SpellDefinition
  readonly vow: Vow
}
