// A lamplighter who has begun to burn: wings, coat-tails and beard are all alight at the tips.
import { joint } from '../../draw/joints'
import { flat, flip, glow, line, pair, put, solid, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, oval, rect, ring, star, symmetric, taper } from '../../draw/paths'
import { burningEye, claw, fist, folds, limb, pauldron, sabaton } from '../../props/anatomy'
import { alongCurve, drape, pane, piece, plume, spanned, strand } from '../../props/feathers-and-cloth'
import { candle, glazedHalo } from '../../props/holy'
import { flame, gem, sparkle } from '../../props/light-and-debris'

const SOOT: Ramp = ['#857480', '#463a4c', '#221b2c']
const COPPER: Ramp = ['#ffd2a0', '#e07a3a', '#8a3a1c']
const GINGER: Ramp = ['#f08a3c', '#e0642a', '#c0401a']
const COAT: Ramp = ['#e05a48', '#a82438', '#55122a']

const singed = (length: number): Art =>
  plume(length, 18, SOOT, [glow(-3, -length, 96, '#ff3a12'), glow(-3, -length, 50, '#ffe58a')])

const [ROOTS, TIPS] = ['0 0 40 -84 104 -122', '50 110 140 66 196 -30 214 -170']
const wing: Art = [
  spanned(ROOTS, TIPS, 11, 1, (length, index) => singed(length * (index % 3 === 1 ? 0.84 : 1))),
  spanned(ROOTS, TIPS, 9, 0.5, (length) => plume(length, 15, SOOT)),
  spanned(ROOTS, TIPS, 9, 0.25, (length) => plume(length, 12, COPPER)),
  strand('0 0 38 -86 104 -126 160 -152', SOOT, 22, 24, 18, 0),
]

const head: Art = [
  solid('M-36 -26H38C42 0 40 30 10 46C-22 42 -40 16 -36 -26Z', 'umber', {
    depth: 0.6,
    inside: [flat(rect(-50, -30, 100, 37), '#120a1aee'), line('M15 6L21 19L11 21', 2)],
  }),
  put(burningEye('#ffa030'), -4, -3, 1.1),
  put(burningEye('#ffa030'), 28, -4, 0.9, -40),
  solid(
    'M-40 -14L-28 -12Q-28 16 -4 24H30L41 6C54 36 48 60 36 84L32 68Q24 104 -6 126L-2 96L-26 108Q-18 88 -20 74L-42 84C-40 52 -50 20 -40 -14Z',
    GINGER,
    {
      inside: [
        glow(-4, 116, 70, '#ffe58a'),
        folds(7, '-30 24 -28 50 -22 76', '6 46 4 70 -2 98', '34 36 36 52 32 70'),
      ],
    },
  ),
  strand('14 25 -6 32 -22 52', COPPER, 9, 14, 0),
  strand('16 25 34 31 44 48', COPPER, 9, 12, 0),
  solid('M-38 -26L-28 -76Q0 -88 28 -78L40 -30Z', SOOT, {
    inside: [
      piece(rect(-50, -49, 100, 15), COAT),
      put([piece(star(4, 15, 7), 'gold'), gem('ember', 5)], 14, -42),
    ],
  }),
  solid('M-88 -8Q-60 -36 0 -36Q60 -40 92 -18Q50 -12 10 -15Q-40 -20 -88 -8Z', SOOT, {
    depth: 0.5,
    inside: line('M-88 -8Q-40 -20 10 -15Q50 -12 92 -18', 6, '#e07a3a'),
  }),
]

const lamp: Art = [
  put(piece(ring(11, 6), 'gold'), 0, -80),
  pane(symmetric('M0 -36L42 -36L30 44L0 44'), { hue: 'ritual', pattern: 'lattice', focus: [0, 10] }, 110),
  put(flame(), 0, 10, 0.36),
  glow(0, 16, 40, '#ffffffdd'),
  pair([
    strand('42 -36 30 44', SOOT, 7),
    strand('20 -36 15 44', SOOT, 3),
    piece('M38 -38L58 -58L52 -30Z', 'gold'),
  ]),
  solid(symmetric('M0 -74L10 -70Q18 -48 52 -40L50 -31L0 -31'), 'gold', { depth: 0.6 }),
  piece(symmetric('M0 42L37 42L35 51L12 57L0 82'), 'gold'),
]

