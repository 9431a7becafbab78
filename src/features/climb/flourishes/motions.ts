// How one large shape moves. Each arrives by `HIT`, plays its part, and is gone at `END`.
import { aim, between, GONE, moved, type Point, type Pose, times } from '../gods/pieces'
import { word } from './recipe'
import { END, HIT, LEAVE } from './timing'

const [IN, OUT, SMOOTH] = ['cubic-bezier(0.5, 0, 0.9, 0.6)', 'cubic-bezier(0.2, 0.7, 0.3, 1)', 'ease-in-out']
const FOOT: Point = [50, 95]
const HEAD: Point = [50, 5]

const stay = (at: Point): Pose[] => [
  [LEAVE, at],
  [END, at, { ...GONE, scale: 1.06 }],
]

export const fall = word({ pivot: FOOT, reach: 1.1 }, ({ at, reach }) => [
  [0, moved(at, 0, -reach), GONE],
  [50, moved(at, 0, -reach * 0.92), { easing: 'ease-in' }],
  [HIT, at, { tall: 1.06 }],
  [HIT + 50, at, { wide: 1.07, tall: 0.88, easing: OUT }],
  [HIT + 170, at],
  ...stay(at),
])

/** Grows out of the floor. */
export const rise = word({ pivot: FOOT }, ({ at, size }) => [
  [0, at, { ...GONE, wide: 0.7, tall: 0.05, easing: OUT }],
  [HIT, at, { wide: 0.95, tall: 1.14, easing: SMOOTH }],
  [HIT + 150, at],
  [LEAVE, at, { tall: 1.03 }],
  [END, moved(at, 0, -size * 0.08), { ...GONE, tall: 1.12 }],
])

/** Floats up, or with a negative reach down. */
export const dawn = word({ reach: 0.55 }, ({ at, reach, spin }) => [
  [0, moved(at, 0, reach), { ...GONE, scale: 0.7, easing: 'ease-out' }],
  [HIT, moved(at, 0, reach * 0.25), { turn: spin * 0.4, easing: 'ease-out' }],
  [LEAVE, at, { scale: 1.05, turn: spin * 0.85 }],
  [END, moved(at, 0, -reach * 0.06), { ...GONE, scale: 1.1, turn: spin }],
])

export const bloom = word({}, ({ at, spin }) => [
  [0, at, { ...GONE, scale: 0.15, turn: -spin, easing: OUT }],
  [HIT, at, { scale: 1.12, easing: SMOOTH }],
  [HIT + 150, at],
  ...stay(at),
])

/** Comes down from the player's side of the glass. */
export const stamp = word({ spin: 18 }, ({ at, spin }) => [
  [0, at, { ...GONE, scale: 2, turn: spin }],
  [80, at, { opacity: 0.8, scale: 1.85, turn: spin * 0.8, easing: IN }],
  [HIT, at, { scale: 0.9, easing: OUT }],
  [HIT + 120, at],
  ...stay(at),
])

export const swing = word({ pivot: HEAD, spin: 32 }, ({ at, spin }) => [
  [0, at, { ...GONE, turn: spin * 1.3 }],
  [50, at, { turn: spin * 1.2, easing: SMOOTH }],
  [HIT + 30, at, { turn: -spin, easing: SMOOTH }],
  [450, at, { turn: spin * 0.65, easing: SMOOTH }],
  [LEAVE, at, { turn: -spin * 0.35, easing: SMOOTH }],
  [END, at, GONE],
])

/** Is drawn back about its pivot, strikes, and rebounds. */
export const chop = word({ pivot: FOOT, spin: 75 }, ({ at, spin }) => [
  [0, at, { ...GONE, turn: -spin * 0.7, easing: OUT }],
  [100, at, { turn: -spin, easing: IN }],
  [HIT, at, { turn: spin * 0.06 }],
  [HIT + 80, at, { turn: spin * 0.06, easing: OUT }],
  [HIT + 200, at, { turn: -spin * 0.14, easing: 'ease-in' }],
  [HIT + 330, at],
  ...stay(at),
])

