// The god of gifts, in its tree: sleek, then sloughed, then winged. Each part is placed in the figure, facing right.
import { copies } from '../../draw/arrange'
import { joint } from '../../draw/joints'
import { around, flat, flip, glow, line, put, solid, trim, type Art } from '../../draw/layers'
import { INK, type Hue, type Ramp } from '../../draw/palette'
import { leaf, onCurve, oval, points, symmetric, taper } from '../../draw/paths'
import { alongCurve, pane, piece, strand, type Stuff } from '../../props/feathers-and-cloth'
import { wing } from '../../props/holy'
import { gem, sparkle } from '../../props/light-and-debris'
import { apple, BARK, bloom, bough, foliage, ROT } from './growth'

interface Skin {
  readonly scales: Ramp
  readonly diamonds: string
  readonly glass: Hue
  readonly eye: Stuff
}

const SLEEK: Skin = {
  scales: ['#a8f0a0', '#2f9e62', '#124a44'],
  diamonds: '#f2c85a',
  glass: 'ritual',
  eye: 'amber',
}
const RAW: Skin = {
  scales: ['#ffa890', '#d0384c', '#661434'],
  diamonds: '#2a1030',
  glass: 'alchemy',
  eye: 'venom',
}
const ANCIENT: Skin = {
  scales: ['#a898e8', '#54409c', '#20164a'],
  diamonds: '#ffd873',
  glass: 'ruin',
  eye: 'ember',
}
const HUSK: Ramp = ['#fffbe8', '#d8d8b8', '#8e9484']

/** A stroke with both ends round, so that one length runs into the next without a corner. */
const tube = (spine: string, widths: readonly number[]): string =>
  taper(spine, ...widths) +
  oval(...onCurve(spine, 0).point, (widths[0] ?? 0) / 2) +
  oval(...onCurve(spine, 1).point, (widths.at(-1) ?? 0) / 2)

/** A length of the body, with a row of diamonds down it. */
const length = (spine: string, { scales, diamonds }: Skin, ...widths: number[]): Art =>
  solid(tube(spine, widths), scales, {
    depth: 1.5,
    inside: alongCurve(spine, points(spine).length * 2 - 1, () => [
      flat('M0 -17L13 0L0 17L-13 0Z', diamonds),
      flat('M0 -7L5 0L0 7L-5 0Z', scales[1]),
    ]),
  })

const trunk: Art = bough('160 540 150 420 160 320 150 220 130 90', BARK, 110, 62, 60, 56, 20)

const stump: Art = solid('M110 540Q130 400 128 250L142 276L152 232L168 280L186 256Q180 420 210 540Z', BARK, {
  inside: line('M146 290Q150 400 140 520M168 300Q164 400 178 520', 2, `${INK}77`),
})

const crownOf = (outer: Stuff, inner: Stuff, fruit: Stuff): Art => [
  copies(
    foliage(outer, inner),
    [76, 170, 0.85],
    [204, 104, 0.85, 20],
    [84, 92, 0.85, 40],
    [144, 74, 0.85],
    [140, 150, 0.8, 10],
  ),
  copies(apple(fruit), [56, 196, 0.2], [104, 116, 0.2, 10], [178, 70, 0.2, -10], [176, 164, 0.2]),
]

const backCoils = (skin: Skin): Art => [
  length('330 470 200 456 110 462 70 492', skin, 60, 62, 62),
  length('96 410 150 372 214 350', skin, 46, 46),
]

const frontCoils = (skin: Skin): Art => [
  length('212 344 190 318 150 306 112 282 116 250', skin, 46, 44, 34, 6),
  length('96 410 130 434 190 438 260 444 330 470', skin, 46, 54, 60),
  length('70 492 130 512 230 512 330 510 392 484 392 440', skin, 62, 66, 68, 72),
]

const NECK = '392 440 330 380 300 300 316 220 350 170'

const neck = ({ scales }: Skin): Art => [
  solid(tube(NECK, [72, 76, 72, 64]), scales, { depth: 1.5 }),
  piece(
    taper(NECK, 0, 44, 46, 40),
    'gold',
    alongCurve(NECK, 17, () => line('M-30 -4Q0 8 30 -4', 1.6, '#5e3717')),
  ),
]

/** Whatever goes with the neck. */
const swaying = (...art: Art[]): Art => joint('neck', 392, 440, art)

/** Its hood is a rose window, and does for a halo. */
const hood = ({ scales, glass }: Skin, spines: Art = []): Art =>
  swaying(
    joint(
      'hood',
      330,
      200,
      put(
        [
          spines,
          solid(symmetric('M0 -108C70 -108 116 -60 112 0C108 70 44 100 24 170L0 170'), scales),
          trim(symmetric('M0 -96C62 -96 102 -54 99 0C96 62 38 90 14 150L0 150'), 'gold'),
          pane(
            symmetric('M0 -89C58 -89 95 -50 92 0C89 58 34 84 8 140L0 140'),
            { hue: glass, pattern: 'rose', focus: [0, 0] },
            170,
          ),
        ],
        330,
        176,
        1,
        10,
      ),
    ),
  )

