import { shuffled } from '../../shared/pick'
import type { Roll } from '../../shared/stream'
import type { DuelCardDefinition } from './card'
import { cardOf, deckCards, findCard, type DuelCatalogue } from './catalogue'
import type { DuelHero } from './hero'
import { COPY_LIMIT, DECK_SIZE, MANA_LIMIT } from './limits'

export type DeckProblem = Readonly<
  | { code: 'unknown-card'; name: string; nearest: string | null }
  | { code: 'summoned-only'; name: string }
  | { code: 'too-many-copies'; name: string }
  | { code: 'wrong-size'; size: number }
>

/** Why a deck cannot hold that many copies of a card, or null if it can. */
export function copiesProblem({ name, summoned }: DuelCardDefinition, copies: number): DeckProblem | null {
  if (summoned) return { code: 'summoned-only', name }
  return copies > COPY_LIMIT ? { code: 'too-many-copies', name } : null
}

function copiesById(cards: readonly string[]): [string, number][] {
  const copies = new Map<string, number>()
  for (const id of cards) copies.set(id, (copies.get(id) ?? 0) + 1)
  return [...copies]
}

/** Empty for a deck that can be played. */
export function deckProblems(catalogue: DuelCatalogue, cards: readonly string[]): DeckProblem[] {
  const problems = copiesById(cards).flatMap(([id, copies]): DeckProblem | [] => {
    const card = findCard(catalogue, id)
    return card ? (copiesProblem(card, copies) ?? []) : { code: 'unknown-card', name: id, nearest: null }
  })
  return cards.length === DECK_SIZE ? problems : [...problems, { code: 'wrong-size', size: cards.length }]
}

export interface DeckEntry {
  readonly card: DuelCardDefinition
  readonly copies: number
}

/** One entry for each distinct card, by cost and then by id. */
export function deckEntries(catalogue: DuelCatalogue, cards: readonly string[]): DeckEntry[] {
  return copiesById(cards)
    .map(([id, copies]) => ({ card: cardOf(catalogue, id), copies }))
    .sort((a, b) => a.card.cost - b.card.cost || (a.card.id < b.card.id ? -1 : 1))
}

export interface CurveStep {
  readonly cost: number
  readonly creatures: number
  /** Grounds included. */
  readonly spells: number
}

/** A step for every cost from 1 to 8, empty ones included. */
export function manaCurve(catalogue: DuelCatalogue, cards: readonly string[]): CurveStep[] {
  const definitions = cards.map((id) => cardOf(catalogue, id))
  return Array.from({ length: MANA_LIMIT }, (_, step) => {
    const priced = definitions.filter(({ cost }) => cost === step + 1)
    const spells = priced.filter(({ type }) => type !== 'Creature').length
    return { cost: step + 1, creatures: priced.length - spells, spells }
  })
}

/** Who leads a deck that names no hero: the one of its commonest school. */
export function likeliestHero(catalogue: DuelCatalogue, cards: readonly string[]): DuelHero | undefined {
  const share = ({ school }: DuelHero): number =>
    cards.filter((id) => findCard(catalogue, id)?.school === school).length
  return catalogue.heroes.toSorted((a, b) => share(b) - share(a))[0]
}

/** Any deck that can be played, each copy as likely as the next. */
export function randomDeck(catalogue: DuelCatalogue, roll: Roll): string[] {
  const every = deckCards(catalogue).flatMap(({ id }) => Array<string>(COPY_LIMIT).fill(id))
  return shuffled(roll, every).slice(0, DECK_SIZE)
}
