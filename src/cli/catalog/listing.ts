import {
  type ActDefinition,
  allChoicesIn,
  type BlessingDefinition,
  type CardDefinition,
  type Catalogue,
  type Enchantment,
  type Encounter,
  type EnemyDefinition,
  type EventDefinition,
  type HeroDefinition,
  isSummit,
  type ItemDefinition,
  lackOf,
  type Move,
  type RelicSource,
  stageOf,
  stepsIn,
  type Trial,
} from '../../engine/climb'
import type { DuelCatalogue } from '../../engine/duel'
import { printedCard } from '../../text/climb/cards'
import { describeConsequences } from '../../text/climb/consequences'
import { describeTraits } from '../../text/climb/effects'
import { enchantmentRules } from '../../text/climb/enchantments'
import { enemyRules, moveRules, phaseRules } from '../../text/climb/enemies'
import { describeItem, relicRarity } from '../../text/climb/items'
import { describeLack } from '../../text/climb/refusals'
import { describeTwist } from '../../text/climb/twists'
import { plainText } from '../../text/shared/phrase'
import { type DuelListing, listDuel } from './duel'
import { listVariants, type VariantListing } from './variants'

interface Named {
  readonly id: string
  readonly name: string
}

interface Described {
  readonly text: string
}

type CardEntry = Pick<CardDefinition, 'id' | 'name' | 'cost' | 'type' | 'target' | 'rarity' | 'school'> &
  Described & {
    readonly hero: string | null
    readonly archetype: string | null
    readonly spendsAll: boolean
    readonly upgrade: (Described & { readonly cost: number }) | null
  }

type EnemyEntry = Pick<EnemyDefinition, 'id' | 'name' | 'tier' | 'health'> & {
  readonly rule: string | null
  readonly traits: readonly string[]
  readonly moves: readonly (Named & Described)[]
  /** Those after the first. The text is what happens as one begins. */
  readonly harshMove: (Named & Described) | null
  readonly phases: readonly (Described & { readonly name: string; readonly atHealth: number })[]
}

type ItemEntry = Pick<ItemDefinition, 'id' | 'name' | 'kind' | 'price'> &
  Described & {
    /** Null for what is not a relic. */
    readonly source: RelicSource | 'common' | null
    readonly rarity: string | null
    readonly hero: string | null
  }

type TrialEntry = Named & Described & { readonly price: string }

type ActEntry = Pick<ActDefinition, 'id' | 'name' | 'events'> & {
  /** Its place in the climb, from 1. */
  readonly number: number
  readonly encounters: ActDefinition['encounters'] & { readonly temple: readonly Encounter[] }
  readonly trials: readonly TrialEntry[]
  /** The first of them. */
  readonly trial: TrialEntry | undefined
}

type EventEntry = Named & {
  readonly hero: string | null
  /** The most choices that are made on one way through it. */
  readonly steps: number
  readonly choices: readonly (Named & Described & { readonly requires: string | null })[]
}

/** The content as a reader wants it: effects in words, with the game's own wording. */
export interface Listing extends VariantListing, DuelListing {
  readonly heroes: readonly Pick<
    HeroDefinition,
    'id' | 'name' | 'health' | 'gold' | 'deck' | 'relic' | 'archetypes'
  >[]
  readonly cards: readonly CardEntry[]
  readonly enchantments: readonly (Named & Described & Pick<Enchantment, 'types'>)[]
  readonly items: readonly ItemEntry[]
  readonly enemies: readonly EnemyEntry[]
  readonly events: readonly EventEntry[]
  readonly acts: readonly ActEntry[]
  /** Each adds its hardship to those before it. */
  readonly levels: readonly (Described & { readonly level: number })[]
  readonly blessings: readonly (Pick<BlessingDefinition, 'id' | 'name' | 'kind'> & Described)[]
  readonly services: readonly (Named & Described & { readonly price: number })[]
}

function listCard(catalogue: Catalogue, { id, hero, archetype, upgrade }: CardDefinition): CardEntry {
  const { name, cost, spendsAll, type, target, rarity, school, text } = printedCard(catalogue, id)
  const upgraded = upgrade && printedCard(catalogue, id, true)
  return {
    id,
    name,
    cost,
    type,
    target,
    rarity,
    school,
    hero: hero ?? null,
    archetype: archetype ?? null,
    spendsAll,
    text,
    upgrade: upgraded && { cost: upgraded.cost, text: upgraded.text },
  }
}