export const kindler: Art = [
  put(joint('wing', 0, 0, wing), 316, 270, 0.56, 6),
  put(flip(joint('wing', 0, 0, wing)), 246, 250, 1.06, 8),
  joint(
    'cloth',
    290,
    230,
    drape(
      'M236 220C200 300 160 390 50 440L108 450L70 494L140 478L130 526L196 490L236 512L340 470L346 230Z',
      COAT,
      ['222 290 176 400 108 452', '232 320 196 410 140 480', '244 350 226 430 198 492'],
      [glow(84, 500, 130, '#ff7a1e'), glow(84, 496, 66, '#ffe58a')],
    ),
  ),
  joint('halo', 290, 116, put(glazedHalo('ruin'), 290, 116, 0.88, -6)),
  joint(
    'arm',
    340,
    226,
    solid(taper('340 226 382 292 428 284', 46, 44, 36), COAT, {
      inside: folds(8, '350 240 380 292 420 288'),
    }),
  ),
  limb('262 380 230 458 196 526', 44, 'wood'),
  put(sabaton('bronze'), 194, 543, 1.05),
  limb('306 350 364 428 358 524', 50, 'wood'),
  piece(taper('362 452 361 470', 54, 46), COPPER),
  put(sabaton('bronze'), 358, 543, 1.2),

  solid('M226 206Q294 176 352 208C376 250 362 300 350 340H240C228 300 214 250 226 206Z', SOOT, {
    depth: 1.8,
  }),
  pane(
    'M270 330H346C354 380 348 420 338 452L308 486L276 456C272 410 268 370 270 330Z',
    { hue: 'ruin', pattern: 'scales', focus: [310, 440] },
    170,
  ),
  line('M270 330H346C354 380 348 420 338 452L308 486L276 456C272 410 268 370 270 330Z', 4, '#e2b455'),
  drape(
    'M222 208L268 200C282 260 280 310 280 340C282 400 270 450 252 490L226 466L198 488L186 462L158 468C200 420 226 380 234 336Z',
    COAT,
    ['250 350 232 420 200 484'],
    [glow(190, 490, 70, '#ff7a1e'), strand('266 200 278 290 278 380 250 490', 'gold', 10)],
  ),
  strand('228 326 292 342 358 326', 'wood', 22),
  [0, 1, 2].map((index) => put(candle(60 + (index % 2) * 16), 330 + index * 12, 330, 0.42, index * 8 - 4)),
  put([piece(star(8, 23, 17), 'gold'), gem('ember', 10)], 304, 341),
  put(pauldron('bronze', 'gold'), 350, 214, 0.8),
  joint(
    'arm',
    340,
    226,
    piece(taper('418 542 432 300 442 76', 10, 13, 12), SOOT),
    alongCurve('419 530 432 300 440 110', 5, () => piece(chamfered([-10, -7, 20, 14], 3), 'gold')),
    strand('440 110 438 54 462 20 494 26 498 56', 'gold', 14, 13, 10, 7),
    piece(taper('400 291 416 287', 46, 38), COPPER),
    put(fist('leather'), 430, 282, 1.2, 3),
    joint(
      'lamp',
      494,
      56,
      put(lamp, 497, 140, 1, -3),

      put(sparkle(), 497, 152, 0.3),
    ),
  ),
  joint(
    'hand',
    230,
    222,
    solid(taper('226 226 190 300 140 322', 48, 46, 36), COAT, {
      inside: folds(8, '216 250 188 298 148 318'),
    }),
    piece(taper('160 316 142 322', 46, 38), COPPER),
    put(claw('leather'), 138, 324, 0.82, -66),
    put(flip(pauldron('bronze', 'gold')), 234, 214, 1.2),
    joint('flame', 104, 312, put(flame(), 100, 272, 0.44, -8), flat(oval(100, 296, 9), '#ffffff')),
  ),

  joint(
    'head',
    296,
    200,
    line('M250 196Q296 222 340 196', 22, INK),
    line('M250 196Q296 222 340 196', 16, '#7a1a30'),
    put(head, 296, 148, 0.98, 3),
  ),
]
