import { candidatesFor } from '../battle/choices'
import { isAlive, type Battle } from '../battle/state'
import type { InstanceId } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { refusalOf } from './apply'
import { CONSUMABLE_SLOTS, itemsOfKind } from './belongings'
import type { Command } from './commands'
import { deckActionOf } from './decision'
import type { EventChoice } from './definitions'
import { ruleInBattle, type BattleCommand } from './fight'
import { nodesAfter } from './map'
import { positionOf, type Run, type Scene } from './state'

/** The candidates are everything that might be legal. The rules themselves then say what is. */

function candidatesInBattle(catalogue: Catalogue, run: Run, battle: Battle): BattleCommand[] {
  if (battle.choice !== null) {
    return candidatesFor(catalogue, battle, battle.choice.action).map(({ instance }) => ({
      type: 'choose',
      card: instance,
    }))
  }
  const commands: BattleCommand[] = []
  const living = battle.enemies.filter(isAlive)
  for (const { instance: card, card: id } of battle.piles.hand) {
    if (catalogue.cards.get(id).target !== 'One Enemy') commands.push({ type: 'play', card })
    else for (const enemy of living) commands.push({ type: 'play', card, target: enemy.id })
  }
  for (const { instance: item, item: id } of run.items) {
    const definition = catalogue.items.get(id)
    if (definition.kind !== 'consumable') continue
    if (definition.target !== 'One Enemy') commands.push({ type: 'use-item', item })
    else for (const enemy of living) commands.push({ type: 'use-item', item, target: enemy.id })
  }
  commands.push({ type: 'end-turn' })
  return commands
}

function swapsFor(catalogue: Catalogue, run: Run, item: string): { swap?: InstanceId }[] {
  const pouch = itemsOfKind(catalogue, run, 'consumable')
  const crowded = catalogue.items.get(item).kind === 'consumable' && pouch.length >= CONSUMABLE_SLOTS
  return crowded ? pouch.map(({ instance }) => ({ swap: instance })) : [{}]
}

function candidatesIn(catalogue: Catalogue, run: Run, scene: Exclude<Scene, { kind: 'battle' }>): Command[] {
  const forEachCopy = (command: (card: InstanceId) => Command): Command[] =>
    run.deck.map(({ instance }) => command(instance))
  const decisions = (choice: Pick<EventChoice, 'id' | 'consequences'>): Command[] =>
    deckActionOf(choice) === null
      ? [{ type: 'decide', choice: choice.id }]
      : forEachCopy((card) => ({ type: 'decide', choice: choice.id, card }))
  switch (scene.kind) {
    case 'map':
      return nodesAfter(run.map, positionOf(run)).map(({ floor, lane }) => ({ type: 'travel', floor, lane }))
    case 'victory':
      return [
        { type: 'claim', offer: 'gold' },
        ...swapsFor(catalogue, run, scene.offers.item).map((swap): Command => ({
          type: 'claim',
          offer: 'item',
          ...swap,
        })),
        ...scene.offers.cards.map((card): Command => ({ type: 'claim', offer: 'card', card })),
      ]
    case 'portal':
      return [{ type: 'enter-portal' }, { type: 'proceed' }]
    case 'treasure':
      return [{ type: 'take-treasure' }]
    case 'campfire':
      return [{ type: 'rest' }, ...forEachCopy((card) => ({ type: 'upgrade', card })), { type: 'proceed' }]
    case 'shop':
      return [
        ...scene.cards.map(({ id }): Command => ({ type: 'buy-card', card: id })),
        ...scene.items.flatMap(({ id }) =>
          swapsFor(catalogue, run, id).map((swap): Command => ({ type: 'buy-item', item: id, ...swap })),
        ),
        ...forEachCopy((card) => ({ type: 'remove', card })),
        { type: 'proceed' },
      ]
    case 'event':
      return [...catalogue.events.get(scene.event).choices.flatMap(decisions), { type: 'proceed' }]
    case 'blessing':
      return scene.offers.flatMap(({ id }) => decisions(catalogue.blessings.get(id)))
    case 'boon':
      return [
        ...scene.cards.map((card): Command => ({ type: 'claim', offer: 'card', card })),
        { type: 'proceed' },
      ]
    case 'narration':
      return [{ type: 'proceed' }]
    case 'ended':
      return []
  }
}

/** What a bot may choose from. It is empty only when the run has ended. */
export function legalCommands(catalogue: Catalogue, run: Run): Command[] {
  const { scene } = run
  if (scene.kind === 'battle') {
    return candidatesInBattle(catalogue, run, scene.battle).filter(
      (command) => typeof ruleInBattle(catalogue, run, scene.battle, command) === 'function',
    )
  }
  return candidatesIn(catalogue, run, scene).filter((command) => refusalOf(catalogue, run, command) === null)
}
