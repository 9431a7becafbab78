// The last god's three poses. x runs from the middle of the frame, and y from its top.
import { rounded } from '../../draw/arrange'
import { joint } from '../../draw/joints'
import { around, flat, flip, glow, line, pair, put, solid, type Art } from '../../draw/layers'
import { chamfered, oval, star, symmetric } from '../../draw/paths'
import { pane, piece } from '../../props/feathers-and-cloth'
import { fissure } from '../../props/light-and-debris'
import { rock } from '../../props/ruins'
import { apron, arm, foot, girdle, halo, head, LAPIS, skirt, step, torso, wing } from './bearer-parts'
import type { Bearing } from './bearer-parts'

const PATIENT: Bearing = {
  skin: LAPIS,
  cloth: 'crimson',
  feathers: ['ivory', 'gold'],
  glass: 'ritual',
  seams: '#ffc84a',
  eye: [flat('M7 -5H29Q19 5 7 -5Z', '#fff2b8'), line('M6 -5H30', 2.8)],
  mouth: line('M-8 33H8', 2.6),
}

const STRAINED: Bearing = {
  skin: ['#a8a4f0', '#5650b4', '#281c66'],
  cloth: 'plum',
  feathers: ['bone', 'crimson'],
  glass: 'ruin',
  seams: '#ff7a2e',
  eye: [glow(17, -3, 17, '#ff8f2e'), flat('M7 -3L29 -8Q22 5 7 -3Z', '#fffdf2'), line('M5 -3L30 -9', 2.6)],
  mouth: piece(chamfered([-12, 28, 24, 14], 4), 'light', line('M-12 35H12M-5 28v14M4 28v14', 1.2)),
}

const UNBURDENED: Bearing = {
  skin: ['#d8f0ff', '#6aa8f0', '#3450b0'],
  cloth: 'ruby',
  feathers: ['light', 'ember'],
  glass: 'ritual',
  seams: '#ffe19a',
  eye: [glow(17, -3, 20, '#fff2b8'), piece('M7 -3Q17 -13 29 -4Q18 6 7 -3Z', 'light')],
  mouth: line('M-9 33Q0 37 9 33', 2.6),
}

export const standingBearer: Art = [
  pair([
    joint(
      'wing',
      50,
      310,
      put(wing(PATIENT, '0 30 30 10 60 0', '70 196 150 184 204 130 214 60'), 50, 326),
      put(wing(PATIENT, '0 30 40 0 80 -30', '170 110 212 50 220 -30 200 -130'), 50, 290),
    ),
  ]),
  joint('burden', 0, 120, put(halo('ritual', 0.37), 0, 120)),
  put(step, 0, 542),
  pair(put(foot(PATIENT), 104, 521)),
  put(
    [
      skirt(
        PATIENT,
        symmetric('M0 0L56 0C96 24 126 60 134 116Q80 136 0 126'),
        '-138 112 -70 126 0 122 70 126 138 112',
        ['46 14 76 60 84 120', '-46 14 -76 60 -84 120', '60 14 104 60 116 110', '-60 14 -104 60 -116 110'],
      ),
      apron(PATIENT, 142),
    ],
    0,
    380,
  ),
  pair(put(joint('arm', 0, 0, arm(PATIENT, '88 4', '102 -74', 14)), 78, 276)),
  put(torso(PATIENT), 0, 254),
  put(girdle, 0, 386),
  put(joint('head', 0, 30, head(PATIENT)), 0, 224, 1.08),
]

const bentLegs: Art = [
  put(foot(STRAINED), -178, 480, 0.9, 112),
  solid(rounded('-150 496 -104 500 -56 502', 28, 42), STRAINED.skin),
  put(foot(STRAINED), 122, 522),
  solid(rounded('120 494 128 460 130 424', 30, 54), STRAINED.skin, {
    inside: fissure('136 410 122 450 124 490', 1.6, STRAINED.seams),
  }),
  piece(chamfered([100, 478, 42, 14], 4), 'gold'),
  skirt(
    STRAINED,
    'M-60 424L50 414Q90 394 124 396Q102 430 104 464Q60 470 30 520L-106 522C-104 480 -84 450 -60 424Z',
    '-110 518 -30 520 28 516 62 476 100 458 104 426 124 392',
    ['-46 440 -66 480 -72 516', '30 440 64 436 100 414', '30 450 50 456 84 446'],
  ),
]

export const kneelingBearer: Art = [
  joint('burden', 0, 204, put(halo('ruin', 0.66), 0, 204, 1, 17)),
  pair(
    put(
      joint('wing', 0, 10, wing(STRAINED, '0 20 50 -14 104 -24', '70 170 140 176 196 150 222 70')),
      44,
      352,
    ),
  ),
  put(step, 0, 542),
  bentLegs,
  put(apron(STRAINED, 96), -6, 432),
  put(rock('ivory'), -222, 528, 0.5),
  put(rock('ivory'), 218, 530, 0.42, 60),
  put(joint('arm', 0, 0, arm(STRAINED, '92 22', '130 -46', 20)), 78, 328),
  flip(put(joint('arm', 0, 0, arm(STRAINED, '80 -34', '92 -118', 8)), 72, 310)),
  put(torso(STRAINED), 0, 298, 1, 6),
  put(girdle, -10, 430, 1, 3),
  put(joint('head', 0, 30, head(STRAINED)), 14, 282, 1.08, 10),
]

/** Its own light, which the great halo hid. */
const glory: Art = [
  around(16, piece(symmetric('M0 -122L10 -84'), 'gold')),
  solid(oval(0, 0, 92), 'gold', { depth: 0.4 }),
  pane(oval(0, 0, 83), { hue: 'ritual', pattern: 'rays', focus: [0, 0] }, 260),
  around(16, put(flat(star(4, 4, 1.6), '#7a3f14'), 0, -87)),
]

export const emptyHandedBearer: Art = [
  pair([
    joint(
      'low-wing',
      42,
      260,
      put(wing(UNBURDENED, '0 40 40 20 80 0', '110 240 184 180 222 90 224 -10'), 42, 240),
    ),
    joint(
      'wing',
      42,
      210,
      put(wing(UNBURDENED, '0 20 44 -10 70 -56', '206 -10 226 -80 208 -150 140 -186'), 42, 200),
    ),
  ]),
  joint('halo', 0, 132, put(glory, 0, 132)),
  put(
    [
      skirt(
        UNBURDENED,
        symmetric('M0 0L56 0C84 60 84 150 156 208Q100 204 78 228Q36 218 0 230'),
        '-158 204 -80 220 0 224 80 220 158 204',
        ['44 14 60 120 74 220', '-44 14 -60 120 -74 220', '56 30 80 140 124 204', '-56 30 -80 140 -124 204'],
      ),
      apron(UNBURDENED, 222),
    ],
    0,
    310,
  ),
  pair(put(joint('free-arm', 0, 0, arm(UNBURDENED, '52 78', '120 50', 38)), 80, 204)),
  put(torso(UNBURDENED), 0, 180),
  put(girdle, 0, 314),
  put(joint('head', 0, 30, head(UNBURDENED)), 0, 138, 1.08),
]