const tongue: Art = piece('M84 16Q112 20 126 36L148 34L132 44L138 62L120 42Q106 26 82 24Z', 'ruby')

const jaw = ({ scales }: Skin, open: number): Art =>
  put(
    joint('jaw', 0, 0, [
      open > 0 ? [piece('M0 0L92 -52Q66 -16 100 6Z', 'crimson'), piece('M84 6L92 -18L96 6Z', 'ivory')] : [],
      solid('M-14 -8L104 2Q104 20 80 24C40 34 -6 36 -14 -8Z', scales, {
        depth: 0.6,
        inside: flat('M-14 20L104 12V40H-14Z', '#ecbc55'),
      }),
      put(tongue, 14, -18),
    ]),
    -10,
    14,
    1,
    open,
  )

const brow = ({ scales, eye, diamonds }: Skin): Art => [
  piece('M70 12Q78 34 68 52Q88 36 86 12Z', 'ivory'),
  solid(
    'M-46 6C-50 -34 -10 -52 30 -44C60 -38 96 -20 104 0Q106 16 88 18C50 22 14 22 -12 6Q-20 34 -34 30Z',
    scales,
    {
      inside: [
        copies(flat('M0 -7L10 0L0 7L-10 0Z', diamonds), [-24, -20, 1, -30], [-4, -36], [62, -22, 0.8, 24]),
        line('M-30 0q6 8 12 0M46 6q6 8 12 0q6 8 12 0', 1.3, `${INK}88`),
        flat(taper('84 -4 94 0', 5, 2), INK),
      ],
    },
  ),
  piece('M8 -18Q30 -26 50 -6Q20 8 8 -18Z', eye, [
    glow(30, -10, 14, '#fffbe8'),
    flat(oval(31, -10, 3, 11), INK),
  ]),
  strand('0 -24 28 -24 56 -6', scales, 3, 11, 2),
]

const diadem: Art = [
  trim(symmetric('M0 -44L9 -20L22 -36L25 -16L40 -30L30 4L0 0'), 'gold'),
  put(gem('ruby', 6), 0, -11),
]

const head = (skin: Skin, open: number): Art =>
  joint(
    'head',
    330,
    176,
    put([jaw(skin, open), put(diadem, -4, -42, 0.95, -12), brow(skin)], 350, 156, 1.12, 8 - open * 0.5),
  )

/** The tail holds out the gift. */
const tail = (skin: Skin, fruit: Stuff): Art => [
  length('400 510 470 496 504 440 482 392 492 360', skin, 50, 42, 28, 16),
  put(apple(fruit), 492, 336, 0.44, 8),
  strand('484 396 462 378 470 362 500 376 526 360', skin.scales, 20, 14, 3),
  put(sparkle(), 466, 308, 0.22),
]

const slough: Art = [
  solid(
    'M200 176C150 170 110 200 100 260C92 320 50 340 30 420L50 404L56 436L74 398L90 410C100 350 140 330 144 268Q150 220 204 216Z',
    HUSK,
    {
      inside: alongCurve('200 196 140 214 118 290 62 390', 12, () =>
        line('M0 -12L10 0L0 12L-10 0Z', 1.3, '#4a545088'),
      ),
    },
  ),
]

const wings: Art = [
  put(flip(joint('wing', 0, 0, wing('crimson', 'gold'))), 296, 256, 0.95, 2),
  put(joint('wing', 0, 0, wing('crimson', 'gold')), 320, 256, 0.76, -8),
]
const spines = (stuff: Stuff): Art => around(14, put(piece(leaf(56, 24), stuff), 0, -88))
const blossoms: Art = copies(bloom, [44, 120], [132, 44], [226, 112], [118, 180])

export const oldSerpent: Art = [
  backCoils(SLEEK),
  trunk,
  joint('boughs', 150, 260, crownOf('teal', ['#c4dc6e', '#5f9a3e', '#24502e'], 'ruby'), blossoms),
  hood(SLEEK),
  joint('tail', 400, 510, tail(SLEEK, 'ruby')),
  frontCoils(SLEEK),
  swaying(neck(SLEEK), head(SLEEK, 0)),
]

export const sloughedSerpent: Art = [
  backCoils(RAW),
  trunk,
  joint('boughs', 150, 260, crownOf(ROT, 'amber', 'venom')),
  joint('slough', 200, 190, slough),
  hood(RAW, spines('bone')),
  joint('tail', 400, 510, tail(RAW, 'venom')),
  frontCoils(RAW),
  swaying(neck(RAW), head(RAW, 22)),
]

export const wingedSerpent: Art = [
  backCoils(ANCIENT),
  stump,
  wings,
  hood(ANCIENT, spines('gold')),
  joint('tail', 400, 510, tail(ANCIENT, 'gold')),
  frontCoils(ANCIENT),
  swaying(neck(ANCIENT), head(ANCIENT, 40)),
]
