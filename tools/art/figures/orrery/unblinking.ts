// The god of judgement, drawn about its pupil, in three phases.
import { joint } from '../../draw/joints'
import { around, flat, glow, line, pair, put, solid, type Art } from '../../draw/layers'
import { INK, type Hue } from '../../draw/palette'
import { oval, ring, snappedArc, symmetric, taper } from '../../draw/paths'
import { sword } from '../../props/arms'
import { pane, piece, strand, type Stuff } from '../../props/feathers-and-cloth'
import { crack, drop, flame } from '../../props/light-and-debris'
import { BRASS, broadWing, hoop, ICE, INDIGO, shutEye, smallEye } from './clockwork'

const lids = (gape: number): string => symmetric(`M0 ${-gape}Q76 ${-gape} 128 0Q76 ${gape} 0 ${gape}`)

const greatEye = (gape: number, hue: Hue, pupil: string, marks: Art = [], over: Art = []): Art => [
  put(solid(lids(gape + 4), BRASS), 0, 0, 1.16),
  solid(lids(gape), 'ivory', {
    depth: 1.6,
    inside: [
      marks,
      put(
        [
          pane(oval(0, 0, 60), { hue, pattern: 'rays', focus: [0, 0] }, 84),
          line(oval(0, 0, 60), 5),
          flat(pupil, '#05030a'),
          flat(oval(24, -22, 11, 8), '#ffffff'),
        ],
        16,
        0,
      ),
      flat(taper(`-128 0 -70 ${-gape * 0.82} 0 ${-gape} 70 ${-gape * 0.82} 128 0`, 10, 34, 10), '#2a0f3d55'),
      over,
    ],
  }),
]

const onRim = (radius: number, count: number, art: Art, offset = 0): Art =>
  around(count, put(art, 0, -radius), offset)

const wheel = (hue: Hue, eyes: Art): Art => [
  pane(oval(0, 0, 140), { hue, pattern: 'rose', focus: [0, 0] }, 220),
  solid(ring(168, 132), BRASS, { depth: 0.6 }),
  onRim(150, 12, eyes),
]

const wings = (flight: Stuff, coverts: Stuff, tip: Art, lift: number): Art =>
  pair([
    put(joint('low-wing', 0, 0, broadWing(flight, coverts, tip)), 66, 84, 0.92, 72 - lift),
    put(joint('wing', 0, 0, broadWing(flight, coverts, tip)), 84, -76, 0.98, -14 - lift),
  ])

export const unblinking: Art = [
  wings('ivory', INDIGO, glow(0, 0, 50, '#7fc8ff'), 0),
  joint('sword', 0, 116, put(sword('crystal', 'gold', 'azure'), 0, 116, 1.24, 180)),
  [-22, 22, 0].map((turn) =>
    put(piece(symmetric(`M0 ${turn ? -216 : -250}L15 -184L8 -150`), BRASS), 0, 0, 1, turn),
  ),
  joint('hoop', 0, 0, put(hoop(222, 0.44, 28, 'oldGold', [], 0), 0, 0, 1, 180)),
  joint('wheel', 0, 0, wheel('midnight', shutEye)),
  joint('hoop', 0, 0, put(hoop(222, 0.46, 30, BRASS, shutEye, 7), 0, 0)),
  joint(
    'eye',
    0,
    0,
    greatEye(66, 'guardian', oval(0, 0, 24), [], piece('M-130 -80H130V-10Q0 -46 -130 -10Z', INDIGO)),
  ),
]

const open = smallEye('#f7a826')

export const wakened: Art = [
  pair(put(joint('low-wing', 0, 0, broadWing(ICE, 'gold')), 84, 16, 0.8, 24)),
  wings('light', 'gold', put(smallEye('#8a4be0'), 2, 38, 0.85, 90), 6),
  joint('rays', 0, 0, around(12, piece(symmetric('M0 -214L13 -160'), 'light'), 15)),
  joint(
    'hoop',
    0,
    0,
    [-32, 32].map((turn) => put(hoop(226, 0.46, 28, 'oldGold', [], 0), 0, 0, 1, 180 + turn)),
  ),
  joint('wheel', 0, 0, wheel('astral', open)),
  joint(
    'hoop',
    0,
    0,
    [-32, 32].map((turn) => put(hoop(226, 0.5, 32, INDIGO, open, 6), 0, 0, 1, turn)),
  ),
  joint('eye', 0, 0, greatEye(80, 'ritual', symmetric('M0 -50Q26 0 0 50'))),
  put([solid(lids(70), BRASS), put(smallEye('#8a4be0'), 0, 0, 4.8)], 0, -206, 0.38, 90),
]

const veins = around(
  14,
  [crack('0 -130 6 -96 -4 -62', 2.4, '#c81e34'), crack('6 -96 20 -74', 1.4, '#c81e34')],
  8,
)
const sore = smallEye('#dc3048')

export const weeping: Art = [
  wings('crimson', 'obsidian', glow(0, 0, 56, '#ff8f2e'), -10),
  joint(
    'flame',
    0,
    -100,
    [-48, -24, 0, 24, 48].map((turn) =>
      put(put(flame('ruby', '#ff9a4d'), 0, -184, turn ? 0.46 : 0.62), 0, 0, 1, turn),
    ),
  ),
  joint(
    'wheel',
    0,
    0,
    pane(oval(0, 0, 138), { hue: 'ruin', pattern: 'shards', focus: [0, 0] }, 170),
    [
      [-80, 20, 0],
      [34, 96, 16],
      [112, 200, 6],
      [214, 266, 18],
    ].map(([from = 0, to = 0, adrift = 0]) => [
      solid(snappedArc(168 + adrift, 132 + adrift, from, to), 'oldGold', { depth: 0.6 }),
      [0.22, 0.5, 0.78].map((share) =>
        put(put(sore, 0, -150 - adrift, 0.85), 0, 0, 1, from + (to - from) * share),
      ),
    ]),
  ),
  joint(
    'tears',
    0,
    50,
    [
      [-70, 190],
      [-26, 262],
      [30, 226],
      [78, 160],
    ].map(([x = 0, end = 0]) => [
      strand(`${x} 50 ${x + 4} ${end * 0.6} ${x} ${end - 20}`, 'ruby', 40, 17, 12),
      put(drop('ruby'), x, end - 18, 0.22),
    ]),
  ),
  piece('M-130 268Q-90 252 -26 254Q90 250 126 268Q0 280 -130 268Z', 'ruby'),
  joint(
    'eye',
    0,
    0,
    put(
      greatEye(
        88,
        'ruin',
        oval(0, 0, 10),
        [
          flat(oval(0, 0, 130, 100), { ramp: ['#ffffff00', '#ff8a8a22', '#e0203ccc'], run: 'outwards' }),
          veins,
        ],
        flat(taper('-120 10 -60 70 0 86 60 70 120 10', 4, 34, 4), '#dc3048'),
      ),
      0,
      0,
      1.05,
    ),
    line('M-40 -112L-30 -98M60 -100L52 -86', 3, INK),
  ),
]
