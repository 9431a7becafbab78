import { advanceView, type BattleEvent, type BattleView, HERO_ID, type UnitId } from '../../../engine/climb'
import type { Script } from '../../../ui/table/playback'
import { BLOW_TIMING } from '../../../ui/table/timing'
import { GATHERING_MS, greatMover, isGod } from '../context/great-moves'
import { lastBlowIn, stopOf, weightOfBlow } from './blows'

/** An attacker draws back and lunges, and only then does its blow show. */
export const WIND_UP_MS = (BLOW_TIMING.nudge + BLOW_TIMING.hitStop) * 1000

/** How long everything stands still on the blow that decides a battle. */
export const LAST_BLOW_MS = 450

/** A god breaks into glass, and its window is left standing. */
const FREEING_MS = 850

/** Who winds up for a blow between these two events. A flurry has one wind-up. */
export function attackerBetween(event: BattleEvent, next: BattleEvent | undefined): UnitId | null {
  if (next?.type !== 'damaged' || (event.type === 'damaged' && event.source === next.source)) return null
  // A sweep goes on through those whom it kills.
  if (event.type === 'died' && next.source === HERO_ID) return null
  return next.source
}

/** All that is left of a play, which need not wait for its last hit to be seen. */
function isTidying(event: BattleEvent): boolean {
  return event.type === 'powers-changed' || (event.type === 'card-moved' && event.from === 'playing')
}

/** How long an event holds the stage at normal speed, in milliseconds. */
function beatOf(
  event: BattleEvent,
  view: BattleView,
  next: BattleEvent | undefined,
  all: readonly BattleEvent[],
): number {
  if (next?.type === 'died' && event === lastBlowIn(all)) return LAST_BLOW_MS
  if (attackerBetween(event, next) !== null) return WIND_UP_MS
  if (greatMover(view, next)) return GATHERING_MS
  switch (event.type) {
    case 'card-moved':
      return event.from === 'draw' ? 60 : 0
    case 'enemy-turn-began':
      return 160
    case 'enemy-moved':
      return 200
    case 'damaged': {
      if (next !== undefined && all.slice(all.indexOf(next)).every(isTidying)) return 0
      // One sweep across several units stops on the last alone.
      const then = next?.type === 'died' ? all[all.indexOf(next) + 1] : next
      if (then?.type === 'damaged' && then.unit > event.unit) return 60
      const least = then?.type === 'damaged' || event.cause.kind === 'card' ? 150 : 300
      return least + stopOf(weightOfBlow(event))
    }
    case 'wheel-changed':
      return event.how === 'turned' ? 200 : 0
    case 'spoke-rang':
      return 80
    case 'died':
      return next?.type === 'damaged' ? 0 : 260
    case 'battle-ended':
      return event.result === 'won' && view.enemies.some(({ enemy }) => isGod(enemy)) ? FREEING_MS : 0
    case 'summoned':
      return 280
    case 'triggered':
      // Relics and Thorns go off too often to be waited for.
      if (event.cause.kind === 'item' || event.cause.kind === 'status') return 0
      // A hand of Vigils is named in one breath.
      return next?.type === 'triggered' ? 45 : 180
    case 'phase-began':
      return 700
    case 'healed':
    case 'armour-changed':
    case 'block-changed':
    case 'status-changed':
    case 'poison-changed':
      // The hero's own plays are felt at once; upkeep needs no time at all.
      return event.cause.kind === 'enemy' ? 260 : 0
    default:
      return 0
  }
}

export const BATTLE_SCRIPT: Script<BattleView, BattleEvent> = { advance: advanceView, beatOf }
