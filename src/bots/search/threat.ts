import {
  moveOf,
  type Catalogue,
  type Effect,
  type Enemy,
  type EnemyDefinition,
  type Pattern,
} from '../../engine'
import { sum } from '../look-ahead'
import { typical } from '../worth/effects'
import { TYPICAL } from '../worth/habits'

/** What an enemy's pattern comes to in an average round, as the Bestiary tells it. */
interface Menace {
  readonly damage: number
  readonly hits: number
}

/** In points of damage. */
const NUISANCE = { status: 3, card: 2.5, summon: 9, strength: 3 }

const HITS_ON_THORNS = 3

function harmOf(effect: Effect): number {
  switch (effect.kind) {
    case 'damage':
      return typical(TYPICAL, effect.amount) * typical(TYPICAL, effect.hits) * (effect.pierce ? 1.3 : 1)
    case 'poison':
      return typical(TYPICAL, effect.amount) * effect.turns
    case 'status':
      return effect.status === 'strength'
        ? NUISANCE.strength * typical(TYPICAL, effect.amount)
        : NUISANCE.status
    case 'create-card':
      return NUISANCE.card * typical(TYPICAL, effect.count)
    case 'summon':
      return NUISANCE.summon * effect.count
    case 'heal':
    case 'block':
    case 'armour':
      return typical(TYPICAL, effect.amount) * (effect.to === 'self' ? 0.2 : 0.6)
    default:
      return 0
  }
}

const menaces = new WeakMap<Pattern, Menace>()

function menaceOf(definition: EnemyDefinition, phase: number): Menace {
  const pattern = definition.phases?.[phase - 1]?.pattern ?? definition.pattern
  const known = menaces.get(pattern)
  if (known !== undefined) return known
  const weights =
    pattern.kind === 'cycle' ? pattern.moves.map((id) => [id, 1] as const) : Object.entries(pattern.weights)
  const mean = (of: (effect: Effect) => number): number =>
    sum(weights, ([id, weight]) => weight * sum(moveOf(definition, id).effects, of)) /
    sum(weights, ([, weight]) => weight)
  const eachTurn = (definition.triggers ?? []).flatMap(({ on, effects }) =>
    on === 'turn-start' ? effects : [],
  )
  const menace = {
    damage: mean(harmOf) + sum(eachTurn, harmOf),
    hits: mean((effect) => (effect.kind === 'damage' ? typical(TYPICAL, effect.hits) : 0)),
  }
  menaces.set(pattern, menace)
  return menace
}

export interface Threat {
  /** In each round that it lives. */
  readonly damage: number
  /** The damage that it takes to be rid of it. */
  readonly toughness: number
}

/** Its own, and those of whatever its death will bring. */
export function addThreats(catalogue: Catalogue, enemy: Enemy, threats: Threat[]): void {
  const definition = catalogue.enemies.get(enemy.enemy)
  const { damage, hits } = menaceOf(definition, enemy.phase)
  const poison = sum(enemy.poisons, ({ amount, turns }) => amount * Math.min(turns, 4))
  const own = {
    damage: damage + hits * (enemy.statuses.strength ?? 0) + HITS_ON_THORNS * (enemy.statuses.thorns ?? 0),
    toughness: enemy.hp + enemy.armour * 0.9 - Math.min(enemy.hp, poison) * 0.85,
  }
  threats.push(own)
  for (const { on, effects } of definition.triggers ?? []) {
    for (const effect of on === 'slain' ? effects : []) {
      if (effect.kind !== 'summon') continue
      const spawn = catalogue.enemies.get(effect.enemy)
      const threat = { damage: menaceOf(spawn, 0).damage, toughness: spawn.health }
      for (let count = 0; count < effect.count; count++) threats.push(threat)
    }
  }
}
