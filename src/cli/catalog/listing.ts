import {
  describeConsequences,
  describeEffects,
  describeItem,
  describeTraits,
  enemyVoice,
  plainText,
  printedCard,
  type CardDefinition,
  type Catalogue,
  type EnemyDefinition,
  type EventDefinition,
  type HeroDefinition,
  type ItemDefinition,
} from '../../engine'
import {
  printedDuelCard,
  type DuelCardDefinition,
  type DuelCatalogue,
  type ResolvedDuelCard,
} from '../../engine/duel'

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
    readonly spendsAll: boolean
    readonly upgrade: (Described & { readonly cost: number }) | null
  }

type EnemyEntry = Pick<EnemyDefinition, 'id' | 'name' | 'tier' | 'health'> & {
  readonly traits: readonly string[]
  readonly moves: readonly (Named & Described)[]
}

type DuelCardEntry = Pick<
  ResolvedDuelCard,
  'id' | 'name' | 'cost' | 'type' | 'target' | 'rarity' | 'school' | 'attack' | 'health' | 'keywords' | 'text'
> & { readonly summoned: boolean }

type EventEntry = Named & { readonly choices: readonly (Named & Described)[] }

/** The content as a reader wants it: effects in words, with the game's own wording. */
export interface Listing {
  readonly heroes: readonly Pick<
    HeroDefinition,
    'id' | 'name' | 'health' | 'gold' | 'deck' | 'relic' | 'archetypes'
  >[]
  readonly cards: readonly CardEntry[]
  readonly items: readonly (Pick<ItemDefinition, 'id' | 'name' | 'kind' | 'price'> & Described)[]
  readonly enemies: readonly EnemyEntry[]
  readonly events: readonly EventEntry[]
  readonly duelCards: readonly DuelCardEntry[]
}

function listCard(catalogue: Catalogue, { id, hero, upgrade }: CardDefinition): CardEntry {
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
    spendsAll,
    text,
    upgrade: upgraded && { cost: upgraded.cost, text: upgraded.text },
  }
}

function listEnemy(catalogue: Catalogue, enemy: EnemyDefinition): EnemyEntry {
  const { id, name, tier, health, moves } = enemy
  const voice = enemyVoice(catalogue)
  return {
    id,
    name,
    tier,
    health,
    traits: describeTraits(enemy, voice),
    moves: moves.map((move) => ({
      id: move.id,
      name: move.name,
      text: plainText(describeEffects(move.effects, voice)),
    })),
  }
}

function listEvent(catalogue: Catalogue, { id, name, choices }: EventDefinition): EventEntry {
  return {
    id,
    name,
    choices: choices.map((choice) => ({
      id: choice.id,
      name: choice.label,
      text: describeConsequences(catalogue, choice.consequences),
    })),
  }
}

function listDuelCard(catalogue: DuelCatalogue, { id, summoned }: DuelCardDefinition): DuelCardEntry {
  const { name, cost, type, target, rarity, school, attack, health, keywords, text } = printedDuelCard(
    catalogue,
    id,
  )
  return {
    id,
    name,
    cost,
    type,
    target,
    rarity,
    school,
    attack,
    health,
    keywords,
    text,
    summoned: summoned === true,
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
    items: catalogue.items.all.map(({ id, name, kind, price }) => ({
      id,
      name,
      kind,
      price,
      text: describeItem(catalogue, id),
    })),
    enemies: catalogue.enemies.all.map((enemy) => listEnemy(catalogue, enemy)),
    events: catalogue.events.all.map((event) => listEvent(catalogue, event)),
    duelCards: duel.cards.map((card) => listDuelCard(duel, card)),
  }
}
