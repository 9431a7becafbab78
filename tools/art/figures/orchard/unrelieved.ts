// The god of gates, overgrown at its post and then alight. Each part is placed in the figure, facing right.
import { copies } from '../../draw/arrange'
import { joint } from '../../draw/joints'
import { around, flat, glow, line, pair, put, solid, trim, type Art } from '../../draw/layers'
import { INK, type Hue, type Material } from '../../draw/palette'
import { lancet, oval, rect, ring, symmetric } from '../../draw/paths'
import { times } from '../../draw/random'
import { fist, limb, pauldron, sabaton } from '../../props/anatomy'
import { sword } from '../../props/arms'
import { drape, pane, piece, strand } from '../../props/feathers-and-cloth'
import { wing } from '../../props/holy'
import { fissure, flame } from '../../props/light-and-debris'
import { palm } from '../../props/people'
import { BARK, bloom, DARK_LEAF, LEAF, leafy, STRAW, tuft } from './growth'

const MIDDLE = 262

const wings = (flight: Material, coverts: Material, lost: readonly number[], turn: number): Art =>
  put(pair(put(joint('wing', 0, 0, wing(flight, coverts, lost)), 30, 0, 0.76, turn)), MIDDLE, 232)

/** The two leaves of the gate hang from its shoulders, as a cloak would. */
const gate = (metal: Material): Art =>
  put(
    pair([
      times(5, (bar) => {
        const [x, top] = [76 + bar * 27, -230 + bar * bar * 4]
        return [strand(`${x} 0 ${x} ${top}`, metal, 8), put(piece('M0 -26L9 -4L0 4L-9 -4Z', 'gold'), x, top)]
      }),
      [-22, -130].map((y) => strand(`60 ${y} 192 ${y}`, metal, 11)),
      [103, 157].map((x) => put(trim(ring(24, 18), 'gold'), x, -76)),
    ]),
    MIDDLE,
    544,
  )

const halo = (hue: Hue, rays: Art): Art =>
  put(
    joint('halo', 0, 0, [
      rays,
      solid(oval(0, 0, 76), 'gold', { depth: 0.5 }),
      pane(oval(0, 0, 68), { hue, pattern: 'rays', focus: [0, 0] }, 120),
    ]),
    MIDDLE,
    128,
  )

const legs = (plate: Material): Art =>
  put(pair([limb('30 -190 40 -106 42 -20', 46, plate), put(sabaton(plate), 42, 0, 1.1)]), MIDDLE, 544)

const KEYHOLE = 'M-7 44A15 15 0 1 1 7 44L13 76H-13Z'

const body = (plate: Material, cloth: Material, hue: Hue, marks: Art = []): Art =>
  put(
    [
      drape(symmetric('M0 100L48 100L84 250L62 238L50 266L30 250L0 290'), cloth, [
        '-40 130 -52 200 -56 244',
        '40 130 52 200 56 244',
      ]),
      piece(lancet(-27, 140, 54, 116), 'gold'),
      pane(lancet(-20, 149, 40, 100), { hue, pattern: 'lattice', focus: [0, 200] }, 100),
      solid(symmetric('M0 -12L28 -10L68 10C76 56 54 86 46 116L0 130'), plate, {
        depth: 1.5,
        inside: [flat(rect(0, -20, 80, 160), '#1a164a33'), marks],
      }),
      strand('-52 110 0 126 52 110', 'gold', 15),
      piece(symmetric('M0 2L30 14Q36 60 22 84L0 98'), 'gold'),
      solid(KEYHOLE, 'void', { line: 0.4, depth: 0, inside: glow(0, 46, 36, '#ff8f2e') }),
    ],
    MIDDLE,
    198,
  )

const shoulders = (plate: Material): Art =>
  put(pair(put(pauldron(plate, 'gold'), 72, 0, 1.15, 12)), MIDDLE, 212)

