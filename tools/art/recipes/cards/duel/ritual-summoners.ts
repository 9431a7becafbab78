import { icon } from '../../../draw/icon'
import { flat, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { chamfered, lancet, oval, rect, star, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { claw, fist, skull } from '../../../props/anatomy'
import { candle, feather, halo, sun } from '../../../props/holy'
import { crack, flame, gem, mote, starburst, strewn } from '../../../props/light-and-debris'
import { arm, face, longBone, mop, robe, stole } from '../../../props/people'

export const votiveWisp: Art = [
  glow(0, 10, 130, '#9ff4ff99'),
  flame('azure', '#9ff4ff'),
  pair(put(gem('void', 9), 19, 28)),
  flat(oval(0, 50, 5, 6), INK),
]

export const RITUAL_SUMMONERS: Readonly<Record<string, CardRecipe>> = {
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
  'procession-marshal': {
    hue: 'ritual',
    pattern: 'rays',
    focus: [0, -30],
    subject: [
      put(votiveWisp, -146, 66, 0.44),
      put(votiveWisp, 150, 90, 0.44),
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
  'votive-wisp': {
    hue: 'ritual',
    pattern: 'rings',
    focus: [0, -10],
    subject: [
      solid(symmetric('M0 86L62 86Q62 132 30 140L0 140'), 'ruby'),
      solid(oval(0, 86, 62, 12), 'ivory'),
      line('M0 86V56', 5),
      pair(solid(taper('50 20 78 14 88 -14', 22, 14, 0), 'azure', { line: 0.5, depth: 0 })),
      put(votiveWisp, 0, -16, 1.02),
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
