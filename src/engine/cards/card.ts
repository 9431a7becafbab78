import type { CardModifier, Effect } from '../effects/vocabulary'

export const CARD_TYPES = ['Attack', 'Skill', 'Power', 'Status', 'Curse'] as const
export const TARGETS = ['Self', 'One Enemy', 'All Enemies'] as const
export const RARITIES = ['Common', 'Uncommon', 'Rare'] as const
export const SCHOOLS = ['Guardian', 'Astral', 'Alchemy', 'Ruin', 'Ritual'] as const

export type CardType = (typeof CARD_TYPES)[number]
export type Target = (typeof TARGETS)[number]
export type Rarity = (typeof RARITIES)[number]
export type School = (typeof SCHOOLS)[number]

/** Names one owned card or item. It is never reused within a run. */
export type InstanceId = number

export interface CardDefinition {
  readonly id: string
  readonly name: string
  readonly cost: number
  readonly type: CardType
  readonly target: Target
  readonly rarity: Rarity
  readonly school: School
  /** The hero who may be offered it. Without one, the card is shared. */
  readonly hero?: string
  /** A starting card that is never offered. */
  readonly basic?: true
  readonly exhausts?: true
  readonly effects: readonly Effect[]
  /** What the upgrade replaces; the rest is inherited. Null for a Status or a Curse. */
  readonly upgrade: { readonly cost?: number; readonly effects?: readonly Effect[] } | null
  readonly lore: string
}

export interface CardCopy {
  readonly instance: InstanceId
  readonly card: string
  readonly upgraded: boolean
  readonly modifiers: readonly CardModifier[]
}

export function freshCopy(instance: InstanceId, card: string, upgraded = false): CardCopy {
  return { instance, card, upgraded, modifiers: [] }
}

export function effectsOf(definition: CardDefinition, upgraded: boolean): readonly Effect[] {
  return (upgraded ? definition.upgrade?.effects : undefined) ?? definition.effects
}

export function printedCostOf(definition: CardDefinition, upgraded: boolean): number {
  return (upgraded ? definition.upgrade?.cost : undefined) ?? definition.cost
}

export function changeTo(stat: CardModifier['stat'], modifiers: readonly CardModifier[]): number {
  let total = 0
  for (const modifier of modifiers) if (modifier.stat === stat) total += modifier.change
  return total
}

export function costOf(definition: CardDefinition, copy: Omit<CardCopy, 'instance'>): number {
  return Math.max(0, printedCostOf(definition, copy.upgraded) + changeTo('cost', copy.modifiers))
}

export function canUpgrade(definition: CardDefinition, copy: CardCopy): boolean {
  return !copy.upgraded && definition.upgrade !== null
}

export function isPlayable({ type }: CardDefinition): boolean {
  return type !== 'Status' && type !== 'Curse'
}

/** Modifiers of one kind are merged, so that a copy stays small however often it changes. */
export function withModifier(copy: CardCopy, added: CardModifier): CardCopy {
  const alike = copy.modifiers.find(({ stat, lasts }) => stat === added.stat && lasts === added.lasts)
  const merged = { ...added, change: added.change + (alike?.change ?? 0) }
  return { ...copy, modifiers: [...copy.modifiers.filter((modifier) => modifier !== alike), merged] }
}

/** An order that says nothing about where the copies lay. */
export function inNeutralOrder(copies: readonly CardCopy[]): CardCopy[] {
  return copies.toSorted((a, b) => (a.card === b.card ? a.instance - b.instance : a.card < b.card ? -1 : 1))
}
