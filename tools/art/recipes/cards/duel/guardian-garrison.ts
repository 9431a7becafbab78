import {
  around,
  flat,
  flip,
  glow,
  line,
  pair,
  put,
  solid,
  stretch,
  trim,
  type Art,
} from '../../../draw/layers'
import { INK, type Material } from '../../../draw/palette'
import { lancet, oval, rect, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { fist, folds, skull } from '../../../props/anatomy'
import { chain, spear } from '../../../props/arms'
import { gloom } from '../../../props/atmosphere'
import { pane } from '../../../props/feathers-and-cloth'
import { bell, candle, seal, sun } from '../../../props/holy'
import { bar, etch, hoop, rod, shade, shine, woodGrain } from '../../../props/item-details'
import { cloud, drop, gem, slash, starburst } from '../../../props/light-and-debris'
import { arm, armour, face, fringe, locks, longBone, nimbus, robe } from '../../../props/people'
import { rock } from '../../../props/ruins'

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

export const GUARDIAN_GARRISON: Readonly<Record<string, CardRecipe>> = {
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
  'rood-screen': {
    hue: 'guardian',
    pattern: 'rays',
    focus: [0, -30],
    subject: [
      put(starburst('gold'), 0, -112, 0.34),
      pair([put(candle(40), 70, -72, 0.7), solid(lancet(136, -112, 24, 270, 50), 'wood')]),
      solid(rect(-140, -66, 280, 220), 'leather', { inside: woodGrain }),
      bar(0, -70, 300, 20, 'gold'),
      pair([
        pane(lancet(98, -40, 32, 100), { hue: 'guardian', pattern: 'lattice', focus: [114, 0] }, 90),
        put([trim(oval(0, 0, 23), 'wood'), around(4, flat(oval(0, -9, 7), '#ecbc55'))], 114, 104),
        put(
          [
            solid(oval(0, 0, 38), 'gold'),
            trim(oval(0, 0, 30), 'light', [
              around(10, line('M0 -14V-30', 1.6)),
              trim(oval(-3, 2, 16), 'azure'),
              flat(oval(-3, 2, 8), INK),
            ]),
          ],
          48,
          -10,
        ),
        rod('8 -26 48 -44 92 -54', 'wood', 20, 22, 8),
      ]),
      solid('M-8 -24H8L18 34L0 42L-18 34Z', 'wood'),
      solid('M-84 150V108Q-80 50 0 50Q80 50 84 108V150Z', 'gold'),
      solid('M-72 150V108Q-68 62 0 62Q68 62 72 108V150Z', 'void', {
        inside: [
          times(6, (index) => trim(`M${index * 24 - 68} 56h16v56l-8 16l-8 -16Z`, 'ivory')),
          bar(0, 92, 150, 7, 'iron'),
        ],
      }),
    ],
  },
  'pillar-recluse': {
    hue: 'guardian',
    pattern: 'waves',
    focus: [0, -40],
    subject: [
      put(cloud('crystal'), -140, 60, 0.56),
      solid(rect(-42, 90, 84, 70), 'bone', { inside: etch('M-26 90v70M-9 90v70M9 90v70M26 90v70', 3) }),
      put(cloud('ivory'), 124, 128, 0.72),
      put(cloud('ivory'), -110, 146, 0.6),
      arm('26 -4 72 -14 80 -62', 'plum', 'fair', put(rock('ember'), 82, -90, 0.8, -14), 26),
      solid(
        'M-22 -26C-56 -16 -52 20 -50 34C-90 40 -86 72 -56 72H56C86 72 90 40 50 34C52 20 56 -16 22 -26Z',
        'plum',
        { inside: folds(9, '-64 48 -10 60 40 46', '20 0 24 20 16 44') },
      ),
      put(
        [
          put(nimbus('gold'), 0, -8, 0.98),
          locks('steel', 'fair'),
          face('fair', 'cross', etch('M-14 14l-6 12M16 14l6 12', 1.4)),
          fringe('steel'),
        ],
        -4,
        -62,
        1,
      ),
      rod('-42 4 -56 30 -22 38', 'plum', 24, 22),
      put(fist('fair'), -14, 38, 0.65),
      pair([trim(oval(26, 68, 17, 8), 'fair')]),
      bar(0, 96, 120, 24, 'bone'),
      pair(
        put(
          [solid(oval(0, 0, 20), 'gold'), line('M0 0a3 3 0 0 1 6 0a7 7 0 0 1 -14 0a11 11 0 0 1 22 0', 2)],
          62,
          104,
        ),
      ),
      bar(0, 80, 176, 15, 'ivory'),
    ],
  },
  'gate-bailiff': {
    hue: 'guardian',
    pattern: 'rings',
    focus: [0, -30],
    subject: [
      times(4, (row) => bar(0, row * 52 - 122, 420, 10, 'iron')),
      times(8, (index) => trim(`M${index * 52 - 188} -150h12V64l-6 22l-6 -22Z`, 'iron')),
      put(stretch(robe('crimson', pair(trim('M14 -14L40 -6L30 220H12Z', 'ivory'))), 1.4, 1), 0, 30),
      chain('-58 40 -34 80 0 94 34 80 58 40', 11, 0.8, 'gold'),
      put(seal('gold'), 0, 110, 0.24),
      put(
        [
          solid(oval(0, 30, 38, 24), 'fair'),
          stretch(face('fair', 'cross', pair(glow(22, 14, 16, '#e0506099'))), 1.16, 1),
          pair(rod('0 19 20 22 36 38', 'ember', 11, 17, 4)),
          trim(oval(0, 11, 9, 8), 'rose'),
          rod('26 -48 54 -72 84 -62', 'ivory', 5, 20, 0),
          solid('M-40 -22C-76 -44 -40 -70 0 -68C40 -70 76 -44 40 -22Q0 -32 -40 -22Z', 'night', {
            inside: trim('M-50 -30Q0 -42 50 -30V-10H-50Z', 'gold'),
          }),
        ],
        0,
        -28,
        1.25,
      ),
      arm(
        '-70 70 -104 112 -92 78',
        'crimson',
        'fair',
        [rod('-88 104 -112 -30', 'wood', 14, 30), put(bar(0, 0, 38, 18, 'gold'), -110, -20, 1, -10)],
        34,
      ),
      arm(
        '70 70 108 96 104 44',
        'crimson',
        'fair',
        [
          chain('112 50 128 84', 3, 0.8, 'steel'),
          hoop(134, 108, 22, 14, 'steel'),
          hoop(104, 14, 22, 14, 'steel'),
        ],
        34,
      ),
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
  'ensign-of-noon': {
    hue: 'guardian',
    pattern: 'shards',
    focus: [30, -60],
    subject: [
      gloom('#140c3c99'),
      solid(
        'M-84 -124C-20 -150 50 -100 110 -122Q150 -134 188 -116L146 -66L190 -10C130 -30 100 20 40 0Q-20 -20 -74 -4Z',
        'gold',
      ),
      solid(
        'M-80 -114C-20 -140 50 -90 110 -112Q144 -122 170 -112L134 -66L168 -23C120 -32 96 8 42 -10Q-20 -30 -72 -14Z',
        ['#e6fbff', '#7fdcff', '#3fb0f5'],
        {
          line: 0.5,
          depth: 0.6,
          inside: [folds(12, '20 -130 28 -70 20 -10', '124 -120 118 -70 126 -20'), put(sun(), 76, -58, 0.5)],
        },
      ),
      put(armour('gold', 'ivory', 'ivory'), -4, 50, 0.98),
      put(
        [
          locks('night', 'umber'),
          face('umber', 'eager'),
          fringe('night'),
          trim('M-38 -26Q0 -42 38 -26V-17Q0 -33 -38 -17Z', 'gold'),
          put(starburst('gold'), 0, -32, 0.15),
        ],
        -6,
        -6,
        1.08,
        -4,
      ),
      arm('-58 80 -84 108 -72 54', 'gold', 'umber', [
        rod('-64 160 -84 -126', 'wood', 10, 9),
        put(gem('gold', 11), -84, -130),
      ]),
    ],
  },
  'lay-brother': {
    hue: 'guardian',
    pattern: 'scales',
    focus: [0, -20],
    subject: [
      put(shovel, 46, 40, 1.15, -50),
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
      arm('72 66 108 112 92 82', 'leather', 'fair', rod('40 36 124 106', 'leather', 11, 11), 32),
    ],
  },
}
