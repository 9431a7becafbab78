import { advanceView, type BattleEvent, type BattleView, type UnitId } from '../../../engine/climb'
import type { Script } from '../../../ui/table/playback'
import { BLOW_TIMING } from '../../../ui/table/timing'
import { GATHERING_MS, greatMover } from '../context/great-moves'

/** An attacker draws back and lunges, and only then does its blow show. */
const WIND_UP_MS = (BLOW_TIMING.nudge + BLOW_TIMING.hitStop) * 1000

/** Who winds up for a blow between these two events. A flurry has one wind-up. */
export function attackerBetween(event: BattleEvent, next: BattleEvent | undefined): UnitId | null {
  if (next?.type !== 'damaged' || (event.type === 'damaged' && event.source === next.source)) return null
  return next.source
}

/** How long an event holds the stage at normal speed, in milliseconds. */
function beatOf(event: BattleEvent, view: BattleView, next: BattleEvent | undefined): number {
  if (attackerBetween(event, next) !== null) return WIND_UP_MS
  if (greatMover(view, next)) return GATHERING_MS
  switch (event.type) {
    case 'card-moved':
      return event.from === 'draw' ? 60 : 0
    case 'enemy-turn-began':
      return 160
    case 'enemy-moved':
      return 200
    case 'damaged':
      if (next?.type === 'damaged') return next.unit === event.unit ? 150 : 60
      return event.cause.kind === 'card' ? 150 : 300
    case 'wheel-changed':
      return event.how === 'turned' ? 200 : 0
    case 'spoke-rang':
      return 80
    case 'died':
      return 260
    case 'summoned':
      return 280
    case 'triggered':
      // Relics and Thorns go off too often to be waited for.
      return event.cause.kind === 'item' || event.cause.kind === 'status' ? 0 : 180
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
