import { icon } from '../../../draw/icon'
import { glass } from '../../../draw/glass'
import { flat, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { chamfered, lancet, oval, rect, star, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { claw, fist, folds, skull } from '../../../props/anatomy'
import { crack, drop, fissure, flame, gem, mote, splinter, starburst, strewn } from '../../../props/effects'
import { candle, corona, feather, halo, sun } from '../../../props/holy'
import {
  arm,
  beard,
  face,
  fringe,
  longBone,
  mop,
  nimbus,
  palm,
  pinion,
  robe,
  stole,
  veil,
} from '../../../props/people'
import { coin, coinStack, lantern } from '../../../props/vessels'

const note: Art = trim(`${oval(-8, 18, 12, 9)}M0 18V-26Q20 -18 20 0Q12 -10 5 -10V18Z`, 'light')

const wisp: Art = [
  glow(0, 10, 130, '#9ff4ff99'),
  flame('azure', '#9ff4ff'),
  pair(put(gem('void', 9), 19, 28)),
  flat(oval(0, 50, 5, 6), INK),
]

export const RITUAL_CARDS: Readonly<Record<string, CardRecipe>> = {
  'taper-bearer': {
    hue: 'ritual',
    pattern: 'arcade',
    focus: [50, -90],
    subject: [
      put(
        robe('crimson', trim('M-90 -20H90V70L60 84L40 70L20 86L0 72L-20 86L-40 70L-60 84L-90 70Z', 'ivory')),
        -22,
        58,
        0.8,
      ),
      put(stretch(solid(star(14, 46, 37), 'ivory'), 1, 0.45), -22, 56),
      put([face('fair', 'eager'), mop('wood')], -24, 0, 1.15, -7),
      arm(
        '14 84 36 116 56 92',
        'ivory',
        'fair',
        [put(candle(190), 58, 96, 0.88), put(flame(), 58, -98, 0.36), trim(oval(58, 72, 28, 7), 'bronze')],
        24,
      ),
    ],
  },
  'feed-the-altar': {
    hue: 'ritual',
    pattern: 'spiral',
    focus: [0, -60],
    subject: [
      put(flame('ruby', '#ff9a5e'), 0, -56, 0.82),
      pair(put(pinion('ivory', 'bone'), 18, -14, 0.7, -4)),
      put(flame('ruby', '#ff9a5e'), 0, -36, 0.56),
      solid('M-104 10H104L116 150H-116Z', 'iron'),
      solid('M-82 44Q0 60 82 44Q70 124 0 126Q-70 124 -82 44Z', 'void', {
        inside: [
          glow(0, 110, 70, '#dc3048'),
          times(7, (index) => [
            trim(`M${index * 24 - 84} 40l12 40l12 -40Z`, 'ivory'),
            trim(`M${index * 24 - 72} 130l12 -32l12 32Z`, 'ivory'),
          ]),
        ],
      }),
      solid(chamfered([-134, -8, 268, 32], 8), 'stone', {
        inside: trim('M-50 -10H50V10Q40 30 34 10L10 8Q0 34 -10 8Q-40 22 -50 4Z', 'ruby'),
      }),
      pair(put(candle(50), 112, -8, 0.8)),
    ],
  },
  'ash-cantor': {
    hue: 'ritual',
    pattern: 'rings',
    focus: [0, -10],
    subject: [
      put(robe('night', [stole('stone'), fissure('0 -10 -4 30 4 60', 3, '#ff6a2e')]), -6, 40),
      put(
        [
          put(flame(), 0, -30, 0.5),
          face('stone', 'singing', [
            fissure('-14 -44 -4 -26 -12 -12', 1.4, '#ff6a2e'),
            fissure('30 6 18 16 22 34', 1.2, '#ff6a2e'),
          ]),
          glow(0, 30, 15, '#ff8f2e'),
        ],
        -8,
        -12,
        1.4,
        -10,
      ),
      put(icon('open-book', 'ivory'), -4, 120, 0.62),
      put(note, 76, -20, 1.1, 12),
      put(note, 92, -86, 0.9, -8),
      put(note, -88, -76, 0.9, -14),
      put(note, 146, -44, 0.7),
      strewn(splinter('iron'), 10, [-60, -136, 120, 40], 0.09),
    ],
  },
  'epitaph-scribe': {
    hue: 'ritual',
    pattern: 'lattice',
    focus: [0, -40],
    subject: [
      put(robe('teal'), 8, 10, 0.9),
      put(
        [
          veil('teal'),
          solid(oval(0, 0, 39, 52), 'ivory'),
          put(face('umber', 'sly'), 0, 3, 0.92),
          trim('M-38 -22Q0 -32 38 -22L34 -42Q0 -56 -34 -42Z', 'ivory'),
        ],
        6,
        -52,
        1.08,
        -8,
      ),
      put(
        solid(symmetric('M0 -62C36 -62 56 -40 56 -10L56 90L0 90'), 'stone', {
          inside: [
            put(skull('stone', '#00000000'), 0, -30, 0.2),
            line('M-36 2H36M-36 20H36M-36 38H4', 4, `${INK}aa`),
          ],
        }),
        -42,
        88,
        1,
        -8,
      ),
      arm('54 36 84 92 52 100', 'teal', 'umber', put(icon('quill', 'ivory'), 78, 48, 0.86, -16), 25),
    ],
  },
  'alms-wraith': {
    hue: 'ritual',
    pattern: 'waves',
    focus: [0, -30],
    subject: [
      solid(
        'M-30 -30C-80 -10 -90 40 -170 40L-120 66L-176 104L-100 102L-116 146L-40 124L0 150L40 124L84 146C70 90 90 20 40 -26Z',
        'tomb',
        {
          depth: 1.5,
          inside: folds(12, '-30 10 -70 60 -130 90', '0 20 -10 80 -40 130', '40 10 50 70 60 130'),
        },
      ),
      put(
        [
          solid('M-70 -76C0 -90 54 -50 50 10Q44 50 0 64Q-50 50 -50 0Q-46 -50 -70 -76Z', 'tomb'),
          solid(oval(2, 4, 35, 48), 'void'),
          put(skull('crystal', '#4dffd0'), 2, 6, 0.38),
        ],
        0,
        -52,
        1.05,
        8,
      ),
      pair(put(claw('crystal'), 44, 122, 0.75, 20)),
      solid('M-88 60Q-60 98 0 98Q60 98 88 60Z', 'bronze'),
      solid(oval(0, 60, 90, 16), 'gold'),
      put(coinStack(3), -26, 56, 0.55),
      put(coinStack(2), 28, 58, 0.55),
      put(coin, 76, 4, 0.14),
      put(coin, 96, -40, 0.11),
    ],
  },
  'glad-martyr': {
    hue: 'ritual',
    pattern: 'scales',
    focus: [0, -40],
    subject: [
      solid(lancet(-88, -142, 176, 300), 'azure', {
        inside: glass({ hue: 'guardian', pattern: 'rays', focus: [0, -40] }, 190),
      }),
      put(nimbus('gold'), 4, -42),
      pair([solid(taper('44 50 80 76 90 36', 28, 28, 24), 'ivory'), put(palm('fair'), 90, 34, 0.7, 10)]),
      put(robe('ivory', trim('M-70 90L70 120V150L-70 120Z', 'ruby')), 0, 20, 0.88),
      put(
        [
          face('fair', 'glad', pair(flat(oval(22, 14, 8, 5), '#ff6a6a77'))),
          put(stretch(beard('leather', 58), 1, 0.7), 0, 22),
          trim('M-13 24Q0 28 13 24Q0 44 -13 24Z', 'light'),
          fringe('leather'),
        ],
        4,
        -34,
        1.05,
        12,
      ),
      [
        [-18, 62, -62],
        [22, 78, 112],
        [-8, 104, -112],
      ].map(([x = 0, y = 0, turn = 0]) =>
        put(
          [
            flat(oval(0, 0, 8), '#c9364a'),
            trim(rect(-2.5, -70, 5, 70), 'wood'),
            pair(trim('M2 -50L12 -62V-84L2 -72Z', 'ruby')),
          ],
          x,
          y,
          1,
          turn,
        ),
      ),
    ],
  },
  'light-every-candle': {
    hue: 'ritual',
    pattern: 'rose',
    focus: [0, -50],
    subject: [
      [3, 4, 7].map((count, tier) => [
        solid(rect(-count * 27 - 6, tier * 66 - 8, count * 54 + 12, 80), 'night', {
          inside: trim(rect(-200, tier * 66 - 8, 400, 9), 'gold'),
        }),
        times(count, (index) => {
          const height = 34 + ((index * 29 + 9) % 37) - tier * 6
          return put(
            [candle(height), put(flame(), 0, -height - 24, 0.27)],
            (index - (count - 1) / 2) * 54,
            tier * 66 - 8,
            0.9,
          )
        }),
      ]),
    ],
  },
  'procession-marshal': {
    hue: 'ritual',
    pattern: 'rays',
    focus: [0, -30],
    subject: [
      put(wisp, -146, 66, 0.44),
      put(wisp, 150, 90, 0.44),
      put(robe('plum', stole('gold')), -24, 36),
      put(
        [
          pair(times(4, (curl) => trim(oval(38 + curl * 2, curl * 18 - 14, 15, 11), 'ivory'))),
          face('fair', 'sly'),
          pair(trim(taper('0 20 16 24 32 18 34 6', 8, 11, 0), 'night')),
          put(feather(60, 'ivory'), 0, -56, 1, -20),
          solid(symmetric('M0 -72L46 -58L36 -24L0 -30'), 'plum', {
            inside: trim(rect(-50, -40, 100, 9), 'gold'),
          }),
        ],
        -28,
        -18,
        1.15,
      ),
      arm('20 66 40 108 62 88', 'plum', 'ivory', [
        trim(rect(60, -120, 8, 280), 'wood'),
        solid('M26 -100H102V10L64 -12L26 10Z', 'crimson', { inside: put(sun(), 64, -58, 0.3) }),
        trim(chamfered([18, -106, 92, 9], 3), 'gold'),
        put(starburst('gold'), 64, -124, 0.18),
      ]),
    ],
  },
  'shambling-ossuary': {
    hue: 'ritual',
    pattern: 'shards',
    focus: [0, -20],
    subject: [
      pair([longBone('40 70 70 104', 17), longBone('70 108 54 156', 16)]),
      longBone('-64 -20 -112 14', 14),
      longBone('-112 16 -100 66', 12),
      put(claw('bone'), -100, 68, 0.6, 170),
      longBone('64 -10 108 -20', 14),
      put(claw('bone'), 110, -22, 0.75, 6),
      put(
        [
          solid(rect(-70, -50, 140, 138), 'tomb', { inside: crack('-70 40 -50 56 -60 88', 2) }),
          solid(lancet(-54, -52, 108, 128, 50), 'void', {
            inside: [
              [-34, 56],
              [0, 58],
              [34, 56],
              [-30, 18],
              [32, 18],
            ].map(([x = 0, y = 0]) => put(skull('bone', '#00000000'), x, y, 0.22, x / 2)),
          }),
          put(skull('bone', '#4dffd0'), 0, -6, 0.4),
          solid(symmetric('M0 -122L92 -48L80 -36L0 -66'), 'teal'),
          put(starburst('gold'), 0, -88, 0.16),
        ],
        0,
        -4,
        1,
        -7,
      ),
    ],
  },
  'precentor-of-dusk': {
    hue: 'ritual',
    pattern: 'waves',
    focus: [0, -10],
    turn: 90,
    subject: [
      times(11, (index) =>
        put(
          solid(chamfered([-13, -40 - Math.abs(index - 5) * 18, 26, 300], 4), 'iron', {
            depth: 0.6,
            inside: flat(lancet(-6, 20, 12, 20), INK),
          }),
          index * 30 - 150,
          0,
        ),
      ),
      put(corona('ruby', 'ember'), 0, -24, 0.98),
      put(robe('plum', stole('ember')), 0, 40, 1.05),
      put(
        [
          face('shade', 'singing'),
          solid(symmetric('M0 -108Q50 -68 35 -22L0 -26'), 'night', {
            inside: [trim(rect(-44, -36, 88, 14), 'gold'), put(sun(), 0, -62, 0.22)],
          }),
        ],
        0,
        -10,
        1.1,
      ),
      pair([solid(taper('50 70 84 104 84 54', 32, 38, 30), 'plum'), put(palm('shade'), 84, 50, 0.8, -8)]),
    ],
  },
  'mother-of-vigils': {
    hue: 'ritual',
    pattern: 'rose',
    focus: [0, -40],
    subject: [
      solid(symmetric('M0 -88C60 -88 60 -10 90 30Q130 80 150 150L0 150'), 'navy', {
        depth: 1.6,
        inside: [
          pair(folds(14, '50 0 84 70 104 150')),
          strewn(flat(star(4, 8, 2), '#ffe27a'), 30, [-140, -20, 280, 170], 1, 0),
        ],
      }),
      solid(symmetric('M0 -72C44 -72 44 -10 40 20L60 150L0 150'), 'ivory', {
        inside: pair(line('M40 20L58 150', 9, '#ecbc55')),
      }),
      put(face('umber', 'serene', put(drop('light'), 17, 14, 0.06)), 0, -24),
      times(5, (index) =>
        put(
          candle(index === 2 ? 58 : 44),
          index * 21 - 42,
          Math.abs(index - 2) * 7 - 76,
          0.56,
          index * 8 - 16,
        ),
      ),
      trim(taper('-48 -54 0 -72 48 -54', 13), 'gold'),
      glow(0, 90, 90, '#ffb04d'),
      put(lantern(), 0, 86, 0.58),
      pair(put(palm('umber'), 46, 140, 0.8, -22)),
    ],
  },
  'votive-wisp': {
    hue: 'ritual',
    pattern: 'rings',
    focus: [0, -10],
    subject: [
      solid(symmetric('M0 86L62 86Q62 132 30 140L0 140'), 'ruby'),
      solid(oval(0, 86, 62, 12), 'ivory'),
      line('M0 86V56', 5),
      pair(solid(taper('50 20 78 14 88 -14', 22, 14, 0), 'azure', { line: 0.5, depth: 0 })),
      put(wisp, 0, -16, 1.02),
      strewn(mote('#9ff4ff'), 8, [-150, -120, 300, 200], 0.16),
    ],
  },
  'loosed-relic': {
    hue: 'ritual',
    pattern: 'spiral',
    focus: [0, -20],
    subject: [
      put(halo('azure', 14), -10, -44, 0.84, -30),
      put(icon('ribcage', 'bone'), -10, 92, 0.7, -8),
      longBone('36 62 76 76', 12),
      longBone('62 96 90 -60', 19),
      put(fist('bone'), 68, 56, 0.85, 10),
      longBone('-56 66 -96 84', 12),
      put(claw('bone'), -96, 80, 0.6, -20),
      put(
        [
          skull('bone', '#3f9cf0'),
          trim('M-44 74L-22 108H22L44 74L30 86H-30Z', 'gold'),
          put(gem('ruby', 19), -35, 2),
          put(icon('crown', 'gold'), 14, -96, 0.62, 14),
        ],
        -14,
        -22,
        0.66,
        -12,
      ),
    ],
  },
}
