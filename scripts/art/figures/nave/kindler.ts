import { flat, flip, glow, line, pair, put, solid, trim, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, oval, rect, ring, star, symmetric, taper } from '../../draw/paths'
import { fist, folds, pauldron } from '../../props/anatomy'
import { flame, gem } from '../../props/effects'
import { candle, halo } from '../../props/holy'
import { bottle } from '../../props/vessels'
import { alongCurve, drape, pane, piece, plume, spanned, strand } from './parts'

const SOOT: Ramp = ['#9a8c94', '#584c5c', '#2c2534']
const COPPER: Ramp = ['#ffd2a0', '#e07a3a', '#8a3a1c']
const GINGER: Ramp = ['#ffb860', '#e0642a', '#9a2c1a']

const singed = (length: number): Art =>
  plume(length, 17, SOOT, [glow(-3, -length, 58, '#ff4a12'), glow(-3, -length, 28, '#ffe58a')])

const wing: Art = [
  put(flame(), 150, -168, 0.3, 10),
  put(flame(), 104, -150, 0.22, 4),
  spanned('0 0 40 -84 104 -122', '50 110 140 66 196 -30 214 -140', 10, 1, (length, index) =>
    singed(length * (index % 3 === 1 ? 0.8 : 1)),
  ),
  spanned('0 0 40 -84 104 -122', '50 110 140 66 196 -30 214 -140', 9, 0.52, (length) =>
    plume(length, 15, SOOT),
  ),
  spanned('0 0 40 -84 104 -122', '50 110 140 66 196 -30 214 -140', 9, 0.26, (length) =>
    plume(length, 12, COPPER),
  ),
  strand('0 0 38 -86 104 -126 160 -138', SOOT, 22, 24, 18, 0),
]

const boot: Art = [
  solid('M-28 -70H26L24 -40Q62 -36 64 -6H-30Z', 'wood', { inside: piece(oval(60, -8, 28, 34), COPPER) }),
  piece(chamfered([-34, -11, 102, 12], 3), SOOT),
  piece(chamfered([-35, -82, 68, 24], 6), 'leather', trim(rect(6, -78, 13, 15), 'gold')),
]

const goggle: Art = [piece(oval(0, 0, 14), 'gold'), gem('ember', 9)]

const head: Art = [
  solid('M-40 -26H40C46 0 44 30 10 46C-24 42 -44 16 -40 -26Z', 'fair', {
    depth: 0.6,
    inside: [
      glow(-16, 12, 22, '#3a203888'),
      flat('M-16 -2Q-7 -11 4 -2Q-6 5 -16 -2ZM20 -2Q29 -11 38 -4Q30 5 20 -2Z', '#fffdf2'),
      flat(oval(-3, -3, 4.4) + oval(31, -3, 4.2), INK),
      line('M-17 -2Q-7 -10 4 -3M20 -3Q29 -10 38 -4', 2.2),
    ],
  }),
  solid(
    'M-42 -14L-28 -12Q-28 14 -4 18H30L44 6C58 36 54 60 42 80L38 66Q34 92 12 108L8 88L-6 98Q-16 84 -16 72L-30 80C-46 52 -52 20 -42 -14Z',
    GINGER,
    {
      inside: [
        glow(14, 104, 40, '#ffd45e'),
        folds(7, '-30 24 -28 50 -16 74', '4 46 4 66 8 90', '36 36 40 52 38 68'),
      ],
    },
  ),
  flat('M0 28H30Q26 44 14 44Q4 42 0 28Z', INK),
  flat('M3 30H27L25 35H6Z', '#fffdf2'),
  strand('14 20 -6 28 -26 20', GINGER, 11, 15, 0),
  strand('16 20 36 26 54 16', GINGER, 11, 13, 0),
  piece(oval(16, 10, 10, 9), ['#ffd8be', '#f09a7a', '#c4654a']),
  strand('6 -11 -8 -16 -24 -16', GINGER, 8, 9, 1),
  strand('19 -11 32 -17 45 -17', GINGER, 8, 8, 1),
  solid('M-42 -28C-46 -84 40 -88 42 -30Z', SOOT, { inside: piece(rect(-50, -50, 100, 13), 'leather') }),
  piece('M-58 -16Q-50 -36 0 -35Q50 -38 70 -24Q10 -28 -30 -21Z', COPPER),
  put(goggle, -2, -48),
  put(goggle, 28, -48, 0.9),
]

