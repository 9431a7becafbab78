import { isPlayable, RARITIES, type CardDefinition, type Rarity } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { pickOne, pickWeighted } from '../chance/pick'
import type { Roll } from '../chance/stream'
import type { RarityWeights } from './definitions'

export const CANDIDATES = 3

export function weightOf(weights: RarityWeights, rarity: Rarity): number {
  return weights[rarity.toUpperCase() as Uppercase<Rarity>]
}

/** The hero's own cards and the shared ones, never a basic card, a Status or a Curse. */
export function offerableCards(catalogue: Catalogue, hero: string): CardDefinition[] {
  return catalogue.cards.all.filter((card) => !card.basic && isPlayable(card) && (card.hero ?? hero) === hero)
}

/** For each candidate: a rarity by weight among those that still have cards, then a card of it uniformly. */
export function drawCandidates<Card extends { readonly rarity: Rarity }>(
  roll: Roll,
  pool: readonly Card[],
  weights: RarityWeights,
  count = CANDIDATES,
): Card[] {
  const buckets = RARITIES.map((rarity) => ({
    weight: weightOf(weights, rarity),
    cards: pool.filter((card) => card.rarity === rarity),
  }))
  const drawn: Card[] = []
  while (drawn.length < count) {
    const open = buckets.filter(({ weight, cards }) => weight > 0 && cards.length > 0)
    if (open.length === 0) break
    const { cards } = pickWeighted(roll, open, ({ weight }) => weight)
    const card = pickOne(roll, cards)
    cards.splice(cards.indexOf(card), 1)
    drawn.push(card)
  }
  return drawn
}
