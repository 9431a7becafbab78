import type { DuelCopy, Reach } from '../definitions/card'
import {
  creatureAt,
  type Duel,
  heroAt,
  type LanePlace,
  LANES,
  lanesOf,
  neighboursOf,
  oppositeOf,
  type Place,
  rivalOf,
  type Side,
} from '../definitions/state'
import { standsAlone } from './standing'

/** Whose effect it is, from which card, and what it calls `here`. */
export interface Origin {
  readonly side: Side
  readonly source: DuelCopy
  readonly at: Place
}

const enemyLanes = (side: Side): readonly LanePlace[] => lanesOf(rivalOf(side))
const isUnblocked = (duel: Duel, at: LanePlace): boolean => creatureAt(duel, oppositeOf(at)) === null

const PLACES: Readonly<Record<Reach, (origin: Origin, duel: Duel) => readonly Place[]>> = {
  here: ({ at }) => [at],
  opposite: ({ at }) => (at.kind === 'lane' ? [oppositeOf(at)] : []),
  neighbours: ({ at }) => (at.kind === 'lane' ? neighboursOf(at) : []),
  allies: ({ side }) => lanesOf(side),
  'unblocked-allies': ({ side }, duel) => lanesOf(side).filter((at) => isUnblocked(duel, at)),
  enemies: ({ side }) => enemyLanes(side),
  'unblocked-enemies': ({ side }, duel) => enemyLanes(side).filter((at) => isUnblocked(duel, at)),
  'crowded-enemies': ({ side }, duel) => enemyLanes(side).filter((at) => !standsAlone(duel, at)),
  'lone-enemies': ({ side }, duel) => enemyLanes(side).filter((at) => standsAlone(duel, at)),
  'outer-enemies': ({ side }) =>
    enemyLanes(side).filter(({ lane }) => lane === 0 || lane === LANES.length - 1),
  creatures: ({ side }) => [...lanesOf(side), ...enemyLanes(side)],
  'own-hero': ({ side }) => [heroAt(side)],
  'rival-hero': ({ side }) => [heroAt(rivalOf(side))],
  heroes: ({ side }) => [heroAt(side), heroAt(rivalOf(side))],
}

/** Settled once, before the effect touches any of them. */
export function placesIn(duel: Duel, reach: Reach, origin: Origin): readonly Place[] {
  return PLACES[reach](origin, duel)
}

export function lanesIn(duel: Duel, reach: Reach, origin: Origin): LanePlace[] {
  return placesIn(duel, reach, origin).filter((at) => at.kind === 'lane')
}