const helm = (plate: Material, eyes: Art, crest: Art, turn: number): Art =>
  put(
    joint('head', 0, 50, [
      crest,
      solid(symmetric('M0 -56C30 -54 42 -32 42 -6L40 38L0 60'), plate, {
        inside: [
          flat(rect(0, -60, 50, 130), '#1a164a33'),
          pair(times(3, (slot) => line(`M${13 + slot * 9} 22v${18 - slot * 4}`, 3))),
        ],
      }),
      piece(symmetric('M0 -60L6 -54L7 -20L44 -24L44 12L7 14L5 56L0 62'), 'gold'),
      pair([flat('M5 -11L38 -16V4L5 6Z', INK), eyes]),
    ]),
    MIDDLE + 4,
    142,
    1,
    turn,
  )

const haltingArm = (plate: Material): Art =>
  joint('hand', 190, 230, limb('190 230 132 296 92 256', 34, plate), put(palm(plate), 94, 262, 1.2, -16))

const flamingSword = (blade: Material, fire: number): Art => [
  times(6, (index) =>
    put(flame(), index % 2 ? 13 : -13, -74 - index * 30, fire * (1 - index * 0.07), index % 2 ? 18 : -18),
  ),
  put(sword(blade), 0, -136, 1.85),
]

const swordArm = (plate: Material, blade: Material, fire: number): Art =>
  joint(
    'arm',
    334,
    230,
    limb('334 230 384 316 446 384', 34, plate),
    put(joint('sword', 0, 0, flamingSword(blade, fire), fist(plate)), 452, 388, 1.02, 5),
  )

const nest: Art = put(
  [
    copies(piece(oval(0, 0, 8, 11), 'azure'), [-9, -12], [8, -13]),
    piece('M-32 -8Q0 0 32 -8Q26 16 0 16Q-26 16 -32 -8Z', STRAW, line('M-30 -2L24 10M-22 10L30 -2', 1.4)),
  ],
  178,
  180,
  1,
  -10,
)

const ivy: Art = [
  ['196 544 240 490 204 440 232 380', '330 544 290 500 326 456', '80 544 110 470 84 400 120 350'].map(
    (spine) => [strand(spine, BARK, 7, 4), leafy(spine, 8, 30, DARK_LEAF)],
  ),
  copies(bloom, [230, 484, 0.8], [106, 462, 0.8], [318, 462, 0.7]),
  copies(tuft(7, 100, 54, LEAF), [160, 546], [392, 546]),
]

const blaze: Art = copies(flame(), [96, 492, 0.56], [150, 510, 0.38], [384, 506, 0.42], [436, 496, 0.52])
const heavyLids: Art = [glow(21, 0, 17, '#ffb030'), flat('M9 -2L34 0Q22 6 9 -2Z', '#fffdf2')]
const wideAwake: Art = [glow(21, -4, 26, '#ff6a2e'), flat('M8 0L35 -11Q30 8 8 0Z', '#fffdf2')]

export const unrelieved: Art = [
  wings('ivory', 'stone', [3, 8], -3),

  halo('guardian', around(16, piece('M-8 -72L0 -102L8 -72Z', 'gold'))),
  gate('iron'),
  legs('tomb'),
  body('tomb', 'navy', 'guardian'),
  ivy,
  haltingArm('tomb'),
  swordArm('tomb', 'steel', 0.42),
  shoulders('tomb'),
  nest,
  helm('tomb', heavyLids, [], 9),
]

export const lastWatch: Art = [
  wings('ember', 'crimson', [2, 5, 9], -12),

  halo('ruin', around(9, put(sword('light'), 0, -64, 0.5))),
  gate('bronze'),
  legs('obsidian'),
  body('obsidian', 'crimson', 'ruin', pair(fissure('66 20 44 44 52 70 34 104', 2.5, '#ff8f2e'))),
  haltingArm('obsidian'),
  swordArm('obsidian', 'light', 0.64),
  shoulders('obsidian'),
  helm('obsidian', wideAwake, put(flame(), 0, -66, 0.42), -3),
  joint('blaze', 262, 544, blaze),
]
