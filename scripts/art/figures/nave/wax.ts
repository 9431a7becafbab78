// The things that the nave's candles became. Drawn facing right.
import { flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { lancet, oval, ring, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { claw, folds, limb } from '../../props/anatomy'
import { flame, gem } from '../../props/effects'
import { alongCurve, drape, pane, piece, spark, strand, type Stuff } from './parts'

const WAX: Ramp = ['#fffdf0', '#fbe8bc', '#d9a878']
const TALLOW: Ramp = ['#f7dc98', '#d5a05a', '#8a5238']
const RED_WAX: Ramp = ['#ff8a78', '#cf3040', '#7a1430']

/** A sheet of wax hanging from the origin in runs up to `length` long. */
const drips =
  (width: number, length: number, stuff: Stuff = WAX): Art =>
  (random) => {
    const count = Math.max(2, Math.round(width / 23))
    const r = width / (count * 4 - 2)
    const runs = times(count, (index) => {
      const down = `V${r + length * (index % 2 ? random(0.25, 0.5) : random(0.6, 1))}a${r} ${r * 1.2} 0 0 1 ${-2 * r} 0`
      return index === count - 1
        ? down
        : `${down}V${r + length * random(0.08, 0.22)}a${r} ${r} 0 0 0 ${-2 * r} 0`
    })
    const half = width / 2
    return piece(
      `M${-half} 2C${-half} ${-width * 0.16} ${half} ${-width * 0.16} ${half} 2${runs.join('')}Z`,
      stuff,
    )
  }

const light = (scale: number): Art => put(stretch(flame(), 0.72, 1), 0, -84 * scale - 4, scale)

/** A burning candle standing on the origin. */
const stub = (height: number, width: number, stuff: Stuff = WAX): Art => [
  piece(`M${-width / 2} ${-height}h${width}V0q${-width / 2} 8 ${-width} 0Z`, stuff),
  put([drips(width + 5, height * 0.5, stuff), light(0.1 + width / 190)], 0, -height),
]

const FIRE: Ramp = ['#ffb23a', '#ff6a1e', '#8a1414']
const hollow = (path: string, x: number, y: number, radius: number): Art =>
  solid(path, FIRE, { line: 0.9, depth: 0, inside: glow(x, y, radius, '#fffbd0') })

export const candleMite: Art = [
  ['250 470 190 412 160 540', '300 470 372 408 396 540', '280 480 326 452 338 540'].map((leg) =>
    limb(leg, 15, 'wood', 0.1),
  ),
  put(
    [
      piece(symmetric('M0 0L84 0Q74 34 0 36'), 'bronze'),
      put(piece(ring(22, 13), 'bronze'), -92, -8),
      piece(oval(0, 0, 86, 14), 'gold'),
      solid('M-56 -112H56L60 -4Q0 16 -60 -4Z', TALLOW, { depth: 1.6, inside: glow(0, -100, 90, '#fff0b0') }),
      put(drips(124, 34), 0, -112),
      put(drips(38, 84), -44, -104),
      piece(oval(0, -114, 44, 8), 'amber'),
      hollow('M-16 -68L18 -52Q12 -34 -4 -38Q-20 -46 -16 -68Z', 2, -48, 18),
      hollow('M54 -68L30 -52Q34 -36 46 -40Q56 -48 54 -68Z', 43, -49, 14),
      flat('M-4 -24L6 -18L12 -25L22 -17L30 -25L38 -18L48 -26L42 -6L32 -10L22 -2L12 -10L4 -5Z', INK),
      line('M0 -114Q-2 -126 -6 -134', 5),
      put(light(0.44), -4, -120, 1, -14),
    ],
    276,
    464,
    1,
    7,
  ),
  ['236 484 150 440 108 542', '268 492 220 470 206 543', '322 494 412 454 452 542'].map((leg) =>
    limb(leg, 19, 'bronze', 0.1),
  ),
]

export const tallowHulk: Art = [
  put(stub(84, 30, RED_WAX), 150, 262, 1, -20),
  put(stub(120, 40), 206, 222, 1, -9),
  put(stub(84, 32), 266, 196),
  put(stub(60, 26, RED_WAX), 316, 204, 1, 8),
  put(stub(52, 28), 412, 262, 1, 18),
  solid(taper('390 270 462 350 470 470', 84, 70, 84), TALLOW, { depth: 2 }),
  solid('M424 470Q470 440 516 470L526 530Q546 536 536 543H410Q404 534 420 528Z', TALLOW, {
    inside: line('M456 500V540M484 498L488 540', 2.4),
  }),
  put(drips(88, 50, TALLOW), 470, 446),
  solid(
    'M120 300C126 210 210 170 290 180C380 186 430 250 420 330C414 400 384 440 392 500Q430 520 420 542H110Q100 520 150 504C170 440 116 390 120 300Z',
    TALLOW,
    {
      depth: 3,
      inside: [
        glow(330, 350, 150, '#ff8f2e99'),
        folds(16, '210 400 220 470 200 540', '280 440 284 490 276 540', '350 440 350 490 372 540'),
      ],
    },
  ),
  [
    [214, 330, 110],
    [250, 452, 70],
    [372, 456, 60],
  ].map(([x = 0, y = 0, run = 0]) =>
    strand(`${x} ${y} ${x - 4} ${y + run * 0.6} ${x} ${y + run} ${x} ${y + run + 8}`, WAX, 0, 9, 20, 6),
  ),
  hollow(
    'M262 366C270 326 380 322 396 356C400 400 388 436 366 430Q330 412 290 436C264 436 258 400 262 366Z',
    332,
    410,
    80,
  ),
  [284, 308, 332, 356, 380].map((x, index) =>
    strand(`${x} ${342 + Math.abs(index - 2) * 3} ${x} ${index % 2 ? 376 : 394}`, WAX, 21, 11, 2),
  ),
  strand('256 372 280 342 332 334 380 340 402 362', TALLOW, 6, 20, 20, 6),
  [296, 334, 366].map((x, index) => put(piece('M-10 0L0 -34L10 0Z', WAX), x, 434 - (index % 2) * 8)),
  put(drips(200, 58), 288, 204, 1, 8),
  put(drips(60, 56, RED_WAX), 318, 196, 1, 6),
  hollow('M278 276L326 296Q320 318 300 314Q278 306 278 276Z', 304, 300, 24),
  hollow('M398 278L358 298Q364 318 382 312Q398 302 398 278Z', 378, 301, 19),
  solid(taper('180 270 104 350 96 466', 104, 86, 98), TALLOW, { depth: 2.2 }),
  solid('M44 464Q96 430 150 464L164 526Q190 536 176 544H26Q16 534 38 526Z', TALLOW, {
    depth: 1.6,
    inside: line('M74 500L72 540M104 498V540M132 498L136 540', 2.4),
  }),
  put(drips(108, 60, TALLOW), 97, 440),
  put(drips(124, 96), 156, 258, 1, 8),
  put(drips(52, 80, RED_WAX), 138, 252, 1, 8),
  put(stub(34, 22), 112, 272, 1, -24),
  put(stub(36, 24, RED_WAX), 232, 538),
]

const abbessFace: Art = solid(symmetric('M0 -36C20 -36 27 -22 26 -2C25 20 14 42 0 46'), WAX, {
  line: 0.7,
  depth: 0.6,
  inside: [
    glow(0, -36, 36, '#8a523888'),
    pair([
      flat('M4 -2L22 -11Q23 4 12 4Z', INK),
      flat(taper('14 2 15 18 13 36', 5, 3, 4), '#cf3040'),
      spark(14, -2, 2.4, '#ff8f2e'),
    ]),
    line('M2 2L5 16L-1 18', 1.5),
    flat('M-8 31Q0 22 8 31Q0 34 -8 31Z', '#5a1428'),
  ],
})

const candelabrum: Art = [
  strand('0 0 0 380', 'gold', 10, 8),
  pair(strand('0 44 30 36 42 0', 'gold', 8)),
  [-42, 0, 42].map((x) => put([stub(x ? 38 : 60, 17, RED_WAX), piece(oval(0, 3, 16, 5), 'gold')], x, 0)),
  put([trim(star(4, 20, 10), 'gold'), gem('ruby', 6)], 0, 46),
]

export const waxAbbess: Art = [
  put(
    [
      [-72, -48, -24, 24, 48, 72, 0].map((turn) =>
        put(put(stub(38 - Math.abs(turn) / 8, 17), 0, -72), 0, 0, 1, turn),
      ),
      solid(oval(0, 0, 78), 'gold', { depth: 0.5 }),
      pane(oval(0, 0, 68), { hue: 'ruin', pattern: 'rose', focus: [0, 0] }, 110),
    ],
    270,
    158,
  ),
  drape('M226 190C170 260 170 420 104 530H420C366 420 366 260 318 190Z', 'plum', ['200 320 178 440 146 528']),
  drape(
    'M236 230H310C316 340 340 440 366 512Q410 520 432 532Q440 545 400 544H130Q84 544 100 530Q150 520 186 510C216 430 228 330 236 230Z',
    WAX,
    ['244 340 230 450 204 530', '308 350 322 450 344 530'],
    glow(274, 380, 150, '#ff9a3a88'),
  ),
  piece(lancet(244, 318, 64, 170), 'gold'),
  pane(lancet(251, 328, 50, 153), { hue: 'ruin', pattern: 'lattice', focus: [276, 410] }, 130),
  put(flame(), 276, 424, 0.3),
  put(drips(84, 34), 276, 488),
  put(candelabrum, 436, 160),
  [false, true].map((far) => {
    const sleeve: Art = [
      drape('M36 -10C70 0 84 56 136 62L134 150Q90 150 68 120C56 90 36 70 30 40Z', 'plum', [
        '56 20 78 90 104 146',
      ]),
      put(drips(62, 72), 106, 136, 1, 0),
      strand('134 60 134 140', WAX, 14),
    ]
    return put(far ? sleeve : flip(sleeve), 274, 232)
  }),
  put(claw('ivory'), 134, 306, 0.86, -52),
  put(flame(), 92, 226, 0.28, -6),
  put(claw('ivory'), 408, 308, 0.66, 62),
  put(drips(130, 62), 274, 222),
  put(
    [
      solid(symmetric('M0 -40L40 -36L50 40L30 66L0 70'), 'night'),
      piece(symmetric('M0 -40L32 -36C40 10 34 50 0 72'), 'ivory'),
      put(abbessFace, 4, 4),
      pair(
        solid('M0 -28L12 -58Q60 -44 122 -78C116 -30 84 4 52 22Q48 -20 0 -28Z', 'ivory', {
          inside: folds(7, '24 -44 66 -36 108 -62'),
        }),
      ),
      pair(put(drips(34, 36), 76, -10, 1, 0)),
      piece(symmetric('M0 -66L30 -52L30 -30L0 -24'), 'gold'),
      put(gem('ruby', 7), 0, -44),
    ],
    274,
    174,
  ),
  alongCurve('234 236 250 282 276 298 300 282 314 236', 13, () => gem('ruby', 4.6)),
  put(stub(40, 20), 150, 538),
  put(stub(24, 18, RED_WAX), 180, 540),
  put(stub(32, 20), 384, 540),
]
