import { CARD_TYPES } from '../../../engine/climb/definitions/card'
import { RARITIES, SCHOOLS } from '../../../engine/shared/cards'
import { type Discovery, isKnown, type KnownCard, type Locked } from '../../../profile/discovery'
import { type FaceCard, writtenCost } from '../../../text/shared/face'
import { labelOf } from '../../../text/shared/labels'
import { fold, matcherFor } from '../../../text/shared/matching'

const TYPES = [...CARD_TYPES, 'Creature', 'Spell', 'Ground'] as const

export const CARD_FACETS = ['hero', 'school', 'type', 'rarity', 'cost'] as const
export type CardFacet = (typeof CARD_FACETS)[number]

export const CARD_SORTS = ['collection', 'name', 'cost', 'rarity', 'type'] as const
export type CardSort = (typeof CARD_SORTS)[number]

/** Beside the heroes' ids: the cards that no hero owns, and the Duel's, as if it were one more hero. */
const SHARED = 'shared'
const DUEL = 'duel'

export interface FacetChoice {
  readonly value: string
  readonly label: string
}

export interface CardQuery extends Readonly<Record<CardFacet, string | null>> {
  readonly text: string
  /** Looks for `text` in the base rules as well as in the name. */
  readonly inRules: boolean
  readonly sort: CardSort
}

export const NO_FILTERS = { hero: null, school: null, type: null, rarity: null, cost: null } as const
export const EVERY_CARD: CardQuery = { ...NO_FILTERS, text: '', inRules: false, sort: 'collection' }

function hasFacet(card: KnownCard, facet: CardFacet, value: string | null): boolean {
  if (value === null) return true
  if (facet === 'cost') return writtenCost(card.base) === value
  if (facet !== 'hero') return card.base[facet] === value
  return card.mode === 'duel' ? value === DUEL : value !== DUEL && (card.hero ?? value) === value
}

/** What each filter offers. Only what a discovered card has, so that no choice hints at a locked one. */
export function facetChoices({
  cards,
  heroes,
}: Discovery): Readonly<Record<CardFacet, readonly FacetChoice[]>> {
  const known = cards.filter(isKnown)
  const offered = (facet: CardFacet, choices: readonly FacetChoice[]): FacetChoice[] =>
    choices.filter(({ value }) => known.some((card) => hasFacet(card, facet, value)))
  const labelled = (value: Parameters<typeof labelOf>[0]): FacetChoice => ({ value, label: labelOf(value) })
  const costs = new Set(sorted(known, 'cost').flatMap(({ base }) => writtenCost(base) ?? []))
  return {
    hero: offered('hero', [
      ...heroes.map(({ id, name }) => ({ value: id, label: name })),
      { value: SHARED, label: 'Shared' },
      { value: DUEL, label: 'Lane Duel' },
    ]),
    school: offered('school', SCHOOLS.map(labelled)),
    type: offered('type', TYPES.map(labelled)),
    rarity: offered('rarity', RARITIES.map(labelled)),
    cost: [...costs].map((value) => ({ value, label: value })),
  }
}

const SORT_KEYS: Readonly<Record<Exclude<CardSort, 'collection'>, (card: FaceCard) => string | number>> = {
  name: ({ name }) => fold(name),
  // After every number come X, and then what has no cost.
  cost: ({ cost, playable, spendsAll }) => (!playable ? Infinity : spendsAll ? Number.MAX_VALUE : cost),
  rarity: ({ rarity }) => RARITIES.indexOf(rarity),
  type: ({ type }) => TYPES.indexOf(type),
}

function sorted(cards: readonly KnownCard[], sort: CardSort): readonly KnownCard[] {
  if (sort === 'collection') return cards
  return cards
    .map((card) => ({ card, key: SORT_KEYS[sort](card.base) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ card }) => card)
}

export function filtersInUse(query: CardQuery): CardFacet[] {
  return CARD_FACETS.filter((facet) => query[facet] !== null)
}

/** A placeholder never passes a filter and sorts last: where it stood would say something of its card. */
export function findCards({ cards }: Discovery, query: CardQuery): readonly (KnownCard | Locked)[] {
  const matches = matcherFor(query.text)
  const filters = filtersInUse(query)
  const narrowed = matches !== null || filters.length > 0
  const found = cards
    .filter(isKnown)
    .filter((card) => filters.every((facet) => hasFacet(card, facet, query[facet])))
    .filter((card) => matches === null || matches(card.name) || (query.inRules && matches(card.base.text)))
  return [...sorted(found, query.sort), ...(narrowed ? [] : cards.filter((card) => !isKnown(card)))]
}
