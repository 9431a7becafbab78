import { around, flat, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { chamfered, leaf, oval, rect, ring, star, symmetric, taper } from '../../../draw/paths'
import type { CardRecipe } from '../../../painters/card'
import { folds, sabaton } from '../../../props/anatomy'
import { skyline } from '../../../props/atmosphere'
import { hand } from '../../../props/feathers-and-cloth'
import { eyeball } from '../../../props/furnishings'
import { corona, seal } from '../../../props/holy'
import { at, bar, crescent, etch, rod } from '../../../props/item-details'
import { fissure, flame, gem, sparkle, starburst, strewn } from '../../../props/light-and-debris'
import { halfRing } from '../../../props/orbit'
import { arm, face, fringe, pinion, robe } from '../../../props/people'
import { rock } from '../../../props/ruins'
import { lantern } from '../../../props/vessels'

const wingedCap: Art = [
  pair(put(pinion('ivory'), 32, -34, 0.42, -14)),
  solid(symmetric('M0 -66Q40 -62 40 -24L0 -24'), 'teal'),
  trim('M-44 -28Q0 -38 44 -28L58 -16Q0 -26 -44 -18Z', 'gold'),
]

export const ASTRAL_WANDERERS: Readonly<Record<string, CardRecipe>> = {
  'wandering-star': {
    hue: 'astral',
    pattern: 'scales',
    focus: [6, -46],
    subject: [
      solid('M-210 156Q0 104 210 156V170H-210Z', 'navy'),
      at('-178 30 -156 58 -172 88 -144 112 -106 120', sparkle(), 0.13),
      rod('-16 80 -34 106 -62 112', 'gold', 17, 12),
      rod('20 80 44 100 48 124', 'gold', 17, 12),
      put(sabaton('leather'), -78, 116, 0.66, 50),
      put(sabaton('leather'), 50, 138, 0.66, -8),
      solid('M-14 0C-50 20 -80 50 -122 58L-98 72L-104 92Q-20 108 50 88Q52 30 28 0Z', 'teal', {
        depth: 1.3,
        inside: [
          folds(9, '-10 24 -44 60 -84 84', '10 30 0 66 -16 100'),
          at('-58 76 22 70 -20 52', flat(star(4, 8, 2.4), '#ffe27a')),
        ],
      }),
      glow(6, -46, 130, '#ffe19a99'),
      put(
        [
          put(solid(star(4, 80, 40), 'amber', { depth: 0.4 }), 0, 0, 1, 45),
          solid(star(4, 100, 44), 'gold', {
            depth: 0.4,
            inside: around(4, flat('M0 0V-100L40 -40Z', '#5a2a3044')),
          }),
          put(stretch(face('light', 'eager', pair(glow(20, 16, 14, '#ff8f2e88'))), 1.15, 0.95), 0, 0, 1.02),
        ],
        6,
        -44,
        1,
        10,
      ),
      arm(
        '26 36 58 66 92 46',
        'teal',
        'gold',
        [rod('84 136 104 -50 118 -78 138 -64', 'leather', 8, 8), put(lantern('azure'), 138, -32, 0.34)],
        24,
      ),
    ],
  },
  'gilded-weathercock': {
    hue: 'astral',
    pattern: 'spiral',
    focus: [0, -30],
    subject: [
      solid('M0 104L52 170H-52Z', 'teal'),
      rod('0 30 0 120', 'iron', 10, 10),
      trim('M-86 84L-108 62H-150L-130 84L-150 106H-108Z', 'ruby'),
      bar(0, 84, 230, 9, 'gold'),
      solid('M152 84L104 60L114 84L104 108Z', 'gold', { depth: 0.4 }),
      put(gem('gold', 15), 0, 84),
      [
        '-30 10 -70 10 -100 44',
        '-30 4 -84 -18 -122 20',
        '-30 -2 -78 -50 -126 -24',
        '-26 -4 -58 -80 -116 -70',
        '-22 -8 -34 -84 -80 -114',
      ].map((spine, index) => rod(spine, index % 2 ? 'oldGold' : 'gold', 16, 28, 0)),
      trim('M22 -92Q4 -112 24 -114Q22 -136 42 -124Q54 -142 62 -120Q82 -122 68 -96Z', 'ruby'),
      trim(oval(70, -58, 9, 16), 'ruby'),
      trim('M68 -94L102 -86L76 -80L96 -70L68 -70Z', 'amber'),
      solid(
        'M-48 -14Q-8 -6 10 -40C12 -80 26 -106 52 -104C76 -102 76 -76 66 -60C92 -10 66 44 14 50L8 68H-8L-12 48Q-50 34 -48 -14Z',
        'gold',
        {
          depth: 1.3,
          inside: etch('M10 -44l10 16l10 -14l10 18l10 -16l12 14l8 -14'),
        },
      ),
      [0, 1, 2].map((row) =>
        put(trim(leaf(70 - row * 10, 22), 'oldGold'), 40, 10 - row * 7, 1, -106 + row * 13),
      ),
      put(eyeball(8, 2, 0), 54, -85),
      line('M44 -96L64 -90', 3),
    ],
  },
  'meteor-courier': {
    hue: 'astral',
    pattern: 'shards',
    focus: [20, -20],
    subject: [
      put(stretch(flame(), 1.35, 1.7), -44, -10, 1, -62),
      put(
        robe('teal', [trim(taper('-50 0 56 110', 16), 'leather'), put(starburst('gold'), -6, 48, 0.18)]),
        -12,
        26,
        0.95,
        24,
      ),
      put(
        [
          solid(chamfered([-38, -26, 76, 56], 8), 'leather'),
          trim('M-38 -26H38V0L0 12L-38 0Z', 'wood'),
          gem('gold', 7),
        ],
        -66,
        116,
        1,
        14,
      ),
      put(
        [
          face('iron', 'wrathful', [
            etch(oval(-20, 22, 6) + oval(21, 20, 4)),
            fissure('-6 -44 0 -24', 1.4, '#ff8f2e'),
          ]),
          wingedCap,
        ],
        10,
        -30,
        1.2,
        14,
      ),
      arm(
        '28 62 56 100 84 76',
        'teal',
        'iron',
        put(
          [
            solid(rect(-44, -30, 88, 60), 'ivory', { depth: 0.5, inside: etch('M-44 -30L0 6L44 -30') }),
            put(seal('ruby'), 0, 4, 0.15),
          ],
          92,
          36,
          0.95,
          -12,
        ),
      ),
      strewn(rock('iron'), 4, [-180, 30, 70, 90], 0.3),
    ],
  },
  'eclipse-dancer': {
    hue: 'astral',
    pattern: 'rose',
    focus: [0, -50],
    subject: [
      put(corona('light', 'amber', 16), 0, -46, 1.5),
      trim(oval(0, -46, 92), 'light'),
      solid(oval(4, -44, 86), 'void', { line: 0, depth: 0 }),
      solid('M-56 -24C-90 10 -130 -10 -176 30Q-140 30 -136 62Q-70 70 -26 36Z', 'rose', {
        inside: folds(8, '-50 0 -100 24 -150 30', '-40 24 -90 46 -130 54'),
      }),
      rod('-22 34 -64 -8 -66 -66 -30 -108', 'fair', 23, 17, 11),
      put(hand('fair'), -32, -106, 0.8, 70),
      rod('30 36 68 58 100 24', 'fair', 23, 17, 11),
      put(crescent('steel'), 124, -28, 0.66, -30),
      put(hand('fair'), 98, 27, 0.8, 28),
      solid(
        'M-30 92C-80 110 -120 104 -170 84Q-160 140 -120 160H130Q166 140 172 112C110 126 60 104 10 94Z',
        'night',
        {
          depth: 1.2,
          inside: [
            [
              '-24 96 -74 124 -130 140',
              '-14 96 -30 124 -54 156',
              '-4 96 20 124 40 156',
              '4 96 66 126 130 144',
            ].map((spine) => flat(taper(spine, 0, 5, 12), '#f7a826')),
            at('-126 118 -66 138 -4 132 134 130', sparkle(), 0.11),
          ],
        },
      ),
      solid('M-4 -4H18L18 20L40 28L30 56H-24L-30 24L-4 18Z', 'fair', { line: 0.7, depth: 0.4 }),
      solid('M-30 36Q-12 34 2 50Q20 36 38 42Q30 70 12 98L-30 94Q-22 66 -30 36Z', 'ivory', {
        inside: flat('M6 30Q-16 66 -8 100H50V30Z', '#1d1230'),
      }),
      rod('-32 92 -10 99 14 97', 'gold', 11, 11),
      put(
        [
          trim(oval(0, -58, 19), 'crystal'),
          face('fair', 'sly', flat('M10 -50Q-22 0 10 50H50V-50Z', '#47259b77')),
          fringe('crystal'),
          at('-36 24 36 24', gem('gold', 5)),
        ],
        12,
        -34,
        1,
        14,
      ),
    ],
  },
  'the-great-armillary': {
    hue: 'astral',
    pattern: 'rays',
    focus: [0, -20],
    subject: [
      put(skyline('night'), 0, 140),
      solid(symmetric('M0 84L22 84L14 112L58 136L62 160L0 160'), 'oldGold'),
      put(
        [
          solid(oval(0, 0, 112), 'night', {
            line: 0,
            depth: 0,
            inside: [glow(0, 0, 110, '#3f8fe0aa'), strewn(sparkle(), 12, [-96, -96, 192, 192], 0.1, 0)],
          }),
          put([rod('0 138 0 -130', 'steel', 7, 7), trim('M0 -156L14 -124H-14Z', 'steel')], 0, 0, 1, 36),
          halfRing(108, 62, 'bronze', 'far'),
          solid(ring(122, 104), 'gold', { depth: 0.5, inside: around(36, line('M0 -105V-114', 1.6)) }),
          halfRing(170, -12, 'oldGold', 'far'),
          halfRing(108, 62, 'bronze', 'near'),
          put(
            [put(corona('gold', 'ember'), 0, 0, 0.78), stretch(face('gold', 'wrathful'), 1.18, 0.98)],
            0,
            -6,
          ),
          halfRing(170, -12, 'gold', 'near'),
          put(gem('ruby', 17), -140, 62),
          put(gem('jade', 14), 134, 10),
          put(gem('azure', 13), 30, 60),
          put(gem('ivory', 12), -80, -80),
        ],
        0,
        -18,
      ),
    ],
  },
}
