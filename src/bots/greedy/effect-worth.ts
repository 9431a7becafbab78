import {
  changeTo,
  costOf,
  effectsOf,
  isPlayable,
  STATUSES,
  type Amount,
  type CardCopy,
  type Catalogue,
  type Effect,
  type Hook,
  type ItemDefinition,
  type Measure,
  type Modifier,
  type Selector,
  type Stat,
  type StatusId,
  type Trigger,
} from '../../engine'
import { sum } from './look-ahead'

// What printed effects are worth in a typical battle. Every worth is in points of the hero's health.

export const DAMAGE_WORTH = 0.7
export const ARMOUR_WORTH = 0.8
export const ENERGY_WORTH = 3.5
export const TYPICAL_ROUNDS = 4

const BLOCK_WORTH = 0.7
const DRAW_WORTH = 1.5
const BATTLES_AHEAD = 5

/** For each round that it holds: a stack of a lasting status, or a timed one as a whole. */
export const STATUS_WORTH: Readonly<Record<StatusId, number>> = {
  strength: 1.2,
  vulnerable: 2.5,
  feeble: 1.8,
}

const REACH: Readonly<Record<Selector, number>> = {
  self: 1,
  target: 1,
  'random-foe': 1,
  allies: 1,
  foes: 1.5,
}
const TYPICAL_MEASURE: Readonly<Record<Measure, number>> = { 'own-block': 3, foes: 1.5, 'target-poison': 5 }
const WORTH_PER_ROUND: Readonly<Record<Stat, number>> = {
  'damage-dealt': STATUS_WORTH.strength,
  'damage-taken': -1.5,
  'poison-applied': 0.7,
  energy: ENERGY_WORTH,
}
const TIMES_PER_BATTLE: Readonly<Record<Hook, number>> = {
  'battle-start': 1,
  'turn-start': TYPICAL_ROUNDS,
  'attack-played': TYPICAL_ROUNDS * 1.5,
  attacked: TYPICAL_ROUNDS * 1.2,
  victory: 1,
}

function typical(amount: Amount): number {
  return typeof amount === 'number' ? amount : amount.base + amount.each * TYPICAL_MEASURE[amount.per]
}

function harm(to: Selector, health: number): number {
  return to === 'self' ? -health : health * DAMAGE_WORTH * REACH[to]
}

function effectWorth(effect: Effect): number {
  switch (effect.kind) {
    case 'damage':
      return harm(effect.to, typical(effect.amount) * effect.hits * (effect.pierce ? 1.15 : 1))
    case 'lose-health':
      return harm(effect.to, typical(effect.amount))
    case 'poison':
      // The last ticks often come too late to matter.
      return harm(effect.to, effect.amount * effect.turns * 0.75)
    case 'prolong-poison':
      return harm(effect.to, effect.turns * 2)
    case 'sunder':
      return harm(effect.to, typical(effect.amount) * 0.3)
    case 'heal':
      return typical(effect.amount) * 0.8
    case 'block':
      return typical(effect.amount) * BLOCK_WORTH
    case 'armour':
      return typical(effect.amount) * ARMOUR_WORTH
    case 'status': {
      const { timed, harmful } = STATUSES[effect.status]
      const worth = STATUS_WORTH[effect.status] * effect.amount * (timed ? 0.8 : TYPICAL_ROUNDS)
      const onOwnSide = effect.to === 'self' || effect.to === 'allies'
      return worth * REACH[effect.to] * (harmful === onOwnSide ? -1 : 1)
    }
    case 'cleanse':
      return 1
    case 'energy':
      return effect.amount * ENERGY_WORTH
    case 'draw':
      return effect.count * DRAW_WORTH
    case 'discard':
      return -effect.count * DRAW_WORTH * 0.3
    case 'create-card':
      return DRAW_WORTH * 2
    case 'modify-cards': {
      const { stat, change } = effect.modifier
      return change * (stat === 'cost' ? -ENERGY_WORTH : DAMAGE_WORTH) * (effect.cards === 'hand' ? 2 : 0.5)
    }
    case 'when':
      return effectsWorth(effect.effects) * 0.3
    case 'later':
      return effectsWorth(effect.effects) * effect.turns * 0.9
    case 'power':
      return triggerWorth(effect.trigger)
  }
}

export function effectsWorth(effects: readonly Effect[]): number {
  return sum(effects, effectWorth)
}

/** Over one typical battle. */
export function triggerWorth({ on, every = 1, effects }: Trigger): number {
  return (effectsWorth(effects) * TIMES_PER_BATTLE[on]) / every
}

function modifierWorth({ stat, add = 0, times = 1 }: Modifier): number {
  const typicalValue = stat === 'energy' ? 3 : 7
  return (add + (times - 1) * typicalValue) * WORTH_PER_ROUND[stat] * TYPICAL_ROUNDS
}

/** What drawing this copy is worth, once its Energy is paid. */
export function cardWorth(catalogue: Catalogue, copy: CardCopy): number {
  const definition = catalogue.cards.get(copy.card)
  if (!isPlayable(definition)) return -DRAW_WORTH
  const growth = changeTo('damage', copy.modifiers) * DAMAGE_WORTH
  return effectsWorth(effectsOf(definition, copy.upgraded)) + growth - costOf(definition, copy) * ENERGY_WORTH
}

export function itemWorth(item: ItemDefinition): number {
  switch (item.kind) {
    case 'consumable':
      return effectsWorth(item.effects)
    case 'relic':
      return (
        (sum(item.triggers ?? [], triggerWorth) + sum(item.modifiers ?? [], modifierWorth)) * BATTLES_AHEAD
      )
    case 'shard':
      return 1
  }
}
