import type { CardCopy, InstanceId } from '../cards/card'
import type { Stream } from '../chance/stream'
import type { Effect, Modifier, StatusId, Trigger } from '../effects/vocabulary'

export const HERO_ID = 0
export const ENERGY_PER_TURN = 3
export const CARDS_PER_TURN = 5
export const HAND_LIMIT = 10
export const PLAY_LIMIT = 100
export const ENEMY_LIMIT = 5
export const COLLAPSE_ROUND = 25
export const COLLAPSE_NOTICE = 3

export type UnitId = number

/** Why something happened: a piece of content by its id, or one of the rules. */
export type Cause =
  | { readonly kind: 'card' | 'item' | 'enemy'; readonly id: string }
  | { readonly kind: 'poison' | 'collapse' | 'round' | 'console' }

export interface Dose {
  readonly amount: number
  readonly turns: number
}

export interface Power {
  readonly cause: Cause
  readonly trigger: Trigger
  /** Occasions since it last fired, for a trigger with `every`. */
  readonly count: number
}

export type Statuses = Readonly<Partial<Record<StatusId, number>>>

/** Nested values are replaced, never changed, so a shallow copy of a unit is a whole one. */
export interface Unit {
  readonly id: UnitId
  hp: number
  maxHp: number
  block: number
  armour: number
  statuses: Statuses
  /** Timed statuses that an enemy has just given, which skip this round's countdown. */
  fresh: readonly StatusId[]
  poisons: readonly Dose[]
  powers: readonly Power[]
  modifiers: readonly Modifier[]
}

export interface Enemy extends Unit {
  readonly enemy: string
  /** 0 for the first phase. */
  phase: number
  /** The move that it will make. */
  intent: string
  /** How far it is into its pattern, and how many times running it has chosen `intent`. */
  step: number
  streak: number
}

/** Who is behind an effect, and at whom it was aimed. */
export interface Origin {
  readonly actor: UnitId
  readonly target: UnitId | null
  readonly cause: Cause
  /** The copy being played, if any. */
  readonly card: InstanceId | null
  /** A trigger's answer, which lands even if the same blow felled its owner. */
  readonly reaction: boolean
}

export const ROUND_STEPS = ['start-round', 'refill', 'open-enemy-turn', 'end-round'] as const

export type Step = Readonly<
  | { kind: 'effect'; effect: Effect; origin: Origin }
  | { kind: 'hit'; target: UnitId; base: number; pierce: boolean; origin: Origin }
  | { kind: 'finish-play' }
  | { kind: 'win' }
  | { kind: 'poison-tick'; unit: UnitId }
  | { kind: 'enemy-move'; unit: UnitId }
  | { kind: (typeof ROUND_STEPS)[number] }
>

export interface Delayed {
  readonly turns: number
  readonly effects: readonly Effect[]
  readonly origin: Origin
}

/** `playing` holds a card while its effects resolve; `powers` holds the Powers already played. */
export const PILES = ['draw', 'hand', 'playing', 'discard', 'exhaust', 'powers'] as const
export type Pile = (typeof PILES)[number]
export type Piles = Record<Pile, readonly CardCopy[]>

export const BATTLE_STREAMS = ['shuffle', 'moves', 'effects'] as const
export type BattleStream = (typeof BATTLE_STREAMS)[number]

/** The battle is paused until `count` cards of the hand have been chosen, one command each. */
export interface Choice {
  readonly action: 'discard'
  readonly count: number
}

export interface Battle {
  round: number
  turn: 'hero' | 'enemies'
  energy: number
  plays: number
  hero: Unit
  /** Left to right. The fallen keep their places. */
  enemies: Enemy[]
  /** The next card drawn is the last of `draw`. */
  piles: Piles
  delayed: readonly Delayed[]
  /** Copies that have had their one lasting gain of this battle. */
  grown: readonly InstanceId[]
  /** What is still to happen. Between commands it is empty, unless a choice is pending. */
  queue: Step[]
  choice: Choice | null
  result: 'won' | 'lost' | null
  streams: Readonly<Record<BattleStream, Stream>>
  nextInstance: InstanceId
}

/** Copies just what the rules change in place. */
export function copyBattle(battle: Battle): Battle {
  return {
    ...battle,
    hero: { ...battle.hero },
    enemies: battle.enemies.map((enemy) => ({ ...enemy })),
    piles: { ...battle.piles },
    queue: [...battle.queue],
  }
}

export function isAlive(unit: Pick<Unit, 'hp'>): boolean {
  return unit.hp > 0
}

export function enemyOf(battle: Battle, id: UnitId): Enemy | undefined {
  return battle.enemies.find((enemy) => enemy.id === id)
}

export function unitOf(battle: Battle, id: UnitId): Unit {
  const unit = id === HERO_ID ? battle.hero : enemyOf(battle, id)
  if (unit === undefined) throw new Error(`The battle has no unit ${id}.`)
  return unit
}

/** What the next tick will cost. */
export function poisonOn(unit: Pick<Unit, 'poisons'>): number {
  return unit.poisons.reduce((sum, dose) => sum + dose.amount, 0)
}

/** The health that the collapse takes at the start of a round. */
export function collapseIn(round: number): number {
  return Math.max(0, round - COLLAPSE_ROUND + 1)
}
