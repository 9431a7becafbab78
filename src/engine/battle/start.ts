import type { CardCopy, InstanceId } from '../cards/card'
import type { Catalogue } from '../catalogue'
import { shuffled } from '../chance/pick'
import { deriveStream } from '../chance/stream'
import type { Relic } from '../items/item'
import { chooseIntent } from './intents'
import { runQueue } from './queue'
import { beginResolution, withRolls, type Resolution } from './resolution'
import { HERO_ID, type Battle, type Enemy, type Unit, type UnitId } from './state'
import { powersFrom } from './triggers'

export interface BattleSetup {
  readonly seed: string
  /** Names this battle's streams, so that no battle's chance depends on another's. */
  readonly site: string
  readonly hp: number
  readonly maxHp: number
  readonly deck: readonly CardCopy[]
  readonly relics: readonly Relic[]
  readonly enemies: readonly string[]
  readonly nextInstance: InstanceId
}

function newUnit(id: UnitId, hp: number, maxHp: number): Unit {
  return {
    id,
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

export function withRelic(hero: Unit, { id, triggers, modifiers = [] }: Relic): Unit {
  return {
    ...hero,
    powers: [...hero.powers, ...powersFrom({ kind: 'item', id }, triggers)],
    modifiers: [...hero.modifiers, ...modifiers],
  }
}

function newEnemy(catalogue: Catalogue, id: string, place: number, group: readonly string[]): Enemy {
  const { health, triggers } = catalogue.enemies.get(id)
  return {
    ...newUnit(HERO_ID + 1 + place, health, health),
    powers: powersFrom({ kind: 'enemy', id }, triggers),
    enemy: id,
    phase: 0,
    intent: '',
    step: group.slice(0, place).filter((other) => other === id).length,
    streak: 0,
  }
}

export function battleStreams(seed: string, site: string): Battle['streams'] {
  return {
    shuffle: deriveStream(seed, `shuffle:${site}`),
    moves: deriveStream(seed, `moves:${site}`),
    effects: deriveStream(seed, `effects:${site}`),
  }
}

/** Sets the table and plays up to the hero's first decision. */
export function startBattle(catalogue: Catalogue, setup: BattleSetup): Resolution {
  const resolution = beginResolution(catalogue, {
    round: 0,
    turn: 'hero',
    energy: 0,
    plays: 0,
    hero: setup.relics.reduce(withRelic, newUnit(HERO_ID, setup.hp, setup.maxHp)),
    enemies: setup.enemies.map((id, place, group) => newEnemy(catalogue, id, place, group)),
    piles: { draw: [], hand: [], playing: [], discard: [], exhaust: [], powers: [] },
    delayed: [],
    grown: [],
    queue: [{ kind: 'start-round' }],
    choice: null,
    result: null,
    streams: battleStreams(setup.seed, setup.site),
    nextInstance: setup.nextInstance,
  })
  const { battle } = resolution
  battle.piles.draw = withRolls(resolution, 'shuffle', (roll) => shuffled(roll, setup.deck))
  for (const enemy of battle.enemies) chooseIntent(resolution, enemy)
  runQueue(resolution)
  return resolution
}
