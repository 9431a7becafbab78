import { catalogue, content } from '../../src/content'
import { type Enemy, type MapNode, nodesAfter } from '../../src/engine/climb'
import { type GodId, GREAT_MOVES } from '../../src/features/climb/context/great-moves'
import { type Game, required } from './game'
import { footOf } from '../../src/engine/climb/run/acts'
import { climb, type RunOptions, times } from './scenario'

/** A run that has climbed a real map, and just come before this god with a deck of Strikes. */
export function facing(god: GodId, options: RunOptions = {}): Game {
  const acts = [...content.acts, required(catalogue.summit, 'summit').act]
  const act = required(
    acts.find(({ encounters }) => encounters.boss.flat().includes(god)),
    'act',
  )
  const game = climb([], { act: act.id, deck: times(10, 'strike'), ...options })
  const { map } = footOf(catalogue, game.run, act)
  function wayUp(from: MapNode | null): MapNode[] {
    const [next] = nodesAfter(map, from)
    return next ? [next, ...wayUp(next)] : []
  }
  const trail = wayUp(null).map(({ floor, lane, kind }) => ({ act: act.id, floor, lane, kind, hp: 100 }))
  const { floor, lane } = required(trail.pop(), 'top floor')
  return game.with({ map, trail, boss: [god] }).do({ type: 'travel', floor, lane })
}

/** In the second round, which has no entrance. */
function later(god: GodId, changes: Partial<Enemy>): Game {
  const game = facing(god)
  return game.withBattle({
    round: 2,
    enemies: game.battle.enemies.map((enemy) => (enemy.enemy === god ? { ...enemy, ...changes } : enemy)),
  })
}

export const aboutToStrike = (god: GodId): Game => later(god, { intent: GREAT_MOVES[god][0] })

export const nearItsNextPhase = (god: GodId): Game =>
  later(god, { hp: required(catalogue.enemies.get(god).phases?.[0], 'phase').atHealth + 1 })

export const atItsLast = (god: GodId): Game =>
  later(god, { hp: 1, phase: required(catalogue.enemies.get(god).phases, 'phases').length })

export const freeing = (god: GodId): Game => facing(god).win()
