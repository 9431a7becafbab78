// The Alchemy hero, with her glass, her scales and her acid.
import { type Art, flat, glow, line, put, solid, trim } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { oval, star } from '../../../draw/paths'
import { wisp } from '../../../props/atmosphere'
import { drape, pane, piece, plume, spanned, strand } from '../../../props/feathers-and-cloth'
import { glazedHalo } from '../../../props/holy'
import { at, rod } from '../../../props/item-details'
import { drop, gem } from '../../../props/light-and-debris'
import { rock } from '../../../props/ruins'
import { bottle, coin } from '../../../props/vessels'
import { grip, hair, likeness, RAVEN, sleeve } from '../likeness'

const pan = (load: Art): Art => [
  line('M0 0L-26 76M0 0L26 76', 4.5),
  line('M0 0L-26 76M0 0L26 76', 1.8, '#ecbc55'),
  load,
  piece('M-32 74H32Q0 108 -32 74Z', 'gold'),
]

const bladeWing = (roots: string, tips: string): Art => [
  spanned(roots, tips, 9, 1, (length) => plume(length, 19, 'jade', glow(0, -length, 50, '#f4ff7a'))),
  spanned(roots, tips, 9, 0.58, (length) => plume(length, 16, 'teal')),
  spanned(roots, tips, 8, 0.3, (length) => plume(length, 13, 'gold')),
]

export const assayer: Art = [
  bladeWing('270 270 246 210 204 150', '190 372 100 290 50 170 70 34'),
  put(glazedHalo('alchemy'), 292, 116, 0.88),
  drape(
    'M256 300H334C356 380 374 460 392 538H170C214 460 240 380 256 300Z',
    ['#4fbf7a', '#177a50', '#0b3a34'],
    ['256 350 232 450 200 540', '272 380 262 460 250 540'],
    [
      pane(
        'M160 492Q290 510 400 484V550H160Z',
        { hue: 'alchemy', pattern: 'scales', focus: [290, 510] },
        170,
      ),
      strand('180 492 290 500 390 486', 'gold', 8),
    ],
  ),
  sleeve('330 222 378 232 414 194', 'jade', 'gold', 32, 26),
  solid('M256 206Q296 190 336 206C350 240 336 270 330 312H262C258 270 244 240 256 206Z', [
    '#4fbf7a',
    '#177a50',
    '#0b3a34',
  ]),
  drape(
    'M282 222H330L332 312L362 466L340 460L326 474L270 470L276 312Z',
    'ivory',
    ['300 330 300 400 298 470'],
    [at('334 420 316 444 292 386', [glow(0, 0, 16, '#74d23c'), flat(oval(0, 0, 5, 7), '#14452c')])],
  ),
  strand('256 308 296 314 336 306', 'leather', 15),
  (['ruby', 'venom', 'azure'] as const).map((liquid, vial) =>
    put(bottle('slim', liquid), 276 + vial * 23, 328, 0.26),
  ),
  rod('434 170 438 216', 'gold', 7),
  put(pan(put(coin, 0, 62, 0.18)), 394, 240),
  put(pan(put(rock('iron'), 0, 64, 0.55)), 496, 200),
  rod('392 240 440 216 498 200', 'gold', 6, 12, 6),
  put(trim(star(4, 18, 8), 'gold'), 438, 218),
  put(grip('ivory'), 430, 178, 0.95, -6),
  sleeve('256 224 216 282 172 280', 'jade', 'gold', 36, 28),
  wisp('142 236 124 206 146 176 126 140', 22, 'venom'),
  put(bottle('cone', 'venom'), 146, 300, 0.68, -6),
  put(grip('ivory'), 152, 274, 0.9, -6),
  put(drop('venom'), 112, 386, 0.12),
  piece('M278 170H316L322 208Q298 222 272 208Z', 'teal'),
  put(gem('venom', 8), 302, 206),
  put(
    [
      hair('M-44 38C-54 -10 -44 -60 2 -60C44 -58 48 -14 44 36Z', RAVEN),
      likeness({
        skin: ['#fff4e2', '#f0d2b0', '#bd9478'],
        jaw: 'oval',
        eyes: 'hooded',
        brows: ['arched', 3, INK],
        nose: 'neat',
        mouth: 'lips',
      }),
      piece(
        'M-20 44L-46 34C-54 -10 -44 -60 2 -60C34 -58 42 -40 40 -22L-20 -22Q-26 10 -20 44Z',
        RAVEN,
        strand('-4 -58 -26 -36 -34 0 -32 42', 'steel', 5, 10, 8),
      ),
      line('M20 -8L-44 -24', 4, '#a8732b'),
      piece('M22 -16L44 -20V18L22 12Z', 'oldGold'),
      trim(oval(43, -1, 15, 20), 'gold'),
      trim(oval(45, -1, 10, 15), 'venom', [flat(oval(46, -1, 4, 7), INK), flat(oval(42, -8, 3), '#ffffff')]),
    ],
    296,
    138,
    1.12,
    3,
  ),
]
