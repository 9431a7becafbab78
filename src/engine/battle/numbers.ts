import type { Lens } from '../effects/describe'
import { STATUSES } from '../effects/statuses'
import { STATUS_IDS, type Amount, type Condition, type Measure, type Stat } from '../effects/vocabulary'
import { HERO_ID, isAlive, poisonOn, type Battle, type Unit } from './state'

/** A number after a unit's statuses and relics have had their say. Not yet rounded. */
export function modified(unit: Unit, stat: Stat, base: number): number {
  let sum = base
  let factor = 1
  for (const status of STATUS_IDS) {
    const stacks = unit.statuses[status]
    const { modifier } = STATUSES[status]
    if (stacks === undefined || modifier.stat !== stat) continue
    sum += (modifier.add ?? 0) * stacks
    factor *= modifier.times ?? 1
  }
  for (const modifier of unit.modifiers) {
    if (modifier.stat !== stat) continue
    sum += modifier.add ?? 0
    factor *= modifier.times ?? 1
  }
  return sum * factor
}

function wholeNumber(value: number): number {
  return Math.max(0, Math.floor(value))
}

/** The one damage formula. Without a target it gives the number on a card's face. */
export function hitDamage(attacker: Unit, target: Unit | null, base: number): number {
  const dealt = modified(attacker, 'damage-dealt', base)
  return wholeNumber(target === null ? dealt : modified(target, 'damage-taken', dealt))
}

export function poisonDose(poisoner: Unit, amount: number): number {
  return wholeNumber(modified(poisoner, 'poison-applied', amount))
}

export function foesOf(battle: Battle, unit: Unit): Unit[] {
  return unit.id === HERO_ID ? battle.enemies.filter(isAlive) : [battle.hero]
}

interface Parties {
  readonly battle: Battle
  readonly actor: Unit
  readonly target: Unit | null
}

const MEASURERS: Readonly<Record<Measure, (parties: Parties) => number | null>> = {
  'own-block': ({ actor }) => actor.block,
  foes: ({ battle, actor }) => foesOf(battle, actor).length,
  'target-poison': ({ target }) => target && poisonOn(target),
}

const TESTS: Readonly<Record<Condition, (parties: Parties) => boolean>> = {
  'target-slain': ({ target }) => target !== null && !isAlive(target),
  bloodied: ({ actor }) => actor.hp * 2 <= actor.maxHp,
}

export function amountOf(amount: Amount, parties: Parties): number {
  return typeof amount === 'number'
    ? amount
    : amount.base + amount.each * (MEASURERS[amount.per](parties) ?? 0)
}

export function holds(condition: Condition, parties: Parties): boolean {
  return TESTS[condition](parties)
}

/** Makes rules text show the hero's live numbers, by the same functions that a play uses. */
export function heroLens(battle: Battle): Lens {
  const { hero } = battle
  return {
    hit: (base) => hitDamage(hero, null, base),
    poison: (amount) => poisonDose(hero, amount),
    measure: (measure) => MEASURERS[measure]({ battle, actor: hero, target: null }),
  }
}
