import { flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import type { Material } from '../../../draw/palette'
import { oval, rect, symmetric, taper } from '../../../draw/paths'
import type { CardRecipe } from '../../../painters/card'
import { fist, folds, skull } from '../../../props/anatomy'
import { spear } from '../../../props/arms'
import { bell } from '../../../props/holy'
import { bar, etch, rod, shade, shine } from '../../../props/item-details'
import { drop, gem, slash } from '../../../props/light-and-debris'
import { arm, armour, face, longBone, robe } from '../../../props/people'

const sallet = (metal: Material): Art => [
  solid(symmetric('M0 -70Q40 -64 40 -24L0 -24'), metal, { inside: etch('M0 -70V-24') }),
  solid(symmetric('M0 -34L40 -30L56 -12Q30 -20 0 -19'), metal, { depth: 0.5 }),
]

/** Tools stand on the origin, about 170 tall. */
const haft: Art = trim(rect(-5, -110, 10, 190), 'leather')
const shovel: Art = [
  haft,
  solid(symmetric('M0 -176Q32 -160 30 -108L8 -104L6 -88L0 -88'), 'steel', {
    inside: shade(rect(0, -180, 40, 100)),
  }),
]
const pitchfork: Art = [
  haft,
  rod('0 -100 0 -174', 'steel', 10, 8, 1),
  pair(rod('0 -108 22 -120 24 -170', 'steel', 10, 8, 1)),
]
const broom: Art = [
  haft,
  solid('M-9 -100L-30 -166Q0 -178 30 -166L9 -100Z', 'amber', {
    inside: etch('M-4 -104L-16 -170M0 -104V-174M4 -104L16 -170'),
  }),
  bar(0, -108, 28, 9, 'ruby'),
]
const fryingPan: Art = [
  haft,
  solid(oval(0, -130, 36), 'iron'),
  trim(oval(0, -130, 21, 19), 'ivory'),
  put(gem('amber', 9), 2, -130),
]

const raised = (tool: Art): Art => [
  tool,
  solid(taper('-16 60 -8 -20', 44, 32), 'wood'),
  put(fist('fair'), 0, -36, 0.95),
]

export const GUARDIAN_MUSTER: Readonly<Record<string, CardRecipe>> = {
  'change-the-guard': {
    hue: 'guardian',
    pattern: 'arcade',
    focus: [0, -40],
    subject: [
      line(
        'M-196 -140L-110 -40M-196 -70L-110 -40M-130 -146L-110 -40M-196 -110Q-160 -100 -160 -146M-170 -62Q-150 -80 -160 -98Q-136 -92 -124 -112',
        1.6,
        '#ffffffcc',
      ),
      put(armour('bronze', 'tomb', 'tomb'), -96, 44, 0.86, 4),
      put([put(skull('bone', '#62c4f5'), 0, 4, 0.48), sallet('bronze')], -90, -14, 1.05, 12),
      put(armour('steel', 'gold', 'ruby'), 96, 44, 0.86, -4),
      put(
        [face('umber', 'glad'), sallet('steel'), rod('0 -68 20 -96 56 -84', 'ruby', 8, 26, 0)],
        92,
        -16,
        1.05,
        -8,
      ),
      put(drop('azure'), 146, -8, 0.11),
      put(spear(), 0, -6, 1),
      longBone('-56 84 -14 70', 11),
      put(fist('bone'), -4, 66, 0.8),
      rod('60 72 44 60 12 24', 'steel', 26, 22),
      put(flip(fist('umber')), 4, 18, 0.85),
    ],
  },
  'muster-bell': {
    hue: 'guardian',
    pattern: 'rings',
    focus: [0, -60],
    subject: [
      pair([slash('84 -116 104 -76 96 -34', 11), slash('114 -132 138 -84 132 -36', 9)]),
      bar(0, -134, 170, 22, 'wood'),
      put(bell('gold'), 14, -54, 0.84, -16),
      put(raised(shovel), -150, 150, 0.9, -4),
      put(raised(fryingPan), -62, 172, 0.86, -8),
      put(raised(broom), 70, 176, 0.86, 10),
      put(raised(pitchfork), 146, 150, 0.9, 5),
    ],
  },
  'lay-brother': {
    hue: 'guardian',
    pattern: 'scales',
    focus: [0, -20],
    subject: [
      put(
        stretch(
          robe('leather', [
            trim(taper('-70 96 0 106 70 96', 9), 'bone'),
            trim(rect(-44, 52, 24, 24), 'bone', etch('M-44 58h6M-44 68h6M-26 58h6M-26 68h6')),
          ]),
          1.2,
          1,
        ),
        14,
        36,
      ),
      solid('M-42 30Q14 0 70 30Q60 70 14 72Q-32 70 -42 30Z', 'wood', {
        inside: folds(7, '-24 40 14 58 52 40'),
      }),
      put(
        [
          pair(trim(oval(39, 4, 8, 12), 'fair')),
          stretch(
            face('fair', 'eager', [pair(glow(21, 16, 15, '#e0506088')), shine('-18 -34 -6 -40 8 -39', 5)]),
            1.12,
            1.04,
          ),
          trim(
            'M-41 -4L-40 -28Q0 -38 40 -28L41 -4L32 -20L22 -18L14 -24L2 -20L-8 -25L-20 -19L-31 -21Z',
            'wood',
          ),
        ],
        16,
        -22,
        1.25,
        6,
      ),
      arm('-40 66 -80 110 -60 70', 'leather', 'fair', put(shovel, -58, 62, 1.05, -8), 32),
      arm('72 66 70 124 -50 116', 'leather', 'fair', [], 30),
    ],
  },
}
