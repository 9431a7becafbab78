import type { Catalogue } from '../definitions/catalogue'
import { copyEnemy } from './copy'
import { renewEdicts } from './edicts'
import { hardened } from './hardening'
import { chooseIntent } from './intents'
import { hasRoom } from './limits'
import type { Resolution } from './resolution'
import { type Enemy, ENEMY_LIMIT, HERO_ID, isAlive, type Setting, type Unit, withNewcomer } from './state'
import { gainTraits, raise } from './triggers'

/** How units come to the table. */

export function newUnit(hp: number, maxHp: number): Unit {
  return {
    id: HERO_ID,
    hp,
    maxHp,
    block: 0,
    armour: 0,
    statuses: {},
    fresh: [],
    poisons: [],
    powers: [],
    modifiers: [],
  }
}

/** `others` are those who came before it, the fallen included. */
export function newEnemy(
  catalogue: Catalogue,
  setting: Setting,
  id: string,
  place: number,
  others: readonly Enemy[],
): Enemy {
  const { health, strength, traits } = hardened(catalogue, setting, catalogue.enemies.get(id))
  const enemy: Enemy = Object.assign(newUnit(health, health), {
    id: others.length + 1,
    statuses: strength > 0 ? { strength } : {},
    enemy: id,
    place,
    phase: 0,
    intent: '',
    step: others.filter((other) => other.enemy === id && isAlive(other)).length,
    streak: 0,
  })
  for (const each of traits) gainTraits(enemy, { kind: 'enemy', id }, each)
  return enemy
}

/** Does nothing if every place is taken. */
export function summon(resolution: Resolution, id: string): void {
  const { catalogue, battle, events } = resolution
  const taken = new Set(battle.enemies.filter(isAlive).map(({ place }) => place))
  let place = 0
  while (taken.has(place)) place++
  if (place >= ENEMY_LIMIT || !hasRoom(resolution, battle.enemies.length, 'enemies')) return
  const enemy = newEnemy(catalogue, battle.setting, id, place, battle.enemies)
  battle.enemies = withNewcomer(battle.enemies, enemy)
  resolution.shaken = true
  events.push({ type: 'summoned', unit: enemy.id, enemy: copyEnemy(enemy) })
  renewEdicts(resolution)
  if (battle.turn === 'hero') chooseIntent(resolution, enemy)
  raise(resolution, enemy, 'battle-start', HERO_ID)
}
