import type { InstanceId, Rarity, School } from '../../shared/cards'
import { changed } from '../../shared/changed'
import { remember } from '../../shared/remember'
import { allEffectsIn, type CardModifier, type Effect } from './vocabulary'

export const CARD_TYPES = ['Attack', 'Skill', 'Power', 'Status', 'Curse'] as const

export type CardType = (typeof CARD_TYPES)[number]
export type Target = 'Self' | 'One Enemy' | 'All Enemies'

/** `homing` puts a played card on top of the draw pile, and `twice` makes it happen twice, as one play. */
export const CARD_KEYWORDS = ['exhausts', 'retains', 'fleeting', 'foremost', 'homing', 'twice'] as const
export type CardKeywords = { readonly [Keyword in (typeof CARD_KEYWORDS)[number]]?: boolean }

/** What a card does without being played. */
export interface CardAsides {
  /** Happens if the card is in the hand when the turn ends. On a playable card this is its Vigil. */
  readonly held?: readonly Effect[]
  /** Happens when an effect discards the card. */
  readonly lament?: readonly Effect[]
  /** Happens when the card is Exhausted, for any reason. */
  readonly burnt?: readonly Effect[]
}

export const CARD_ASIDES = ['held', 'lament', 'burnt'] as const satisfies readonly (keyof CardAsides)[]

/** What a card does, as printed. An upgrade can replace any of it. */
export interface CardRules extends CardKeywords, CardAsides {
  readonly cost: number
  readonly effects: readonly Effect[]
}

export interface CardDefinition extends CardRules {
  readonly id: string
  readonly name: string
  readonly type: CardType
  readonly target: Target
  readonly rarity: Rarity
  readonly school: School
  /** The hero who may be offered it. Without one, the card is shared. */
  readonly hero?: string
  /** Which of that hero's archetypes it serves. */
  readonly archetype?: string
  /** Never offered: a starting card, or one that is only ever made in a battle. */
  readonly basic?: true
  /** It costs X: it can always be played, and spends all Energy. Its `cost` is 0. */
  readonly spendsAll?: true
  /** What the upgrade replaces; the rest is inherited. Null for a Status or a Curse. */
  readonly upgrade: Partial<CardRules> | null
  readonly lore: string
}

export interface CardCopy {
  readonly instance: InstanceId
  readonly card: string
  readonly upgraded: boolean
  readonly modifiers: readonly CardModifier[]
  readonly enchantment?: string
}

export function freshCopy(instance: InstanceId, card: string, upgraded = false): CardCopy {
  return { instance, card, upgraded, modifiers: [] }
}

const upgrades = new WeakMap<CardDefinition, CardDefinition>()

function upgradeOf(definition: CardDefinition): CardDefinition {
  return { ...definition, ...definition.upgrade }
}

/** The definition as it reads on a base or an upgraded copy. */
export function versionOf(definition: CardDefinition, upgraded: boolean): CardDefinition {
  return upgraded ? remember(upgrades, definition, upgradeOf) : definition
}

/** All that a card can do, played or not, with what is nested in that. */
export function allEffectsOn({ effects, held = [], lament = [], burnt = [] }: CardRules): Effect[] {
  return allEffectsIn([...effects, ...held, ...lament, ...burnt])
}

const healers = new WeakMap<CardDefinition, boolean>()

/** Such a card is never copied, conjured or brought back, in either version, so that stalling cannot pay. */
export function heals(card: CardDefinition): boolean {
  return remember(healers, card, () =>
    [card, versionOf(card, true)].flatMap(allEffectsOn).some(({ kind }) => kind === 'heal'),
  )
}

export function changeTo(stat: CardModifier['stat'], modifiers: readonly CardModifier[]): number {
  let total = 0
  for (const modifier of modifiers) if (modifier.stat === stat) total += modifier.change
  return total
}

export function upgradedCopy(copy: CardCopy): CardCopy {
  return changed(copy, { upgraded: true })
}

export function withModifiers(copy: CardCopy, modifiers: readonly CardModifier[]): CardCopy {
  return changed(copy, { modifiers })
}

export function canUpgrade(definition: CardDefinition, copy: CardCopy): boolean {
  return !copy.upgraded && definition.upgrade !== null
}

export function isPlayable({ type }: Pick<CardDefinition, 'type'>): boolean {
  return type !== 'Status' && type !== 'Curse'
}

/** Modifiers of one kind are merged, so that a copy stays small however often it changes. */
export function withModifier(copy: CardCopy, added: CardModifier): CardCopy {
  const alike = copy.modifiers.find(({ stat, lasts }) => stat === added.stat && lasts === added.lasts)
  const merged = { ...added, change: added.change + (alike?.change ?? 0) }
  return withModifiers(copy, [...copy.modifiers.filter((modifier) => modifier !== alike), merged])
}

/** An order that says nothing about where the copies lay. */
export function inNeutralOrder(copies: readonly CardCopy[]): CardCopy[] {
  return copies.toSorted((a, b) => (a.card === b.card ? a.instance - b.instance : a.card < b.card ? -1 : 1))
}
