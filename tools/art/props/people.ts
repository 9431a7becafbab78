// Parts for half-length portraits, seen from the front. A head is about 70 by 90; a body has its neck at the origin.
import { around, flat, line, pair, put, solid, trim, type Art } from '../draw/layers'
import { INK, type Material, type Ramp } from '../draw/palette'
import { leaf, onCurve, oval, rect, symmetric, taper } from '../draw/paths'
import { times } from '../draw/random'
import { burningEye, fist, folds, pauldron } from './anatomy'
import { feather } from './holy'
import { starburst } from './light-and-debris'

const shut = pair([line('M7 -1Q15 6 24 -2', 2.6), line('M6 -11Q15 -16 25 -11', 1.6)])
const open = pair([
  flat('M6 1Q15 -10 26 -1Q16 7 6 1Z', '#fffdf2'),
  flat(oval(15, -1, 4.4), INK),
  line('M6 1Q15 -10 26 -1', 2.2),
])
const lips = flat('M-9 26Q-4 22 0 24Q4 22 9 26Q0 33 -9 26Z', '#7a2038')

const MOODS = {
  serene: [shut, lips],
  singing: [pair([line('M7 -2Q15 4 24 0', 2.6), line('M5 -15L25 -9', 2)]), flat(oval(0, 29, 8, 11), INK)],
  glad: [pair(line('M7 1Q15 -9 24 1', 2.8)), trim('M-15 21Q0 25 15 21Q0 44 -15 21Z', 'light')],
  eager: [open, pair(line('M7 -14Q16 -19 25 -13', 2)), line('M-7 26Q0 31 8 25', 2.2)],
  sly: [open, pair(line('M5 -9L26 -15', 2.6)), lips],
  wrathful: [
    pair([flat('M3 -4L29 -14Q30 8 14 7Z', INK), put(burningEye('#ffd05a'), 17, -2, 0.8, -38)]),
    line('M-10 29Q0 23 10 29', 2.6),
  ],
  alarmed: [
    pair([flat(oval(16, -2, 11), INK), flat(oval(16, -2, 9.4), '#fffdf2'), flat(oval(15, -2, 3), INK)]),
    pair(line('M6 -22Q16 -25 27 -16', 2.2)),
    flat('M-12 34Q0 14 12 34Q0 30 -12 34Z', INK),
  ],
  weary: [
    open,
    pair([flat('M5 1Q15 -13 27 -1Z', '#5a3040'), line('M5 -16L26 -9', 2.4), line('M8 8Q16 13 24 7', 1.3)]),
    line('M-9 30Q0 24 9 30', 2.4),
  ],
  cross: [open, pair(line('M4 -5L27 -14', 4.6)), line('M-11 31Q0 22 11 31', 2.8)],
} satisfies Record<string, Art>

export const face = (skin: Material | Ramp, mood: keyof typeof MOODS, marks: Art = []): Art =>
  solid(symmetric('M0 -44C24 -44 35 -28 34 -4C33 22 18 44 0 47'), skin, {
    line: 0.8,
    depth: 0.7,
    inside: [flat('M2 -50L5 14L0 50H40V-50Z', '#3a164a1c'), line('M3 2L6 15L-2 17', 1.6), marks, MOODS[mood]],
  })

/** Hair parted in the middle. Goes over a face. */
export const fringe = (hair: Material): Art =>
  solid(symmetric('M0 -54C34 -56 46 -26 37 10Q32 -20 0 -32'), hair, {
    line: 0.8,
    depth: 0.5,
    inside: pair(line('M0 -52V-32M6 -44Q28 -38 36 -16', 1.2, `${INK}88`)),
  })

export const mop = (hair: Material): Art =>
  solid(
    'M-38 6C-52 -34 -26 -58 0 -55L10 -66L14 -54C40 -50 48 -24 37 6L29 -22L18 -16L12 -28L-4 -18L-8 -28L-24 -16L-29 -22Z',
    hair,
    { line: 0.8, depth: 0.5 },
  )

/** Long hair that falls on either side of a bare neck. Goes behind a face. */
export const locks = (hair: Material, skin: Material): Art => [
  trim(symmetric('M0 20L12 20L13 50L22 56L0 74'), skin, flat(oval(0, 40, 20, 15), '#3a164a55')),
  solid(
    symmetric('M0 -60C40 -60 50 -26 48 6C46 36 66 54 54 92Q50 76 42 72L36 96C20 70 28 50 18 30L0 20'),
    hair,
    {
      inside: pair(folds(6, '38 -10 38 40 46 76')),
    },
  ),
]

