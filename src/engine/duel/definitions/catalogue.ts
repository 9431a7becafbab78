import { remember } from '../../shared/remember'
import type { CreatureDefinition, DuelCardDefinition, GroundDefinition } from './card'
import type { DuelFeat } from './feat'
import type { DuelHero } from './hero'
import type { Puzzle } from './puzzle'
import type { DuelRival, DuelRule } from './rival'

export interface ReadyDeck {
  readonly id: string
  readonly name: string
  /** How it plays, in a sentence. */
  readonly summary: string
  readonly hero?: string
  /** One id for each copy. */
  readonly cards: readonly string[]
}

/** Plain data, so that it can be posted to a worker. The engine knows no card except through this. */
export interface DuelCatalogue {
  readonly cards: readonly DuelCardDefinition[]
  readonly decks: readonly ReadyDeck[]
  readonly heroes: readonly DuelHero[]
  readonly rivals: readonly DuelRival[]
  readonly boons: readonly DuelRule[]
  readonly puzzles: readonly Puzzle[]
  readonly feats?: readonly DuelFeat[]
}

/** Kept beside the catalogues, which would otherwise stop being plain data. */
const indexes = new WeakMap<DuelCatalogue, ReadonlyMap<string, DuelCardDefinition>>()

const indexOf = ({ cards }: DuelCatalogue): Map<string, DuelCardDefinition> =>
  new Map(cards.map((card) => [card.id, card]))

/** One of `cards`, which a hero's power is not. */
export function findCard(catalogue: DuelCatalogue, id: string): DuelCardDefinition | undefined {
  return remember(indexes, catalogue, indexOf).get(id)
}

export function findHero({ heroes }: DuelCatalogue, id: string): DuelHero | undefined {
  return heroes.find((hero) => hero.id === id)
}

export function findRival({ rivals }: DuelCatalogue, id: string): DuelRival | undefined {
  return rivals.find((rival) => rival.id === id)
}

export function findRule({ rivals, boons }: DuelCatalogue, id: string): DuelRule | undefined {
  return rivals.find(({ rule }) => rule.id === id)?.rule ?? boons.find((boon) => boon.id === id)
}

/** The functions that end in `Of` throw on an unknown id: ids from outside are checked with `find…` on the way in. */
function known<Entry>(entry: Entry | undefined, kind: string, id: string): Entry {
  if (entry === undefined) throw new Error(`None of the Duel’s ${kind} has the id “${id}”.`)
  return entry
}

/** A card, or a hero's power. */
export function cardOf(catalogue: DuelCatalogue, id: string): DuelCardDefinition {
  const card = findCard(catalogue, id) ?? catalogue.heroes.find(({ power }) => power.id === id)?.power
  return known(card, 'cards', id)
}

export const heroOf = (catalogue: DuelCatalogue, id: string): DuelHero =>
  known(findHero(catalogue, id), 'heroes', id)
export const ruleOf = (catalogue: DuelCatalogue, id: string): DuelRule =>
  known(findRule(catalogue, id), 'rules', id)
export const gauntletRivalOf = (catalogue: DuelCatalogue, id: string): DuelRival =>
  known(findRival(catalogue, id), 'rivals', id)

export function creatureOf(catalogue: DuelCatalogue, id: string): CreatureDefinition {
  const definition = cardOf(catalogue, id)
  if (definition.type !== 'Creature') throw new Error(`“${id}” is not a creature.`)
  return definition
}

export function groundOf(catalogue: DuelCatalogue, id: string): GroundDefinition {
  const definition = cardOf(catalogue, id)
  if (definition.type !== 'Ground') throw new Error(`“${id}” is not a Ground.`)
  return definition
}

/** An event's source is a card, a power or a rule. */
export function sourceOf(catalogue: DuelCatalogue, id: string): DuelCardDefinition | DuelRule {
  return findCard(catalogue, id) ?? findRule(catalogue, id) ?? cardOf(catalogue, id)
}

/** The cards that a deck may hold. */
export function deckCards({ cards }: DuelCatalogue): DuelCardDefinition[] {
  return cards.filter(({ summoned }) => !summoned)
}
