// Every part of the Glazier is a window.
import { glass, type Glass } from '../../../draw/glass'
import { type Art, flat, flip, glow, line, put, solid, trim } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { lancet, oval, symmetric, taper } from '../../../draw/paths'
import { hand, pane, piece } from '../../../props/feathers-and-cloth'
import { bar, glint, rod } from '../../../props/item-details'
import { crack, gem } from '../../../props/light-and-debris'
import { grip } from '../likeness'

/** A limb or a garment that is all window. */
const leaded = (path: string, sheet: Glass, reach: number): Art =>
  solid(path, 'night', { depth: 0.5, inside: [glass(sheet, reach, 2.4), line(path, 7, '#555a7a')] })

const shard = (length: number, stuff: 'azure' | 'ruby' | 'amber' | 'jade' | 'violet'): Art =>
  piece(`M0 0L-20 ${-length * 0.66}L4 ${-length}L20 ${-length * 0.55}Z`, stuff, [
    flat(`M0 0L4 ${-length}L-24 ${-length * 0.66}Z`, '#ffffff44'),
    line(`M-20 ${-length * 0.66}L20 ${-length * 0.55}`, 2),
  ])

const shardWing: Art = (['violet', 'ruby', 'amber', 'jade', 'azure', 'violet'] as const).map((stuff, index) =>
  put(shard(140 + index * 22, stuff), 0, 0, 1, 128 - index * 17),
)

const HEAD_LIGHT = 'M-38 10V-24Q-36 -62 2 -92Q40 -62 42 -24V10Q38 40 8 54Q-32 42 -38 10Z'

export const glazier: Art = [
  put(flip(shardWing), 256, 250),
  put(shardWing, 320, 250, 0.72, -8),
  leaded('M256 300H330L396 540H184Z', { hue: 'guardian', pattern: 'shards', focus: [292, 400] }, 220),
  [222, 268, 314].map((x, light) => [
    trim(lancet(x - 3, light === 1 ? 385 : 425, 48, light === 1 ? 148 : 108), 'gold'),
    pane(
      lancet(x + 3, light === 1 ? 394 : 434, 36, light === 1 ? 134 : 94),
      { hue: light === 1 ? 'ruin' : 'ritual', pattern: 'lattice', focus: [x + 21, 470] },
      110,
    ),
  ]),
  bar(290, 536, 226, 16, 'stone'),
  leaded(
    taper('334 220 378 284 430 262', 32, 30, 24),
    { hue: 'alchemy', pattern: 'shards', focus: [380, 270] },
    130,
  ),
  piece('M282 180H310V214H282Z', 'iron'),
  leaded('M240 206H348L328 306H258Z', { hue: 'astral', pattern: 'rose', focus: [296, 250] }, 90),
  put([trim(oval(0, 0, 19), 'gold'), gem('ruby', 13)], 296, 250),
  bar(293, 306, 86, 16, 'gold'),
  put(
    [
      solid('M-40 -44L22 -70L50 10L-14 52Z', 'azure', {
        depth: 0.4,
        inside: [
          glow(0, -10, 50, '#ffffffaa'),
          line('M-26 -10L20 -48M-16 8L30 -30', 4, '#ffffffaa'),
          crack('22 -70 8 -20 20 0 -14 52', 1.4),
        ],
      }),
    ],
    478,
    190,
  ),
  put(hand('crystal'), 432, 262, 1, 48),
  glint(502, 124),
  leaded(
    taper('246 220 204 290 164 330', 34, 30, 24),
    { hue: 'alchemy', pattern: 'shards', focus: [206, 280] },
    130,
  ),
  rod('166 306 122 420', 'iron', 8),
  rod('172 292 148 352', 'wood', 15),
  put(piece(symmetric('M0 -20L15 -12L12 12L0 34'), 'ember', glow(0, 12, 24, '#ffffff')), 118, 430, 1, 21),
  put(grip('crystal'), 158, 330, 0.95, 21),
  put(
    [
      put(solid(HEAD_LIGHT, 'gold', { depth: 0.5 }), 0, 1, 1.15),
      solid(HEAD_LIGHT, 'light', {
        line: 0.7,
        depth: 0.3,
        inside: [
          piece('M-44 -20L10 -26L10 20L-44 14Z', 'crystal'),
          piece('M10 -26L46 -20V14L22 18Z', 'azure'),
          piece('M-44 14L-8 12L-4 60H-44Z', 'rose'),
          piece('M28 16L46 12V60H24Z', 'violet'),
          pane('M-44 -20L10 -26L46 -20V-100H-44Z', { hue: 'ruin', pattern: 'rays', focus: [6, -26] }, 90),
          piece('M10 -24L24 18H6Z', 'amber'),
          [-12, 28].map((x) => [
            trim(`M${x - 13} -3Q${x} -16 ${x + 13} -3Q${x} 8 ${x - 13} -3Z`, 'light'),
            flat(oval(x + 2, -4, 5), INK),
          ]),
          piece('M-2 32L10 27L24 31L11 39Z', 'ruby', line('M-2 32H24', 1.5)),
        ],
      }),
    ],
    292,
    138,
    1.08,
    -4,
  ),
]
