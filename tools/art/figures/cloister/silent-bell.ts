// The god of hours, asleep in its chains and then split open. Drawn about x = 0.
import { glass } from '../../draw/glass'
import { joint } from '../../draw/joints'
import { around, clip, flat, glow, line, pair, put, solid, trim, type Art } from '../../draw/layers'
import { INK, type Hue, type Ramp } from '../../draw/palette'
import { lancet, oval, rect, ring, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { chain } from '../../props/arms'
import { eye, seal } from '../../props/holy'
import { crack, fissure } from '../../props/light-and-debris'
import { VERDIGRIS } from './materials'
import { barnacles, bubbles, coral, fine, kelp, starfish } from './reef'

const BRONZE: Ramp = ['#f5cf8a', '#b57c42', '#5a3428']
const BELL = symmetric('M0 122C84 122 118 150 124 230C130 330 146 400 204 452L208 484Q110 508 0 508')
const FIRE = '#ffb040'

const dial = (hue: Hue): Art => [
  solid(oval(0, 0, 150), 'navy', {
    depth: 0,
    inside: glass({ hue, pattern: 'rays', focus: [0, -40] }, 170, 1.8),
  }),
  solid(ring(176, 142), 'oldGold', {
    depth: 0.5,
    inside: [around(12, line('M-5 -150V-168M5 -150V-168', 3.4)), around(12, flat(oval(0, -159, 3), INK), 15)],
  }),
  around(12, trim(symmetric('M0 -200L11 -175'), 'gold')),
]

const sleeping: Art = pair([
  flat('M26 278Q60 306 100 274Q64 322 26 278Z', INK),
  line('M46 298l-4 11M64 302v12M82 294l5 11', 2.4),
])
const waking: Art = pair([
  flat('M22 292Q44 250 108 252Q102 312 22 292Z', INK),
  trim('M32 288Q50 260 99 260Q92 302 32 288Z', 'light', [
    trim(oval(64, 276, 16), 'ember'),
    flat(oval(64, 276, 5, 11), INK),
  ]),
  fissure('70 304 78 340 72 380', 2.4, FIRE),
])

const casting = (metal: Ramp, awake: boolean): Art =>
  solid(BELL, metal, {
    depth: 3.4,
    inside: [
      awake
        ? glow(0, 320, 170, '#ff8f2e88')
        : [glow(-110, 400, 110, '#b57c42aa'), glow(90, 170, 80, '#b57c4288')],
      flat(taper('-84 160 -104 290 -160 430', 3, 15, 4), '#ffffff55'),
      trim('M-130 176Q0 200 130 176V206Q0 230 -130 206Z', 'oldGold'),
      times(9, (index) =>
        put(flat(star(4, 10, 3.5), '#fff2b8'), index * 26 - 104, 203 - (index - 4) ** 2 * 0.5),
      ),
      times(11, (index) =>
        trim(lancet(index * 32 - 171, 428 - (index - 5) ** 2 * 0.8, 22, 40), awake ? 'ember' : 'navy'),
      ),
      trim('M-220 450Q0 504 220 450V520H-220Z', 'oldGold'),
      line('M-220 466Q0 520 220 466', 2, `${INK}88`),
      pair([
        flat('M16 262Q60 232 112 262Q108 312 62 318Q26 312 16 262Z', '#120a3a33'),
        flat(taper('116 320 84 350 66 400', 0, 16, 0), '#120a3a33'),
      ]),
      awake ? waking : sleeping,
      pair(
        solid(
          awake ? taper('12 274 56 244 114 228', 18, 16, 2) : taper('12 262 56 240 112 256', 12, 13, 2),
          metal,
          { line: 0.6, depth: 0.6 },
        ),
      ),
      solid(symmetric('M0 256L11 260L16 316Q32 330 24 342L12 342L0 350'), metal, { line: 0.6, depth: 0.9 }),
      awake
        ? [
            trim(symmetric('M0 360Q44 354 54 404Q26 416 0 416'), 'void'),
            pair(trim('M4 361H20V376H4ZM22 362L38 370V382H22Z', 'bone')),
          ]
        : [
            fine(symmetric('M0 368L12 362L48 380Q24 404 0 402'), metal),
            line('M-48 380Q-16 376 0 383Q16 376 48 380', 3),
          ],
    ],
  })

const crown: Art = [
  pair(solid(taper('50 134 70 100 48 76 22 96', 18, 20, 16), 'oldGold', { depth: 0.6 })),
  put(solid(ring(34, 17), 'gold', { depth: 0.6 }), 0, 84),
  solid('M-64 134L-50 112H50L64 134Q0 144 -64 134Z', 'gold', { depth: 0.6 }),
]

export const sleepingBell: Art = [
  joint('dial', 0, 208, put(dial('midnight'), 0, 208)),
  pair([chain('120 200 196 330 244 510', 15, 1.45), solid('M212 544L218 506H262L270 544Z', 'tomb')]),
  joint(
    'bell',
    0,
    84,
    joint('clapper', 0, 330, solid(oval(0, 512, 36, 30), 'iron')),
    casting(VERDIGRIS, false),
    crown,
    pair(chain('138 336 80 384 0 420 -100 452 -200 464', 17, 1.45)),
    put(seal('crimson'), 0, 426, 0.36),
    crack('96 210 106 236 98 256', 2),
    kelp('-84 138 -122 190 -128 260 -146 320', 22),
    put(coral(), 104, 166, 0.6, 44),
    barnacles(-140, 474, 1.2),
    barnacles(62, 156, 1),
    put(starfish(), -50, 160, 0.8, 14),
  ),
  joint('bubbles', -230, 120, bubbles('-226 150 -240 116 -226 88')),
]

const SPLIT = 'M0 60L-8 150L10 200L-6 250L6 300L-8 350L8 400L-10 450L4 520'
const half = (side: number): Art =>
  put(
    put(
      clip(
        `${SPLIT}V560H${side * 300}V60Z`,
        casting(BRONZE, true),
        clip(BELL, line(SPLIT, 15, FIRE), line(SPLIT, 6, '#fffbe8')),
      ),
      0,
      -130,
    ),
    side * 20,
    134,
    0.94,
    side * -8,
  )

export const wakenedBell: Art = [
  joint(
    'dial',
    0,
    232,
    put([around(12, solid(symmetric('M0 -226L30 -150'), 'ember', { depth: 0 }), 15), dial('ruin')], 0, 232),
  ),
  joint(
    'bell',
    0,
    90,
    joint(
      'fire',
      0,
      140,
      flat('M-30 140H30L90 470H-90Z', { ramp: ['#fffbe8', '#ffd45e', '#ff8f2e', '#d12f22'], run: 'down' }),
    ),

    joint('clapper', 0, 140, trim(rect(-7, 130, 14, 330), 'iron')),
    joint('left-half', -20, 134, half(-1)),
    joint('right-half', 20, 134, half(1)),
    joint(
      'clapper',
      0,
      140,
      put(
        [
          around(12, trim(symmetric('M0 -70L11 -40'), 'ember')),
          solid(oval(0, 0, 50), 'gold'),
          put(eye('ruby'), 0, 0, 0.46),
        ],
        0,
        472,
      ),
    ),
    put(crown, 0, 6),
    pair(joint('chain', 136, 330, chain('136 330 180 400 196 470 190 530', 10, 1.4))),
  ),
]
