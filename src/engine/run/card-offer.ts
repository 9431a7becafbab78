import { RARITIES, type Rarity } from '../cards/card'
import { pickOne, pickWeighted } from '../chance/pick'
import type { Roll } from '../chance/stream'
import type { RarityWeights } from './definitions'

export const CANDIDATES = 3

export function weightOf(weights: RarityWeights, rarity: Rarity): number {
  return weights[rarity.toUpperCase() as Uppercase<Rarity>]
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
