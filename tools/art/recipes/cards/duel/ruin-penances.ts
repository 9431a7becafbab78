import { copies, rounded } from '../../../draw/arrange'
import { around, flat, flip, glow, line, pair, put, solid, trim, type Art } from '../../../draw/layers'
import { INK, type Material } from '../../../draw/palette'
import {
  chamfered,
  jagged,
  lancet,
  onCurve,
  oval,
  points,
  polygon,
  rect,
  star,
  symmetric,
  taper,
} from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { burningEye, fist, folds, limb, sabaton } from '../../../props/anatomy'
import { smoke } from '../../../props/atmosphere'
import { alongCurve } from '../../../props/feathers-and-cloth'
import { writing } from '../../../props/furnishings'
import { chapel, halo } from '../../../props/holy'
import { at, bar, etch, glint, rod, shade, shine } from '../../../props/item-details'
import { cloud, crack, drop, fissure, gem, slash, strewn } from '../../../props/light-and-debris'
import { arm, beard, face, pinion, robe } from '../../../props/people'
import { column, rock } from '../../../props/ruins'
import { coin, coinStack } from '../../../props/vessels'

const finger = (skin: Material, height: number, band: Material): Art => [
  solid(rounded(`0 0 1 ${-height / 2} 0 ${-height}`, 36, 31), skin, {
    inside: [
      trim(chamfered([-9, -height - 8, 18, 24], 6), 'ivory'),
      etch(`M-9 ${-height * 0.6}h18m-18 6h18`),
    ],
  }),
  bar(0, -12, 44, 26, band),
]

const buttress: Art = [
  put(pinion('ivory'), 34, -20, 0.56, -6),
  solid('M-64 -70L14 -26V-56H46V84H14V40Q4 -26 -64 -44L-56 -56Z', 'bone', {
    inside: etch('M14 -20h32M14 8h32M14 34h32M14 60h32M-34 -54l-6 18M-8 -40l-10 18', 1.4),
  }),
  solid('M9 -56L30 -112L51 -56Z', 'navy', { depth: 0.5 }),
]

const BRIAR = '-170 136 -90 70 -20 22 50 -40 150 -112'