function listItem(catalogue: Catalogue, item: ItemDefinition): ItemEntry {
  const { id, name, kind, price } = item
  const relic = item.kind === 'relic' ? item : null
  const source = relic && (relic.source ?? 'common')
  return {
    id,
    name,
    kind,
    price,
    source,
    rarity: relic && relicRarity(relic),
    hero: relic?.hero ?? null,
    text: describeItem(catalogue, id),
  }
}

function listTrial(catalogue: Catalogue, trial: Trial): TrialEntry {
  const text = describeTraits(trial, { catalogue }).map(plainText).join(' ')
  return { id: trial.id, name: trial.name, text, price: describeConsequences(catalogue, trial.price) }
}

function listAct(catalogue: Catalogue, { id, name, trials, encounters, events }: ActDefinition): ActEntry {
  const listed = trials.map((trial) => listTrial(catalogue, trial))
  return {
    id,
    name,
    number: stageOf(catalogue, id) + 1,
    trial: listed[0],
    trials: listed,
    encounters: { ...encounters, temple: trials.map(({ enemies }) => enemies) },
    events,
  }
}

function listEnemy(catalogue: Catalogue, enemy: EnemyDefinition): EnemyEntry {
  const { id, name, tier, health, moves, phases = [] } = enemy
  const listMove = (move: Move): Named & Described => ({
    id: move.id,
    name: move.name,
    text: plainText(moveRules(catalogue, move)),
  })
  return {
    id,
    name,
    tier,
    health,
    rule: enemy.rule ?? null,
    traits: enemyRules(catalogue, enemy).map(plainText),
    moves: moves.map(listMove),
    harshMove: enemy.harshMove ? listMove(enemy.harshMove) : null,
    phases: phases.map((phase) => ({
      name: phase.name,
      atHealth: phase.atHealth,
      text: plainText(phaseRules(catalogue, phase)),
    })),
  }
}

function listEvent(catalogue: Catalogue, event: EventDefinition): EventEntry {
  return {
    id: event.id,
    name: event.name,
    hero: event.hero ?? null,
    steps: stepsIn(event),
    choices: allChoicesIn(event).map((choice) => ({
      id: choice.id,
      name: choice.label,
      requires: choice.requires ? describeLack(lackOf(catalogue, choice.requires)) : null,
      text: describeConsequences(catalogue, choice.consequences),
    })),
  }
}

export function listContent(catalogue: Catalogue, duel: DuelCatalogue): Listing {
  return {
    heroes: catalogue.heroes.all.map(({ id, name, health, gold, deck, relic, archetypes }) => ({
      id,
      name,
      health,
      gold,
      deck,
      relic,
      archetypes,
    })),
    cards: catalogue.cards.all.map((card) => listCard(catalogue, card)),
    enchantments: catalogue.enchantments.all.map(({ id, name, types }) => ({
      id,
      name,
      types,
      text: plainText(enchantmentRules(catalogue, id)),
    })),
    items: catalogue.items.all.map((item) => listItem(catalogue, item)),
    enemies: catalogue.enemies.all.map((enemy) => listEnemy(catalogue, enemy)),
    events: catalogue.events.all.map((event) => listEvent(catalogue, event)),
    acts: catalogue.acts.all
      .filter(({ id }) => !isSummit(catalogue, id))
      .map((act) => listAct(catalogue, act)),
    levels: catalogue.hardships.map((hardship, index) => ({
      level: index + 1,
      text: describeTwist(catalogue, hardship),
    })),
    ...listVariants(catalogue),
    blessings: catalogue.blessings.all.map(({ id, name, kind, consequences }) => ({
      id,
      name,
      kind,
      text: describeConsequences(catalogue, consequences),
    })),
    services: catalogue.services.all.map(({ id, name, price, consequences }) => ({
      id,
      name,
      price,
      text: describeConsequences(catalogue, consequences),
    })),
    ...listDuel(duel),
  }
}
