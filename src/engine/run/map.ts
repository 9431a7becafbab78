import { between, pickOne, shuffled } from '../chance/pick'
import type { Roll } from '../chance/stream'

export const LANES = 7
export const FLOORS = 12
export const BOSS_FLOOR = FLOORS + 1
export const TREASURE_FLOOR = 7

const BOSS_LANE = (LANES - 1) / 2
const WALKS = 6
const FORK_CHANCE = 0.5

export const NODE_KINDS = ['battle', 'elite', 'event', 'shop', 'campfire', 'treasure', 'boss'] as const
export type NodeKind = (typeof NODE_KINDS)[number]

export interface MapNode {
  /** From 1. */
  readonly floor: number
  readonly lane: number
  readonly kind: NodeKind
  /** The lanes of the floor above that it leads to. */
  readonly exits: readonly number[]
}

/** Floor by floor, left to right. The boss is last. */
export type ActMap = readonly MapNode[]

const FIXED_FLOORS: Readonly<Record<number, NodeKind>> = {
  1: 'battle',
  [TREASURE_FLOOR]: 'treasure',
  [FLOORS]: 'campfire',
  [BOSS_FLOOR]: 'boss',
}

/** Shares of the nodes below the last campfires, treasure aside. What is left over is battles. */
const QUOTAS: readonly { kind: NodeKind; share: number; floors: readonly [number, number] }[] = [
  { kind: 'elite', share: 0.1, floors: [4, FLOORS - 1] },
  { kind: 'campfire', share: 0.1, floors: [4, FLOORS - 2] },
  { kind: 'shop', share: 0.1, floors: [3, FLOORS - 1] },
  { kind: 'event', share: 0.2, floors: [2, FLOORS - 1] },
]

interface Plot {
  readonly floor: number
  readonly lane: number
  kind: NodeKind
  readonly exits: number[]
}

export function nodeAt<Node extends Pick<MapNode, 'floor' | 'lane'>>(
  map: readonly Node[],
  floor: number,
  lane: number,
): Node | undefined {
  return map.find((node) => node.floor === floor && node.lane === lane)
}

/** The nodes that can be entered from `here`; from nowhere, the first floor. */
export function nodesAfter(map: ActMap, here: { floor: number; lane: number } | null): MapNode[] {
  if (here === null) return map.filter(({ floor }) => floor === 1)
  const exits = nodeAt(map, here.floor, here.lane)?.exits ?? []
  return map.filter(({ floor, lane }) => floor === here.floor + 1 && exits.includes(lane))
}

/** The lanes above that can be reached without stepping across a path already laid. */
function stepsFrom(plots: readonly Plot[], { floor, lane }: Plot): number[] {
  return [lane - 1, lane, lane + 1].filter(
    (to) => to >= 0 && to < LANES && (to === lane || !nodeAt(plots, floor, to)?.exits.includes(lane)),
  )
}

/** Lays one path from the ground to the boss. */
function walk(roll: Roll, plots: Plot[], firstLane: number): void {
  let lane = firstLane
  for (let floor = 1; floor <= FLOORS; floor++) {
    const plot = nodeAt(plots, floor, lane) ?? {
      floor,
      lane,
      kind: FIXED_FLOORS[floor] ?? 'battle',
      exits: [],
    }
    if (!plots.includes(plot)) plots.push(plot)
    lane = floor === FLOORS ? BOSS_LANE : pickOne(roll, stepsFrom(plots, plot))
    if (!plot.exits.includes(lane)) plot.exits.push(lane)
  }
}

function adjoin(a: Plot, b: Plot): boolean {
  return (
    (b.floor === a.floor + 1 && a.exits.includes(b.lane)) ||
    (a.floor === b.floor + 1 && b.exits.includes(a.lane))
  )
}

function furnish(roll: Roll, plots: readonly Plot[]): void {
  const counted = plots.filter(({ floor }) => floor < FLOORS && floor !== TREASURE_FLOOR).length
  for (const { kind, share, floors } of QUOTAS) {
    const placed: Plot[] = []
    const vacant = plots.filter(
      (plot) => plot.kind === 'battle' && plot.floor >= floors[0] && plot.floor <= floors[1],
    )
    for (const plot of shuffled(roll, vacant)) {
      if (placed.length >= Math.round(counted * share)) break
      if (placed.some((other) => adjoin(plot, other))) continue
      plot.kind = kind
      placed.push(plot)
    }
  }
}

/** Gives some nodes with one way on a second, so that a route is seldom settled for many floors at once. */
function addForks(roll: Roll, plots: readonly Plot[]): void {
  for (const plot of plots.filter(({ exits }) => exits.length === 1)) {
    const sideways = stepsFrom(plots, plot).filter((lane) => {
      const above = nodeAt(plots, plot.floor + 1, lane)
      return above && !plot.exits.includes(lane) && (above.kind !== plot.kind || above.kind === 'battle')
    })
    if (sideways.length > 0 && roll() < FORK_CHANCE) plot.exits.push(pickOne(roll, sideways))
  }
}

export function generateMap(roll: Roll): ActMap {
  const plots: Plot[] = []
  const starts = shuffled(roll, [...Array(LANES).keys()]).slice(0, between(roll, 3, 4))
  for (let count = 0; count < WALKS; count++) walk(roll, plots, starts[count] ?? pickOne(roll, starts))
  plots.sort((a, b) => a.floor - b.floor || a.lane - b.lane)
  furnish(roll, plots)
  addForks(roll, plots)
  for (const { exits } of plots) exits.sort((a, b) => a - b)
  return [...plots, { floor: BOSS_FLOOR, lane: BOSS_LANE, kind: 'boss', exits: [] }]
}
