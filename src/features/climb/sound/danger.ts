import { heldForTurn } from '../../../ui/audio/follow'
import type { Layer } from '../../../ui/audio/layers'
import type { BattleActor } from '../battle/machine'

/** Health is low at this share of the most, and a forecast is heavy when it takes this share of what is left. */
const LOW_HEALTH = 0.3
const HEAVY_LOSS = 0.4

const BY_PHASE: readonly (readonly Layer[])[] = [[], ['drive', 'descant'], ['drive', 'descant', 'peal']]

/** What plays over a battle's music: for the foe that it is against, and for the danger that the hero is in. */
export function layersIn(battle: BattleActor): Layer[] {
  const state = battle.getSnapshot()
  const { run, shown, outlook } = state.context
  const { tier } = run.scene.engagement
  const { hero, round } = run.scene.battle
  const phase = Math.min(BY_PHASE.length - 1, Math.max(...shown.enemies.map((enemy) => enemy.phase)))
  const foe = tier === 'boss' ? BY_PHASE[phase] : tier === 'normal' ? [] : (['drive'] as const)
  const worried = hero.hp <= hero.maxHp * LOW_HEALTH || outlook.loss >= hero.hp * HEAVY_LOSS
  const danger = outlook.lethal ? 2 : Number(worried)
  // While the enemies act, the run is ahead of the table and the forecast is old.
  return [...(foe ?? []), ...heldForTurn(battle, state.hasTag('ready') ? round : null, danger)]
}
