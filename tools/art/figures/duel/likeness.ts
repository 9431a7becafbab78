// The parts that the Duel's people are put together from. A head is about 70 by 95, turned a little to the right.
import { flat, glow, line, put, solid, stretch, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, onCurve, oval, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { folds } from '../../props/anatomy'
import { piece, type Stuff } from '../../props/feathers-and-cloth'

export const RAVEN: Ramp = ['#55507e', '#292444', '#151126']

const WHITE = '#fffdf2'
const CREASE = '#4a203877'

const JAWS = {
  oval: 'M-30 -14C-30 -52 31 -56 34 -16C35 -6 34 0 34 8C33 24 24 42 12 46C-6 42 -30 24 -30 -14Z',
  square: 'M-32 -16C-32 -56 34 -58 35 -16L37 14L33 38Q26 51 6 49L-22 35Q-33 16 -32 -16Z',
  round: 'M-33 -14C-33 -54 33 -56 35 -16C46 6 46 44 10 50C-28 52 -42 20 -33 -14Z',
  gaunt: 'M-30 -16C-32 -56 34 -58 35 -16L37 6L30 20L27 48Q17 58 6 52L-18 27Q-31 10 -30 -16Z',
}

const pupil = (x: number, y: number, radius: number): Art => [
  flat(oval(x, y, radius), INK),
  flat(oval(x - 1.4, y - 1.4, 1.2), WHITE),
]

/** The nearer eye, with the nose to its right. `gaze` keeps both pupils looking one way when it is mirrored. */
const EYES = {
  open: (gaze) => [
    flat('M-11 0Q0 -11 10 1Q0 7 -11 0Z', WHITE),
    pupil(gaze * 2, -1, 4.4),
    line('M-13 -1Q0 -11 10 1', 2.6),
  ],
  hooded: (gaze) => [
    flat('M-11 -2Q0 -13 10 -2Z', '#3a164a44'),
    flat('M-11 -2H10Q1 10 -11 -2Z', WHITE),
    pupil(gaze * 2.5, 0.5, 3.8),
    line('M-13 -2.5H10', 3),
  ],
  staring: (gaze) => [
    flat(oval(0, -1, 10, 8.6), INK),
    flat(oval(0, -0.4, 8.4, 6.8), WHITE),
    pupil(gaze * 2, 0, 3.4),
  ],
  screwed: () => line('M-10 -6L8 0L-10 4', 3),
  shining: () => [
    glow(0, 0, 17, '#b8fff0cc'),
    flat('M-11 -1Q0 -9 10 1Q0 9 -11 -1Z', WHITE),
    line('M-13 -1Q0 -9 10 1', 2.6),
  ],
  burning: () => [glow(0, 0, 19, '#ff8f2e'), flat('M-12 -6L10 1Q-6 10 -12 -6Z', WHITE)],
  insect: () => [flat('M-14 -8Q8 -12 11 6Q-12 14 -14 -8Z', INK), flat(oval(-3, -3, 3), '#ffd98a')],
} satisfies Record<string, (gaze: number) => Art>

const BROWS = {
  stern: '-14 -16 -2 -14 12 -8',
  arched: '-13 -12 -2 -18 11 -14',
  worried: '-14 -10 0 -14 11 -21',
}

const NOSES = {
  neat: () => line('M14 3L20 15L13 18', 1.8, '#4a2038cc'),
  hooked: (skin) => piece('M12 -5C28 -4 42 10 40 26Q30 17 18 20Q9 18 12 11Z', skin),
  pointed: (skin) => piece('M12 -2L56 17Q34 23 15 20Q9 17 12 11Z', skin),
  ruddy: () => [
    piece('M12 0Q18 -1 21 5C36 6 34 24 19 23C6 25 4 12 11 9Z', 'rose'),
    flat(oval(21, 11, 3), '#ffffffaa'),
  ],
} satisfies Record<string, (skin: Stuff) => Art>

const MOUTHS = {
  set: [line('M0 32Q12 25 25 31', 2.8), line('M8 37H18', 1.6, CREASE)],
  smirk: [line('M-2 26Q12 35 25 28M-4 28L0 24', 2.4), line('M9 38H18', 1.6, CREASE)],
  lips: [
    flat('M1 27Q9 22 13 25Q17 22 24 26Q19 36 12 36Q6 35 1 27Z', '#a02848'),
    line('M0 26Q12 32 24 26', 1.6),
  ],
  grin: [
    flat('M-9 21Q12 29 30 21Q26 43 12 42Q-4 40 -9 21Z', INK),
    flat('M-5 24Q12 31 27 24L25 31Q12 37 -2 31Z', WHITE),
  ],
  shout: [
    flat('M-8 24Q12 16 32 22C34 54 -8 54 -8 24Z', INK),
    flat('M-4 25Q12 19 29 24V28Q12 24 -3 29Z', WHITE),
    flat(oval(12, 40, 10, 5), '#dc3048'),
  ],
} satisfies Record<string, Art>

export interface Likeness {
  readonly skin: Stuff
  readonly jaw: keyof typeof JAWS
  readonly eyes: keyof typeof EYES
  readonly brows: readonly [shape: keyof typeof BROWS, width: number, colour: string]
  readonly nose: keyof typeof NOSES
  readonly mouth: keyof typeof MOUTHS
  /** Painted on the skin, under the features. */
  readonly marks?: Art
  /** Goes over the mouth and under the nose. */
  readonly whiskers?: Art
}

/** The eyes are at (-6, -2) and (25, -2). */
export function likeness({ skin, jaw, eyes, brows, nose, mouth, marks = [], whiskers = [] }: Likeness): Art {
  const [shape, width, colour] = brows
  const eye = (gaze: number): Art => [
    EYES[eyes](gaze),
    flat(taper(BROWS[shape], width * 0.4, width, width * 0.8), colour),
  ]
  return [
    solid(JAWS[jaw], skin, {
      line: 0.75,
      depth: 0.45,
      inside: [marks, put(eye(1), -6, -2), put(stretch(eye(-1), -0.78, 1), 25, -2), MOUTHS[mouth]],
    }),
    whiskers,
    NOSES[nose](skin),
  ]
}

export const blush: Art = [glow(-12, 17, 16, '#ff5a6a88'), glow(33, 16, 10, '#ff5a6a88')]
export const wrinkles: Art = line(
  'M-16 7Q-6 12 3 7M20 7Q26 10 32 6M4 18Q-5 24 -6 35M-14 -27Q6 -33 26 -27',
  1.5,
  CREASE,
)
export const ear = (skin: Stuff): Art =>
  piece(oval(-32, 4, 7, 11), skin, line('M-31 -1Q-36 4 -31 9', 1.4, CREASE))

/** Hair or fur, combed along some curves. */
export const hair = (path: string, stuff: Stuff, combing = ''): Art =>
  piece(path, stuff, combing ? line(combing, 1.3, `${INK}77`) : [])

/** An arm or a leg, from a rounded shoulder or hip. */
export const member = (spine: string, stuff: Stuff, from: number, to: number, marks: Art = []): Art =>
  solid(taper(spine, from, (from + to) * 0.53, to) + oval(...onCurve(spine, 0).point, from / 2), stuff, {
    line: 0.85,
    inside: marks,
  })

export function sleeve(spine: string, cloth: Stuff, cuff: Stuff, from: number, to: number): Art {
  const { point, heading } = onCurve(spine, 1)
  return [
    member(spine, cloth, from, to, folds(8, spine)),
    put(piece(chamfered([-to / 2 - 3, -4, to + 6, 15], 4), cuff), ...point, 1, heading),
  ]
}

/** A hand closed on something upright, thumb and all. */
export const grip = (skin: Stuff): Art => [
  piece('M-18 -10Q-6 -21 10 -15V17Q-8 21 -18 9Z', skin),
  times(4, (finger) => piece(chamfered([-4, 9 - finger * 8.5, 21, 9], 3.5), skin)),
  piece('M-16 -10Q-10 -24 8 -22Q12 -16 4 -13L-6 -6Z', skin),
]

/** It stands on the origin with its toe to the right. */
export const boot = (leather: Stuff, top: Stuff): Art => [
  solid('M-20 -66H20L16 -28Q28 -20 44 -16Q54 -12 52 0H-20Q-24 -16 -17 -30Z', leather, {
    depth: 0.7,
    inside: [flat('M-30 -6H60V4H-30Z', `${INK}88`), line('M-12 -32Q2 -26 16 -30', 1.4, `${INK}77`)],
  }),
  piece('M-25 -76H25L22 -56H-22Z', top),
]

export const shoe = (leather: Stuff): Art => [
  piece('M-14 -22L6 -20L12 -30L20 -18Q44 -14 46 0H4L0 -5L-2 0H-16Z', leather),
  piece(chamfered([10, -20, 14, 12], 2), 'gold'),
]

export const bareFoot = (skin: Stuff): Art =>
  piece(
    'M-11 -28H11Q16 -14 40 -9Q48 -4 44 0H-14Q-18 -8 -11 -28Z',
    skin,
    line('M36 -6V0M29 -7V0', 1.3, CREASE),
  )
