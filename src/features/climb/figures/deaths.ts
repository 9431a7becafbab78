// How a lesser enemy dies. These are written as they are seen: it faces left, and falls back to the right.
import type { Point, Pose, Step } from './pose'

/** A piece of the picture, in hundredths of its side, and what becomes of it. */
export interface Shard {
  readonly outline: readonly Point[]
  readonly pivot: Point
  readonly steps: readonly Step[]
}

const FLOOR = 96
const FEET: Point = [50, FLOOR]
const HEART: Point = [50, 62]

const box = (left: number, top: number, right: number, bottom: number): Point[] => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
]

/** All of it down to `bottom`, which leaves out what it can of the shadow that is painted on the floor. */
const downTo =
  (bottom: number) =>
  (pivot: Point, ...steps: Step[]): Shard[] => [
    { outline: box(0, 0, 100, bottom), pivot, steps: [[0, {}, 'ease-out'], ...steps] },
  ]
const whole = downTo(97.5)
const aloft = downTo(93)

/** Cracked outwards from the heart. `flight` is told each piece's direction, and which way it tumbles. */
function wedges(flight: (x: number, y: number, way: number) => Step[]): Shard[] {
  const cracks = [8, 50, 84, 138, 172, 226, 262, 310, 368].map((degrees) => (degrees * Math.PI) / 180)
  const at = (angle: number, reach: number): Point => [
    HEART[0] + Math.sin(angle) * reach,
    HEART[1] - Math.cos(angle) * reach,
  ]
  return cracks.slice(1).map((to, index) => {
    const from = cracks[index] ?? 0
    const middle = (from + to) / 2
    return {
      outline: [HEART, at(from, 100), at(to, 100)],
      pivot: at(middle, 20),
      steps: flight(Math.sin(middle), -Math.cos(middle), index % 2 ? 1 : -1),
    }
  })
}

/** Three courses of three, with crooked joints. */
function blocks(flight: (column: number, height: number, way: number) => Step[]): Shard[] {
  const knot = (column: number, row: number): Point => [
    ([0, 40, 60, 100][column] ?? 0) + (column % 3 ? (row % 2) * 10 - 5 : 0),
    ([0, 44, 72, 100][row] ?? 0) + (row % 3 ? (column % 2) * 10 - 5 : 0),
  ]
  return [2, 1, 0].flatMap((row) =>
    [0, 1, 2].map((column) => ({
      outline: [knot(column, row), knot(column + 1, row), knot(column + 1, row + 1), knot(column, row + 1)],
      pivot: [28 + column * 22, 30 + row * 28] as const,
      steps: flight(column - 1, 2 - row, (row + column) % 2 ? 1 : -1),
    })),
  )
}

/** Level bands, from the top. */
function bands(flight: (index: number, way: number) => Step[]): Shard[] {
  return Array.from({ length: 8 }, (_, index) => ({
    outline: box(0, index * 12.5, 100, index * 12.5 + 12.8),
    pivot: [50, index * 12.5 + 6],
    steps: flight(index, index % 2 ? 1 : -1),
  }))
}

const SPLIT: Point[] = [
  [52, 0],
  [46, 28],
  [55, 46],
  [47, 70],
  [51, 100],
]

const half = (way: number): Shard => ({
  outline: [...SPLIT, [50 + way * 50, 100], [50 + way * 50, 0]],
  pivot: FEET,
  steps: [
    [0, {}, 'ease-out'],
    [0.25, { turn: way * 5, x: way }, 'ease-in'],
    [0.85, { turn: way * 62, x: way * 5, y: -6, fade: 0.2 }],
    [1, { turn: way * 64, x: way * 5, y: -6, fade: 1 }],
  ],
})

const gone = (pose: Pose): Step => [1, { ...pose, fade: 1 }]

