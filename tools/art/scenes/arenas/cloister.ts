// The arenas of the Drowned Cloister: a sea stood on end, and the belfry of the stopped clock.
import { glass } from '../../draw/glass'
import { around, clip, flat, flip, glow, line, lit, put, solid, wash, type Art } from '../../draw/layers'
import { sample, type Ramp } from '../../draw/palette'
import { lancet, oval, rect, ring, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { coral, kelp, scallop } from '../../figures/cloister/reef'
import { breaker } from '../../figures/cloister/water'
import { bell } from '../../props/holy'
import { fissure, strewn } from '../../props/light-and-debris'
import { column } from '../../props/ruins'
import { bubbles, fish } from '../../recipes/events/scenery'
import { masonry } from '../architecture'
import { band, skyline } from '../outdoors'
import {
  afar,
  air,
  type Arena,
  carved,
  depths,
  FREED,
  GOD,
  heavens,
  ledge,
  MORNING,
  type Phase,
} from './stagecraft'

const swell = (y: number, size: number, water: Ramp): Art => {
  const crest = `M${-(y % 130) - 40} ${y}${`q${size} ${size * 0.45} ${size * 1.7} ${-size * 0.3}q${size * 0.1} ${size * 0.25} ${size * 0.5} ${size * 0.3}`.repeat(Math.ceil(1000 / size))}`
  return [wash(`${crest}V${y + 260}H-200Z`, ...water), line(crest, 3, '#e2fff877')]
}

const SEAS: readonly Ramp[] = [
  ['#4fb8b0', '#1c6c84', '#0c2c48'],
  ['#4c94d0', '#1f4a86', '#101440'],
  ['#a84468', '#4c1c50', '#180c2c'],
]

export const tideMother: Arena = {
  moods: [
    {
      sky: ['#061c2c', '#0e3c50', '#1c6c70', '#5cc0a8'],
      stone: ['#5f9a8c', '#2a585c', '#0e222e'],
      light: '#8ff5d4',
      glass: 'guardian',
    },
    {
      sky: ['#060c24', '#101c4c', '#24448c', '#6c94d0'],
      stone: ['#5c7ca4', '#2a4068', '#0e162e'],
      light: '#9fd0ff',
      glass: 'midnight',
    },
    {
      sky: ['#14061c', '#380c34', '#7c1c44', '#e0605c'],
      stone: ['#84587c', '#402850', '#180e26'],
      light: '#ff8a90',
      glass: 'guardian',
    },
  ],
  freed: MORNING,
  draw: (now) => {
    const water = SEAS[now.phase] ?? ['#9ce0e0', '#4c9cc0', '#28508c']
    return [
      heavens(now),
      skyline(470, 14, 0.9, now.sky[1], sample(now.sky, 0.6), now.light),
      now.phase === 2
        ? [glass({ hue: 'ruin', pattern: 'spiral', focus: GOD }, 1250, 5), flat(band(0, 1080), '#200830a8')]
        : afar(now, now.phase === FREED ? 0.15 : 0.55, put(scallop(undefined, 84, 15), GOD[0], 560, 6.4)),
      now.phase === 1 ? fissure('520 0 470 110 560 170 480 330', 5, '#9fd0ff') : [],
      afar(
        now,
        0.35,
        [
          [620, 300, -6],
          [800, 190, 8],
        ].map(([x = 0, height = 0, lean = 0]) => put(column(now.stone, height), x, 500, 0.9, lean)),
      ),
      now.phase === FREED
        ? []
        : afar(
            now,
            0.35,
            put(flip(breaker(water)), 70, 560, 1.55 + now.phase * 0.2),
            put(breaker(water), 1890, 620, 1.8 + now.phase * 0.15),
            now.phase > 0 ? [put(breaker(water), 900, 540, 1.4), put(breaker(water), 690, 520, 0.9)] : [],
          ),
      afar(now, 0.5, strewn(fish('amber'), now.phase === FREED ? 0 : 14, [380, 90, 560, 230], 0.9, 20)),
      times(6, (row) => swell(452 + row * (26 + row * 7), 36 + row * 14, water)),
      lit(glow(GOD[0], 560, 700, `${now.light}55`, 150)),
      ledge(now),
      carved([40, 730, 830].map((x, at) => put(coral(), x, 500 + at * 14, 0.9 - at * 0.14, at * 12 - 10))),
      air(now),
    ]
  },
}

/** It stands at a minute to twelve until the god wakes. */
const clock = ({ glass: hue, phase }: Phase): Art => [
  glow(0, 0, 330, '#fff1c244'),
  clip(oval(0, 0, 180), glass({ hue, pattern: 'rings', focus: [0, 0] }, 260, 2)),
  solid(ring(204, 156), 'oldGold', { inside: around(12, line('M-7 -166V-194M7 -166V-194', 5)) }),
  put(solid(taper('0 20 0 -60 0 -104', 12, 24, 0), 'night'), 0, 0, 1, phase === 0 ? -1 : 1),
  put(solid(taper('0 30 0 -90 0 -160', 8, 15, 0), 'night'), 0, 0, 1, phase === FREED ? 14 : phase * 12 - 12),
  solid(oval(0, 0, 15), 'gold'),
  phase === 1
    ? [
        fissure('-150 -130 -40 -30 -60 60 20 190', 4, '#ffb040'),
        fissure('-40 -30 80 -10 190 -70', 3, '#ffb040'),
      ]
    : [],
]

const BELLS = [
  [90, 190, 0.8],
  [250, 160, 0.55],
  [400, 150, 0.42],
  [960, 200, 0.6],
  [1820, 230, 0.95],
  [110, 370, 0.5],
] as const
const LOUVRES = [1060, 1290, 1520].map((x) => lancet(x, 60, 180, 560)).join('')

export const silentBell: Arena = {
  moods: [
    {
      sky: ['#061820', '#0e3440', '#1c6060', '#6cc0a0'],
      stone: ['#54847c', '#28484e', '#0e1c28'],
      light: '#8ff5d4',
      glass: 'guardian',
    },
    {
      sky: ['#1c0c10', '#4c2014', '#b05c1c', '#ffc860'],
      stone: ['#94704c', '#4c3430', '#1e121a'],
      light: '#ffb040',
      glass: 'ritual',
    },
  ],
  freed: MORNING,
  draw: (now) => {
    const timber: Ramp = [sample(now.stone, 0.35), sample(now.stone, 0.75), sample(now.stone, 1)]
    const swing = now.phase === 0 ? 0 : 34
    return [
      heavens(now),
      clip(band(0, 760) + LOUVRES, masonry(760, now.stone), flat(band(0, 760), '#0b071433')),
      line(LOUVRES, 18, sample(now.stone, 0.4)),
      afar(now, 0.2, put(clock(now), 680, 270)),
      carved(
        ['-20 250 170 70', '1720 70 1940 300', '1010 230 860 70'].map((spine) =>
          solid(taper(spine, 40), timber),
        ),
        [rect(990, 0, 54, 760), rect(1716, 0, 54, 760), rect(-10, 62, 1940, 52)].map((beam) =>
          solid(beam, timber),
        ),
        times(16, (bolt) => flat(oval(40 + bolt * 124, 88, 6), '#b8873f')),
      ),
      afar(
        now,
        0.25,
        BELLS.map(([x, y, size], at) => [
          line(`M${x} 110V${y - 80 * size}`, 7, '#8a6a45'),
          put(
            put(
              [
                bell(now.phase === 0 ? 'tomb' : 'bronze'),
                now.phase === 0 ? line('M-62 30L66 62M62 30L-66 62', 15, '#c9bba6') : [],
              ],
              0,
              84,
            ),
            x,
            y - 84 * size,
            size,
            at % 2 ? swing : -swing,
          ),
        ]),
        now.phase === 0
          ? [180, 470, 900, 1900].map((x) => kelp(`${x} 110 ${x + 14} 190 ${x - 10} 270 ${x + 6} 340`, 22))
          : [],
      ),
      now.phase === 0 ? bubbles(40, [0, 100, 1920, 420]) : [],
      now.phase === 1
        ? lit([480, 600, 760, 960, 1200].map((radius) => line(oval(...GOD, radius), 14, '#ffb04044')))
        : [],
      depths(now),
      ledge(now),
      air(now),
    ]
  },
}
