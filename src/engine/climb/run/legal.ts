import { obstacleTo } from '../battle/actions'
import { candidatesFor } from '../battle/choices'
import { type Battle, isAlive } from '../battle/state'
import type { Catalogue } from '../definitions/catalogue'
import { rulesOf } from '../definitions/copy-rules'
import type { ItemCopy } from '../definitions/item'
import { nodesAfter } from '../definitions/map'
import type { Refusal } from '../definitions/refusal'
import type { EventChoice } from '../definitions/run-content'
import { refusalOf } from './apply'
import type { Command, CommandOf } from './commands'
import { deckActionOf, optionsIn } from './decision'
import { CONSUMABLE_SLOTS, itemsOfKind } from './inventory'
import { type Offers, positionOf, type Run, type SceneOf } from './state'

/** Most commands are given in battles, so there each card is ruled on once, and not for each target. */
function legalInBattle(catalogue: Catalogue, run: Run, battle: Battle): Command[] {
  if (battle.choice !== null) {
    return candidatesFor(catalogue, battle, battle.choice.action).map(({ instance }) => ({
      type: 'choose',
      card: instance,
    }))
  }
  const commands: Command[] = []
  const living = battle.enemies.filter(isAlive)
  for (const copy of battle.piles.hand) {
    if (obstacleTo(catalogue, battle, copy) !== null) continue
    const card = copy.instance
    if (rulesOf(catalogue, copy).target !== 'One Enemy') commands.push({ type: 'play', card })
    else for (const enemy of living) commands.push({ type: 'play', card, target: enemy.id })
  }
  for (const { instance: item, item: id } of run.items) {
    const definition = catalogue.items.get(id)
    if (definition.kind !== 'consumable' || definition.effects.length === 0) continue
    if (definition.target !== 'One Enemy') commands.push({ type: 'use-item', item })
    else for (const enemy of living) commands.push({ type: 'use-item', item, target: enemy.id })
  }
  commands.push({ type: 'end-turn' })
  return commands
}

/** The consumables of which one must be given up to take the item. None if there is room. */
function swapsFor(catalogue: Catalogue, run: Run, item: string): readonly ItemCopy[] {
  if (catalogue.items.get(item).kind !== 'consumable') return []
  const pouch = itemsOfKind(catalogue, run, 'consumable')
  return pouch.length >= CONSUMABLE_SLOTS ? pouch : []
}

/** Lists the command if it is legal, and otherwise says why not. */
type Suggest = (command: Command) => Refusal | null

function suggestDecisions(
  catalogue: Catalogue,
  run: Run,
  choice: Pick<EventChoice, 'id' | 'consequences'>,
  suggest: Suggest,
): void {
  const { id } = choice
  const commands: CommandOf<'decide'>[] =
    deckActionOf(choice) === null
      ? [{ type: 'decide', choice: id }]
      : run.deck.map(({ instance }) => ({ type: 'decide', choice: id, card: instance }))
  for (const command of commands) {
    if (suggest(command)?.code !== 'slots-full') continue
    for (const { instance } of itemsOfKind(catalogue, run, 'consumable'))
      suggest({ ...command, swap: instance })
  }
}

function suggestClaims(
  catalogue: Catalogue,
  run: Run,
  { item, relics = [], cards }: Offers,
  suggest: Suggest,
): void {
  suggest({ type: 'claim', offer: 'gold' })
  suggest({ type: 'claim', offer: 'item' })
  for (const { instance } of swapsFor(catalogue, run, item))
    suggest({ type: 'claim', offer: 'item', swap: instance })
  for (const relic of relics.slice(1)) suggest({ type: 'claim', offer: 'item', relic })
  for (const card of cards) suggest({ type: 'claim', offer: 'card', card })
}

function suggestPurchases(catalogue: Catalogue, run: Run, shop: SceneOf<'shop'>, suggest: Suggest): void {
  for (const { id } of shop.cards) suggest({ type: 'buy-card', card: id })
  for (const { id: item } of shop.items) {
    suggest({ type: 'buy-item', item })
    for (const { instance } of swapsFor(catalogue, run, item))
      suggest({ type: 'buy-item', item, swap: instance })
  }
  for (const { instance } of run.deck) suggest({ type: 'remove', card: instance })
}

/** Everything that might be legal outside a battle. The rules themselves then say what is. */
function suggestAll(catalogue: Catalogue, run: Run, suggest: Suggest): void {
  const { scene } = run
  switch (scene.kind) {
    case 'map':
      for (const { floor, lane } of nodesAfter(run.map, positionOf(run)))
        suggest({ type: 'travel', floor, lane })
      break
    case 'victory':
      return suggestClaims(catalogue, run, scene.offers, suggest)
    case 'treasure':
      return void suggest({ type: 'take-treasure' })
    case 'portal':
      suggest({ type: 'enter-portal' })
      break
    case 'campfire':
      suggest({ type: 'rest' })
      for (const { instance } of run.deck) suggest({ type: 'upgrade', card: instance })
      break
    case 'shop':
      suggestPurchases(catalogue, run, scene, suggest)
      break
    case 'draft':
    case 'boon':
      for (const card of scene.cards) suggest({ type: 'claim', offer: 'card', card })
      break
    default:
      scene.kind satisfies 'narration' | 'blessing' | 'event' | 'battle' | 'ended'
  }
  for (const option of optionsIn(catalogue, run)) suggestDecisions(catalogue, run, option, suggest)
  suggest({ type: 'proceed' })
}

/** What a bot may choose from. It is empty only when the run has ended. */
export function legalCommands(catalogue: Catalogue, run: Run): Command[] {
  const { scene } = run
  if (scene.kind === 'battle') return legalInBattle(catalogue, run, scene.battle)
  const legal: Command[] = []
  suggestAll(catalogue, run, (command) => {
    const refusal = refusalOf(catalogue, run, command)
    if (refusal === null) legal.push(command)
    return refusal
  })
  return legal
}
