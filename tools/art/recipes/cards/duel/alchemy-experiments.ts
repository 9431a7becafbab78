import { copies } from '../../../draw/arrange'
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
import { chamfered, oval, rect, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { fist } from '../../../props/anatomy'
import { sword } from '../../../props/arms'
import { gloom, smoke } from '../../../props/atmosphere'
import { seal, sun } from '../../../props/holy'
import { at, bar, etch, flask, rod, shine, woodGrain } from '../../../props/item-details'
import { cloud, flame, gem } from '../../../props/light-and-debris'
import { arm, armour, face, palm } from '../../../props/people'
import { pointingHand } from '../../../props/poses'
import { turnip } from '../../../props/turnip'
import { bottle, coinStack } from '../../../props/vessels'

const JAR = symmetric('M0 -92L56 -92L56 -78Q88 -68 88 -36L88 108Q88 130 62 130L0 130')
const spots: Art = at('-22 14 -12 -22 20 16 24 -20 -20 28 12 36 4 -16', flat(oval(0, 0, 3.4), '#d81f3c'))

const nightcap = (cloth: Material): Art => [
  solid('M-36 -26C-34 -80 40 -92 62 -40L36 -48V-26Z', cloth),
  bar(0, -29, 78, 14, 'ivory'),
  put(gem('ivory', 9), 62, -36),
]

/** A scale's pan, hung from the origin. */
const pan = (load: Art): Art => [
  line('M-46 92L0 0L46 92', 5),
  line('M-46 92L0 0L46 92', 2, '#ecbc55'),
  load,
  solid('M-56 90H56Q44 118 0 118Q-44 118 -56 90Z', 'gold'),
]

export const ALCHEMY_EXPERIMENTS: Readonly<Record<string, CardRecipe>> = {
  'jarred-homunculus': {
    hue: 'alchemy',
    pattern: 'arcade',
    focus: [0, 0],
    subject: [
      bar(0, 140, 420, 24, 'wood'),
      put(bottle('slim', 'violet'), -140, 76, 0.52),
      put(bottle('cone', 'ruby'), 142, 88, 0.44),
      solid(JAR, 'teal', {
        inside: [
          solid('M-90 -56q45 -10 90 0t90 0V140H-90Z', 'amber', { line: 0.4, depth: 0 }),
          pair([
            rod('14 84 44 90 30 116', 'rose', 20, 14),
            trim(oval(36, 118, 15, 7), 'rose'),
            rod('16 46 48 62 62 38', 'rose', 15, 12),
          ]),
          solid(oval(0, 68, 27, 34), 'rose', { inside: etch('M-3 80h6') }),
          put(
            [pair(trim(oval(38, 0, 9, 13), 'rose')), stretch(face('rose', 'cross'), 1.15, 0.95)],
            0,
            -10,
            1.2,
          ),
          pair(put(palm('rose'), 62, 42, 0.62, 8)),
          at('-68 -30 -58 92 66 100 70 -34', line(oval(0, 0, 5), 2, '#ffffffbb')),
          line(JAR, 9, '#ffffff66'),
          shine('-72 -50 -78 20 -74 110'),
          line('M64 14l-12 -26l6 -18M64 14l22 -18M64 14l20 22M64 14l-18 30l4 24', 2, '#ffffff'),
        ],
      }),
      solid(chamfered([-52, -128, 104, 36], 7), 'leather'),
      bar(0, -90, 128, 15, 'iron'),
      put(seal('ruby'), 30, -100, 0.2),
    ],
  },
  'maddening-fume': {
    hue: 'alchemy',
    pattern: 'spiral',
    focus: [30, -10],
    subject: [
      put(armour('steel', 'gold', 'crimson'), 36, 62),
      smoke('-130 34 -132 -20 -84 -56 -10 -76 100 -84', 9, 46, 'violet', '#4f2aa0'),
      put(
        [
          solid(symmetric('M0 -72Q44 -60 44 -6L42 44L0 30'), 'iron'),
          face('fair', 'serene', [
            glow(0, 0, 50, '#f062c088'),
            trim(
              'M-22 18Q0 26 22 18Q20 40 0 40Q-20 40 -22 18Z',
              'light',
              line('M-22 27Q0 34 22 27M-11 18v24M0 18v24M11 18v24', 1.4),
            ),
          ]),
          solid(symmetric('M0 -72Q42 -60 43 -22L0 -24'), 'steel', {
            inside: trim(rect(-46, -33, 92, 10), 'gold'),
          }),
          pair([
            trim(oval(17, -5, 14), 'light'),
            line('M16 -5a2 2 0 0 1 4 0a5 5 0 0 1 -10 0a8 8 0 0 1 16 0a10 10 0 0 1 -10 10', 2.2, '#a01f80'),
            line('M3 -15L32 -25', 5),
          ]),
        ],
        36,
        -8,
        1.35,
        12,
      ),
      put(cloud('violet'), -44, 40, 0.36, -10),
      arm('92 88 132 100 140 60', 'steel', 'fair', put(sword(), 150, 0, 0.8, 10)),
      put(
        flask(
          symmetric('M0 -70L16 -70L16 -30C76 -10 76 80 0 80'),
          'violet',
          6,
          shine('-30 -6 -46 26 -34 58'),
        ),
        -130,
        86,
        0.72,
      ),
      bar(-130, 36, 34, 10, 'gold'),
    ],
  },
  'salamander-stoker': {
    hue: 'alchemy',
    pattern: 'scales',
    focus: [0, -20],
    subject: [
      solid(taper('-30 130 -110 116 -146 60 -122 14', 56, 40, 24, 4), 'ember', {
        inside: at('-104 114 -138 80 -142 46', flat(oval(0, 0, 8), INK)),
      }),
      copies(
        flame(),
        [-120, -4, 0.34, 10],
        [-72, -70, 0.4, -50],
        [-46, -102, 0.42, -24],
        [-80, -20, 0.34, -64],
      ),
      solid('M-62 -50C-66 0 -96 70 -76 170H46C56 80 20 20 16 -30Z', 'ember', {
        depth: 1.5,
        inside: [
          at('-56 -6 -68 36 -40 14', flat(oval(0, 0, 9, 7), INK)),
          solid('M-30 30H26L60 170H-56Z', 'wood'),
          line('M-28 32L-50 -10M22 32L12 -10', 6, '#3d2119'),
        ],
      }),
      solid(oval(18, -98, 19), 'ember'),
      solid('M-66 -54C-68 -104 0 -106 44 -88C96 -76 100 -40 60 -26C10 -4 -62 -6 -66 -54Z', 'ember', {
        depth: 1.3,
        inside: [
          flat('M-30 -46Q30 -30 96 -56V10H-30Z', '#ffe9a0'),
          line('M-36 -52Q20 -26 90 -54', 3.6),
          at('-48 -68 -46 -36 30 -76', flat(oval(0, 0, 8, 6), INK)),
          flat(oval(68, -68, 3), INK),
        ],
      }),
      put(
        [
          trim(oval(0, 0, 21), 'ember'),
          trim(oval(1, 1, 15), 'venom', flat(oval(4, 2, 4, 12), INK)),
          line('M-16 -12L18 -4', 4.5),
        ],
        -12,
        -84,
      ),
      rod('-86 128 70 72', 'leather', 11, 11),
      put(flame(), 100, 8, 0.56, 6),
      at('76 52 102 42 124 38', [trim(oval(0, 0, 15), 'night'), glow(0, -4, 13, '#ff8f2e')]),
      put(solid('M-50 -8H54Q44 26 -4 26H-44Z', 'steel'), 104, 56, 1, -16),
      arm('-54 40 -56 90 -14 102', 'ember', 'ember', [], 26),
      put(fist('ember'), 36, 84, 0.75, -100),
    ],
  },
  'catching-fever': {
    hue: 'alchemy',
    pattern: 'lattice',
    focus: [0, -30],
    subject: [
      solid('M-160 150V-40Q0 -120 160 -40V150Z', 'wood', { inside: woodGrain }),
      pair([bar(166, 50, 20, 220, 'wood'), put(gem('gold', 15), 166, -68)]),
      at('-98 10 0 0 98 10', solid(chamfered([-54, -40, 108, 84], 18), 'ivory')),
      put([face('venom', 'weary', spots), flip(nightcap('azure'))], -92, 10, 1.05, -12),
      put([face('umber', 'singing', spots), nightcap('violet')], 92, 10, 1.05, 12),
      put([face('rose', 'alarmed', spots), nightcap('amber')], 0, -4, 1.15),
      [-100, 0, 100].map((x) => put(flame(), x, -94 - (x ? 0 : 14), 0.26)),
      solid('M-170 70Q-96 42 -50 62Q0 38 50 62Q96 42 170 70V160H-170Z', 'crimson', {
        inside: [
          times(12, (index) => line(`M${index * 44 - 300} 50l120 120m0 -120l-120 120`, 2, '#e2b45599')),
          solid('M-180 30H180V92Q96 64 50 84Q0 60 -50 84Q-96 64 -180 92Z', 'ivory'),
        ],
      }),
    ],
  },
  'crooked-scales': {
    hue: 'alchemy',
    pattern: 'rose',
    focus: [0, -20],
    subject: [
      solid(taper('0 130 -14 60 12 -10 -4 -84', 22, 14, 14), 'bronze'),
      solid('M-56 146Q-44 118 0 114Q44 118 56 146Z', 'bronze'),
      put(
        pan([
          put(coinStack(3), -14, 84, 0.6),
          solid('M-34 68L-42 26L-18 46L0 16L18 46L42 26L34 68Z', 'gold', {
            inside: put(gem('ruby', 7), 0, 54),
          }),
        ]),
        -108,
        -106,
      ),
      put(pan(put(turnip, 0, 58, 0.5)), 100, 0),
      rod('-112 -108 -60 -92 -4 -84 40 -70 60 -30 104 -4', 'gold', 9, 17, 14, 9),
      put(gem('ruby', 14), -4, -84),
      put(pointingHand('fair', 'plum'), 128, -122, 0.74, -152),
    ],
  },
  'the-green-lion': {
    hue: 'alchemy',
    pattern: 'rays',
    focus: [0, 30],
    subject: [
      gloom('#08181c66'),
      put(
        [
          around(15, solid(taper('0 -60 10 -104 -6 -146', 60, 46, 0), 'teal')),
          around(15, solid(taper('0 -50 -8 -88 6 -120', 48, 36, 0), 'jade'), 12),
        ],
        0,
        -10,
      ),
      pair([solid(oval(60, -82, 23), 'venom'), flat(oval(60, -80, 12), '#0d6149')]),
      solid(symmetric('M0 0L56 0Q64 100 26 124L0 128'), 'venom', {
        inside: flat(oval(0, 50, 46, 58), '#460f28'),
      }),
      solid(symmetric('M0 -92Q50 -96 68 -56Q84 -10 56 30L0 20'), 'venom', {
        depth: 1.4,
        inside: pair(etch('M6 -80L10 -54M16 -34L20 -6')),
      }),
      put(sun(), 0, 62, 0.66),
      pair([
        trim('M24 26L44 22L34 62Z', 'ivory'),
        trim('M20 112L38 102L30 82Z', 'ivory'),
        solid(oval(25, 14, 30, 21), 'jade', { inside: at('22 12 34 8 34 20', flat(oval(0, 0, 2), INK)) }),
        trim('M16 -34L56 -52Q54 -22 30 -26Z', 'amber', flat(oval(36, -37, 5, 8), INK)),
        line('M12 -36L60 -57', 6),
        put(fist('venom'), 72, 118, 1.3, -140),
      ]),
      trim(symmetric('M0 -16L22 -14Q18 2 0 10'), 'night'),
    ],
  },
}