export const spin = word({ spin: 360 }, ({ at, spin: all }) => [
  [0, at, { ...GONE, scale: 0.3 }],
  [HIT * 0.7, at, { turn: all * 0.15 }],
  [LEAVE, at, { turn: all * 0.78 }],
  [END, at, { ...GONE, scale: 1.15, turn: all }],
])

/** Turns in three jerks, and ends upright. */
export const ratchet = word({ spin: 135 }, ({ at, spin: all }) => [
  [0, at, { ...GONE, scale: 0.6, turn: -all, easing: OUT }],
  ...times(3, (notch): Pose[] => [
    [110 + notch * 170, at, { turn: (all * (notch - 3)) / 3, easing: IN }],
    [HIT + notch * 170, at, { turn: (all * (notch - 2)) / 3 + Math.sign(all) * 5 }],
  ]).flat(),
  ...stay(at),
])

/** Rattles harder and harder, and goes off. */
export const shudder = word({ pivot: [50, 75], spin: 7 }, ({ at, spin: most }) => [
  [0, at, { ...GONE, scale: 0.5, easing: OUT }],
  ...times(9, (shake, along): Pose => [
    130 + shake * 66,
    at,
    { scale: 1 + along * 0.12, turn: most * (shake % 2 ? -1 : 1) * (0.5 + along / 2) },
  ]),
  [END, at, { ...GONE, scale: 1.35 }],
])

/** Slides in from the left, and shoves. */
export const ram = word({ pivot: FOOT, reach: 1 }, ({ at, reach }) => [
  [0, moved(at, -reach, 0), GONE],
  [50, moved(at, -reach * 0.9, 0), { turn: -4, easing: 'ease-in' }],
  [HIT, at, { turn: 5, easing: OUT }],
  [HIT + 180, moved(at, -reach * 0.08, 0), { turn: -2, easing: IN }],
  [HIT + 320, moved(at, reach * 0.12, 0), { turn: 3 }],
  [LEAVE, moved(at, reach * 0.14, 0)],
  [END, moved(at, reach * 0.2, 0), GONE],
])

/** Flies point first, and quivers where it sticks. */
export const pierce = word({}, ({ at, from }) => {
  const turn = aim(at, from)
  return [
    [0, from, { ...GONE, turn }],
    [50, between(from, at, 0.08), { turn, easing: 'ease-in' }],
    [HIT, at, { turn, wide: 1.2 }],
    [HIT + 50, at, { turn: turn + 6, wide: 0.92 }],
    [HIT + 120, at, { turn: turn - 4 }],
    [HIT + 200, at, { turn: turn + 2 }],
    [LEAVE - 100, at, { turn }],
    [LEAVE + 60, at, { ...GONE, turn }],
  ]
})

/** Is swung through the whole width of its place. */
export const sweep = word({ pivot: [15, 70], spin: 130 }, ({ at, span, spin: all }) => [
  [0, moved(at, -span * 0.45, 0), { ...GONE, turn: -all * 0.6 }],
  [80, moved(at, -span * 0.42, 0), { turn: -all * 0.55, easing: 'ease-in' }],
  [HIT, at, { turn: 0, easing: OUT }],
  [LEAVE - 100, moved(at, span * 0.3, 0), { turn: all * 0.35 }],
  [END - 100, moved(at, span * 0.32, 0), { ...GONE, turn: all * 0.4 }],
])

/** Crosses its place, bobbing. */
export const drift = word({ spin: 5 }, ({ at, reach, size, spin: sway }) =>
  times(6, (step, along): Pose => [
    along * END,
    moved(at, (along - 0.5) * reach, step % 2 ? -size * 0.06 : 0),
    { turn: step % 2 ? sway : -sway, opacity: step === 0 || step === 5 ? 0 : 1 },
  ]),
)

/** Takes off with beating wings. `spin` leans its way to the right. */
export const soar = word({}, ({ at, reach, spin: lean }) =>
  times(7, (beat, along): Pose => [
    along * END,
    moved(at, (reach * along * lean) / 45, reach * (0.45 - along)),
    {
      scale: Math.min(1.1, 0.5 + along * 2),
      wide: beat % 2 ? 1.08 : 0.8,
      tall: beat % 2 ? 0.92 : 1.05,
      opacity: beat === 0 || beat === 6 ? 0 : 1,
    },
  ]),
)

