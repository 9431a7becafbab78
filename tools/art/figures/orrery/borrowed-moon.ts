// The god of debts, drawn about the middle of the frame. Each part is drawn about the pivot on which it turns.
import { joint } from '../../draw/joints'
import { around, clip, flat, flip, glow, line, pair, put, solid, type Art } from '../../draw/layers'
import { INK, type Hue, type Ramp } from '../../draw/palette'
import { oval, rect, ring, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { chain } from '../../props/arms'
import {
  alongCurve,
  drape,
  hand,
  pane,
  piece,
  plume,
  spanned,
  strand,
  type Stuff,
} from '../../props/feathers-and-cloth'
import { drop, gem, sparkle } from '../../props/light-and-debris'
import { coin, coinStack } from '../../props/vessels'
import { INDIGO, orb, stars } from './clockwork'

const SILVER: Ramp = ['#ffffff', '#dfe4f5', '#8e94c4']
const HONEY: Ramp = ['#fffbe6', '#ffe0a0', '#d8984a']
const BLOOD: Ramp = ['#ffd8b8', '#f0644a', '#8e1f38']

/** How it looks at one stage of its waxing. */
interface Waxing {
  readonly light: Ramp
  readonly cloth: Stuff
  readonly glass: Hue
  /** How far left of the face the earth's shadow lies. Null once it has gone. */
  readonly shadow: number | null
  readonly mouth: Art
  /** How many coins it has taken, and so how far its scales have tipped. */
  readonly takings: number
}

const SMILE = piece(taper('-40 30 4 48 46 26', 1, 12, 1), 'light')

const grin = (gape: number): Art =>
  solid(`M-48 24Q2 42 52 20Q40 ${gape} 2 ${gape + 2}Q-36 ${gape} -48 24Z`, 'void', {
    depth: 0,
    line: 0.8,
    inside: times(8, (tooth) =>
      piece(
        `M${tooth * 13 - 50} 14h13v${30 - Math.abs(tooth - 3.5) * 2}l-6.5 6l-6.5 -6Z`,
        tooth === 5 ? 'gold' : 'light',
      ),
    ),
  })

const crater = (x: number, y: number, size: number): Art => [
  flat(oval(x, y, size), '#3a2a7830'),
  line(`M${x - size} ${y}a${size} ${size} 0 0 1 ${size * 1.6} ${-size * 0.8}`, 2, '#3a2a7877'),
]

const coinEye: Art = [
  solid('M-22 2Q-2 -16 24 -8Q18 14 -22 2Z', 'void', {
    line: 0.6,
    depth: 0,
    inside: [glow(2, -2, 22, '#ffb04d'), flat(oval(3, -3, 8), '#fff2b8'), flat(rect(1.5, -10, 3, 14), INK)],
  }),
  flat(taper('-24 -10 2 -26 32 -24', 5, 5, 0), INK),
]

const head = ({ light, shadow, mouth }: Waxing): Art => [
  solid(oval(0, 0, 84), light, {
    depth: 1.6,
    inside: [
      crater(-44, -50, 13),
      crater(20, -62, 9),
      crater(64, 20, 10),
      crater(-64, 16, 8),
      shadow === null
        ? []
        : clip(oval(shadow, -6, 84), flat(oval(0, 0, 90), '#1a1852e6'), stars(5, [-70, 16, 80, 50])),
      mouth,
      line('M2 -14L14 16L-4 20', 2.8),
      pair(put(coinEye, 34, -12)),
    ],
  }),
  put([piece(ring(29, 24), 'gold'), flat(taper('-16 -8 -8 -16 4 -19', 0, 4, 0), '#ffffffcc')], 36, -13),
  chain('62 0 80 44 66 92', 8, 0.55, 'gold'),
]

const halo = ({ glass, takings }: Waxing): Art => [
  around(takings * 4 + 8, piece(symmetric(`M0 ${-138 - takings * 4}L9 -112`), 'steel'), 7),
  solid(oval(0, 0, 120), 'oldGold', { depth: 0.4 }),
  pane(oval(0, 0, 110), { hue: glass, pattern: 'rays', focus: [0, 0] }, 230),
  around(12, put(orb(11, 'gold'), 0, -114), 15),
]

/** A promissory note in place of a feather. */
const note = (length: number, paper: Stuff): Art => [
  piece(
    `M-7 0L-17 ${14 - length}L-6 ${8 - length}L2 ${-length}L17 ${8 - length}L7 0Z`,
    paper,
    times(2, (row) => line(`M-7 ${42 - length + row * 12}h14`, 2, '#6f402655')),
  ),
  put(gem('ruby', 6), 0, 24 - length),
]

const wing = ({ cloth, light, takings }: Waxing): Art => {
  const [roots, tips] = ['0 0 44 -44 96 -84', '120 70 178 10 204 -76 186 -176']
  return [
    spanned(roots, tips, 6 + takings, 1, (length) => note(length, 'ivory')),
    spanned(roots, tips, 6, 0.52, (length) => plume(length, 21, cloth)),
    strand('0 0 44 -46 96 -88 124 -130', light, 18, 20, 15, 0),
  ]
}

const body = ({ cloth, glass }: Waxing): Art => [
  drape(
    symmetric('M0 -20L70 -10C104 20 92 150 156 290L104 278L70 298L0 288'),
    cloth,
    ['-70 120 -86 210 -110 280', '70 120 86 210 110 280'],
    stars(14, [-140, 60, 280, 220]),
  ),
  piece(symmetric('M0 0L36 0L66 292L0 300'), 'gold'),
  solid(symmetric('M0 0L27 0L55 282L0 290'), 'night', {
    depth: 0,
    inside: put(pane(oval(0, 0, 180), { hue: glass, pattern: 'rose', focus: [0, 0] }, 220), 0, 170),
  }),
]

const hoard = ({ takings }: Waxing): Art =>
  pair(times(takings, (heap) => put(coinStack(6 - heap * 2), 120 + heap * 44, 292, 0.58)))

/** A crescent, worn with its horns up. */
const collar = ({ light }: Waxing): Art => [
  solid(symmetric('M0 0Q104 12 146 -58C150 30 70 62 0 76'), light, {
    depth: 0.9,
    inside: pair([crater(96, 20, 9), crater(126, -6, 5)]),
  }),
  alongCurve('-60 20 -36 64 0 80 36 64 60 20', 9, () => put(coin, 0, 0, 0.095)),
  // The pawnbroker's three balls.
  [
    [-21, 116],
    [21, 116],
    [0, 148],
  ].map(([x = 0, y = 0]) => [line(`M0 84L${x} ${y}`, 3, '#ecbc55'), put(orb(17, 'gold'), x, y)]),
]

const sleeve = ({ cloth }: Waxing): Art =>
  drape(
    'M-20 4C-16 -30 36 -20 52 44L84 34L94 70Q90 140 58 184C0 140 -26 70 -20 4Z',
    cloth,
    ['12 30 30 100 56 164'],
    strand('84 30 92 84 60 184', 'gold', 18),
  )

/** It offers a light. */
const lendingArm = (waxing: Waxing): Art => [
  put(hand(waxing.light), 84, 58, 1.3, 72),
  sleeve(waxing),
  put([piece(star(8, 34, 17), 'amber'), orb(15, 'light'), put(sparkle(), 0, 0, 0.3)], 140, 4),
]

const pan = (load: Art): Art => [
  pair(strand('0 0 30 70', 'gold', 3)),
  put([load, piece(symmetric('M0 0L35 0Q28 20 0 21'), 'gold')], 0, 70),
]

/** It weighs blood against coin. */
const weighingArm = (waxing: Waxing): Art => {
  const tip = waxing.takings * 9 - 10
  return [
    sleeve(waxing),
    joint(
      'scales',
      116,
      68,
      put(
        [
          put(pan(put(coin, 0, -13, 0.17)), -36, -tip),
          put(pan(put(drop('ruby'), 0, -12 - waxing.takings * 3, 0.15 + waxing.takings * 0.04)), 36, tip),
          strand(`-40 ${-tip} 0 0 40 ${tip}`, 'gold', 5, 11, 5),
          strand('0 -40 0 0', 'gold', 6),
          gem('ruby', 7),
        ],
        116,
        108,
      ),
    ),
    put(hand(waxing.light), 84, 54, 1.15, 100),
  ]
}

const moon = (waxing: Waxing): Art => [
  pair(
    put(joint('wing', 0, 0, wing(waxing)), 60, -60, 0.76 + waxing.takings * 0.085, 4 - waxing.takings * 4),
  ),
  put(joint('halo', 0, 0, halo(waxing)), 0, -126),
  put(body(waxing), 0, -36),
  put(hoard(waxing), 0, -36),
  put(joint('arm', 0, 0, lendingArm(waxing)), 80, -16, 1, 16 - waxing.takings * 14),
  flip(put(joint('hand', 0, 0, weighingArm(waxing)), 76, -16)),
  put(collar(waxing), 0, -40),
  put(joint('head', 0, 20, head(waxing)), 0, -126),
]

export const crescentMoon = moon({
  light: SILVER,
  cloth: INDIGO,
  glass: 'guardian',
  shadow: -46,
  mouth: SMILE,
  takings: 1,
})
export const gibbousMoon = moon({
  light: HONEY,
  cloth: 'plum',
  glass: 'astral',
  shadow: -122,
  mouth: grin(56),
  takings: 2,
})
export const fullMoon = moon({
  light: BLOOD,
  cloth: 'crimson',
  glass: 'ritual',
  shadow: null,
  mouth: grin(72),
  takings: 3,
})
