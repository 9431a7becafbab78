// A toad, with your bond in one hand and your boots in the other.
import { around, type Art, flat, flip, line, put, solid, stretch, trim } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { chamfered, oval, rect, ring, taper } from '../../../draw/paths'
import { chain } from '../../../props/arms'
import { drape, pane, piece, plume, strand } from '../../../props/feathers-and-cloth'
import { writing } from '../../../props/furnishings'
import { seal } from '../../../props/holy'
import { at, bar, etch } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { coin } from '../../../props/vessels'
import { bareFoot, boot, grip, sleeve } from '../likeness'

const TOAD: Ramp = ['#d6d67a', '#8a9a3e', '#465a2c']

const toadEye = (x: number, y: number, radius: number): Art => [
  piece(oval(x, y, radius + 4), TOAD),
  trim(oval(x + 1, y + 1, radius), 'amber', [
    flat(chamfered([x - 7, y, 19, 7], 3), INK),
    piece(rect(x - 24, y - 28, 50, 23), TOAD),
  ]),
]

const BOND = '446 250 456 330 436 410 462 490 520 524'

export const usurer: Art = [
  put([trim(ring(96, 88), 'oldGold'), around(12, put(coin, 0, -92, 0.15))], 292, 128),
  put(bareFoot(TOAD), 330, 544, 1.2),
  put(flip(bareFoot(TOAD)), 240, 543, 1.2),
  drape(
    'M230 204H354C420 270 430 420 404 520Q280 538 150 520C130 400 160 270 230 204Z',
    'plum',
    ['196 340 184 430 186 520'],
    [
      pane(
        'M276 210H326Q372 370 350 540H262Q244 370 276 210Z',
        { hue: 'ritual', pattern: 'scales', focus: [304, 380] },
        200,
      ),
      [strand('270 210 248 370 256 536', 'leather', 26), strand('332 210 364 370 358 536', 'leather', 26)],
    ],
  ),
  chain('240 236 270 286 310 296 346 276 362 236', 13, 0.85, 'gold'),
  put(coin, 308, 314, 0.25),
  sleeve('362 238 396 278 424 252', 'plum', 'leather', 48, 40),
  solid(taper(BOND, 76, 72, 70, 60, 40), 'ivory', {
    depth: 0.7,
    inside: [
      put(writing(7, 48, 15), 430, 272),
      put(writing(4, 48, 15), 416, 386),
      line('M426 456l46 -4M430 463l44 -4', 2.4, '#b02238'),
    ],
  }),
  bar(446, 246, 96, 18, 'bone'),
  put(seal('ruby'), 486, 356, 0.24),
  put(seal('ruby'), 470, 494, 0.2),
  put(grip(TOAD), 438, 240, 1.05, -70),
  sleeve('222 240 168 290 134 266', 'plum', 'leather', 52, 42),
  line('M112 268L84 330M112 268L126 342', 3, '#d9c59c'),
  put(flip(boot('leather', 'wood')), 82, 396, 0.88, 6),
  put(flip(boot('leather', 'wood')), 128, 414, 0.88, -8),
  put(flip(grip(TOAD)), 116, 256, 1.1),
  at('110 244 108 262', gem('ruby', 4.5)),
  put(
    stretch([around(18, trim(oval(0, -70, 14, 20), 'ivory')), trim(oval(0, 0, 62), 'bone')], 1.05, 0.42),
    294,
    204,
  ),
  put(
    [
      put(plume(64, 14, 'ivory'), -36, -40, 1, -44),
      solid('M-36 -26C-70 -40 -54 -72 -4 -72C40 -74 60 -56 36 -30Z', 'ruby', {
        inside: etch('M-30 -36Q-36 -54 -24 -66M6 -40V-68', 1.4),
      }),
      put(gem('gold', 6), -38, -42),
      solid(
        'M-54 10C-54 -24 -26 -36 6 -34C40 -34 66 -14 66 10C66 40 36 52 6 52C-26 52 -54 42 -54 10Z',
        TOAD,
        {
          inside: [
            piece('M-40 14Q14 32 68 10V60H-30Z', 'bone', etch('M-14 38Q14 48 44 36', 1.3)),
            line('M-42 8Q-38 16 -30 17Q14 30 66 10', 3),
            at('30 -2 42 -4', flat(oval(0, 0, 2.2), INK)),
            at('-40 -6 -32 2 -44 24 -26 -8 8 0', trim(oval(0, 0, 3), 'oldGold')),
            piece('M28 22L38 20L36 31L30 31Z', 'gold'),
          ],
        },
      ),
      toadEye(38, -26, 14),
      toadEye(-12, -24, 16),
      line(`${oval(-11, -23, 21)}M-30 -14Q-52 20 -36 56`, 2.8, '#ffe08a'),
    ],
    290,
    146,
    1.14,
  ),
]
