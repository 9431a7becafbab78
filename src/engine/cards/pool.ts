import type { Catalogue } from '../catalogue'
import { isPlayable, type CardDefinition } from './card'

/** The hero's own cards and the shared ones, never a basic card, a Status or a Curse. */
export function offerableCards(catalogue: Catalogue, hero: string): CardDefinition[] {
  return catalogue.cards.all.filter((card) => !card.basic && isPlayable(card) && (card.hero ?? hero) === hero)
}
