import { allEffectsOn } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { allEffectsIn, type Effect } from '../effects/vocabulary'
import { consequencesOf } from '../run/blessing'
import type { Consequence } from '../run/definitions'
import { battleEventsIn, type GameEvent } from '../run/events'
import { highestLevel } from '../run/levels'
import { endingOf, inTutorial, type Run } from '../run/state'

export interface EnemyRecord {
  /** How many of them have been met, and how many of those slain. */
  readonly met: number
  readonly slain: number
  /** Runs that ended in a battle against it. */
  readonly defeats: number
}

/** What a player has seen, over all runs. */
export interface Profile {
  readonly cards: readonly string[]
  readonly items: readonly string[]
  readonly enemies: Readonly<Record<string, EnemyRecord>>
  /** By hero, the highest level that is open, where that is above 0. */
  readonly levels: Readonly<Record<string, number>>
}

export const NEW_PROFILE: Profile = { cards: [], items: [], enemies: {}, levels: {} }

export function openLevel({ levels }: Profile, hero: string): number {
  return levels[hero] ?? 0
}

/** Nobody can begin a run without seeing a card. */
export function isNewcomer({ cards }: Profile): boolean {
  return cards.length === 0
}

/** One step of a run: the state that a command was given, if any, and what came of it. */
export interface RunStep {
  readonly before: Run | null
  readonly after: Run
  readonly events: readonly GameEvent[]
}

interface Shown {
  readonly cards?: readonly string[]
  readonly items?: readonly string[]
}

function cardsMadeBy(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => (effect.kind === 'create-card' ? [effect.card] : []))
}

function namedIn(consequences: readonly Consequence[]): Required<Shown> {
  const all = consequences.flatMap((each) => (each.kind === 'gamble' ? [...each.won, ...each.lost] : [each]))
  return {
    cards: all.flatMap((each) => (each.kind === 'card' ? [each.card] : [])),
    items: all.flatMap((each) => ('item' in each ? [each.item] : [])),
  }
}

function cardsNamedByItem(catalogue: Catalogue, id: string): readonly string[] {
  const item = catalogue.items.get(id)
  if (item.kind !== 'relic') return item.kind === 'consumable' ? cardsMadeBy(allEffectsIn(item.effects)) : []
  const effects = allEffectsIn((item.triggers ?? []).flatMap((trigger) => trigger.effects))
  return [...cardsMadeBy(effects), ...namedIn(item.gained ?? []).cards]
}

function onShow(catalogue: Catalogue, { scene }: Run): Shown {
  switch (scene.kind) {
    case 'battle':
      return { cards: Object.values(scene.battle.piles).flatMap((pile) => pile.map(({ card }) => card)) }
    case 'blessing':
      return namedIn(scene.offers.flatMap((offer) => consequencesOf(catalogue, offer)))
    case 'event':
      return namedIn(catalogue.events.get(scene.event).choices.flatMap(({ consequences }) => consequences))
    case 'boon':
      return { cards: scene.cards }
    case 'victory':
      return { cards: scene.showingCards ? scene.offers.cards : [], items: [scene.offers.item] }
    case 'shop':
      return { cards: scene.cards.map(({ id }) => id), items: scene.items.map(({ id }) => id) }
    case 'treasure':
      return { items: scene.relic === null ? [] : [scene.relic] }
    default:
      return {}
  }
}

function including(known: readonly string[], seen: readonly string[]): readonly string[] {
  const all = new Set([...known, ...seen])
  return all.size === known.length ? known : [...all]
}

function tallies({ before, after, events }: RunStep): [enemy: string, count: keyof EnemyRecord][] {
  const { scene } = after
  if (inTutorial(after) || (before !== null && inTutorial(before))) return []
  if (before?.scene.kind !== 'battle') {
    const began = before !== null && scene.kind === 'battle'
    return began ? scene.battle.enemies.map(({ enemy }) => [enemy, 'met']) : []
  }
  const happened = battleEventsIn(events)
  const summoned = happened.flatMap((event) => (event.type === 'summoned' ? [event.enemy] : []))
  const met = summoned.map(({ enemy }): [string, 'met'] => [enemy, 'met'])
  if (scene.kind === 'battle') return met
  // Counted when the battle is over, because until then a kill can be undone.
  const fell = new Set(happened.flatMap((event) => (event.type === 'died' ? [event.unit] : [])))
  const slain = [...before.scene.battle.enemies, ...summoned].filter(({ id, hp }) => hp === 0 || fell.has(id))
  const victors =
    scene.kind === 'ended' && scene.ending.result === 'lost' ? new Set(scene.ending.enemies) : []
  return [
    ...met,
    ...slain.map(({ enemy }): [string, 'slain'] => [enemy, 'slain']),
    ...[...victors].map((enemy): [string, 'defeats'] => [enemy, 'defeats']),
  ]
}

/** A win opens the next level for that hero. */
function levelsAfter(catalogue: Catalogue, profile: Profile, run: Run): Profile['levels'] {
  const next = Math.min(run.level + 1, highestLevel(catalogue))
  const opens = endingOf(run)?.result === 'won' && next > openLevel(profile, run.hero)
  return opens ? { ...profile.levels, [run.hero]: next } : profile.levels
}

/** Adds what a step showed the player. Gives back the same profile if there was nothing new. */
export function witness(catalogue: Catalogue, profile: Profile, step: RunStep): Profile {
  const run = step.after
  if (run.practice) return profile
  const shown = onShow(catalogue, run)
  const seenItems = [...run.items.map(({ item }) => item), ...(shown.items ?? [])]
  const items = including(profile.items, seenItems)
  const seenCards = [
    ...new Set([...run.deck.map(({ card }) => card), ...(shown.cards ?? [])]),
    // A text can name a card, which is then no secret.
    ...seenItems.flatMap((id) => cardsNamedByItem(catalogue, id)),
  ]
  const named = seenCards.flatMap((id) => cardsMadeBy(allEffectsOn(catalogue.cards.get(id))))
  const cards = including(profile.cards, [...seenCards, ...named])
  const levels = levelsAfter(catalogue, profile, run)
  let { enemies } = profile
  for (const [enemy, count] of tallies(step)) {
    const record = enemies[enemy] ?? { met: 0, slain: 0, defeats: 0 }
    enemies = { ...enemies, [enemy]: { ...record, [count]: record[count] + 1 } }
  }
  const same =
    cards === profile.cards &&
    items === profile.items &&
    enemies === profile.enemies &&
    levels === profile.levels
  return same ? profile : { cards, items, enemies, levels }
}
