import { advanceView, type BattleEvent, type BattleView } from '../engine'
import type { Speed } from '../storage'

const PACE: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.45, instant: 0 }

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

export function paced(milliseconds: number, speed: Speed): number {
  return milliseconds * PACE[speed]
}

export interface Beat {
  readonly shown: BattleView
  readonly played: readonly BattleEvent[]
  readonly pending: readonly BattleEvent[]
  readonly lasts: number
}

/** Shows events up to and including the first that takes time. */
export function nextBeat(shown: BattleView, pending: readonly BattleEvent[], speed: Speed): Beat {
  const lengths = pending.map((event) => paced(beatOf(event), speed))
  const timed = lengths.findIndex((length) => length > 0)
  const played = timed === -1 ? pending : pending.slice(0, timed + 1)
  return {
    shown: played.reduce(advanceView, shown),
    played,
    pending: pending.slice(played.length),
    lasts: lengths[timed] ?? 0,
  }
}
