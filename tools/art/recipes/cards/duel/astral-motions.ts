import { around, flat, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { INK, type Material } from '../../../draw/palette'
import {
  arc,
  chamfered,
  leaf,
  oval,
  polygon,
  rect,
  ring,
  star,
  symmetric,
  taper,
  type Point,
} from '../../../draw/paths'
import type { CardRecipe } from '../../../painters/card'
import { burningEye, fist, folds, limb, sabaton } from '../../../props/anatomy'
import { tower } from '../../../props/arms'
import { alongCurve, hand } from '../../../props/feathers-and-cloth'
import { eyeball } from '../../../props/furnishings'
import { corona, seal, sun } from '../../../props/holy'
import { at, bar, cog, crescent, etch, rod, shine } from '../../../props/item-details'
import {
  cloud,
  fissure,
  flame,
  gem,
  slash,
  sparkle,
  starburst,
  strewn,
} from '../../../props/light-and-debris'
import { arm, face, fringe, pinion, robe } from '../../../props/people'
import { rock } from '../../../props/ruins'
import { card } from '../../../props/vessels'

const wingedCap: Art = [
  pair(put(pinion('ivory'), 32, -34, 0.42, -14)),
  solid(symmetric('M0 -66Q40 -62 40 -24L0 -24'), 'teal'),
  trim('M-44 -28Q0 -38 44 -28L58 -16Q0 -26 -44 -18Z', 'gold'),
]

/** The far or near half of a flat ring, seen aslant. */
function halfRing(radius: number, turn: number, material: Material, half: 'far' | 'near'): Art {
  const [from, to] = half === 'far' ? [-92, 92] : [88, 272]
  const edge = (reach: number, depth: number): Point[] =>
    arc(1, from, to).map(([x, y]) => [x * reach, y * depth])
  const band = polygon([...edge(radius, radius * 0.42), ...edge(radius - 14, radius * 0.42 - 12).reverse()])
  return put(trim(band, material), 0, 0, 1, turn)
}

const crossedRings = (half: 'far' | 'near'): Art => [
  halfRing(104, -52, 'bronze', half),
  halfRing(104, 52, 'bronze', half),
]

export const ASTRAL_MOTIONS: Readonly<Record<string, CardRecipe>> = {
  'sidelong-wind': {
    hue: 'astral',
    pattern: 'waves',
    focus: [60, 0],
    subject: [
      [
        '34 14 -20 -20 -70 -70 -120 -96 -150 -76 -128 -58',
        '34 20 -40 6 -120 -10 -196 0',
        '34 26 -20 56 -60 96 -30 122 -8 102',
        '34 22 -40 40 -120 70 -196 64',
      ].map((spine) => solid(taper(spine, 3, 15, 18, 10, 0), 'crystal', { line: 0.5, depth: 0.4 })),
      put(tower('bone'), -104, 38, 0.76, -24),
      put(card('navy'), -34, -98, 0.28, -40),
      put(cloud('ivory'), 140, 70, 0.8),
      put(cloud('crystal'), 164, -10, 0.8, 80),
      put(
        [
          solid(oval(0, 0, 62, 64), 'fair'),
          trim(oval(-58, -4, 15, 11), 'fair'),
          solid(oval(-6, 26, 38, 33), 'rose', { line: 0.6, inside: shine('-26 20 -18 6 -2 2') }),
          trim(oval(-58, 25, 12, 16), 'ruby', flat(oval(-61, 25, 4, 7), INK)),
          line('M-38 -20Q-22 -30 -6 -18M-44 -34L-6 -42', 4),
        ],
        102,
        -4,
      ),
      put(cloud('ivory'), 120, -76, 0.72, 14),
    ],
  },
  'wandering-star': {
    hue: 'astral',
    pattern: 'scales',
    focus: [0, -20],
    subject: [
      solid('M-210 150Q0 92 210 150V170H-210Z', 'navy'),
      at('-176 20 -150 44 -170 78 -146 104 -112 108', sparkle(), 0.13),
      rod('-34 40 -44 84 -72 96', 'amber', 20, 14),
      rod('34 40 56 76 60 110', 'amber', 20, 14),
      put(sabaton('leather'), -92, 104, 0.8, 44),
      put(sabaton('leather'), 62, 130, 0.8, -10),
      rod('-20 10 -124 -94', 'wood', 9, 7),
      put(
        [
          trim('M0 0L-18 -20L0 -14L16 -24Z', 'ruby'),
          solid(symmetric('M0 -2C40 14 46 66 0 66'), 'ruby', {
            inside: at('-14 26 12 20 0 44 22 46 -22 52', flat(oval(0, 0, 4.5), '#fff2d8')),
          }),
        ],
        -112,
        -82,
        1,
        12,
      ),
      put(
        [
          solid(star(5, 104, 56), 'gold', { depth: 1.4, inside: pair(glow(32, 14, 18, '#f0506088')) }),
          pair(put(eyeball(14, 4, -4), 19, -8)),
          line('M-14 22Q2 36 18 20', 3.4),
          solid('M-28 -62Q-26 -108 2 -108Q30 -106 28 -62Z', 'teal', {
            inside: trim(rect(-30, -80, 60, 9), 'ivory'),
          }),
          solid(oval(0, -60, 56, 11), 'teal'),
        ],
        8,
        -6,
        1,
        9,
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
  'turn-the-heavens': {
    hue: 'astral',
    pattern: 'rings',
    focus: [-50, 0],
    subject: [
      put(cog(20, 'gold'), -56, 0, 1.28),
      put(
        solid(oval(0, 0, 98), 'navy', {
          depth: 2,
          inside: [
            line(oval(0, 0, 44, 98) + oval(0, 0, 98, 40), 1.4, '#a9e4ff77'),
            at('-70 20 -40 60 20 -70 60 -40 -6 78 -76 -14', sparkle(), 0.13),
            put(sun(), -34, -44, 0.42),
            put(crescent('ivory'), 26, 54, 0.56),
          ],
        }),
        -56,
        0,
      ),
      slash('40 -126 92 -104 120 -60', 14, '#f5c8ff'),
      solid('M-56 -10H100V52H176V70H82V9H-56Z', 'steel', { depth: 0.5 }),
      put(gem('gold', 18), -56, 0),
      bar(146, 61, 80, 28, 'wood'),
      solid(taper('170 170 148 84', 60, 44), 'ivory', { inside: folds(8, '150 90 166 160') }),
      put(fist('fair'), 146, 66, 1.45, -90),
    ],
  },
  retrograde: {
    hue: 'astral',
    pattern: 'lattice',
    focus: [-50, -40],
    subject: [
      solid(taper('-200 116 -60 108 70 92 146 36 130 -36 60 -58 -20 -48', 4, 18, 26, 34), 'gold', {
        depth: 0.5,
      }),
      alongCurve('-120 112 -60 108 70 92 146 36 130 -36 60 -58', 11, () =>
        line('M-7 5L0 -4L7 5', 3, '#7a3f14'),
      ),
      put(gem('jade', 14), -140, 112),
      put(gem('azure', 21), 8, 102),
      put(gem('ivory', 27), 142, 40),
      put(
        [
          halfRing(116, 0, 'ivory', 'far'),
          solid(oval(0, 0, 68), 'ember', {
            depth: 1.8,
            inside: line('M-70 -44Q0 -58 70 -44M-70 52Q0 70 70 52', 10, '#b8301f88'),
          }),
          halfRing(116, 0, 'ivory', 'near'),
          at('-28 -14 12 -14', eyeball(15, 7, 0)),
          line('M-44 -32L-18 -40M2 -40L28 -32M-22 18q7 -8 14 0t14 0', 3.4),
        ],
        -56,
        -42,
        1,
        -14,
      ),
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
      put([corona('light', 'amber', 16)], 0, -52, 1.4),
      trim(oval(0, -52, 84), 'light'),
      solid(oval(3, -50, 79), 'void', { line: 0, depth: 0 }),
      rod('104 14 150 -10 140 -60 176 -96', 'rose', 2, 16, 10, 0),
      rod('-20 16 -66 -16 -66 -76 -26 -112', 'fair', 19, 14, 10),
      put(hand('fair'), -28, -110, 0.7, 66),
      rod('24 16 58 36 94 20', 'fair', 19, 14, 10),
      put(hand('fair'), 92, 21, 0.7, 54),
      solid(
        'M-22 66C-70 70 -110 92 -164 66Q-156 122 -110 124Q-90 160 -40 146Q10 170 50 142Q110 156 122 122Q156 122 166 94C100 104 60 70 14 66Z',
        'night',
        {
          depth: 1.2,
          inside: [
            [
              '-16 70 -64 104 -112 124',
              '-8 70 -20 110 -40 150',
              '2 70 24 110 50 146',
              '10 70 66 106 122 122',
            ].map((spine) => flat(taper(spine, 0, 5, 12), '#f7a826')),
            at('-110 100 -54 124 6 120 68 124 -60 88', sparkle(), 0.11),
          ],
        },
      ),
      trim(rect(-5, -14, 18, 30), 'fair'),
      solid('M-28 8Q4 24 32 8Q28 44 14 70H-22Q-18 40 -28 8Z', 'ivory', {
        inside: flat('M8 0Q-14 40 0 80H50V0Z', '#1d1230'),
      }),
      bar(-4, 68, 46, 11, 'gold'),
      put(
        [
          trim(oval(0, -58, 19), 'crystal'),
          face('fair', 'serene', flat('M10 -50Q-22 0 10 50H50V-50Z', '#47259b77')),
          fringe('crystal'),
        ],
        8,
        -40,
        0.88,
        12,
      ),
    ],
  },
  'the-great-armillary': {
    hue: 'astral',
    pattern: 'rays',
    focus: [0, -20],
    subject: [
      pair([limb('20 84 84 88 100 150', 26, 'bronze')]),
      solid(symmetric('M0 70L40 70L24 104L12 124L0 140'), 'oldGold'),
      put(
        [
          put([rod('0 120 0 -120', 'steel', 7, 7), trim('M0 -146L14 -114H-14Z', 'steel')], 0, 0, 1, 24),
          solid(ring(112, 95), 'gold', { depth: 0.5, inside: around(36, line('M0 -96V-104', 1.6)) }),
          crossedRings('far'),
          halfRing(140, 0, 'gold', 'far'),
          glow(0, 0, 90, '#9ff4ffcc'),
          crossedRings('near'),
          solid(oval(0, -4, 50), 'azure', { depth: 1.4 }),
          pair([flat('M5 -12L38 -26Q38 4 18 2Z', INK), put(burningEye('#ffffff'), 22, -9, 1, -38)]),
          line('M-15 24Q0 15 15 24', 3.4),
          halfRing(140, 0, 'gold', 'near'),
          put(gem('ruby', 15), -126, 14),
          put(gem('jade', 12), 112, 28),
          put(gem('ivory', 11), -62, -80),
        ],
        0,
        -20,
      ),
    ],
  },
}
