import { remember } from '../../shared/remember'
import { changeTo, versionOf, type CardCopy, type CardDefinition } from './card'
import type { Catalogue } from './catalogue'
import { enchanted, type Enchantment } from './enchantment'

type Copy = Omit<CardCopy, 'instance'>

const enchantedVersions = new WeakMap<CardDefinition, WeakMap<Enchantment, CardDefinition>>()

/** The definition as it reads on this copy, with its upgrade and its enchantment. */
export function rulesOf({ cards, enchantments }: Catalogue, copy: Copy): CardDefinition {
  const version = versionOf(cards.get(copy.card), copy.upgraded)
  if (copy.enchantment === undefined) return version
  const known = remember(enchantedVersions, version, () => new WeakMap<Enchantment, CardDefinition>())
  return remember(known, enchantments.get(copy.enchantment), (mark) => enchanted(version, mark))
}

/** What the copy itself costs. `costIn` adds what a battle has to say. */
export function costOf(catalogue: Catalogue, copy: Copy): number {
  return ownCost(rulesOf(catalogue, copy), copy)
}

/** The same, for one who has the copy's rules at hand. */
export function ownCost({ cost, spendsAll }: CardDefinition, { modifiers }: Copy): number {
  return spendsAll ? 0 : Math.max(0, cost + changeTo('cost', modifiers))
}
