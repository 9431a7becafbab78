import type { InstanceId, Target } from '../cards/card'
import type { Effect, Modifier, Trigger } from '../effects/vocabulary'

interface ItemBase {
  readonly id: string
  readonly name: string
  /** In gold, at a shop. */
  readonly price: number
  readonly lore: string
}

/** Takes a slot, and is used up in a battle. */
export interface Consumable extends ItemBase {
  readonly kind: 'consumable'
  readonly target: Target
  readonly effects: readonly Effect[]
}

/** Works by itself for the rest of the run. */
export interface Relic extends ItemBase {
  readonly kind: 'relic'
  /** Found only as a Temple's prize. */
  readonly rare?: true
  readonly triggers?: readonly Trigger[]
  readonly modifiers?: readonly Modifier[]
}

/** Takes no slot, and is spent for a bonus when Gold is taken at a victory. */
export interface Shard extends ItemBase {
  readonly kind: 'shard'
  readonly bonusPercent: number
  readonly bonusLimit: number
}

export type ItemDefinition = Consumable | Relic | Shard

export interface ItemCopy {
  readonly instance: InstanceId
  readonly item: string
}
