// A small mechanic whose wings have been mended in brass.
import { glass } from '../../draw/glass'
import { joint } from '../../draw/joints'
import { flat, flip, glow, line, put, solid, stretch, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, oval, polar, rect, ring, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { fist, folds, pauldron } from '../../props/anatomy'
import { drape, pane, piece, plume, spanned, strand } from '../../props/feathers-and-cloth'
import { halo as brokenHalo } from '../../props/holy'
import { shade } from '../../props/item-details'
import { gem, sparkle } from '../../props/light-and-debris'
import { BRASS, CURLS, gear, glazedWheel, goggles, oilCan, rivet, VERDIGRIS } from './workshop'

const SKIN: Ramp = ['#eab488', '#c78658', '#8f5436']
const TWILL: Ramp = ['#4fc0a4', '#1c7c70', '#0f3c48']
const BREECHES: Ramp = ['#5a5478', '#37304f', '#1d1830']

const plate = (length: number): Art =>
  piece(`M-6 0L-17 ${-length * 0.74}L-3 ${-length}L17 ${-length * 0.78}L6 0Z`, BRASS, [
    flat(rect(0, -length, 18, length), '#120a1a2a'),
    put(rivet, 0, -length * 0.77),
  ])

const [ROOTS, TIPS] = ['0 0 44 -70 106 -108', '70 78 158 30 214 -60 226 -190']

/** Rooted at the origin. Each lost feather has been made good in metal. */
const wing: Art = [
  spanned(ROOTS, TIPS, 9, 1, (length, index) =>
    index % 3 === 2 ? plate(length) : plume(length, 23, 'ivory', glow(-3, -length, 80, '#45b5a0')),
  ),
  spanned(ROOTS, TIPS, 7, 0.48, (length) => plume(length, 20, VERDIGRIS)),
  strand('0 0 42 -72 106 -112 164 -152', BRASS, 22, 22, 17, 0),
  put(gear(8, 'bronze', 0), 84, -98, 0.22),
]

/** In the near wing’s shadow, and plain so that the halo’s teeth show against it. */
const farWing: Art = [
  spanned('236 200 214 150 200 120', '104 134 76 80 96 18', 5, 1, (length) =>
    plume(length, 20, TWILL, glow(-3, -length, 56, '#b8f5dc')),
  ),
  strand('232 180 200 112 140 52', BRASS, 18, 14, 0),
]
const nearWing: Art = put(flip(joint('wing', 0, 0, wing)), 250, 256, 0.98, -5)

const halo: Art = put(
  [
    [-112, -88, -64, -40, -16, 88].map((turn) =>
      put(piece('M-13 -94L-9 -118H9L13 -94Z', 'gold'), 0, 0, 1, turn),
    ),
    solid(oval(0, 0, 88), 'night', {
      line: 0,
      depth: 0,
      inside: glass({ hue: 'alchemy', pattern: 'rays', focus: [0, 10] }, 150, 1.8),
    }),
    brokenHalo('gold', 15),
  ],
  282,
  126,
  0.82,
  -8,
)

const eye: Art = [
  flat('M-10 0Q-1 -8 10 -1Q2 7 -10 0Z', '#fffdf2'),
  flat(oval(2.5, -1, 4.6), '#15705a'),
  flat(oval(2.8, -1, 2.5), INK),
  flat('M-16 -4L-10 -2Q0 -11 11 -1Q0 -6 -10 1.5Z', INK),
]

const bun = (x: number, y: number, radius: number): Art =>
  put(
    solid(times(8, (index) => oval(...polar(14, index * 45), 10)).join('') + oval(0, 0, 16), CURLS, {
      depth: 0.7,
    }),
    x,
    y,
    radius / 24,
  )

const head: Art = put(
  [
    bun(30, -50, 19),
    bun(-36, -46, 25),
    solid('M-40 18C-58 -66 50 -76 38 -4L20 20H-24Z', CURLS),
    solid('M-30 -30H34C37 -12 35 -2 35 8C34 24 24 41 13 45C-6 42 -32 24 -30 -30Z', SKIN, {
      line: 0.75,
      depth: 0.45,
      inside: [
        glow(-8, 17, 15, '#e0506066'),
        line('M16 6L20 15L14 17', 1.5, '#5a2a24'),
        flat('M2 25Q10 26 14 25Q18 24 24 22Q21 33 13 33Q7 32 2 25Z', '#a83848'),
        line('M1 24Q13 31 25 21', 1.7, '#3a0f28'),
        line('M-16 -11Q-6 -16 5 -10M19 -12Q26 -18 33 -15', 2.4, '#2c1428'),
      ],
    }),
    put(eye, -4, 1),
    put(stretch(eye, 0.72, 1), 27, 0),
    piece('M-40 8C-52 -66 48 -72 39 -16Q28 -28 8 -26Q-12 -24 -21 -12Q-26 2 -20 22Q-34 20 -40 8Z', CURLS),
    put(piece(ring(9, 5), 'gold'), -29, 26),
    put(goggles, 4, -31, 0.96, -4),
  ],
  288,
  152,
  1.04,
  2,
)

/** The tails of the coat, whose hem is glazed. */
const coatTails: Art = drape(
  'M250 290C214 350 160 430 56 478L112 484L96 516L164 500L168 528L226 498L262 506L330 460L326 296Z',
  TWILL,
  ['244 330 190 420 114 484', '254 350 216 430 166 500', '268 370 246 440 226 498'],
  [
    pane('M40 456Q190 490 340 428V540H40Z', { hue: 'alchemy', pattern: 'scales', focus: [110, 510] }, 170),
    strand('90 460 200 463 340 428', 'gold', 8),
  ],
)

const scarfTail: Art = drape(
  'M272 200C236 186 208 214 158 192L176 216L150 228C200 246 236 214 272 218Z',
  'ruby',
  ['264 208 220 214 176 216'],
)

/** Its heel stands on the origin. */
const boot: Art = [
  solid('M-21 -92H23L15 -32Q26 -22 44 -18Q56 -14 56 0H-19L-15 -34Z', 'leather', {
    inside: [
      piece('M34 -26Q26 -12 28 2H60V-26Z', BRASS),
      line('M-18 -36L18 -30', 8, '#52301f'),
      put(rivet, -2, -33),
      line('M-20 -2H58', 7, '#2c1428'),
    ],
  }),
  piece('M-23 -98L8 -102L26 -114L26 -84L2 -76L-22 -84Z', BRASS),
]

const legs: Art = [
  solid(taper('280 320 248 392 224 452', 50, 56, 40), BREECHES),
  put(boot, 222, 543, 0.96),
  solid(taper('300 330 348 396 357 450', 50, 50, 40), BREECHES),
  put(boot, 356, 543, 1.04),
]

const body: Art = [
  piece('M278 180H302L304 214H272Z', SKIN),
  solid('M240 214Q288 194 332 214C348 246 332 278 324 316H256C252 280 230 250 240 214Z', TWILL, {
    depth: 1.4,
  }),
  ['262 208 272 246', '318 208 316 246'].map((spine) => strand(spine, 'leather', 11, 11)),
  solid('M266 238H324Q332 270 324 312H264Z', 'leather', { inside: put(gear(8, 'gold', 0), 297, 270, 0.2) }),
]

const APRON = 'M258 310H326C342 346 344 390 338 428L298 458L252 432C248 390 248 350 258 310Z'

const apron: Art = [
  drape(APRON, 'leather', ['312 330 319 386 318 440'], line(APRON, 10, '#ecbc55')),
  strand('250 308 292 318 330 308', 'ruby', 20, 22, 20),
  piece(chamfered([284, 304, 28, 26], 7), 'gold'),
  put(gem('jade', 7), 298, 317),
  put(oilCan(), 276, 364, 0.4, -6),
]

const scarf: Art = piece(
  'M260 196Q290 210 314 196L318 212L298 238L258 214Z',
  'ruby',
  folds(5, '266 208 292 218 312 208'),
)

const wheel: Art = [put(glazedWheel, 462, 190, 0.8, 14), put(sparkle('#9fffe0'), 462, 190, 0.3)]

const farArm: Art = [
  solid(taper('368 296 400 304 432 292', 30, 28, 19), SKIN, { depth: 0.6 }),
  solid(taper('324 226 346 266 370 296', 40, 42, 36), TWILL, { inside: folds(7, '332 240 348 272 366 292') }),
  strand('366 294 382 302', 'ivory', 42, 38),
  solid(
    'M424 286Q436 280 440 268Q446 264 448 270L447 282Q470 284 490 270Q497 270 494 278Q474 302 432 304Z',
    SKIN,
    { line: 0.65, depth: 0.4, inside: line('M460 291Q478 288 491 276', 1.2) },
  ),
  strand('416 299 430 293', 'gold', 29, 26),
  put(pauldron('bronze', 'gold'), 328, 222, 0.62),
]

/** Gripped at the origin. */
const spanner: Art = put(
  [
    solid(
      'M-9 -14H9L13 76C48 84 54 128 28 154L20 150V114L0 104L-20 114V150L-28 154C-54 128 -48 84 -13 76Z',
      'steel',
      {
        inside: [shade(rect(0, -50, 60, 210)), piece(rect(-20, 58, 40, 12), 'gold')],
      },
    ),
    put(gem('jade', 8), 0, 88),
  ],
  168,
  338,
  1,
  58,
)

const nearArm: Art = [
  solid(taper('212 286 192 312 172 334', 30, 28, 21), SKIN, { depth: 0.6 }),
  solid(taper('248 226 226 258 210 288', 42, 44, 36), TWILL, { inside: folds(8, '240 238 224 264 212 284') }),
  strand('215 280 205 295', 'ivory', 43, 39),
  put(fist('leather'), 168, 338, 1.1, 70),
  put(flip(pauldron('bronze', 'gold')), 248, 222, 0.86),
]

export const wheelwright: Art = [
  joint('far-wing', 236, 200, farWing),
  nearWing,
  joint('halo', 282, 126, halo),
  joint('cloth', 290, 296, coatTails),
  joint('scarf', 272, 208, scarfTail),
  joint('wheel', 462, 190, wheel),
  joint('hand', 326, 226, farArm),
  legs,
  body,
  apron,
  joint('arm', 248, 224, spanner, nearArm),
  joint('head', 288, 204, scarf, head),
]
