import { enemyOf } from '../battle/state'
import type { Catalogue } from '../catalogue'
import type { Effect } from '../effects/vocabulary'
import { battleEventsIn, type GameEvent } from '../run/events'
import type { Run } from '../run/state'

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
}

export const NEW_PROFILE: Profile = { cards: [], items: [], enemies: {} }

/** One step of a run: the state that a command was given, if any, and what came of it. */
export interface RunStep {
  readonly before: Run | null
  readonly after: Run
  readonly events: readonly GameEvent[]
}

function cardsNamedBy(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => {
    if (effect.kind === 'create-card') return [effect.card]
    if (effect.kind === 'power') return cardsNamedBy(effect.trigger.effects)
    return 'effects' in effect ? cardsNamedBy(effect.effects) : []
  })
}

function cardsNamedByItem(catalogue: Catalogue, id: string): string[] {
  const item = catalogue.items.get(id)
  if (item.kind === 'consumable') return cardsNamedBy(item.effects)
  return item.kind === 'relic' ? cardsNamedBy((item.triggers ?? []).flatMap(({ effects }) => effects)) : []
}

function onShow({ scene }: Run): { cards?: readonly string[]; items?: readonly string[] } {
  switch (scene.kind) {
    case 'battle':
      return { cards: [...scene.battle.piles.hand, ...scene.battle.piles.discard].map(({ card }) => card) }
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
  if (before?.scene.kind !== 'battle') {
    const began = before !== null && scene.kind === 'battle'
    return began ? scene.battle.enemies.map(({ enemy }) => [enemy, 'met']) : []
  }
  if (scene.kind === 'battle') return []
  // Counted when the battle is over, because until then a kill can be undone.
  const { battle } = before.scene
  const fell = battleEventsIn(events).flatMap((event) =>
    event.type === 'died' ? [enemyOf(battle, event.unit)] : [],
  )
  const slain = battle.enemies.filter((enemy) => enemy.hp === 0 || fell.includes(enemy))
  const victors =
    scene.kind === 'ended' && scene.ending.result === 'lost' ? new Set(scene.ending.enemies) : []
  return [
    ...slain.map(({ enemy }): [string, 'slain'] => [enemy, 'slain']),
    ...[...victors].map((enemy): [string, 'defeats'] => [enemy, 'defeats']),
  ]
}

/** Adds what a step showed the player. Gives back the same profile if there was nothing new. */
export function witness(catalogue: Catalogue, profile: Profile, step: RunStep): Profile {
  const run = step.after
  if (run.practice) return profile
  const shown = onShow(run)
  const seenItems = [...run.items.map(({ item }) => item), ...(shown.items ?? [])]
  const items = including(profile.items, seenItems)
  const cards = including(profile.cards, [
    ...run.deck.map(({ card }) => card),
    ...(shown.cards ?? []),
    // An item's text can name a card, which is then no secret.
    ...seenItems.flatMap((id) => cardsNamedByItem(catalogue, id)),
  ])
  let { enemies } = profile
  for (const [enemy, count] of tallies(step)) {
    const record = enemies[enemy] ?? { met: 0, slain: 0, defeats: 0 }
    enemies = { ...enemies, [enemy]: { ...record, [count]: record[count] + 1 } }
  }
  const same = cards === profile.cards && items === profile.items && enemies === profile.enemies
  return same ? profile : { cards, items, enemies }
}