export const DEATHS = {
  shatter: wedges((x, y, way) => [
    [0, {}, 'ease-out'],
    [0.14, { x: x * 3, y: y * 3 }, 'ease-out'],
    [0.45, { x: x * 15, y: y * 12 - 3, turn: way * 18 }, 'ease-in'],
    gone({ x: x * 26, y: y * 6 + 28, turn: way * 70, grow: -0.35 }),
  ]),
  burst: wedges((x, y, way) => [
    [0, {}, 'ease-in'],
    // Each piece swells about its own pivot, so it moves out as far as keeps it whole.
    [0.32, { x: x * 4.4, y: y * 4.4, grow: 0.22 }, 'cubic-bezier(0, 0.8, 0.4, 1)'],
    [0.7, { x: x * 40, y: y * 36, turn: way * 50, grow: -0.3, fade: 0.2 }],
    gone({ x: x * 46, y: y * 38 + 6, turn: way * 70, grow: -0.6 }),
  ]),
  crumble: blocks((column, height, way) => {
    const heap = {
      x: column * (5 + height * 6),
      y: 3 + height * 26,
      turn: way * (8 + height * 26),
      grow: -0.2,
    }
    return [
      [0, {}],
      [0.12 + height * 0.06, { x: column * 1.5, turn: way * 2 }, 'ease-in'],
      [0.45 + height * 0.12, heap, 'ease-out'],
      [0.85, { ...heap, x: heap.x * 1.15 }],
      gone({ ...heap, x: heap.x * 1.15 }),
    ]
  }),
  /** Clockwork lets go of its spring. */
  unspring: blocks((column, height, way) => [
    [0, {}],
    [0.1, { turn: way * 4 }],
    [0.2, { turn: way * -4 }, 'ease-out'],
    [0.52, { x: column * 16 + way * 3, y: -8 - height * 9, turn: way * 80, grow: -0.15 }, 'ease-in'],
    gone({ x: column * 30 + way * 6, y: 4 + height * 22, turn: way * 190, grow: -0.4 }),
  ]),
  disperse: bands((index, way) => [
    [0, {}],
    [0.08 + index * 0.03, { x: way * 1.5 }, 'ease-in'],
    gone({ x: way * 20 + 8, y: -26 + index * 2, wide: 0.5, tall: -0.7 }),
  ]),
  cleave: [half(-1), half(1)],
  melt: whole(
    FEET,
    [0.3, { tall: -0.14, wide: 0.05, lean: 5 }, 'ease-in'],
    [0.75, { tall: -0.85, wide: 0.32, lean: -6 }, 'ease-out'],
    gone({ tall: -0.95, wide: 0.5 }),
  ),
  /** The robe is found to be empty. */
  crumple: whole(
    FEET,
    [0.2, { tall: 0.06, wide: -0.08 }, 'ease-in'],
    [0.45, { tall: -0.35, wide: -0.16, lean: -16 }, 'linear'],
    [0.72, { tall: -0.84, wide: 0.04, lean: 30 }, 'ease-out'],
    gone({ tall: -0.88, wide: 0.1, lean: 34 }),
  ),
  wilt: whole(
    FEET,
    [0.2, { lean: 7, tall: 0.03 }],
    [0.75, { lean: -36, turn: -8, tall: -0.5, wide: -0.2, fade: 0.1 }],
    gone({ lean: -48, turn: -10, tall: -0.7, wide: -0.3 }),
  ),
  topple: whole(
    [62, FLOOR],
    [0.22, { turn: 7 }, 'ease-in'],
    [0.62, { turn: 86, x: -30, y: -10 }, 'ease-out'],
    [0.74, { turn: 79, x: -30, y: -12 }, 'ease-in'],
    [0.86, { turn: 86, x: -30, y: -10 }],
    gone({ turn: 86, x: -30, y: -10 }),
  ),
  plummet: aloft(
    [50, 55],
    [0.25, { y: -10, turn: 30 }, 'ease-in'],
    [0.72, { x: 10, y: 28, turn: 250, grow: -0.3 }, 'ease-out'],
    [0.84, { x: 13, y: 24, turn: 262, grow: -0.3 }, 'ease-in'],
    gone({ x: 15, y: 29, turn: 270, grow: -0.3 }),
  ),
  /** On to its back, with its legs in the air. */
  keel: whole(
    [50, 68],
    [0.3, { y: -16, turn: 70 }, 'ease-in'],
    [0.58, { x: 6, y: 2, turn: 180, tall: -0.2 }, 'ease-out'],
    [0.7, { x: 6, y: -1, turn: 174, tall: -0.1 }],
    [0.84, { x: 6, y: 2, turn: 182, tall: -0.15 }],
    gone({ x: 6, y: 2, turn: 180, tall: -0.15 }),
  ),
  'belly-up': aloft(
    [50, 55],
    [0.45, { y: -3, tall: -2, turn: -6 }, 'ease-in'],
    [0.75, { y: -14, tall: -2, turn: 6, fade: 0.2 }, 'linear'],
    gone({ y: -28, tall: -2, turn: -3 }),
  ),
  implode: whole(
    [50, 45],
    [0.25, { grow: 0.12, turn: -8 }, 'ease-in'],
    [0.85, { grow: -0.95, turn: 320 }],
    gone({ grow: -1, turn: 400 }),
  ),
} as const satisfies Record<string, readonly Shard[]>

export type DeathName = keyof typeof DEATHS
