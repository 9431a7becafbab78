/**
 * A departure from the picture at rest. It is written for a figure that faces right, and for its right wing or arm.
 * Distances are hundredths of the figure's side, and sizes are shares added to 1.
 */
export interface Pose {
  readonly x?: number
  readonly y?: number
  /** Degrees, clockwise. */
  readonly turn?: number
  /** Degrees by which its top shears forwards. */
  readonly lean?: number
  readonly grow?: number
  readonly wide?: number
  readonly tall?: number
  /** 1 is gone. */
  readonly fade?: number
}

const MEASURES = ['x', 'y', 'turn', 'lean', 'grow', 'wide', 'tall', 'fade'] as const

export const isRest = (pose: Pose): boolean => MEASURES.every((measure) => !pose[measure])

/** The sum of those poses, each taken so many times. */
export function blend(...shares: (readonly [pose: Pose | undefined, times: number])[]): Pose {
  return Object.fromEntries(
    MEASURES.map((measure) => [
      measure,
      shares.reduce((sum, [pose, times]) => sum + (pose?.[measure] ?? 0) * times, 0),
    ]),
  )
}

/** In hundredths of the figure's side. */
export type Point = readonly [x: number, y: number]

export const placeOf = ([x, y]: Point): string => `${x}cqmin ${y}cqmin`

/** `side` is −1 in a mirror. */
export function transformOf(pose: Pose, side: number): string {
  const { x = 0, y = 0, turn = 0, lean = 0, grow = 0, wide = 0, tall = 0 } = pose
  const size = `scale(${1 + grow + wide}, ${1 + grow + tall})`
  return `translate(${x * side}cqmin, ${y}cqmin) rotate(${turn * side}deg) skewX(${-lean * side}deg) ${size}`
}

/** A pose at a share of the time, and how it is left. */
export type Step = readonly [offset: number, pose: Pose, easing?: string]

export function keyframesOf(steps: readonly Step[], side: number): Keyframe[] {
  const fades = steps.some(([, pose]) => pose.fade)
  return steps.map(([offset, pose, easing = 'ease-in-out']) => ({
    offset,
    easing,
    transform: transformOf(pose, side),
    ...(fades && { opacity: 1 - (pose.fade ?? 0) }),
  }))
}

/** Evenly spaced poses, played for ever. The first is the rest, so that a figure comes alive without a jump. */
export interface Loop {
  readonly seconds: number
  readonly poses: readonly Pose[]
}

const SAMPLES = 24

/** To that pose and its opposite, and meanwhile twice to the second and its opposite. */
export function swing(seconds: number, pose: Pose, twice?: Pose): Loop {
  const angles = Array.from({ length: SAMPLES + 1 }, (_, index) => (index / SAMPLES) * 2 * Math.PI)
  return {
    seconds,
    poses: angles.map((angle) => blend([pose, Math.sin(angle)], [twice, Math.sin(2 * angle)])),
  }
}

export const spin = (seconds: number, way = 1): Loop => ({ seconds, poses: [{}, { turn: 360 * way }] })

/** From the rest, through those poses, and back. Repeat one to hold it. */
export const cycle = (seconds: number, ...poses: Pose[]): Loop => ({ seconds, poses: [{}, ...poses, {}] })

/** That pose taken so many times at each beat. */
export const rhythm = (seconds: number, pose: Pose, ...beats: number[]): Loop =>
  cycle(seconds, ...beats.map((times) => blend([pose, times])))