/** A cowl or a veil. Goes behind a face. */
export const veil = (cloth: Material): Art =>
  solid(symmetric('M0 -66C40 -60 52 -26 50 6Q52 44 66 66Q30 84 0 86'), cloth, {
    inside: [pair(folds(7, '40 -10 42 40 20 70')), flat(oval(0, 0, 39, 52), '#120a1a99')],
  })

export const beard = (hair: Material, length: number): Art => [
  solid(
    symmetric(`M0 32L14 22L34 6Q44 ${length * 0.55} 18 ${length * 0.85}L12 ${length * 0.78}L0 ${length}`),
    hair,
    {
      line: 0.8,
      depth: 0.6,
      inside: pair(
        line(`M9 40L6 ${length * 0.75}M24 32Q26 ${length * 0.55} 18 ${length * 0.72}`, 1.3, `${INK}77`),
      ),
    },
  ),
  pair(trim(taper('0 20 14 23 28 34', 7, 11, 0), hair)),
]

/** The disc of light behind a saint's head. */
export const nimbus = (material: Material): Art =>
  solid(oval(0, 0, 66), material, {
    depth: 0.4,
    inside: [around(20, line('M0 -30V-56', 1.4, '#7a3f1488')), line(oval(0, 0, 57), 2, '#7a3f14aa')],
  })

export const robe = (cloth: Material, inside: Art = []): Art =>
  solid(symmetric('M0 -12L18 -10Q26 4 52 10C76 20 70 110 92 220L0 220'), cloth, {
    depth: 1.5,
    inside: [pair(folds(11, '14 40 18 120 16 220', '42 30 48 120 60 220')), inside],
  })

/** Two bands down the front of a robe. */
export const stole = (cloth: Material): Art =>
  pair([
    trim('M12 -14L32 -6L36 220H14Z', cloth),
    times(4, (index) => put(flat('M0 -8L5 0L0 8L-5 0Z', `${INK}99`), 24, 30 + index * 34)),
  ])

export const armour = (plate: Material, edging: Material, skirt: Material): Art => [
  put(robe(skirt), 0, 6, 0.92),
  solid(symmetric('M0 -10L22 -8L54 12C62 46 48 76 38 100L0 112'), plate, {
    depth: 1.4,
    inside: [
      flat(rect(0, -20, 70, 140), '#1a164a44'),
      trim(symmetric('M0 70L60 92L60 102L0 80'), edging),
      put(starburst(edging), 0, 40, 0.22),
    ],
  }),
  pair(put(pauldron(plate, edging), 56, 20, 0.95, 10)),
]

/** A sleeve along a curve from the shoulder, with a fist at its end that closes over `held`. */
export function arm(spine: string, cloth: Material, skin: Material, held: Art = [], width = 28): Art {
  const { point } = onCurve(spine, 1)
  const hand = point[0] > 0 ? fist(skin) : put(fist(skin), 0, 0, 1, 180)
  return [
    solid(taper(spine, width, width * 1.1, width * 0.8), cloth, { inside: folds(6, spine) }),
    held,
    put(hand, ...point, width / 36),
  ]
}

/** An open hand, reaching up from its wrist at the origin. */
export const palm = (skin: Material): Art =>
  solid(
    'M-10 4L-14 -14L-28 -32Q-26 -40 -19 -35L-13 -28L-14 -56Q-10 -63 -6 -56L-5 -62Q0 -68 3 -61L4 -58Q9 -63 11 -55L12 -48Q18 -52 19 -44L16 -14L10 4Z',
    skin,
    { line: 0.7, depth: 0.4, inside: line('M-6 -56L-4 -34M3 -60V-34M11 -52L10 -32', 1.3) },
  )

/** A small right wing of a few broad feathers, rooted at the origin and reaching to about (110, -110). */
export const pinion = (flight: Material, coverts: Material = flight): Art => [
  times(7, (_, along) => put(feather(70 + along * 50, flight), along * 34, along * -44, 1, 128 - along * 92)),
  times(6, (_, along) =>
    put(trim(leaf(46 + along * 10, 20), coverts), along * 30, along * -42, 1, 124 - along * 88),
  ),
]

export const longBone = (spine: string, width: number): Art => [
  [0, 1].map((end) => {
    const { point, heading } = onCurve(spine, end)
    return put(pair(trim(oval(width * 0.45, 0, width * 0.62), 'bone')), ...point, 1, heading)
  }),
  solid(taper(spine, width * 1.1, width * 0.75, width * 1.1), 'bone', { line: 0.6, depth: 0.5 }),
]
