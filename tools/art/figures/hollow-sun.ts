// The corrupted sun god, drawn about the centre of its disc, in three phases that share one body.

import { glass } from '../draw/glass'
import { joint } from '../draw/joints'
import { around, clip, flat, flip, glow, line, pair, put, solid, trim, type Art } from '../draw/layers'
import { INK, type Hue, type Material } from '../draw/palette'
import { oval, ring, star, symmetric, taper } from '../draw/paths'
import { claw, folds, limb, pauldron } from '../props/anatomy'
import { chain } from '../props/arms'
import { corona, eye, seal, wing } from '../props/holy'
import { fissure, flame, mote, splinter, strewn } from '../props/light-and-debris'

const FACE = symmetric('M0 -66C34 -66 52 -42 50 -6C48 34 26 66 0 76')

function mask(material: Material, eyes: string, marks: Art = []): Art {
  const features = [
    flat('M2 -70Q-8 0 -6 24L2 80H60V-70Z', '#4a1c2a33'),
    pair([
      line('M5 18Q3 -14 14 -20Q30 -27 43 -16', 2.2),
      flat('M11 -4Q24 -18 42 -10Q30 4 11 -4Z', INK),
      flat(taper('27 -2 29 22 24 48', 5, 3, 0), INK),
      glow(26, -7, 20, eyes),
      flat(oval(26, -7, 5, 3.4), '#fffdf2'),
    ]),
    line('M-9 22L0 27L9 22', 2.2),
    flat('M-17 48Q0 34 17 48Q0 45 -17 48Z', INK),
    line('M-7 54Q0 57 7 54', 1.6),
    marks,
  ]
  return solid(FACE, material, { depth: 1.4, inside: features })
}

const disc = (hue: Hue): Art => [
  solid(oval(0, 0, 112), 'oldGold'),
  trim(oval(0, 0, 101), 'ember', glass({ hue, pattern: 'rose', focus: [0, 0] }, 165, 2)),
]

function vestments(cloth: Material, metal: Material, hue: Hue, heart: Art, marks: Art = []): Art {
  const hem = 'M0 60L74 70C96 130 70 200 124 330L92 312L84 346L54 322L36 352L18 330L0 356'
  return [
    solid(symmetric(hem), cloth, {
      depth: 2,
      inside: [pair(folds(15, '50 170 62 250 90 320', '30 200 40 270 52 330')), marks],
    }),
    solid(symmetric('M0 150L26 150L50 322L0 346'), metal, { depth: 0.5 }),
    trim(
      symmetric('M0 150L18 150L40 316L0 335'),
      'night',
      glass({ hue, pattern: 'lattice', focus: [0, 210] }, 150, 1.6),
    ),
    put(pair(put(pauldron(metal, metal), 78, 0, 1.25)), 0, 92),
    solid(symmetric('M0 56L60 66Q62 110 0 124'), metal, { inside: line('M-50 72Q0 130 50 72', 2) }),
    put(
      [solid(star(12, 52, 38), metal, { depth: 0.5 }), solid(oval(0, 0, 32), 'void', { inside: heart })],
      0,
      156,
    ),
  ]
}

const arm = (joints: string, material: Material, x: number, y: number, turn: number): Art => [
  limb(joints, 27, material),
  put(claw(material), x, y, 0.95, turn),
]

/** A torn cope that hangs from the right arm to the ground. */
const cope = (cloth: Material): Art =>
  solid('M60 90L150 176L196 160Q196 250 222 330L186 306L176 346L146 316L122 350L60 330Z', cloth, {
    depth: 2,
    inside: [
      folds(15, '150 190 160 260 176 340', '116 170 120 260 124 344'),
      trim('M184 160Q184 250 208 326H230L200 150Z', 'oldGold'),
    ],
  })

export const veiledSun: Art = [
  joint('rays', 0, 0, put(corona('gold', 'oldGold', 14), 0, 0, 1.8)),
  joint('halo', 0, 0, disc('ritual')),
  pair(
    joint(
      'arm',
      84,
      110,
      cope('bone'),
      arm('84 110 150 190 200 150', 'oldGold', 200, 150, 36),
      chain('190 160 226 250 250 346', 12, 1.15),
      put(trim(oval(0, 0, 20, 9), 'iron'), 190, 158, 1, 50),
    ),
  ),
  vestments('ivory', 'gold', 'ritual', glow(0, 0, 26, '#ff8f2e')),
  pair(chain('-96 130 0 222 108 270', 14, 1.1)),
  put(seal('crimson'), 0, 224, 0.28),
  joint(
    'head',
    0,
    70,
    mask('gold', '#ff8f2e'),
    solid(symmetric('M0 -76C44 -76 62 -44 62 -6Q64 60 84 104L62 92L54 112Q48 60 42 14Q20 8 0 18'), 'ivory', {
      inside: [
        pair([folds(7, '14 -66 24 -30 22 12', '36 -56 52 10 62 92'), glow(24, -6, 20, '#ff8f2ecc', 11)]),
      ],
    }),
    trim(symmetric('M0 -104L11 -66L28 -88L33 -58L54 -72L56 -36Q26 -50 0 -48'), 'gold'),
  ),
]