const lamp: Art = [
  put(piece(ring(11, 6), COPPER), 0, -80),
  pane(symmetric('M0 -36L42 -36L30 44L0 44'), { hue: 'ritual', pattern: 'lattice', focus: [0, 10] }, 90),
  put(flame(), 0, 10, 0.36),
  glow(0, 16, 34, '#ffffffcc'),
  pair([strand('42 -36 30 44', COPPER, 7), strand('20 -36 15 44', COPPER, 3)]),
  solid(symmetric('M0 -74L10 -70Q18 -48 52 -40L50 -31L0 -31'), COPPER, { depth: 0.6 }),
  piece(symmetric('M0 42L37 42L35 51L12 57L0 76'), COPPER),
]

export const kindler: Art = [
  put(wing, 320, 300, 0.56, -4),
  put(flip(wing), 232, 262, 1.06, 14),
  drape(
    'M200 260C170 330 150 410 104 474L146 466L152 496L196 474L330 470L350 300Z',
    SOOT,
    ['190 340 168 420 148 470'],
    [glow(130, 500, 80, '#ff5a1e')],
  ),
  solid(taper('240 390 214 440 204 480', 70, 66, 48), SOOT),
  solid(taper('310 390 336 436 336 480', 70, 66, 48), SOOT),
  put(boot, 198, 543),
  put(boot, 334, 543),
  put(halo('light', 15), 280, 150, 0.86, -6),
  solid(taper('340 262 384 318 424 306', 52, 50, 40), SOOT),
  solid('M196 250Q276 206 352 250C384 300 388 360 364 408H198C176 360 178 300 196 250Z', SOOT, { depth: 2 }),
  drape(
    'M244 262H344C376 320 380 400 362 466L330 458L316 472L286 462L232 468C220 400 226 320 244 262Z',
    'leather',
    ['256 390 254 430 258 466', '340 390 342 430 336 460'],
    [
      glow(360, 470, 50, '#120a1acc'),
      line('M240 454L286 450L354 452', 1.6, '#f0cf9a'),
      put(flame('amber'), 300, 426, 0.2),
    ],
  ),
  [0, 1, 2].map((index) => put(candle(60 + (index % 2) * 16), 338 + index * 13, 376, 0.44, index * 8 - 4)),
  strand('186 364 280 382 376 366', 'wood', 25),
  put([piece(star(8, 25, 19), 'gold'), gem('ember', 11)], 298, 381),
  piece(taper('404 542 424 300 440 76', 12, 14, 12), 'wood'),
  alongCurve('405 530 424 300 438 110', 5, () => piece(chamfered([-10, -8, 20, 16], 3), COPPER)),
  strand('440 70 452 96 470 70 462 56', COPPER, 7, 6, 3),
  strand('438 110 438 54 464 24 494 32 498 62', COPPER, 14, 13, 10, 7),
  put(lamp, 496, 136, 1, -3),
  piece(taper('394 320 414 312', 48, 40), COPPER),
  put(fist('leather'), 424, 304, 1.35, 5),
  put(bottle('round', 'amber'), 176, 430, 0.36, 12),
  solid(taper('204 266 160 326 178 364', 56, 54, 42), SOOT, { inside: folds(9, '196 290 172 326 182 356') }),
  piece(taper('162 336 178 366', 54, 44), COPPER, line('M140 356L190 332', 2)),
  put(fist('leather'), 184, 380, 1.3, 66),
  put(flip(pauldron('bronze', 'gold')), 202, 256, 1.2),
  put(gem('ember', 7), 200, 242),
  strand('250 240 200 226 150 250 112 236', 'ruby', 20, 22, 16, 0),
  strand('228 234 280 256 340 234', 'ruby', 22, 34, 20),
  put(head, 282, 196, 1.12, -3),
]
