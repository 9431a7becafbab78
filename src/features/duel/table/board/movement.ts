import {
  type DuelEvent,
  type LanePlace,
  LANES,
  type Place,
  samePlace,
  type Shift,
} from '../../../../engine/duel'
import type { Point } from '../../../../ui/input/drag-machine'
import { centreOf } from '../../../../ui/table/Flyers'
import { BLOW_TIMING } from '../../../../ui/table/timing'
import { keyOf, SHIFT_TIME } from './places'

/** How much of the way to its target an attacker goes. */
const REACH = 0.45

/** How far a moving creature strays from its straight way, as a share of that. */
const SWERVE = 0.18

interface Movement {
  /** CSS transforms, in turn. */
  readonly poses: string[]
  readonly timing: { readonly duration: number; readonly times?: number[] }
}

/** The way from one place to another on the screen, in pixels. */
function wayBetween(from: Place, to: Place): Point {
  const [start, end] = [from, to].map((at) => {
    const element = document.querySelector(`[data-target="${keyOf(at)}"]`)
    return element && centreOf(element)
  })
  return start && end ? { x: end.x - start.x, y: end.y - start.y } : { x: 0, y: 0 }
}

const pose = (x: number, y: number, scale: number): string => `translate(${x}px, ${y}px) scale(${scale})`

function lunge(from: Place, to: Place): string {
  const { x, y } = wayBetween(from, to)
  return pose(x * REACH, y * REACH, 1.1)
}

/** A creature is already where it has gone, so it is drawn coming from where it was. */
function shift({ from, to }: Shift): Movement {
  const { x, y } = wayBetween(to, from)
  const span = Math.abs(from.lane - to.lane)
  if (span === LANES.length - 1) {
    // Off one end of the row, and on at the other.
    const beyond = x / span / 2
    const poses = [pose(x, 0, 1), pose(x + beyond, 0, 0), pose(-beyond, 0, 0), pose(0, 0, 1)]
    return { poses, timing: { duration: SHIFT_TIME, times: [0, 0.45, 0.55, 1] } }
  }
  // Each keeps to its own side of the way, so that two which swap pass each other.
  const halfway = pose(x / 2 + y * SWERVE, y / 2 + x * SWERVE, 0.85)
  return { poses: [pose(x, y, 1), halfway, pose(0, 0, 1)], timing: { duration: SHIFT_TIME } }
}

/** How an event moves the creature at a place, if it does. */
export function movementOf(event: DuelEvent, at: LanePlace, own: boolean): Movement | null {
  const { pop, settle, nudge, hitStop } = BLOW_TIMING
  const settling = (...poses: string[]): Movement => ({ poses, timing: { duration: settle } })
  if (event.type === 'moved' && samePlace(event.to, at))
    return settling(`translateX(${(event.from.lane - event.to.lane) * 100}%)`, 'none')
  const move = event.type === 'shifted' && event.moves.find(({ to }) => samePlace(to, at))
  if (move) return shift(move)
  if (event.type === 'charged' && samePlace(event.from, at)) {
    const forward = lunge(at, event.to)
    const duration = nudge + hitStop + settle
    const times = [0, nudge / duration, (nudge + hitStop) / duration, 1]
    return { poses: ['none', forward, forward, 'none'], timing: { duration, times } }
  }
  if (!('at' in event) || !samePlace(event.at, at)) return null
  if (event.type === 'arrived') {
    const duration = pop + settle
    const times = [0, pop / duration, 0.75, 1]
    return { poses: ['scale(0.5)', 'scale(1.22)', 'scale(0.95)', 'scale(1)'], timing: { duration, times } }
  }
  if (event.type === 'changed' && event.cause === 'effect')
    return settling('scale(1)', 'scale(1.12)', 'scale(1)')
  if (event.type === 'damaged' && event.amount > 0 && event.cause !== 'retaliation')
    return settling(`translateY(${own ? 12 : -12}%) rotate(${at.lane % 2 ? 5 : -5}deg)`, 'none')
  return null
}
