// She brings her own high water.
import { copies } from '../../../draw/arrange'
import { type Art, flat, glow, line, pair, put, solid, trim } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { oval, star, taper } from '../../../draw/paths'
import { drape, hand, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { at, bar, etch, rod, strung } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { grip, likeness } from '../likeness'

const DROWNED: Ramp = ['#d8fff0', '#86cfc4', '#3f7f94']
const DEEP: Ramp = ['#2f7f96', '#174562', '#0e1f3c']

const bubble: Art = [
  piece(oval(0, 0, 12), 'azure', glow(2, 3, 12, '#e6fbff')),
  flat(oval(-4, -4, 3), '#ffffff'),
]
const fish: Art = [
  piece('M-14 0L-36 -14Q-30 0 -36 14Z', 'ember'),
  piece('M-22 0Q4 -24 28 0Q4 20 -22 0Z', 'amber', etch('M10 -10Q4 0 10 9', 1.3)),
  flat(oval(17, -2, 2.4), INK),
]
const weed = (spine: string): Art => strand(spine, ['#8fd05a', '#2f8a4a', '#14503a'], 6, 13, 7, 12, 0)

const breaker: Art = [
  solid(
    'M-90 0C-70 -30 -60 -96 4 -100C44 -100 62 -66 44 -46C40 -66 10 -66 8 -42C8 -20 40 -6 80 0Z',
    'azure',
    { inside: line('M-60 -4Q-40 -70 0 -78M-30 -4Q-22 -50 -6 -60', 2.4, '#e6fbff99') },
  ),
  strung('-48 -74 -20 -96 14 -99 42 -82 48 -54', 8, trim(oval(0, 0, 9), 'light')),
]

export const drownedAbbess: Art = [
  drape(
    'M250 130C200 180 140 170 60 220Q100 230 100 256Q60 280 34 330Q100 310 130 336Q110 370 104 410C170 370 230 350 270 300Z',
    DEEP,
    ['230 180 160 214 100 256', '240 220 180 280 130 336'],
  ),
  drape(
    'M246 204H338C356 310 380 430 420 536H150C204 430 232 310 246 204Z',
    DEEP,
    ['246 320 220 430 190 530', '346 350 366 440 386 530'],
    [
      pane('M270 230H322L344 540H244Z', { hue: 'guardian', pattern: 'waves', focus: [296, 400] }, 210),
      line('M244 540L270 230M322 230L344 540', 5, '#b4ffd9'),
      put(fish, 296, 400, 0.9, -10),
    ],
  ),
  rod('440 540 440 150', 'tomb', 13),
  solid(
    taper('440 160 432 110 450 62 496 52 520 90 498 122 472 106 482 86', 14, 18, 21, 20, 20, 14, 8),
    'gold',
    { inside: strung('440 160 432 110 450 62 496 52 520 90 498 122 472 106', 9, gem('jade', 4)) },
  ),
  put(gem('light', 13), 482, 88),
  bar(440, 160, 32, 16, 'gold'),
  [weed('446 164 462 200 452 236 468 280'), weed('508 116 518 150 508 190')],
  drape(
    'M326 208Q356 212 368 262L420 270Q416 350 376 400Q366 330 326 300Z',
    DEEP,
    [],
    strand('420 268 408 340 376 400', 'crystal', 14),
  ),
  put(grip(DROWNED), 436, 276),
  drape(
    'M252 206Q222 214 220 290Q232 350 236 420Q290 380 296 304L264 284Z',
    DEEP,
    ['240 240 242 320 244 400'],
    strand('296 300 280 370 236 420', 'crystal', 14),
  ),
  strung('306 306 296 346 312 376 326 346 312 306', 13, gem('ivory', 4.5)),
  put(hand(DROWNED), 290, 306, 0.85, 54),
  copies(breaker, [130, 542, 1.1], [460, 542, 0.9], [236, 544, 0.72], [356, 544, 0.62]),
  put(
    [
      piece(
        'M-38 -30H40Q50 20 40 46L56 78Q2 110 -52 78L-36 46Q-48 10 -38 -30Z',
        'crystal',
        etch('M-32 60Q2 84 38 60', 1.3),
      ),
      likeness({
        skin: DROWNED,
        jaw: 'oval',
        eyes: 'shining',
        brows: ['worried', 2.6, '#143645'],
        nose: 'neat',
        mouth: 'set',
        marks: [
          glow(-6, 4, 20, '#143645aa'),
          glow(26, 4, 14, '#143645aa'),
          line('M-8 6V30M27 6V20', 2, '#e6fbffaa'),
        ],
      }),
      pair(
        solid(
          'M0 -22Q34 -28 50 4Q90 -24 116 -92Q70 -62 30 -68Q10 -70 0 -60Z',
          ['#ffffff', '#dcf2ee', '#86aeb8'],
          { inside: etch('M8 -40Q56 -36 108 -82M46 -6Q50 -30 40 -40', 1.4) },
        ),
      ),
      [weed('-78 -30 -84 0 -74 24 -82 56'), weed('-52 -4 -56 20 -48 44'), weed('70 -20 76 4 68 30')],
      put(
        piece(star(5, 19, 8), 'ember', at('0 0 0 -9 8 -3 -8 -3', flat(oval(0, 0, 1.4), '#fff1c2'))),
        -32,
        -48,
        1,
        14,
      ),
    ],
    292,
    144,
    1.12,
    4,
  ),
  copies(
    bubble,
    [358, 184, 0.6],
    [384, 166, 0.85],
    [322, 44, 0.9],
    [290, 24, 0.6],
    [120, 150, 0.9],
    [96, 116, 0.6],
  ),
  put(fish, 506, 370, 0.95, -16),
]
