import type { BattleView, EnemyView, UnitId } from '../../../engine/climb'
import { eachChild, type Hear, watch } from '../../../ui/audio/follow'
import type { BattleActor } from '../battle/machine'
import { godOf } from '../context/gods'
import { greatMover, isGod } from '../context/great-moves'
import type { ClimbActor, ClimbSnapshot } from '../machine'
import { callOf, type Occasion } from './calls'
import { isBoss, runOnShow } from './shown'

function followFight(battle: BattleActor, hear: Hear): void {
  const shown = (): BattleView => battle.getSnapshot().context.shown
  /** The god whose signature attack has yet to land. */
  let smiter: EnemyView | undefined

  function call(unit: UnitId | undefined, occasion: Occasion): void {
    const god = shown().enemies.find(({ id }) => id === unit)?.enemy
    if (god !== undefined && isGod(god)) hear(occasion, callOf(god, occasion))
  }

  watch(
    battle,
    ({ context }) => greatMover(context.shown, context.pending[0])?.id,
    (unit) => call(unit, 'gathering'),
  )
  battle.on('shown', ({ event }) => {
    if (event.type === 'phase-began') call(event.unit, 'phase')
    if (event.type === 'enemy-moved') smiter = greatMover(shown(), event)
    if (event.type !== 'damaged' || event.source !== smiter?.id) return
    call(smiter.id, 'smite')
    smiter = undefined
  })
}

/** A god's entrance, signature attack, phases and freeing. `arrives` has the present scene announced. */
export function followGods(climb: ClimbActor, hear: Hear, arrives: boolean): void {
  function announce(): void {
    const run = runOnShow(climb.getSnapshot())
    if (run === null || !isBoss(run.scene)) return
    const { scene } = run
    const god = godOf(run)
    if (scene.kind !== 'battle') hear(god ? 'freed' : 'victory', god && callOf(god, 'freed'))
    // A save that is opened in the middle of the fight has no entrance.
    else if (scene.battle.round > 1 || scene.battle.plays > 0) hear('battle')
    else hear('boss', god && callOf(god, 'boss'))
  }
  const bossScene = (state: ClimbSnapshot): string | null => {
    const scene = runOnShow(state)?.scene
    return scene && isBoss(scene) ? scene.kind : null
  }
  if (arrives) announce()
  watch(climb, bossScene, announce)
  eachChild(
    climb,
    ({ children }) => children.battle,
    (battle) => followFight(battle, hear),
  )
}
