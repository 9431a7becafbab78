import { content } from '../../src/content'
import { createCatalogue, type CardDefinition, type Catalogue, type Effect } from '../../src/engine/climb'

function raised(effect: Effect, by: number): Effect {
  return 'amount' in effect && typeof effect.amount === 'number'
    ? { ...effect, amount: effect.amount + by }
    : effect
}

/** The Climb’s cards alone, then variants such as `strike~2` with other names and numbers, up to that many. */
export function catalogueOf(size: number): Catalogue {
  const cards = Array.from({ length: size }, (_, index): CardDefinition => {
    const card = content.cards[index % content.cards.length]!
    const round = Math.floor(index / content.cards.length)
    if (round === 0) return card
    const effects = card.effects.map((effect) => raised(effect, round))
    return { ...card, id: `${card.id}~${round}`, name: `${card.name} ${round}`, effects }
  })
  return createCatalogue({
    ...content,
    cards,
    duel: { cards: [], decks: [], heroes: [], rivals: [], boons: [], puzzles: [] },
  })
}
