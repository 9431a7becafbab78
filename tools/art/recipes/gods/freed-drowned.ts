// The gods of the Drowned Cloister, freed.
import type { GodId } from '../../../../src/features/climb/gods/staging'
import { around, flat, flip, glow, line, pair, put, solid, stretch, trim } from '../../draw/layers'
import { INK } from '../../draw/palette'
import { lancet, oval, ring, symmetric } from '../../draw/paths'
import { times } from '../../draw/random'
import { PALLOR, VERDIGRIS } from '../../figures/cloister/materials'
import { pearls, scallop, starfish } from '../../figures/cloister/reef'
import type { WindowRecipe } from '../../painters/window'
import { pane, strand } from '../../props/feathers-and-cloth'
import { crescent } from '../../props/item-details'
import { crack } from '../../props/light-and-debris'
import { face, fringe, locks, robe, veil } from '../../props/people'
import { fish, flood } from '../events/scenery'
import { bird, openArms } from './freed-parts'

const BELL = symmetric('M0 -130C70 -130 92 -100 96 -40C100 30 112 80 156 118L158 140Q84 160 0 160')

export const FREED_DROWNED = {
  'tide-mother': {
    hue: 'guardian',
    pattern: 'waves',
    focus: [0, 250],
    ground: 'guardian',
    subject: [
      solid(lancet(-150, 130, 300, 480), 'tomb'),
      pane(lancet(-124, 162, 248, 450), { hue: 'ritual', pattern: 'rays', focus: [0, 300] }, 380),
      pair(
        ['30 230 84 320 70 420 130 520', '20 240 56 340 40 440 80 540'].map((spine) =>
          strand(spine, 'teal', 40, 50, 36, 0),
        ),
      ),
      put(
        [
          stretch(
            robe(
              'crystal',
              times(6, (row) => line(`M-100 ${60 + row * 28}${'q12 20 24 0'.repeat(9)}`, 1.6, '#1c3f9677')),
            ),
            1.05,
            1.2,
          ),
          openArms('azure', 'crystal'),
          pair(put(scallop(), 44, 22, 0.46, 50)),
        ],
        0,
        326,
        1.08,
      ),
      put(crescent('gold'), 0, 186, 0.8, -58),
      put(
        [
          locks('teal', 'crystal'),
          face(PALLOR, 'serene'),
          fringe('teal'),
          pearls('-38 -22 0 -46 38 -22', 9, 4),
        ],
        0,
        264,
        1.25,
      ),
      flood(548, 'guardian'),
      [
        [-150, 560, -12],
        [156, 566, 12],
      ].map(([x = 0, y = 0, turn = 0]) =>
        put([veil('wood'), face('fair', x < 0 ? 'singing' : 'glad')], x, y, 0.66, turn),
      ),
      flood(606, 'guardian'),
      put(fish('amber'), -30, 590, 0.9, -24),
      put(starfish(), 60, 630, 1),
    ],
  },
  'silent-bell': {
    hue: 'dusk',
    pattern: 'rings',
    focus: [0, 330],
    ground: 'guardian',
    subject: [
      put(
        [
          solid(ring(84, 62), 'gold', { inside: around(12, line('M0 -66V-80', 4)) }),
          trim(oval(0, 0, 62), 'ivory'),
          line('M0 0V-36', 7),
          line('M0 0L13 -54', 4),
          trim(oval(0, 0, 6), 'gold'),
        ],
        0,
        176,
        0.9,
      ),
      flood(596, 'guardian'),
      put(
        [
          put(solid(ring(30, 15), 'gold'), 0, -146),
          solid(oval(56, 166, 28), 'iron'),
          solid(BELL, VERDIGRIS, {
            depth: 2.6,
            inside: [
              trim('M-110 -84Q0 -62 110 -84V-62Q0 -40 -110 -62Z', 'gold'),
              trim('M-170 106Q0 150 170 106V170H-170Z', 'gold'),
              pair([
                trim('M18 2Q44 -26 74 -2Q46 20 18 2Z', 'ivory', [
                  trim(oval(45, -4, 13), 'azure'),
                  flat(oval(45, -4, 6), INK),
                ]),
                line('M18 -26Q46 -46 76 -26', 5),
                glow(64, 44, 30, '#ff8a7a99'),
              ]),
              line('M-4 4L-12 42Q0 50 12 42', 3.4),
              trim(oval(0, 82, 15, 18), 'crimson'),
              crack('60 -130 76 -70 92 -30', 4, '#fff2b8'),
            ],
          }),
        ],
        0,
        410,
        0.98,
        13,
      ),
      pair([170, 200].map((x) => line(`M${x - 20} 330Q${x + 14} 390 ${x} 450`, 6, '#fff2b8'))),
      put(bird('ivory'), -140, 270, 0.8, -16),
      put(flip(bird('ivory')), 146, 262, 0.7, 16),
    ],
  },
} satisfies Partial<Record<GodId, WindowRecipe>>
