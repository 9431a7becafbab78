import { candidatesFor } from '../battle/choices'
import { isAlive, type Battle, type UnitId } from '../battle/state'
import type { InstanceId, Target } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { refusalOf } from './apply'
import { CONSUMABLE_SLOTS, itemsOfKind } from './belongings'
import type { Command } from './commands'
import { deckActionOf } from './decision'
import type { EventChoice } from './definitions'
import { nodesAfter } from './map'
import { positionOf, type Run } from './state'

function inBattle(catalogue: Catalogue, run: Run, battle: Battle): Command[] {
  const { hand } = battle.piles
  if (battle.choice !== null) {
    return candidatesFor(catalogue, battle, battle.choice.action).map(({ instance }) => ({
      type: 'choose',
      card: instance,
    }))
  }
  const commands: Command[] = []
  const living = battle.enemies.filter(isAlive).map(({ id }) => ({ target: id }))
  const aims = (reach: Target): { target?: UnitId }[] => (reach === 'One Enemy' ? living : [{}])
  for (const { instance, card } of hand) {
    for (const aim of aims(catalogue.cards.get(card).target))
      commands.push({ type: 'play', card: instance, ...aim })
  }
  for (const { instance, item } of run.items) {
    const definition = catalogue.items.get(item)
    if (definition.kind !== 'consumable') continue
    for (const aim of aims(definition.target)) commands.push({ type: 'use-item', item: instance, ...aim })
  }
  commands.push({ type: 'end-turn' })
  return commands
}

function swapsFor(catalogue: Catalogue, run: Run, item: string): { swap?: InstanceId }[] {
  const pouch = itemsOfKind(catalogue, run, 'consumable')
  const crowded = catalogue.items.get(item).kind === 'consumable' && pouch.length >= CONSUMABLE_SLOTS
  return crowded ? pouch.map(({ instance }) => ({ swap: instance })) : [{}]
}

/** Everything that might be legal here. The rules themselves then say what is. */
function candidates(catalogue: Catalogue, run: Run): Command[] {
  const { scene } = run
  const forEachCopy = (command: (card: InstanceId) => Command): Command[] =>
    run.deck.map(({ instance }) => command(instance))
  const decisions = (choice: Pick<EventChoice, 'id' | 'consequences'>): Command[] =>
    deckActionOf(choice) === null
      ? [{ type: 'decide', choice: choice.id }]
      : forEachCopy((card) => ({ type: 'decide', choice: choice.id, card }))
  switch (scene.kind) {
    case 'battle':
      return inBattle(catalogue, run, scene.battle)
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
  return candidates(catalogue, run).filter((command) => refusalOf(catalogue, run, command) === null)
}
