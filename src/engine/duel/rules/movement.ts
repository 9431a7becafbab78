import type { DuelCopy, Way } from '../definitions/card'
import type { Shift } from '../definitions/events'
import { creatureAt, type Lane, laneAt, type LanePlace, LANES, oppositeOf, SIDES } from '../definitions/state'
import { put, retune } from './board'
import type { Draft } from './draft'
import { keepVow } from './vow'

/** A row is a ring: what leaves it at one end comes back at the other. */
const NEXT_LANE: Readonly<Record<Way, Readonly<Record<Lane, Lane>>>> = {
  left: [3, 0, 1, 2],
  right: [1, 2, 3, 0],
  mirror: [3, 2, 1, 0],
}

type Route = readonly [from: LanePlace, to: LanePlace]

function shiftsAlong({ duel }: Draft, routes: readonly Route[]): Shift[] {
  return routes.flatMap(([from, to]) => {
    const creature = creatureAt(duel, from)
    return creature ? [{ from, to, creature }] : []
  })
}

function shift(draft: Draft, moves: readonly Shift[], source: DuelCopy): void {
  for (const { from } of moves) put(draft, from, null)
  for (const { to, creature } of moves) put(draft, to, creature)
  draft.events.push({ type: 'shifted', source, moves })
  for (const side of SIDES) retune(draft, side)
}

export function noteMove(draft: Draft, { to, creature }: Shift): void {
  draft.moved.push(creature)
  keepVow(draft, to.side, 'ally-moved')
}

/** Moves a whole row, or else one creature, which swaps with any that is in its way. */
export function move(draft: Draft, places: readonly LanePlace[], way: Way, source: DuelCopy): void {
  const routes = places.map((from): Route => [from, laneAt(from.side, NEXT_LANE[way][from.lane])])
  const led = shiftsAlong(draft, routes)
  if (led.length === 0) return
  const swapped = places.length === LANES.length ? [] : routes.map(([from, to]): Route => [to, from])
  const moves = [...led, ...shiftsAlong(draft, swapped)]
  shift(draft, moves, source)
  for (const each of moves) noteMove(draft, each)
}

/** The two creatures of a lane change sides, and are both new there. With only one, nothing happens. */
export function trade(draft: Draft, at: LanePlace, source: DuelCopy): void {
  const moves = shiftsAlong(draft, [
    [at, oppositeOf(at)],
    [oppositeOf(at), at],
  ])
  if (moves.length < 2) return
  shift(
    draft,
    moves.map((each) => ({ ...each, creature: { ...each.creature, sick: true } })),
    source,
  )
}
