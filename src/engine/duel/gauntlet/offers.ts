import type { Rarity } from '../../shared/cards'
import { pickWeighted, shuffled } from '../../shared/pick'
import { type Roll, rollsOf } from '../../shared/stream'
import type { DuelCardDefinition } from '../definitions/card'
import { deckCards, type DuelCatalogue, gauntletRivalOf, heroOf } from '../definitions/catalogue'
import { COPY_LIMIT } from '../definitions/limits'
import { RIVAL_TIERS } from '../definitions/rival'
import { type Gauntlet, GAUNTLET_OFFERS, RIVALS_PER_TIER, SPOILS } from './state'

const RARITY_WEIGHTS: Readonly<Record<Rarity, number>> = { Common: 4, Uncommon: 3, Rare: 2 }
/** How much likelier a card of the hero's own school is. */
const OWN_SCHOOL = 4
/** The least and the most that the creature of a pair costs, pick by pick, so that every draft has a curve. */
const COST_BANDS = [
  [2, 3],
  [4, 5],
  [1, 2],
  [6, 8],
  [2, 3],
  [3, 4],
] as const

const idsOf = (things: readonly { readonly id: string }[]): string[] => things.map(({ id }) => id)

export function hasRoomFor(deck: readonly string[], card: string): boolean {
  return deck.filter((id) => id === card).length < COPY_LIMIT
}

export function drawLadder({ rivals }: DuelCatalogue, seed: string): string[] {
  const order = shuffled(rollsOf(seed, 'gauntlet ladder'), rivals)
  return RIVAL_TIERS.flatMap((tier) =>
    idsOf(order.filter((rival) => rival.tier === tier)).slice(0, RIVALS_PER_TIER),
  )
}

export function offerHeroes({ heroes }: DuelCatalogue, seed: string): string[] {
  return shuffled(rollsOf(seed, 'gauntlet heroes'), idsOf(heroes)).slice(0, GAUNTLET_OFFERS)
}

/** Deals cards that the deck has room for, and none of them twice. */
function dealerFor(
  catalogue: DuelCatalogue,
  { hero, deck }: Gauntlet,
  roll: Roll,
): (suits: (card: DuelCardDefinition) => boolean) => string {
  const school = hero && heroOf(catalogue, hero).school
  const left = new Set(deckCards(catalogue).filter(({ id }) => hasRoomFor(deck, id)))
  return (suits) => {
    const suited = [...left].filter(suits)
    const card = pickWeighted(
      roll,
      suited.length > 0 ? suited : [...left],
      (each) => RARITY_WEIGHTS[each.rarity] * (each.school === school ? OWN_SCHOOL : 1),
    )
    left.delete(card)
    return card.id
  }
}

/** Each pair is a creature and any other card. */
export function offerPairs(catalogue: DuelCatalogue, gauntlet: Gauntlet): string[][] {
  const pick = gauntlet.deck.length / 2
  const deal = dealerFor(catalogue, gauntlet, rollsOf(gauntlet.seed, `gauntlet draft ${pick}`))
  const [least, most] = COST_BANDS[pick % COST_BANDS.length] ?? COST_BANDS[0]
  return Array.from({ length: GAUNTLET_OFFERS }, () => [
    deal(({ type, cost }) => type === 'Creature' && cost >= least && cost <= most),
    deal(() => true),
  ])
}

/** One rare card, and the rest from the beaten rival's deck. */
export function offerSpoils(catalogue: DuelCatalogue, gauntlet: Gauntlet, beaten: string): string[] {
  const deal = dealerFor(catalogue, gauntlet, rollsOf(gauntlet.seed, `gauntlet spoils ${beaten}`))
  const { cards } = gauntletRivalOf(catalogue, beaten)
  return Array.from({ length: SPOILS }, (_, place) =>
    deal(({ id, rarity }) => (place === 0 ? rarity === 'Rare' : cards.includes(id))),
  )
}

export function offerBoons(catalogue: DuelCatalogue, { seed, boons }: Gauntlet): string[] {
  const unheld = idsOf(catalogue.boons).filter((id) => !boons.includes(id))
  return shuffled(rollsOf(seed, `gauntlet boons ${boons.length}`), unheld).slice(0, GAUNTLET_OFFERS)
}
