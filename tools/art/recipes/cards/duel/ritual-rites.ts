import { copies, rounded } from '../../../draw/arrange'
import { flat, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { INK, type Material } from '../../../draw/palette'
import { chamfered, oval, rect, ring, symmetric, taper } from '../../../draw/paths'
import type { CardRecipe } from '../../../painters/card'
import { fist, folds, skull } from '../../../props/anatomy'
import { gloom } from '../../../props/atmosphere'
import { bell, candle } from '../../../props/holy'
import { at, bar, etch, rod } from '../../../props/item-details'
import { cloud, flame, slash, starburst } from '../../../props/light-and-debris'
import { arm, armour, face, fringe, robe } from '../../../props/people'

const charger = (cloth: Material, skin: Material): Art => [
  solid('M-6 -20C-50 -10 -70 50 -130 80L-96 88L-110 116L-60 108L-50 150L20 130C44 70 48 20 40 -10Z', cloth, {
    inside: folds(10, '-10 10 -40 60 -84 96', '14 30 -4 80 -36 116'),
  }),
  put(
    [
      solid(oval(-8, 42, 52, 22), cloth),
      pair(trim(oval(35, 4, 8, 12), skin)),
      face(skin, 'singing', pair(line('M4 -6L27 -14', 4.4))),
      pair(trim(taper('16 -32 33 -24 37 -4', 8, 16, 8), 'wood')),
    ],
    22,
    -40,
    0.86,
    16,
  ),
  put(
    [
      rod('0 76 0 -40', 'gold', 9, 9),
      bar(0, -40, 38, 9, 'gold'),
      bar(0, 76, 36, 10, 'gold'),
      put(candle(50), 0, -44, 0.7),
    ],
    48,
    44,
    1,
    42,
  ),
  arm('-8 22 6 62 48 44', cloth, skin, [], 24),
]

export const RITUAL_RITES: Readonly<Record<string, CardRecipe>> = {
  'share-the-pyre': {
    hue: 'ritual',
    pattern: 'rays',
    focus: [0, 40],
    subject: [
      gloom('#4a0a2c55'),
      copies(flame(), [-108, 20, 1.05, -10], [110, 20, 1.05, 10]),
      solid('M-12 120V-128L0 -144L12 -128V120Z', 'wood'),
      rod('-14 10 40 -4 96 2', 'ivory', 24, 22),
      put(
        [
          put(armour('iron', 'steel', 'navy'), 0, 48, 0.8),
          face('fair', 'alarmed'),
          solid(symmetric('M0 -74Q42 -58 40 -8L36 30L30 14L30 -28L5 -28L0 -4'), 'steel'),
        ],
        50,
        -46,
        1,
        9,
      ),
      put(
        [
          put(robe('ivory'), 0, 48, 0.8),
          face('fair', 'glad'),
          fringe('amber'),
          put(stretch(trim(ring(42, 32), 'light'), 1, 0.3), 0, -68),
        ],
        -46,
        -44,
        1,
        7,
      ),
      put(fist('fair'), 94, 12, 0.85, 100),
      [48, 62].map((y) => rod(`-106 ${y} 0 ${y + 10} 96 ${y}`, 'leather', 10, 10)),
      copies(
        [bar(0, 0, 170, 24, 'wood'), trim(oval(82, 0, 9, 12), 'bone')],
        [-70, 116, 1, -14],
        [70, 116, 1, 194],
        [-60, 138, 1, 186],
        [64, 140, 1, -5],
      ),
      copies(flame(), [-74, 96, 0.4, -8], [0, 104, 0.46], [80, 98, 0.38, 8]),
    ],
  },
  'call-to-prayer': {
    hue: 'ritual',
    pattern: 'waves',
    focus: [90, -40],
    subject: [
      put(
        [
          solid('M-110 4H-30V62L-70 46L-110 62Z', 'navy', { inside: put(starburst('gold'), -70, 26, 0.17) }),
          solid('M-210 -5H-10Q50 -8 76 -38V38Q50 8 -10 5H-210Z', 'gold'),
          trim(oval(76, 0, 12, 38), 'oldGold', flat(oval(78, 0, 6, 28), INK)),
          [104, 128, 152].map((x, index) =>
            slash(`${x} ${-26 - index * 9} ${x + 12} 0 ${x} ${26 + index * 9}`, 9, '#ffffff'),
          ),
        ],
        0,
        -96,
        1,
        3,
      ),
      put(charger('leather', 'umber'), -140, 62, 0.85),
      put(charger('teal', 'fair'), 80, 46, 0.85),
      put(charger('crimson', 'fair'), -40, 68, 1),
      copies(cloud('bone'), [-150, 144, 0.6], [90, 150, 0.6]),
    ],
  },
  'bell-book-and-candle': {
    hue: 'ritual',
    pattern: 'lattice',
    focus: [0, -20],
    subject: [
      solid(rect(-210, 112, 420, 50), 'crimson', { inside: trim(rect(-210, 132, 420, 8), 'gold') }),
      put(
        [
          solid(rect(-60, -92, 140, 190), 'ivory', { inside: etch('M72 -90V96M76 -90V96', 1) }),
          solid(chamfered([-74, -100, 142, 204], 6), 'night', {
            inside: [
              line(rect(-50, -86, 104, 176), 3, '#ecbc55'),
              trim(rect(-76, -100, 16, 210), 'obsidian'),
            ],
          }),
          put(skull('gold', '#dc3048'), 2, -4, 0.42),
          at('70 -54 70 56', bar(0, 0, 36, 18, 'gold')),
        ],
        0,
        4,
        1,
        -4,
      ),
      put([rod('0 -70 0 -150', 'wood', 18, 30, 20), bell('steel')], -116, 66, 0.72, -12),
      put(
        [
          solid(rect(-17, -120, 34, 120), 'ivory'),
          trim(
            `M-19 -124H19V-112H-19Z${rounded('-11 -116 -11 -84', 12, 9)}${rounded('9 -116 9 -98', 11, 8)}`,
            'light',
          ),
          line('M0 -124q-2 -8 3 -14', 4),
          glow(3, -138, 10, '#ff5a2e'),
          solid('M-24 -6H24L12 12L42 30H-42L-12 12Z', 'gold'),
        ],
        124,
        90,
      ),
      rod('127 -50 112 -74 136 -98 116 -122 84 -126', 'crystal', 2, 11, 15, 0),
    ],
  },
}
