import type { GodId, SpriteId } from './staging'

export type Point = readonly [x: number, y: number]

/** The table as it is laid out, in pixels. */
export interface Room {
  readonly god: Point
  readonly hero: Point
  readonly width: number
  /** The measure of whatever crosses the room: about the height of an ordinary figure. */
  readonly unit: number
  /** The god's, from 0. */
  readonly phase: number
}

interface Bearing {
  readonly turn?: number
  readonly scale?: number
  /** Scales its width or its height alone. */
  readonly wide?: number
  readonly tall?: number
  readonly opacity?: number
  /** How it goes on to the next pose. */
  readonly easing?: string
}

/** Where a piece's pivot is, so many milliseconds into the moment. */
export type Pose = readonly [time: number, place: Point, bearing?: Bearing]

/** One baked picture, and its way across the room. */
export interface Piece {
  /** A god's id stands for its window. */
  readonly sprite: SpriteId | GodId
  readonly width: number
  /** In percent of the picture. The middle, unless given. */
  readonly pivot?: Point
  readonly poses: readonly [Pose, ...Pose[]]
}

export const GONE = { opacity: 0 } as const

export const times = <Made>(count: number, make: (index: number, along: number) => Made): Made[] =>
  Array.from({ length: count }, (_, index) => make(index, index / Math.max(1, count - 1)))

/** Spreads whole numbers evenly between 0 and 1, in no visible order. */
export const scatter = (index: number): number => (index * 0.618 + 0.3) % 1

export const moved = ([x, y]: Point, right: number, down: number): Point => [x + right, y + down]

export const between = (from: Point, to: Point, along: number): Point =>
  moved(from, (to[0] - from[0]) * along, (to[1] - from[1]) * along)

export const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1])

/** The turn that makes a picture which points left point from one place to another. */
export const aim = (from: Point, to: Point): number =>
  (Math.atan2(from[1] - to[1], from[0] - to[0]) * 180) / Math.PI

/** A piece's animation at normal speed. */
export function motionOf({ poses, pivot = [50, 50] }: Piece): {
  keyframes: Keyframe[]
  delay: number
  duration: number
} {
  const [[delay]] = poses
  const duration = Math.max(...poses.map(([time]) => time)) - delay
  const keyframes = poses.map(([time, [x, y], bearing = {}]) => {
    const { turn = 0, scale = 1, wide = 1, tall = 1, opacity = 1, easing = 'linear' } = bearing
    const transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale * wide}, ${scale * tall}) translate(${-pivot[0]}%, ${-pivot[1]}%)`
    return { offset: (time - delay) / duration, transform, opacity, easing }
  })
  return { keyframes, delay, duration }
}

/** One kind, or several that take turns. */
type Flecks = readonly [SpriteId, ...SpriteId[]]

export const PANES: Flecks = ['pane', 'red-pane', 'blue-pane']

const fleckOf = (flecks: Flecks, index: number): SpriteId => flecks[index % flecks.length] ?? flecks[0]

/** Flecks thrown out from a place. */
export const spray = (flecks: Flecks, from: Point, reach: number, time: number, count = 10): Piece[] =>
  times(count, (index) => {
    const [angle, far] = [(index / count) * 2 * Math.PI, reach * (0.6 + scatter(index) * 0.6)]
    const out = moved(from, Math.cos(angle) * far, Math.sin(angle) * far * 0.7)
    const turn = (scatter(index) - 0.5) * 400
    return {
      sprite: fleckOf(flecks, index),
      width: Math.sqrt(reach) * (2 + scatter(index + 3) * 1.6),
      poses: [
        [time, from, { scale: 0.3, easing: 'ease-out' }],
        [time + 420, out, { turn, easing: 'ease-in' }],
        [time + 720, moved(out, 0, reach * 0.25), { ...GONE, turn: turn * 1.4 }],
      ],
    }
  })

/** Flecks that fall through the whole room. */
export const rain = (flecks: Flecks, { width, unit }: Room, count: number): Piece[] =>
  times(count, (index, along) => {
    const [time, top]: [number, Point] = [scatter(index) * 600, [along * width, 0]]
    const turn = (scatter(index + 2) - 0.5) * 500
    return {
      sprite: fleckOf(flecks, index),
      width: unit * (0.12 + scatter(index * 3) * 0.14),
      poses: [
        [time, top, { easing: 'ease-in' }],
        [time + 700, moved(top, -unit * 0.15, unit * 1.2), { turn }],
        [time + 900, moved(top, -unit * 0.2, unit * 1.75), { ...GONE, turn: turn * 1.3 }],
      ],
    }
  })

/** Rays that open once from a place. */
export const glory = (place: Point, width: number, time: number): Piece => ({
  sprite: 'glory',
  width,
  poses: [
    [time, place, { ...GONE, scale: 0.2, easing: 'ease-out' }],
    [time + 300, place, { scale: 0.85, turn: 8 }],
    [time + 1000, place, { ...GONE, scale: 1.15, turn: 22 }],
  ],
})
