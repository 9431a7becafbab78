import type { Rarity } from '../cards/card'

export interface HeroDefinition {
  readonly id: string
  readonly name: string
  readonly health: number
  readonly gold: number
  readonly deck: readonly string[]
  readonly lore: string
}

export const BATTLE_TIERS = ['normal', 'elite', 'temple', 'boss'] as const
export type BattleTier = (typeof BATTLE_TIERS)[number]

/** Enemy ids, left to right. */
export type Encounter = readonly string[]

export interface ActDefinition {
  readonly id: string
  readonly name: string
  readonly opening: readonly string[]
  readonly closing: readonly string[]
  /** `early` serves the act's first few battles, before the deck has grown. */
  readonly encounters: Readonly<Record<BattleTier | 'early', readonly Encounter[]>>
  /** The least and the most gold that a victory offers. */
  readonly gold: Readonly<Record<BattleTier, readonly [number, number]>>
  readonly events: readonly string[]
}

export const DECK_ACTIONS = ['upgrade', 'remove', 'duplicate'] as const
export type DeckAction = (typeof DECK_ACTIONS)[number]

/** What an event's choice does to the run. Its text is generated from these. */
export type Consequence = Readonly<
  | { kind: 'gain-gold' | 'pay-gold' | 'heal' | 'wound' | 'max-health'; amount: number }
  | { kind: 'item'; item: string }
  | { kind: 'random-relic' }
  | { kind: 'random-card'; rarity: Rarity }
  /** Done to one copy that the player picks. A choice has at most one of these. */
  | { kind: 'deck'; action: DeckAction }
  | { kind: 'gamble'; percent: number; won: readonly Consequence[]; lost: readonly Consequence[] }
>

export interface EventChoice {
  readonly id: string
  readonly label: string
  readonly consequences: readonly Consequence[]
  readonly aftermath: string
}

export interface EventDefinition {
  readonly id: string
  readonly name: string
  readonly story: string
  /** One at least must be free of any requirement, so that there is always a way on. */
  readonly choices: readonly EventChoice[]
}

export const REWARD_PROFILES = ['normal', 'elite'] as const
export type RewardProfile = (typeof REWARD_PROFILES)[number]

export type RarityWeights = Readonly<Record<Uppercase<Rarity>, number>>
export type RewardPolicy = Readonly<Record<RewardProfile, RarityWeights>>
