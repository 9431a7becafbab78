import { copies, rounded } from '../../../draw/arrange'
import { clip, flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { INK, type Material } from '../../../draw/palette'
import { chamfered, oval, rect, ring, star, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { fist, folds, hood, skull } from '../../../props/anatomy'
import { gloom } from '../../../props/atmosphere'
import { eyeball } from '../../../props/furnishings'
import { bell, candle } from '../../../props/holy'
import { at, bar, blossom, etch, rod, woodGrain } from '../../../props/item-details'
import { cloud, drop, flame, slash, starburst } from '../../../props/light-and-debris'
import { arm, armour, face, fringe, robe, stole } from '../../../props/people'
import { offeringHand } from '../../../props/poses'
import { coin, coinStack } from '../../../props/vessels'
import { votiveWisp } from './ritual-summoners'

const note: Art = [trim('M4 0V-42L24 -30V-20L10 -28V0Z', 'light'), trim(oval(0, 0, 11, 8), 'light')]

const deadSinger = (cloth: Material): Art => [
  put(robe(cloth, trim('M-90 -20H90V60L0 84L-90 60Z', 'ivory')), 0, 62, 0.8),
  put(stretch(solid(star(14, 56, 45), 'ivory'), 1, 0.42), 0, 62),
  solid(symmetric('M0 10L26 10L22 50L10 62L0 63'), 'bone', { inside: flat(oval(0, 34, 15, 20), INK) }),
  put(clip('M-90 -110H90V44L38 52L36 78H-36L-38 52L-90 44Z', skull('bone', '#3fd0f0')), 0, -10, 0.5),
]

const charger = (cloth: Material): Art => [
  solid('M-6 -20C-50 -10 -70 50 -130 80L-96 88L-110 116L-60 108L-50 136L10 110C40 70 44 20 34 -10Z', cloth, {
    inside: folds(10, '-10 10 -40 60 -84 96', '14 30 -4 80 -36 116'),
  }),
  put(hood(cloth, '#ffd05a'), 16, -34, 0.68, 12),
  put(candle(120), 24, 44, 0.76, 72),
  arm('-8 16 -2 50 34 42', cloth, 'fair', [], 24),
]

export const RITUAL_FUNERALS: Readonly<Record<string, CardRecipe>> = {
  'hired-mourner': {
    hue: 'ritual',
    pattern: 'scales',
    focus: [0, -30],
    subject: [
      solid(symmetric('M0 -108C56 -104 70 -40 78 20Q86 90 112 160L0 160'), 'night', {
        inside: pair(folds(10, '54 -40 64 50 90 150')),
      }),
      put(robe('plum'), 0, 44, 0.9),
      put(
        [
          face('fair', 'singing', [
            flat(oval(16, -4, 14, 13), '#eab892'),
            put(eyeball(8, 4, 1), 16, -1),
            line('M6 -15Q16 -23 27 -15', 2.4),
            flat(taper('-16 4 -19 24 -16 46', 5, 8, 7), '#62c4f5'),
          ]),
          solid(symmetric('M0 -60C36 -60 50 -30 42 6Q34 -26 0 -24'), 'obsidian', {
            inside: times(12, (index) => etch(`M${index * 12 - 100} -64l60 60m0 -60l-60 60`, 1)),
          }),
          put(blossom('ivory'), -30, -46, 0.2),
        ],
        0,
        -30,
        1.25,
        -5,
      ),
      copies(drop('azure'), [-72, -52, 0.14, 110], [-104, -52, 0.17, 80], [-134, -32, 0.2, 50]),
      arm(
        '-44 70 -74 84 -50 22',
        'plum',
        'fair',
        solid('M-44 16L-28 -18L-60 -10L-92 0L-84 22L-100 52L-66 46Z', 'ivory', { depth: 0.5 }),
        26,
      ),
      put(offeringHand('fair', 'plum'), 46, 106, 0.62, -6),
      put(coinStack(3), 98, 90, 0.52),
      put(coin, 106, 26, 0.16),
    ],
  },
  'share-the-pyre': {
    hue: 'ritual',
    pattern: 'rays',
    focus: [0, 40],
    subject: [
      gloom('#2a0a1466'),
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
  'last-pallbearer': {
    hue: 'ritual',
    pattern: 'arcade',
    focus: [0, -20],
    subject: [
      put(
        [
          solid('M-168 -26L74 -50L160 -28V28L74 50L-168 26Z', 'wood', { depth: 1.4, inside: woodGrain }),
          line('M-158 -18L74 -40L150 -21V21L74 40L-158 18Z', 3, '#ecbc55'),
          line('M62 -20V18M76 -21V19M90 -20V18M104 -19V17M52 14L114 -14', 4, '#fff6dc'),
          at('-110 -36 -84 -42 -60 -40', blossom('ivory'), 0.2),
        ],
        4,
        -66,
        1,
        -12,
      ),
      put(
        robe('night', [trim('M-16 -10H16L0 70Z', 'ivory'), trim(taper('-54 10 60 130', 20), 'violet')]),
        -10,
        54,
        1,
        6,
      ),
      arm('44 80 92 50 84 -26', 'night', 'ivory'),
      arm('-60 76 -108 56 -104 -6', 'night', 'ivory'),
      put(
        [
          stretch(face('crystal', 'weary', pair(etch('M24 12Q16 22 18 36', 1.4))), 0.94, 1.1),
          solid('M-30 -32L-35 -86H35L30 -32Z', 'obsidian', {
            inside: trim(rect(-40, -50, 80, 14), 'violet'),
          }),
          solid(oval(0, -31, 52, 8), 'obsidian'),
        ],
        -16,
        6,
        1.12,
        -8,
      ),
    ],
  },
  'wax-abbot': {
    hue: 'ritual',
    pattern: 'rose',
    focus: [0, -70],
    subject: [
      gloom('#2a0a1455'),
      solid('M-150 150Q-140 124 -96 126Q0 100 96 126Q146 122 156 150Z', 'ivory'),
      put(stretch(robe('ivory', stole('ruby')), 1.2, 1), -8, 42),
      solid(
        `M-70 50Q-8 18 54 50L40 62H-60Z${rounded('-64 52 -68 96', 18, 13)}${rounded('-44 50 -44 74', 16, 11)}${rounded('44 52 48 84', 18, 12)}`,
        'light',
        { line: 0.6, depth: 0.5 },
      ),
      put(
        [
          solid(
            rounded('-20 24 -22 62', 18, 10) + rounded('2 30 2 76', 22, 12) + rounded('22 24 23 52', 16, 9),
            'ivory',
            { line: 0.7, depth: 0.5 },
          ),
          face('ivory', 'serene', glow(0, -30, 50, '#ff8f2e77')),
          solid(symmetric('M0 -84Q34 -64 42 -44L36 -22L0 -26'), 'ruby', {
            inside: [trim(rect(-7, -90, 14, 70), 'gold'), trim(rect(-44, -34, 88, 14), 'gold')],
          }),
          trim(
            rounded('-30 -28 -35 8', 12, 8) +
              rounded('31 -28 34 -6', 11, 8) +
              rounded('-4 -80 -14 -52', 14, 8),
            'light',
          ),
        ],
        -8,
        -2,
        1.1,
      ),
      glow(-8, -112, 56, '#ffe19a'),
      put(flame(), -8, -114, 0.28),
      arm(
        '48 80 74 112 88 80',
        'ivory',
        'ivory',
        rod('90 160 90 40 90 -40 84 -76 106 -100 130 -80 118 -58 104 -70', 'gold', 9, 10, 12, 6),
      ),
      put(votiveWisp, -122, 92, 0.34),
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
      put(charger('teal'), -112, 50, 0.85),
      put(charger('plum'), 76, 36, 0.85),
      put(charger('crimson'), -16, 66, 1),
      put(cloud('bone'), -150, 142, 0.6),
    ],
  },
  'bell-book-and-candle': {
    hue: 'ritual',
    pattern: 'lattice',
    focus: [0, -20],
    subject: [
      gloom('#1a0a1c55'),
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
  'charnel-choir': {
    hue: 'ritual',
    pattern: 'rings',
    focus: [0, -30],
    subject: [
      gloom('#2a0a1444'),
      copies(
        deadSinger('plum'),
        [-126, -56, 0.62, -12],
        [126, -56, 0.62, 12],
        [-52, -84, 0.66, -5],
        [52, -84, 0.66, 5],
      ),
      copies(deadSinger('crimson'), [-88, 30, 0.86, -12], [88, 30, 0.86, 12], [0, 4, 1.1]),
      put(
        pair([
          solid('M0 0L60 -16V44L0 56Z', 'navy', { inside: line('M8 8L52 -4V38L8 47Z', 2, '#ecbc55') }),
          trim('M0 0Q26 -24 56 -22L60 -16Z', 'ivory'),
          put(flip(fist('bone')), 60, 20, 0.6),
        ]),
        0,
        112,
      ),
      copies(note, [-170, 10, 0.9, -14], [162, 6, 0.9, 12], [-6, -104, 0.75]),
    ],
  },
}
