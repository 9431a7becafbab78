import type { Moment } from '../../../ui/kit/sweep'
import { moved, type Point, type Pose, times } from '../gods/pieces'
import type { Place, Recipe, Shape, Step } from './recipe'
import { END } from './timing'

export interface Spot {
  readonly middle: Point
  readonly width: number
}

/** The table as it is laid out, in pixels. */
export interface Table {
  readonly width: number
  /** Where the room begins under the HUD, and where it ends. */
  readonly top: number
  readonly bottom: number
  /** What a recipe's lengths are multiplied by. */
  readonly figure: number
  /** Only `each` has more than one. */
  readonly spots: (place: Place) => readonly Spot[]
}

/** One element, and its animation at normal speed. */
export interface Piece {
  readonly shape: Shape
  readonly size: number
  readonly pivot: Point
  readonly depth: 'behind' | 'among' | 'before'
  readonly moments: readonly Moment[]
}

const ON_THE_FLOOR: readonly Place[] = ['hero', 'target', 'foes', 'each']

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value))

/** A late starter hurries, so that nothing outlasts `END`. */
function momentsOf(poses: readonly Pose[], step: Step, size: number, wait: number): Moment[] {
  const [first, last] = [poses[0]?.[0] ?? 0, poses.at(-1)?.[0] ?? END]
  const haste = Math.min(1, (END - wait - first) / (last - first))
  return poses.map(([time, [x, y], bearing = {}]) => {
    const { turn = 0, scale = 1, wide = 1, tall = 1, opacity = 1, easing = 'linear' } = bearing
    const across = scale * wide * (step.mirrored ? -1 : 1)
    const transform = `translate(${x - size / 2}px, ${y - size / 2}px) rotate(${step.turn + turn}deg) scale(${across}, ${scale * tall})`
    return [Math.round(wait + first + (time - first) * haste), { transform, opacity, easing }]
  })
}

function piecesAt(step: Step, spot: Spot, table: Table): Piece[] {
  const { figure } = table
  const { shape, pivot, count, spin } = step
  // A picture is kept on the screen, though its corner may pass under the HUD. Light may spill off it.
  const margin = step.behind || shape === 'ring' ? 0 : step.size * figure * 0.47
  const halfRow = ((count - 1) * step.row * figure) / 2
  const [x, y] = moved(spot.middle, step.right * figure, -step.up * figure)
  const side = Math.min(table.width / 2, margin + Math.abs(halfRow))
  const middle: Point = [
    within(x, side, table.width - side),
    within(y, table.top + margin / 2, table.bottom - margin),
  ]
  const from = table.spots(step.from)[0]?.middle ?? middle
  const depth = step.behind ? 'behind' : ON_THE_FLOOR.includes(step.place) ? 'among' : 'before'
  return times(count, (index) => {
    const size = step.size * figure * step.growth ** index
    const poses = step.motion({
      at: moved(middle, index * step.row * figure - halfRow, 0),
      from,
      size,
      reach: step.reach * figure,
      spin,
      span: within(spot.width, figure * 0.8, figure * 2.4),
      index,
      share: index / count,
    })
    return { shape, size, pivot, depth, moments: momentsOf(poses, step, size, step.wait + index * step.gap) }
  })
}

/** Lays a recipe out on a table. Later steps are drawn over earlier ones. */
export function piecesOf([, ...steps]: Recipe, table: Table): Piece[] {
  return steps.flatMap((step) => table.spots(step.place).flatMap((spot) => piecesAt(step, spot, table)))
}