export const unroll = word({ pivot: HEAD }, ({ at }) => [
  [0, at, { ...GONE, tall: 0.05 }],
  [50, at, { tall: 0.1, easing: OUT }],
  [HIT + 100, at, { tall: 1.05 }],
  [HIT + 200, at],
  ...stay(at),
])

/** Spreads sideways from its pivot, like a book or a fan. */
export const open = word({}, ({ at }) => [
  [0, at, { ...GONE, wide: 0.05 }],
  [50, at, { wide: 0.1, easing: OUT }],
  [HIT + 60, at, { wide: 1.1, easing: SMOOTH }],
  [HIT + 200, at],
  ...stay(at),
])

/** Opens like an eye, and blinks once. */
export const wake = word({}, ({ at }) => [
  [0, at, { ...GONE, tall: 0.02, easing: OUT }],
  [HIT, at, { tall: 1.08 }],
  [420, at, { easing: 'ease-in' }],
  [490, at, { tall: 0.15, easing: OUT }],
  [580, at, { tall: 1.08 }],
  ...stay(at),
])

/** A shape and its reflection close in. With a negative reach they part. */
export const clasp = word({ count: 2, row: 0.4, reach: 0.5 }, ({ at, reach, index, spin: lean }) => {
  const wide = index ? -1 : 1
  return [
    [0, moved(at, -wide * reach, 0), { ...GONE, wide, turn: wide * lean }],
    [70, moved(at, -wide * reach * 0.9, 0), { wide, turn: wide * lean, easing: SMOOTH }],
    [HIT + 80, moved(at, wide * reach * 0.08, 0), { wide, easing: OUT }],
    [HIT + 200, at, { wide }],
    [LEAVE, at, { wide }],
    [END, at, { ...GONE, wide }],
  ]
})

/** Swells three times, in step with the hits of a flurry. */
export const beat = word({}, ({ at }) => [
  [0, at, { ...GONE, scale: 0.4, easing: OUT }],
  ...times(3, (pulse): Pose[] => [
    [HIT - 60 + pulse * 150, at, { scale: 0.92 }],
    [HIT + pulse * 150, at, { scale: 1.16, easing: 'ease-out' }],
  ]).flat(),
  ...stay(at),
])

export const tip = word({ spin: 45 }, ({ at, spin: all }) => [
  [0, at, { ...GONE, scale: 0.6, turn: -all, easing: OUT }],
  [120, at, { turn: -all, easing: SMOOTH }],
  [HIT + 160, at, { turn: all * 0.1 }],
  ...stay(at),
])

/** Turns about its upright. */
export const twirl = word({}, ({ at }) => [
  [0, at, { ...GONE, scale: 0.6, easing: OUT }],
  ...times(5, (half): Pose => [
    120 + half * (100 + half * 7),
    at,
    { wide: half % 2 ? -1 : 1, easing: SMOOTH },
  ]),
  [END, at, GONE],
])

export const melt = word({ pivot: FOOT }, ({ at }) => [
  [0, at, { ...GONE, scale: 0.7, easing: OUT }],
  [HIT, at],
  [HIT + 180, at, { easing: 'ease-in' }],
  [LEAVE + 60, at, { wide: 1.2, tall: 0.62 }],
  [END, at, { ...GONE, wide: 1.35, tall: 0.35 }],
])

/** Has landed by `HIT`, and settles like a dropped plate. */
export const wobble = word({ spin: 20, reach: 0.9 }, ({ at, reach, spin: most }) => [
  [0, moved(at, 0, -reach), { ...GONE, easing: 'ease-in' }],
  [HIT, moved(at, 0, -reach * 0.4), { scale: 1.2, easing: 'ease-in' }],
  ...times(6, (rock, along): Pose => [
    HIT + 70 + along * 420,
    at,
    { turn: most * (rock % 2 ? -1 : 1) * (1 - along), easing: SMOOTH },
  ]),
  [END, at, GONE],
])
