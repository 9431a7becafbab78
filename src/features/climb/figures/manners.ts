// How a lesser enemy, which is one flat picture, carries itself.
import type { Moves, Rig } from './moves'
import { cycle, type Pose, rhythm, swing } from './pose'

const DIVING: Moves = {
  windUp: { y: -6, turn: -12 },
  strike: { y: 5, turn: 18 },
  hurt: { y: -3, turn: -24 },
}
const SOFT: Moves = {
  windUp: { lean: -8, tall: 0.09, wide: -0.06 },
  strike: { lean: 14, tall: -0.12, wide: 0.12 },
  hurt: { lean: -9, tall: -0.14, wide: 0.12 },
}
const RIGID: Moves = { windUp: { turn: -6, y: -3 }, strike: { turn: 8, tall: -0.03 }, hurt: { turn: -4 } }
const ROBED: Moves = {
  windUp: { lean: -7, tall: 0.04 },
  strike: { lean: 11, tall: -0.05 },
  hurt: { lean: -10, tall: -0.03 },
}
const POUNCING: Moves = {
  windUp: { x: -4, lean: -5, tall: -0.1, wide: 0.04 },
  strike: { x: 5, y: -5, turn: 7, wide: 0.1 },
  hurt: { y: -3, turn: -9 },
}

const LIFTED: Pose = { turn: 2.2, y: -1.6 }
const LANDED: Pose = { tall: -0.02, wide: 0.01 }
const [LEFT, RIGHT] = [
  { x: -3, lean: 2 },
  { x: 3, lean: -2 },
]

export const MANNERS = {
  flutter: {
    heart: 55,
    whole: { ...DIVING, idle: swing(1.2, { y: -2.6, turn: 2 }, { wide: -0.05, tall: 0.015 }) },
  },
  buzz: {
    heart: 55,
    whole: {
      ...DIVING,
      idle: cycle(
        2,
        ...[3, 4, 3, 4, -1, -4, -3, -4, -3, 1, 2, 0, 1].map((x, beat) => ({
          x,
          y: (beat % 2) * -1.8,
          turn: x,
        })),
      ),
    },
  },
  drift: { heart: 35, whole: { ...ROBED, idle: swing(4, { y: -2.6, x: 1 }, { lean: 2.2 }) } },
  swim: { heart: 55, whole: { ...DIVING, idle: swing(3.6, { x: 2.5, turn: 3 }, { y: -1.4, wide: 0.018 }) } },
  pulse: {
    heart: 45,
    whole: {
      ...SOFT,
      idle: cycle(
        2.2,
        { y: 1, wide: 0.06, tall: -0.05 },
        { y: -3.5, wide: -0.07, tall: 0.06 },
        { y: -4 },
        { y: -2.2 },
      ),
    },
  },
  /** Hangs in the air, as a star does. */
  hover: {
    heart: 50,
    whole: {
      idle: swing(4.8, { turn: 3 }, { y: -1.5 }),
      windUp: { turn: -14, grow: 0.04 },
      strike: { turn: 16, grow: 0.1 },
      hurt: { turn: -14, grow: -0.06 },
    },
  },
  ooze: { whole: { ...SOFT, idle: swing(3.6, { wide: 0.035, tall: -0.035 }, { lean: 1.6 }) } },
  puff: {
    whole: {
      ...SOFT,
      windUp: { grow: 0.12 },
      idle: rhythm(2.8, { grow: 0.06 }, 0.35, 0.3, 0.7, 0.6, 1, 1, -0.3),
    },
  },
  writhe: { whole: { ...SOFT, idle: swing(2.6, { lean: 3.5 }, { tall: 0.022, wide: -0.018 }) } },
  /** Shifts its weight from foot to foot, and comes down hard. */
  clank: {
    whole: {
      ...RIGID,
      idle: cycle(
        3.2,
        {},
        {},
        { turn: 1.4, y: -1 },
        LIFTED,
        LANDED,
        {},
        {},
        {},
        {},
        {},
        { turn: -1.4, y: -1 },
        { ...LIFTED, turn: -2.2 },
        LANDED,
        {},
        {},
      ),
    },
  },
  tick: {
    whole: {
      ...RIGID,
      idle: rhythm(2, { turn: 2 }, 1.3, 1, 1, 1, 1, -0.3, 0, 0, 0, 0, -1.3, -1, -1, -1, -1, 0.3, 0, 0, 0),
    },
  },
  /** Hangs by its top. */
  toll: {
    heart: 8,
    whole: { idle: swing(2, { turn: 5 }), windUp: { turn: 14 }, strike: { turn: -22 }, hurt: { turn: 10 } },
  },
  skitter: {
    whole: {
      ...POUNCING,
      idle: cycle(
        2.4,
        {},
        {},
        { y: -1 },
        RIGHT,
        RIGHT,
        RIGHT,
        { y: -1 },
        LEFT,
        { ...LEFT, y: -1 },
        LEFT,
        LEFT,
        { y: -1 },
        {},
        {},
        {},
      ),
    },
  },
  prowl: { whole: { ...POUNCING, idle: swing(2.8, { x: 1.4, lean: 2.5 }, { tall: -0.018 }) } },
  /** Rooted, in a wind. */
  sway: { whole: { ...ROBED, idle: swing(3.8, { lean: 3.4 }, { lean: 1.4 }) } },
  bow: { whole: { ...ROBED, idle: rhythm(4, { lean: 4, tall: -0.03 }, -0.2, -0.3, 0.4, 1, 1, 0.6, 0.1) } },
  shuffle: { whole: { ...ROBED, idle: swing(2.2, { x: 1.2, turn: 1.6 }, { tall: -0.016 }) } },
  flicker: {
    whole: {
      ...SOFT,
      idle: rhythm(2.4, { tall: 0.018, lean: 1 }, 1, 0.2, 0.8, -0.6, 0.3, -1, -0.2, 1.2, 0.4, -0.7, 0.5),
    },
  },
  dance: {
    whole: {
      ...POUNCING,
      idle: cycle(
        2.4,
        { x: 2, y: -3, turn: 3 },
        { x: 3, turn: 4, tall: -0.03 },
        { x: 2, y: -3 },
        { tall: -0.03 },
        { x: -2, y: -3, turn: -3 },
        { x: -3, turn: -4, tall: -0.03 },
        { x: -2, y: -3 },
      ),
    },
  },
} as const satisfies Record<string, Rig>

export type MannerName = keyof typeof MANNERS