export const RUIN_PENANCES: Readonly<Record<string, CardRecipe>> = {
  'pawn-the-relics': {
    hue: 'ruin',
    pattern: 'lattice',
    focus: [30, 0],
    subject: [
      rod('-200 -122 -120 -126 -76 -116 -72 -136', 'iron', 11, 9, 4),
      line('M-158 -122V-80M-128 -122V-36M-98 -122V-80', 4),
      at('-158 -74 -98 -74 -128 -28', gem('gold', 23)),
      solid(lancet(-72, -116, 220, 220, 110), 'gold'),
      solid(lancet(-60, -102, 196, 200, 100), 'navy', { inside: glow(38, 0, 100, '#62c4f566') }),
      put(finger('bone', 96, 'gold'), -30, 84, 1, -4),
      put(finger('bone', 128, 'gold'), 16, 84),
      put(finger('bone', 112, 'gold'), 62, 84, 1, 2),
      put([finger('rose', 84, 'ivory'), flat(oval(4, -10, 10, 8), '#dc3048')], 108, 84, 1, 7),
      bar(38, 100, 246, 34, 'oldGold'),
      at('-30 100 16 100 62 100', gem('azure', 8)),
      put(drop('ruby'), 112, 112, 0.18),
      put(coinStack(4), -136, 116, 0.85),
      put(coin, -96, 120, 0.2),
    ],
  },
  'crater-squatter': {
    hue: 'ruin',
    pattern: 'rings',
    focus: [0, -30],
    subject: [
      put(halo('gold', 17), -122, 0, 0.72, -50),
      solid('M-160 50L-140 8L-110 20L-80 -4L-30 10L40 -2L90 10L124 -4L160 50Z', 'obsidian'),
      flat(oval(0, 44, 138, 26), INK),
      smoke('116 -56 128 -90 160 -120', 7, 22, 'stone', '#474060'),
      rod('100 50 100 -6 116 -18 116 -50', 'iron', 17, 17),
      trim('M98 -48L116 -66L134 -48Z', 'iron'),
      put(robe('leather'), -8, 10, 0.95),
      put(
        [
          face('fair', 'cross'),
          beard('ivory', 78),
          trim(oval(0, 12, 10, 9), 'rose'),
          put(
            [
              bar(62, -30, 56, 9, 'wood'),
              solid('M-38 -22L-34 -66H34L38 -22Z', 'steel', { inside: etch('M10 -60l8 12l-6 8') }),
              bar(0, -23, 86, 9, 'steel'),
            ],
            0,
            0,
            1,
            -8,
          ),
        ],
        -8,
        -46,
        1.15,
      ),
      solid('M-210 160L-162 40L-128 58L-96 48L-60 66L-20 58L30 66L70 52L110 60L160 38L210 160Z', 'stone', {
        depth: 1.6,
        inside: [
          fissure('-128 58 -140 100 -128 146', 2, '#ff8f2e'),
          fissure('110 60 124 100 150 140', 2, '#ff8f2e'),
          crack('-60 66 -76 130', 2),
        ],
      }),
      at('-66 58 54 56', put(fist('fair'), 0, 0, 0.95, 90)),
      solid(lancet(-38, 70, 72, 90, 40), 'bone', { depth: 0.4 }),
      solid(lancet(-29, 79, 54, 80, 32), 'teal', { inside: etch('M-12 80v70M6 80v70') }),
      put(gem('gold', 5), 15, 120),
    ],
  },
  'goad-of-thorns': {
    hue: 'ruin',
    pattern: 'rays',
    focus: [0, 0],
    subject: [
      solid(taper('110 190 10 50', 84, 56), 'ivory', { inside: folds(10, '20 70 90 170') }),
      solid(taper('22 66 -14 22', 46, 46), 'fair'),
      alongCurve(BRIAR, 15, (index) =>
        put(trim('M-11 0Q-4 -26 8 -54Q6 -20 12 0Z', 'ivory'), 0, 0, 1, index % 2 ? 72 : -80),
      ),
      solid(taper(`${BRIAR} 182 -136`, 20, 26, 22, 0), 'teal', {
        inside: etch('M-160 124L-90 72M30 -20L130 -96'),
      }),
      rod('-170 120 -120 110 -84 52 -30 40 30 -40 84 -54 130 -108', 'wood', 6, 11, 9, 3),
      put(flip(fist('fair')), -16, 20, 2.1, 50),
      copies(drop('ruby'), [-46, 86, 0.17], [-30, 124, 0.13]),
      flat(taper('-30 24 -44 44 -44 62', 4, 9, 5), '#b01530'),
      glint(160, -118, 0.4),
    ],
  },
  'hairshirt-zealot': {
    hue: 'ruin',
    pattern: 'shards',
    focus: [0, -40],
    subject: [
      ['-80 -104 -124 -112 -156 -70', '-80 -104 -118 -92 -130 -40', '-80 -104 -130 -130 -176 -112'].map(
        (spine) => [rod(spine, 'bone', 5, 4), put(trim(star(5, 12, 5), 'steel'), ...onCurve(spine, 1).point)],
      ),
      arm('-44 44 -90 14 -82 -44', 'fair', 'fair', rod('-82 -20 -80 -108', 'wood', 12, 10), 26),
      (random) =>
        solid(
          polygon(jagged(random, points('-24 14 -62 28 -70 170 70 170 62 28 24 14 0 36 -24 14'), 7, 9)),
          'wood',
          {
            depth: 1.3,
            inside: [
              strewn(line('M0 0l3 13', 2, '#d9a468'), 70, [-66, 20, 132, 120], 1.2, 40),
              trim(taper('-76 118 0 126 76 118', 12), 'bone'),
            ],
          },
        ),
      put(
        [
          solid(star(13, 62, 40), 'night'),
          face('fair', 'alarmed', [
            line('M-16 -36l10 10M-8 -40l10 10', 2.2, '#b01530'),
            flat('M-36 14Q0 26 36 14V50H-36Z', '#2c1d3e55'),
          ]),
          trim(
            'M-15 22Q0 18 15 22Q14 42 0 42Q-14 42 -15 22Z',
            'crimson',
            flat(rect(-16, 16, 32, 10), '#fffdf2'),
          ),
          pair(line('M3 -13L29 -22', 5)),
        ],
        0,
        -36,
        1.2,
        -6,
      ),
      arm(
        '48 48 78 76 96 34',
        'fair',
        'fair',
        solid('M72 30H130Q120 80 140 124Q142 146 116 146H84Q96 130 86 110Q70 70 72 30Z', 'ivory', {
          depth: 0.5,
          inside: [put(writing(5, 36, 14), 86, 58), line('M100 130h28', 3, '#b01530')],
        }),
        26,
      ),
    ],
  },
  'shed-the-buttresses': {
    hue: 'ruin',
    pattern: 'waves',
    focus: [0, -30],
    subject: [
      pair([slash('44 110 80 84 110 40', 16), slash('44 50 66 30 84 0', 10)]),
      solid(symmetric('M0 -112L44 -46L44 -10L34 0L44 14L44 60L36 72L44 84L44 150L0 150'), 'stone', {
        inside: [
          times(9, (row) => etch(`M-50 ${row * 22 - 40}h100`, 1.2)),
          trim(lancet(-20, 56, 40, 100), 'ember'),
        ],
      }),
      trim(symmetric('M0 -132L56 -44L44 -38L0 -104'), 'navy'),
      put([trim(oval(0, 0, 27), 'azure', glow(0, 0, 26, '#ffffff')), around(8, line('M0 0V-27', 2))], 0, -14),
      pair([put(buttress, 108, 6, 0.92, 14), put(cloud('bone'), 84, 136, 0.56)]),
      strewn(rock('bone'), 7, [-150, 84, 300, 30], 0.26),
    ],
  },
  'runaway-bell': {
    hue: 'ruin',
    pattern: 'spiral',
    focus: [10, -10],
    subject: [
      [-50, 0, 46].map((y) => slash(`-196 ${y - 24} -130 ${y - 14} -60 ${y}`, 14)),
      rod('30 -112 -40 -124 -100 -96 -150 -116 -190 -100', 'bone', 8, 8),
      rod('-110 -98 -150 -116 -184 -104', 'azure', 12, 18, 12),
      put(cloud('bone'), -124, 116, 0.7),
      limb('-34 56 -52 104 -94 84', 20, 'iron'),
      put(sabaton('iron'), -112, 76, 0.8, 100),
      limb('10 70 62 92 70 126', 20, 'iron'),
      put(sabaton('iron'), 74, 142, 0.8, -16),
      put(
        [
          solid('M-58 -98L-46 -88L-60 -76H50L62 -84L48 -90L58 -100Z', 'wood'),
          solid(symmetric('M0 -76C42 -76 50 -44 52 -8C54 26 66 44 84 58L84 68Q40 80 0 80'), 'bronze', {
            depth: 1.6,
            inside: [
              trim('M-90 48Q0 70 90 48V58Q0 80 -90 58Z', 'gold'),
              trim('M-60 -54Q0 -42 60 -54V-46Q0 -34 -60 -46Z', 'gold'),
              shine('-28 -60 -40 0 -58 44'),
            ],
          }),
          put(
            [
              pair([flat('M5 -8L38 -24Q38 6 18 4Z', INK), put(burningEye('#ffd05a'), 22, -6, 0.9, -38)]),
              flat('M-28 20L-16 28L-8 20L2 28L12 20L20 27L30 18Q24 50 0 50Q-22 48 -28 20Z', INK),
            ],
            6,
            -2,
          ),
        ],
        12,
        -14,
        1.12,
        20,
      ),
      copies(rock('stone'), [150, 90, 0.5, 30], [166, 30, 0.32, -20], [138, -20, 0.22, 60]),
    ],
  },
  'sleeper-under-the-nave': {
    hue: 'ruin',
    pattern: 'arcade',
    focus: [0, -70],
    subject: [
      solid('M-210 -20L0 -96L210 -20V160H-210Z', 'void', { inside: glow(0, 30, 210, '#dc3434aa') }),
      solid('M-190 160C-170 60 -80 50 0 60C60 -10 190 -10 220 70V160Z', 'tomb', {
        depth: 2,
        inside: [fissure('120 14 140 60 126 120', 2, '#ff8f2e'), crack('180 30 170 90', 2)],
      }),
      put(
        [
          pair(
            solid(taper('46 -50 96 -56 114 -8 88 22 72 2', 42, 32, 20, 0), 'bone', {
              inside: etch('M78 -80L72 -36M104 -66L84 -34M128 -30L94 -22M126 10L96 -4'),
            }),
          ),
          solid(symmetric('M0 -82L46 -76L72 -40L70 20L56 40L50 84L20 100L0 100'), 'tomb', {
            depth: 2,
            inside: [fissure('-20 -84 -8 -56 -18 -36', 2, '#ff8f2e'), pair(shade('M72 10L36 30L50 84H80Z'))],
          }),
          line('M-58 -6Q-38 12 -16 -4M-50 3l-4 8M-36 6v9', 4),
          glow(36, -4, 54, '#ffb04d'),
          trim('M12 0Q34 -26 64 -10Q46 22 12 0Z', 'ember', [
            glow(37, -2, 20, '#ffffff'),
            flat(oval(37, -2, 4, 13), INK),
          ]),
          pair(solid('M2 -10L10 -30L70 -42L70 -22Z', 'stone', { depth: 0.5 })),
          solid('M-7 -14H7L22 30L0 38L-22 30Z', 'tomb', { line: 0.7 }),
          flat('M-38 70Q0 44 38 70Q0 78 -38 70Z', INK),
          pair(trim('M18 68L34 70L32 38Z', 'ivory')),
        ],
        -14,
        14,
        0.98,
        -16,
      ),
      put([put(chapel(), 0, -50, 0.48), bar(0, 0, 170, 20, 'stone')], 92, -54, 1, 20),
      put([put(column('bone', 110), -10, -8, 0.42), bar(0, 0, 170, 20, 'stone')], -112, -72, 1, -22),
      put(fist('tomb'), -122, 112, 2.1, 80),
      strewn(rock('stone'), 5, [-60, -132, 90, 40], 0.3),
    ],
  },
}
