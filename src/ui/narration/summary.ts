import {
  battleEventsIn,
  changesIn,
  forecastEndTurn,
  type Battle,
  type Catalogue,
  type GameEvent,
  type Run,
  type RunChange,
} from '../../engine'
import { intentOf } from '../battle/intent'
import { foeName, narrateBattle } from './battle'
import { cardName, RESETS } from './words'

function narrateChange(catalogue: Catalogue, change: RunChange): string | null {
  if ('change' in change && change.change === 0) return null
  const shift = (by: number): string => `You ${by > 0 ? 'gain' : 'lose'} ${Math.abs(by)}`
  switch (change.type) {
    case 'gold-changed':
      return `${shift(change.change)} gold, and have ${change.gold}.`
    case 'health-changed':
      return `${shift(change.change)} health, and have ${change.hp}.`
    case 'max-health-changed':
      return `${shift(change.change)} maximum health.`
    case 'card-gained':
      return `${cardName(catalogue, change.card)} joins your deck.`
    case 'card-upgraded':
      return `${catalogue.cards.get(change.card.card).name} is upgraded.`
    case 'card-removed':
      return `${cardName(catalogue, change.card)} leaves your deck.`
    case 'item-gained':
      return `You gain ${catalogue.items.get(change.item).name}.`
    case 'item-lost':
      return `${catalogue.items.get(change.item).name} is gone.`
  }
}

function intents(catalogue: Catalogue, battle: Battle): string[] {
  return forecastEndTurn(catalogue, battle).intents.flatMap((forecast) => {
    const foe = battle.enemies.find(({ id }) => id === forecast.unit)
    return foe
      ? `${foeName(catalogue, battle.enemies, foe)} intends: ${intentOf(catalogue, foe.enemy, forecast).text}`
      : []
  })
}

const battleOf = ({ scene }: Run): Battle | null => (scene.kind === 'battle' ? scene.battle : null)

interface Step {
  readonly before: Run
  readonly run: Run
  readonly events: readonly GameEvent[]
}

/** All that one command did, and in a battle where that leaves the player. */
export function summaryOf(catalogue: Catalogue, { before, run, events }: Step): string {
  const [was, now] = [battleOf(before), battleOf(run)]
  const foes = [...(was?.enemies ?? []), ...(now?.enemies ?? [])]
  const reset = events.find((event) => event.type === 'table-reset')
  return [
    reset && RESETS[reset.reason],
    ...(foes.length > 0 ? narrateBattle(catalogue, foes, battleEventsIn(events)) : []),
    ...changesIn(events).map((change) => narrateChange(catalogue, change)),
    ...(now && now.round !== was?.round ? intents(catalogue, now) : []),
    now && `${now.energy} Energy.`,
  ]
    .filter(Boolean)
    .join(' ')
}
