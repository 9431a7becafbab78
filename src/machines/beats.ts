import { advanceView, type BattleEvent, type BattleView } from '../engine'
import type { Script } from './playback'

/** How long an event holds the stage at normal speed, in milliseconds. */
function beatOf(event: BattleEvent): number {
  switch (event.type) {
    case 'card-moved':
      return event.from === 'draw' ? 60 : 0
    case 'enemy-turn-began':
      return 160
    case 'enemy-moved':
      return 200
    case 'damaged':
      return event.cause.kind === 'card' ? 150 : 300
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
