import { advanceView, type DuelEvent, type DuelView, NO_INSTANCE } from '../../../engine/duel'
import type { Script } from '../../../ui/table/playback'
import { BLOW_TIMING } from '../../../ui/table/timing'
import { SHIFT_TIME } from './board/places'

/** Long enough to read the card that the rival has played. */
const REVEAL_MS = 850

function beatOf(event: DuelEvent, view: DuelView): number {
  switch (event.type) {
    case 'played':
    case 'invoked':
      return event.side === view.side ? 0 : REVEAL_MS
    case 'redrew':
      return event.returned.length === 0 ? 0 : event.side === view.side ? 220 : 500
    case 'shifted':
      return SHIFT_TIME * 1000
    case 'triggered':
      // A rule has no place on the board, so its name is given time to be read.
      return event.source.instance === NO_INSTANCE ? 400 : 0
    case 'charged':
      return (BLOW_TIMING.nudge + BLOW_TIMING.hitStop) * 1000
    case 'arrived':
    case 'laid':
    case 'moved':
    case 'damaged':
    case 'healed':
    case 'recalled':
    case 'died':
      return 220
    case 'changed':
      return event.cause === 'effect' ? 150 : 0
    case 'burned':
    case 'fatigued':
      return 500
    case 'turn-began':
      return event.side === view.side ? 0 : 300
    default:
      return 0
  }
}

export const DUEL_SCRIPT: Script<DuelView, DuelEvent> = { advance: advanceView, beatOf }
