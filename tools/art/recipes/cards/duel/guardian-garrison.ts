import { around, flat, glow, line, pair, put, solid, stretch, trim } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { lancet, oval, rect, star, symmetric } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { fist, folds } from '../../../props/anatomy'
import { chain } from '../../../props/arms'
import { gloom } from '../../../props/atmosphere'
import { leafOfPaper } from '../../../props/furnishings'
import { seal, sun } from '../../../props/holy'
import { at, bar, etch, rod, woodGrain } from '../../../props/item-details'
import { cloud, gem, starburst } from '../../../props/light-and-debris'
import { arm, armour, face, fringe, locks, nimbus, robe } from '../../../props/people'
import { rock } from '../../../props/ruins'

export const GUARDIAN_GARRISON: Readonly<Record<string, CardRecipe>> = {
  'rood-screen': {
    hue: 'guardian',
    pattern: 'rays',
    focus: [0, -30],
    subject: [
      pair([
        solid(
          rect(92, -50, 110, 210) +
            'M108 60H136V-6Q134 -26 122 -34Q110 -26 108 -6ZM150 60H178V-6Q176 -26 164 -34Q152 -26 150 -6Z',
          'wood',
        ),
        [108, 150].map((x) =>
          trim(
            lancet(x, 78, 28, 64),
            x > 120 ? 'teal' : 'crimson',
            put(flat(star(4, 10, 3), '#ffe27a'), x + 14, 112),
          ),
        ),
        at('116 -66 143 -66 170 -66', trim(star(4, 14, 7), 'gold')),
        bar(146, -52, 112, 12, 'gold'),
        bar(146, 68, 112, 9, 'gold'),
      ]),
      solid(symmetric('M0 -122Q24 -84 94 -70L94 160L0 160'), 'leather', { inside: woodGrain }),
      pair([
        rod('0 -122 34 -90 94 -70', 'gold', 10, 12),
        at('26 -108 50 -94 74 -86', trim(star(4, 10, 5), 'gold')),
        solid(lancet(86, -124, 20, 290, 56), 'oldGold'),
        put(
          [
            solid(oval(0, 0, 35), 'gold'),
            trim(oval(0, 0, 28), 'light', [
              around(10, line('M0 -14V-30', 1.6)),
              trim(oval(-3, 2, 15), 'azure'),
              flat(oval(-3, 2, 7), INK),
            ]),
          ],
          44,
          -24,
        ),
        rod('6 -38 44 -54 82 -62', 'wood', 18, 20, 8),
      ]),
      put(starburst('gold'), 0, -118, 0.26),
      solid('M-7 -38H7L16 14L0 22L-16 14Z', 'wood'),
      solid(lancet(-76, 24, 152, 140, 70), 'gold'),
      solid(lancet(-64, 36, 128, 130, 62), 'void', {
        inside: [
          times(5, (index) => trim(`M${index * 25 - 58} 30h16v66l-8 16l-8 -16Z`, 'ivory')),
          bar(0, 78, 150, 7, 'iron'),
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
      arm('26 0 80 0 96 -46', 'plum', 'fair', put(rock('ember'), 102, -74, 0.8, 14), 26),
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
        [put(leafOfPaper('ivory', put(seal('ruby'), 18, 40, 0.22)), 112, -6, 0.62, 8)],
        34,
      ),
    ],
  },
  'ensign-of-noon': {
    hue: 'guardian',
    pattern: 'shards',
    focus: [30, -60],
    subject: [
      gloom('#1c0c4c5c'),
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
}
