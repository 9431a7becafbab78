import type { Catalogue } from '../catalogue'
import { heals, isPlayable, type CardDefinition } from './card'

/** The hero's own cards and the shared ones, never a basic card, a Status or a Curse. */
export function offerableCards(catalogue: Catalogue, hero: string): CardDefinition[] {
  return catalogue.cards.all.filter((card) => !card.basic && isPlayable(card) && (card.hero ?? hero) === hero)
}

const conjurable = new WeakMap<Catalogue, Map<string, readonly CardDefinition[]>>()

/** Kept, because a search conjures thousands of times. */
export function conjurableCards(catalogue: Catalogue, hero: string): readonly CardDefinition[] {
  const byHero = conjurable.get(catalogue) ?? new Map<string, readonly CardDefinition[]>()
  const cards = byHero.get(hero) ?? offerableCards(catalogue, hero).filter((card) => !heals(card))
  conjurable.set(catalogue, byHero.set(hero, cards))
  return cards
}
