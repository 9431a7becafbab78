// The goddess of the harvest, ripe and then blighted. Drawn facing right.
import { joint } from '../../draw/joints'
import { around, flat, glow, line, pair, put, solid, trim, type Art } from '../../draw/layers'
import { INK, type Hue, type Ramp } from '../../draw/palette'
import { oval, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { claw, fist, folds, limb, skull } from '../../props/anatomy'
import { alongCurve, drape, pane, piece, spark, strand, type Stuff } from '../../props/feathers-and-cloth'
import { fissure, gem, strewn } from '../../props/light-and-debris'
import { face } from '../../props/people'
import { briar, rose, wheat } from './briars'

const MOURNING: Ramp = ['#9a6488', '#5a3058', '#2e1834']
const RUSSET: Ramp = ['#e8904a', '#a8442a', '#561c22']
const BLIGHT: Ramp = ['#8a8a56', '#474a34', '#22241e']
const CANKER: Ramp = ['#c884b8', '#7c3c78', '#3c1a44']

const fan = (count: number, spread: number, length: number, stuff: Stuff): Art =>
  times(count, (index, along) =>
    put(wheat(length - (index % 2) * 18, stuff), 0, 0, 1, (along - 0.5) * spread),
  )

const nimbus = (hue: Hue, rays: Art): Art => [
  rays,
  solid(oval(0, 0, 80), 'oldGold', { depth: 0.5 }),
  pane(oval(0, 0, 72), { hue, pattern: 'rays', focus: [0, 0] }, 130),
]

const scythe = (blade: Stuff, marks: Art = []): Art => [
  solid(taper('0 430 -10 280 6 130 0 -10', 12, 15, 13), 'wood', { depth: 0.6 }),
  solid('M10 -22C-60 -86 -190 -70 -262 34C-180 -22 -80 -24 4 22Z', blade, {
    depth: 0.5,
    inside: [flat('M10 -30C-60 -96 -200 -80 -262 30C-180 -48 -80 -50 10 -2Z', '#1a164a66'), marks],
  }),
  put([trim(star(8, 28, 17), 'gold'), gem('ruby', 9)], 2, 0),
]

const gown = (cloth: Stuff, hue: Hue): Art => [
  drape(
    symmetric('M0 40L50 50C56 90 36 110 36 130C90 190 110 290 170 366L120 358L96 372L56 360L0 372'),
    cloth,
    [],
    pair(folds(16, '36 160 76 270 116 360', '30 190 58 290 72 364')),
  ),
  piece(symmetric('M0 130L18 134Q40 250 62 358L0 372'), 'gold'),
  pane(symmetric('M0 140L11 142Q32 250 52 351L0 362'), { hue, pattern: 'scales', focus: [0, 230] }, 190),
]

const train = (stuff: Stuff): Art =>
  drape(
    'M230 130C170 170 170 290 30 400L70 404L34 470L90 456L76 520L170 490H390L420 470C360 340 340 200 290 130Z',
    stuff,
    ['190 250 140 350 72 404', '186 310 140 400 92 456'],
    strewn(flat(star(4, 7, 2), '#e2b455'), 26, [50, 280, 150, 220], 1, 0),
  )

export const harvestWidow: Art = [
  joint('halo', 256, 166, put(nimbus('ritual', fan(13, 220, 142, 'gold')), 256, 166)),
  joint('cloth', 260, 150, train(MOURNING)),
  put(fan(5, 50, 130, 'oldGold'), 440, 544),
  put(gown(RUSSET, 'ritual'), 262, 172),
  joint(
    'arm',
    304,
    228,
    joint('scythe', 450, 298, put(scythe('steel'), 486, 86, 1.04, 8)),
    drape(
      'M300 218C340 226 360 280 424 280L424 330L396 410L380 372L360 386C350 330 310 300 296 260Z',
      MOURNING,
      ['330 260 370 320 382 372'],
      strand('422 276 418 334 394 408', 'gold', 13),
    ),
    put(fist('bone'), 450, 298, 0.95, 8),
  ),
  put(
    [
      piece(symmetric('M0 0L46 -8C54 30 36 50 34 74L0 94'), MOURNING),
      strand('-36 74 0 88 36 74', 'gold', 10),
      put(rose('ruby'), 0, 88, 0.7),
    ],
    262,
    226,
  ),
  joint(
    'hand',
    222,
    224,
    put(
      [
        fan(7, 56, 150, 'gold'),
        times(7, (_, along) => put(strand('0 0 0 74', 'gold', 7), 0, 0, 1, (along - 0.5) * 36)),
        strand('-15 -4 15 -4', 'ruby', 13),
      ],
      188,
      346,
      1,
      -32,
    ),
    drape('M226 216C190 220 172 270 166 320L176 420L196 390L212 404L226 350L204 316L232 270Z', MOURNING, [
      '200 250 184 320 196 388',
    ]),
    put(claw('bone'), 212, 346, 0.6, -60),
  ),
  joint(
    'head',
    262,
    215,
    put(
      [
        solid(symmetric('M0 -62C44 -60 50 -20 52 14Q56 50 72 78L44 72L30 96L0 70'), MOURNING, {
          inside: pair(folds(8, '40 -10 44 40 44 72')),
        }),
        put(face('ivory', 'serene', pair(flat(taper('17 0 18 22 15 38', 4, 3, 0), '#d89a30'))), 3, 4),
        piece(
          'M-40 -20C-36 -66 40 -66 42 -20L44 16L32 10L23 19L13 11L3 18L-7 11L-17 19L-27 10L-42 16Z',
          MOURNING,
          [
            times(9, (index) => line(`M${index * 14 - 84} -40l56 60m0 -60l-56 60`, 0.8, '#c9a0d055')),
            pair([glow(17, -2, 17, '#ffb030'), flat('M7 0L27 -7Q20 6 7 0Z', '#fffdf2')]),
          ],
        ),
        alongCurve('-42 -26 0 -42 44 -26', 5, (index) =>
          put(rose(index % 2 ? 'amber' : 'ruby'), 0, 0, index === 2 ? 0.66 : 0.52),
        ),
      ],
      262,
      160,
      1.05,
      4,
    ),
  ),
  joint('wheat', 120, 546, put(fan(5, 60, 110, 'gold'), 120, 546), put(rose('ruby'), 124, 524, 0.75)),
]

const canker = (x: number, y: number): Art => put(rose('venom'), x, y, 0.8)

export const blightedWidow: Art = [
  joint('briar', 230, 300, briar('230 300 120 250 50 160 70 70 124 70', 24, CANKER), canker(54, 150)),
  joint('low-briar', 220, 380, briar('220 380 100 370 30 300 44 236', 24, CANKER), canker(36, 306)),
  joint('low-briar', 300, 400, briar('300 400 440 430 520 370 510 300', 24, CANKER), canker(516, 376)),
  joint(
    'halo',
    256,
    160,
    put(nimbus('alchemy', around(11, piece('M-13 -70L4 -124L13 -70Z', BLIGHT))), 256, 160, 1.1),
  ),
  joint('cloth', 260, 150, train(CANKER)),
  put(gown(BLIGHT, 'alchemy'), 262, 172),
  ['230 420 170 500 90 530 24 490', '300 430 380 510 470 530 534 484'].map((spine) =>
    briar(spine, 24, CANKER),
  ),
  joint(
    'arm',
    304,
    230,
    joint(
      'scythe',
      456,
      278,
      put(
        scythe(['#f0ffc0', '#9ac860', '#3f6a40'], fissure('-20 -10 -90 -40 -180 -24', 2, '#b6ff4a')),
        500,
        96,
        1.02,
        14,
      ),
      briar('410 470 450 380 432 300 488 220 474 140', 11, CANKER),
    ),
    limb('304 230 366 300 440 280', 22, 'bone'),
    put(fist('bone'), 456, 278, 1, 14),
  ),
  joint(
    'hand',
    220,
    230,
    limb('220 230 160 300 110 270', 22, 'bone'),
    put(claw('bone'), 112, 272, 1.15, -48),
  ),
  put(
    [
      solid(symmetric('M0 0L48 -8C58 30 42 60 34 88L0 108'), 'void', {
        inside: [glow(0, 50, 66, '#74d23c'), spark(0, 52, 9, '#eaff9c')],
      }),
      pair(
        times(4, (rib) =>
          strand(`${48 - rib * 4} ${12 + rib * 20} 30 ${28 + rib * 19} 10 ${22 + rib * 20}`, 'bone', 9, 8, 2),
        ),
      ),
      pair(piece('M20 -18Q70 -26 84 24L64 16L58 38L42 12Z', CANKER)),
    ],
    262,
    228,
  ),
  briar('196 360 262 344 320 322', 15, CANKER, 13),
  briar('160 440 260 420 346 384', 16, CANKER, 14),
  canker(214, 428),
  canker(110, 524),
  canker(420, 520),
  joint(
    'head',
    262,
    215,
    put(
      [
        solid(symmetric('M0 -62C44 -60 50 -30 60 -10L96 -14L72 16L98 42L62 44L60 76L0 56'), MOURNING),
        put(skull('bone', '#9dff3a'), 3, 6, 0.54),
        piece('M-36 -24Q-26 -52 0 -48L-8 -24L2 -8L-8 12L-2 28L-20 44Q-42 20 -36 -24Z', 'ivory', [
          flat('M-32 -6L-10 2Q-22 12 -32 -6Z', INK),
          flat(taper('-21 4 -20 24 -22 40', 5, 3, 0), '#3f8a2a'),
        ]),
        pair(briar('20 -40 52 -70 48 -122', 14, CANKER)),
        briar('-46 -28 0 -44 48 -28', 12, CANKER, 12),
        put(rose('venom'), 0, -48, 0.66),
      ],
      262,
      158,
      1.08,
      -6,
    ),
  ),
]
