// The goddess of the sea at ebb, at flood and as the maelstrom. Drawn about x = 0.
import { glass } from '../../draw/glass'
import { joint } from '../../draw/joints'
import { around, flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../draw/layers'
import { INK, type Hue, type Material, type Ramp } from '../../draw/palette'
import { oval, polar, ring, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { halo } from '../../props/holy'
import { fissure, sparkle } from '../../props/light-and-debris'
import { hand, maw, tentacle, visage } from './flesh'
import { BRINE, CORAL, DEEP, FOAM, PALLOR, PEARL, SHELL } from './materials'
import { coral, fine, pearl, pearls, scales, scallop, starfish, trace } from './reef'
import { breaker, currents, foam } from './water'

const STORM: Ramp = ['#ffffff', '#d0dcec', '#8490c0']
const ABYSS: Ramp = ['#ff8a70', '#c03050', '#561440']

const tress = (spine: string, width: number, hair: Ramp): Art =>
  solid(taper(spine, width * 0.7, width, width * 0.8, width * 0.45, 0), hair, {
    line: 0.7,
    depth: 0.7,
    inside: line(trace(spine), 2, '#e2fff888'),
  })

const crescent = (metal: Material | Ramp): Art =>
  solid(symmetric('M0 -22C34 -22 52 -46 44 -84C80 -44 56 6 0 6'), metal, { depth: 0.6 })

const head = (skin: Ramp, hair: Ramp, mood: Parameters<typeof visage>[1], moon: Material | Ramp): Art => [
  put(crescent(moon), 0, -50, 0.82),
  visage(skin, mood),
  solid(symmetric('M0 -58C36 -60 50 -28 40 18Q34 -22 0 -36'), hair, { line: 0.8, depth: 0.5 }),
  pearls('-38 -22 -22 -40 0 -46 22 -40 38 -22', 11, 4),
  put(fine(symmetric('M0 -12L8 0L0 14'), 'gold'), 0, -38),
]

const torso = (skin: Ramp, bodice: Material | Ramp, shell: Material | Ramp): Art => [
  solid(symmetric('M0 150L14 150L16 184L58 200L52 250L0 260'), skin, {
    inside: flat(oval(0, 166, 24, 18), '#2a3a8055'),
  }),
  solid(symmetric('M0 244Q26 214 52 226Q50 262 32 296L44 326L0 352'), bodice, {
    inside: [scales(-60, 230, 9, 16, 14, `${INK}66`), pair(line('M0 244Q26 214 52 226', 9, '#ecbc55'))],
  }),
  pair(put(scallop(shell, 56, 5), 40, 214, 0.5, 56)),
  pearls('-22 188 -14 208 0 216 14 208 22 188', 9, 4),
  pair(trim(taper('42 314 20 332 0 346', 11), 'gold')),
  put(pearl(11), 0, 344),
]

const moonWindow = (hue: Hue, radius: number): Art => [
  solid(oval(0, 0, radius), 'navy', {
    depth: 0,
    inside: glass({ hue, pattern: 'waves', focus: [0, 0] }, radius * 1.25, 1.6),
  }),
  solid(ring(radius + 8, radius - 6), 'gold', { depth: 0.4 }),
]

/** The moon's phases, from thin at the ends of the arc to full at its top. */
const phases = (radius: number): Art =>
  pair(
    [34, 62, 90].map((angle, index) =>
      put(
        fine(oval(0, 0, 17), PEARL, flat(oval(-26 + index * 9, 0, 17), '#23286e')),
        ...polar(radius, angle),
      ),
    ),
  )

export const ebb: Art = [
  joint(
    'halo',
    0,
    156,
    put(
      [
        solid(oval(0, 0, 126), ['#fffbe8', '#e8e0c0', '#a8b4b8'], {
          inside: [
            flat(oval(-70, -30, 22) + oval(62, -56, 15) + oval(84, 10, 24) + oval(-44, -84, 11), '#6a7aa044'),
          ],
        }),
        solid(ring(136, 122), 'gold', { depth: 0.4 }),
        phases(128),
      ],
      0,
      156,
    ),
  ),
  pair([
    solid('M0 120L60 170C130 240 200 300 206 400Q210 470 256 536H0Z', DEEP, {
      depth: 1.5,
      inside: currents(6, '80 220 160 320 186 430 230 520', '70 300 130 410 180 500'),
    }),
    put(coral(), 196, 524, 0.8, -6),
  ]),
  pair([
    joint(
      'hair',
      22,
      95,
      tress('24 90 62 170 110 250 108 340 130 400', 50, DEEP),
      tress('20 90 52 170 64 270 96 380', 46, DEEP),
    ),
  ]),
  solid(symmetric('M0 310L40 314C76 370 70 440 150 484Q220 510 252 540L0 544'), BRINE, {
    depth: 2,
    inside: pair(currents(8, '40 340 70 440 150 506 230 534', '30 380 56 470 120 536')),
  }),
  solid(symmetric('M0 330L26 326C40 400 40 470 74 540L0 544'), PEARL, {
    inside: [
      scales(-90, 400, 9, 14, 20, '#4a7ab077'),
      pair(line('M26 326C40 400 40 470 74 540', 8, '#ecbc55')),
    ],
  }),
  pair(foam('40 536 110 526 180 534 246 534', 15, 12)),
  put(starfish(CORAL), -104, 490, 0.8, 10),
  pair([
    joint(
      'arm',
      54,
      212,
      solid('M70 262Q110 290 160 282C170 340 150 400 168 452Q120 420 106 360Q80 320 70 262Z', FOAM, {
        inside: currents(5, '100 296 124 360 156 436', '136 296 144 350 150 400'),
      }),
      fine(taper('54 212 88 282 160 280', 27, 21, 14), PALLOR),
      trim(taper('142 272 144 294', 10), 'gold'),
      put(flip(hand(PALLOR)), 158, 280, 0.74, 80),
    ),
  ]),
  torso(PALLOR, PEARL, SHELL),
  joint('head', 0, 172, put(head(PALLOR, DEEP, 'calm', 'gold'), 0, 126, 0.92)),
  pair([joint('pearl', 196, 240, put(pearl(15), 196, 240), put(sparkle('#c8fff4'), 191, 233, 0.2))]),
]

export const flood: Art = [
  solid(symmetric('M0 180L150 200L170 540L0 540'), 'navy', { depth: 0 }),
  pair(joint('wave', 146, 540, put(stretch(flip(breaker(DEEP)), 0.8, 1.15), 146, 540, 1.26))),
  joint('halo', 0, 112, put([moonWindow('guardian', 88)], 0, 112)),
  pair([joint('hair', 22, 100, tress('20 100 56 170 76 250 66 320 100 400', 56, BRINE))]),
  solid(symmetric('M0 310L40 314C60 380 70 450 170 540L0 544'), BRINE, {
    depth: 2,
    inside: [glass({ hue: 'guardian', pattern: 'scales', focus: [0, 380] }, 230, 1.8)],
  }),
  pair([
    joint(
      'low-arm',
      46,
      250,
      fine(taper('46 250 92 318 140 330', 22, 18, 12), PALLOR),
      put(flip(hand(PALLOR)), 138, 330, 0.68, 86),
    ),
    joint(
      'arm',
      54,
      212,
      fine(taper('54 212 104 180 112 106', 27, 21, 14), PALLOR),
      trim(taper('102 122 123 124', 10), 'gold'),
      put(hand(PALLOR), 112, 108, 0.76, 12),
    ),
    joint('surf', 140, 546, put(flip(breaker()), 190, 544, 0.56), put(flip(breaker()), 86, 546, 0.4)),
  ]),
  torso(PALLOR, 'navy', CORAL),
  joint(
    'head',
    0,
    176,
    put(
      [pair(put(coral(), 30, -24, 0.56, 58)), head(PALLOR, BRINE, 'stern', 'gold'), put(pearl(20), 0, -92)],
      0,
      130,
      0.92,
    ),
  ),
]

const whorl = (from: number, to: number, sweep: number): string =>
  times(7, (_, along) => polar(from + (to - from) * along, along * sweep).join(' ')).join(' ')

export const maelstrom: Art = [
  joint(
    'whirl',
    0,
    282,
    put(
      [
        around(
          9,
          solid(taper(whorl(170, 262, 66), 110, 84, 44, 0), DEEP, {
            inside: line(trace(whorl(206, 262, 60)), 13, '#e2fff8'),
          }),
        ),
        solid(oval(0, 0, 212), DEEP, {
          line: 0,
          depth: 0,
          inside: [
            around(9, flat(taper(whorl(50, 216, 130), 4, 30, 24, 0), '#141c54')),
            around(9, flat(taper(whorl(70, 216, 120), 0, 5, 9, 0), '#5fd8d0'), 26),
            glow(0, 0, 220, INK),
          ],
        }),
      ],
      0,
      282,
    ),
  ),
  joint(
    'halo',
    0,
    108,
    put(
      [
        solid(oval(0, 0, 80), 'ruby', {
          inside: [
            fissure('-60 -50 -30 -30 -40 10', 2, '#ffb0a0'),
            fissure('70 -30 40 -20 44 30', 2, '#ffb0a0'),
          ],
        }),
        put(halo('light', 9), 0, 0, 0.92),
      ],
      0,
      108,
    ),
  ),
  pair([
    joint(
      'hair',
      20,
      114,
      tress('20 110 70 110 110 70 150 80 170 50', 34, BRINE),
      tress('20 120 76 146 124 124 170 140 204 116', 36, BRINE),
    ),
    joint('tentacle', 30, 350, tentacle('30 350 110 400 190 400 236 350 224 300 198 316', 54, ABYSS)),
    joint(
      'coil',
      24,
      390,
      tentacle('30 380 90 470 170 516 240 494 244 446 214 450', 62, ABYSS),
      tentacle('10 400 30 480 64 526 120 532', 54, ABYSS),
    ),
    joint(
      'low-arm',
      46,
      256,
      fine(taper('46 256 96 310 150 306', 23, 19, 13), STORM),
      put(flip(hand(STORM)), 148, 306, 0.8, 90),
    ),
    joint(
      'arm',
      54,
      212,
      fine(taper('54 212 116 246 178 208', 28, 22, 14), STORM),
      trim(taper('156 212 168 232', 10), 'gold'),
      put(hand(STORM), 176, 210, 0.9, 46),
    ),
  ]),
  torso(STORM, 'crimson', ABYSS),
  joint(
    'maw',
    0,
    390,
    put(
      [around(14, trim('M-10 -60L4 -88L10 -60Z', 'ivory')), put(maw, 0, 0, 1.36), glow(0, 0, 24, '#ff6a8a')],
      0,
      390,
    ),
  ),
  joint('head', 0, 180, put(head(STORM, BRINE, 'raging', 'gold'), 0, 134, 1)),
]