export const burningSun: Art = [
  pair(put(cope('obsidian'), 0, -4)),
  joint(
    'rays',
    0,
    0,
    around(11, put(flame(), 0, -118, 0.52), 16),
    put(corona('gold', 'ruby', 9), 0, 0, 1.78, 6),
  ),
  joint(
    'shard',
    0,
    0,
    clip('M-130 -130H30L52 -60L84 -50L130 -4V130H-130Z', disc('ruin')),
    strewn(splinter('gold'), 9, [70, -150, 110, 100], 0.18),
  ),
  pair([
    joint(
      'arm',
      84,
      106,
      put(flame(), 206, 10, 0.6, 8),
      arm('84 106 170 130 200 70', 'oldGold', 200, 70, 10),
      chain('196 84 222 140 216 190', 7, 1),
    ),
    joint('low-arm', 70, 150, arm('70 150 130 210 184 236', 'oldGold', 184, 236, 108)),
    joint('flame', 138, 350, put(flame(), 138, 306, 0.52, 8)),
  ]),
  vestments(
    'crimson',
    'gold',
    'ruin',
    [glow(0, 0, 54, '#ff8f2e'), glow(0, 0, 30, '#ffffff')],
    [glow(0, 360, 150, '#ff8f2e'), pair(fissure('40 170 66 220 50 260 84 310', 2.6, '#ff8f2e'))],
  ),
  strewn(mote('#ffb04d'), 14, [-170, 180, 340, 140], 0.13),
  joint(
    'head',
    0,
    70,
    mask('gold', '#ff4a1e', [
      flat('M8 -70L16 -40L6 -22L18 6L34 12L56 40V-70Z', '#1c0710'),
      glow(30, -10, 34, '#ff5a1e'),
      flat(oval(29, -9, 8), '#fffdf2'),
      fissure('12 -30 -14 -44 -30 -36', 1.6, '#ff5a1e'),
      fissure('22 10 14 40 20 66', 1.6, '#ff5a1e'),
    ]),
  ),
]

export const eclipsedSun: Art = [
  pair(put(joint('wing', 0, 0, wing('violet', 'obsidian', [2, 6, 9])), 62, 128, 0.72, -14)),
  pair(cope('plum')),
  joint('rays', 0, 0, put(corona('light', 'ember', 12), 0, 0, 1.76)),
  solid(oval(0, 0, 116), 'light', { depth: 0, line: 0 }),
  flat(oval(3, 3, 110), { ramp: ['#000000', '#05030a', '#0d0716', '#3a1466'], run: 'outwards' }),
  pair([
    joint('arm', 70, 150, arm('70 150 140 200 204 190', 'starmetal', 204, 190, 66)),
    joint('low-arm', 60, 190, arm('60 190 116 256 160 280', 'starmetal', 160, 280, 124)),
  ]),
  vestments(
    'obsidian',
    'starmetal',
    'astral',
    [glow(0, 0, 40, '#e05cff'), flat(ring(16, 13), '#ffffff'), flat(oval(0, 0, 13), '#000000')],
    [glow(0, 350, 160, '#c040ffcc'), strewn(mote('#f5d8ff'), 30, [-100, 180, 200, 160], 0.1)],
  ),
  [false, true].map((left) => {
    const half = put(
      joint('mask', 0, 80, clip('M4 -80L-6 -30L8 10L-4 44L4 90H70V-80Z', mask('ivory', '#e05cff'))),
      46,
      14,
      0.95,
      12,
    )
    return left ? flip(half) : half
  }),
  joint(
    'eye',
    0,
    -8,
    glow(0, -8, 56, '#e05cffaa'),
    put(eye('ember', 'violet'), 0, -8, 0.62, 90),
    strewn(splinter('bone'), 7, [-60, -90, 120, 40], 0.08),
  ),
]
