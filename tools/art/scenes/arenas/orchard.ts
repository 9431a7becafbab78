// The arenas of the Wild Orchard: the crown of the first tree, and the gate that nobody came back to.
import { glass } from '../../draw/glass'
import { clip, flat, glow, line, lit, put, solid, stretch, type Art } from '../../draw/layers'
import { sample, type Ramp } from '../../draw/palette'
import { lancet, leaf, oval, rect, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { apple, bloom, tuft } from '../../figures/orchard/growth'
import { shield, spear } from '../../props/arms'
import { alongCurve } from '../../props/feathers-and-cloth'
import { strewn } from '../../props/light-and-debris'
import { masonry } from '../architecture'
import { ivy } from '../foregrounds'
import { band, stars } from '../outdoors'
import {
  afar,
  air,
  type Arena,
  blaze,
  carved,
  depths,
  FREED,
  GOD,
  heavens,
  ledge,
  MORNING,
} from './stagecraft'

const limb = (spine: string, bark: Ramp, ...widths: number[]): Art =>
  solid(taper(spine, ...widths), bark, {
    inside: [-34, -12, 14, 36].map((off) =>
      put(flat(taper(spine, 0, 6, 2, 7, 0), '#0b071455'), off, off * 0.7),
    ),
  })

const leaves =
  (green: Ramp, count: number, depth: number): Art =>
  (random) =>
    times(count, () => {
      const down = random() ** 1.8
      return put(
        flat(leaf(70, 38), sample(green, 0.9 - down * 0.7 + random(-0.15, 0.1))),
        random(0, 1920),
        down * depth,
        random(0.7, 1.3),
        random(90, 270),
      )
    })

const coil = (spine: string, scales: Ramp): Art =>
  solid(taper(spine, 50, 62, 62, 50), scales, {
    inside: alongCurve(spine, 11, () => flat('M0 -15L13 0L0 15L-13 0Z', '#e2b455')),
  })

const SEASONS = [
  {
    green: ['#8aa444', '#3f6c38', '#14282a'],
    scales: ['#68c080', '#2f8e62', '#124a44'],
    fruit: 'ruby',
    cover: 620,
  },
  {
    green: ['#ffb84e', '#b8560f', '#4a1820'],
    scales: ['#fffbe8', '#c8c8a8', '#7e8474'],
    fruit: 'venom',
    cover: 260,
  },
  {
    green: ['#54409c', '#20164a', '#120a28'],
    scales: ['#a898e8', '#54409c', '#20164a'],
    fruit: 'gold',
    cover: 30,
  },
] as const

export const oldSerpent: Arena = {
  moods: [
    {
      sky: ['#0e1c24', '#1e4038', '#7c8c48', '#ffd078'],
      stone: ['#8a6a50', '#4a3434', '#1e141e'],
      light: '#e8e080',
      glass: 'alchemy',
    },
    {
      sky: ['#240c1c', '#5c1c2c', '#c05030', '#ffb060'],
      stone: ['#8a5444', '#48242c', '#1e0e18'],
      light: '#ff9a50',
      glass: 'ruin',
    },
    {
      sky: ['#08061c', '#1c1448', '#4a2c84', '#b060a0'],
      stone: ['#5c4c78', '#2c2244', '#120c20'],
      light: '#d0a0ff',
      glass: 'astral',
    },
  ],
  freed: { ...MORNING, stone: ['#c09a70', '#7a5848', '#3c2c3c'] },
  draw: (now) => {
    const { green, scales, fruit, cover } = SEASONS[now.phase] ?? SEASONS[0]
    return [
      heavens(now),
      now.phase === 2 ? stars(160, 500) : [],
      afar(
        now,
        0.75,
        [90, 420, 760].map((x) => [
          limb(`${x} 800 ${x + 30} 400 ${x - 20} -20`, now.stone, 90, 60, 50),
          limb(`${x + 24} 340 ${x + 130} 220 ${x + 170} 40`, now.stone, 40, 26, 14),
        ]),
      ),
      afar(
        now,
        0.3,
        limb('1300 330 960 170 560 150 240 90 -30 130', now.stone, 190, 110, 80, 60),
        limb('1500 340 1760 200 1960 190', now.stone, 190, 110, 90),
        limb('1380 1000 1420 600 1360 300 1400 -60', now.stone, 620, 440, 400, 460),
        now.phase === FREED
          ? []
          : [
              '980 100 900 130 880 230 800 240 770 150 700 96 640 150 620 220 540 210 510 110',
              '1700 150 1780 170 1770 280 1850 290 1880 140',
            ].map((spine) => coil(spine, scales)),
      ),
      leaves(green, cover, 170),
      now.phase === FREED ? strewn(bloom, 130, [0, 20, 1920, 210], 1.5) : [],
      afar(
        now,
        0.15,
        [
          [110, 250, 0.5],
          [700, 330, 0.56],
          [850, 390, 0.4],
          [960, 290, 0.34],
          [1840, 400, 0.5],
        ].map(([x = 0, y = 0, size = 0]) => [
          line(`M${x} 120V${y}`, 4, '#24162a'),
          glow(x, y, 130, `${now.light}66`),
          put(apple(fruit), x, y, size),
        ]),
      ),
      now.phase === 1 ? strewn(flat(leaf(50, 26), '#e08a30'), 70, [0, 150, 1920, 460], 0.9) : [],
      depths(now),
      carved(limb('-60 570 300 556 680 548 980 610 1300 900', now.stone, 180, 160, 150, 150, 240)),
      lit(glow(480, 505, 520, `${now.light}44`, 44)),
      [90, 620, 860].map((x) => ivy(`${x} 560 ${x + 16} 640 ${x - 6} 740`, 7, green)),
      air(now),
    ]
  },
}

const GATE = lancet(GOD[0] - 380, -40, 760, 900, 420)

/** Every night of the watch, in fives. */
const tallies =
  (colour: string): Art =>
  (random) =>
    times(14 * 6, (mark) =>
      put(
        line('M0 0v30M9 0v30M18 0v30M27 0v30M-5 24L33 6', 2.6, colour),
        30 + (mark % 14) * 56 + random(-4, 4),
        196 + Math.floor(mark / 14) * 44,
        1,
        random(-5, 5),
      ),
    )

const gateLeaf: Art = [
  times(8, (bar) => line(`M${24 + bar * 48} 0V860`, 13, '#1c1428')),
  [230, 300, 560].map((y) => line(`M0 ${y}H380`, 16, '#1c1428')),
  times(5, (hoop) => line(oval(40 + hoop * 75, 265, 27), 7, '#8a6a35')),
]

export const unrelieved: Arena = {
  moods: [
    {
      sky: ['#0c1430', '#20386a', '#5a80a8', '#e8d0a0'],
      stone: ['#74849c', '#3c4664', '#161a30'],
      light: '#a9d3ff',
      glass: 'guardian',
    },
    {
      sky: ['#200812', '#5c1420', '#c83c1e', '#ffb04d'],
      stone: ['#94584c', '#4c2830', '#200e1a'],
      light: '#ff8f2e',
      glass: 'ruin',
    },
  ],
  freed: MORNING,
  draw: (now) => [
    heavens(now),
    lit(glow(GOD[0], 480, 520, `${now.light}aa`)),
    clip(
      GATE,
      clip(band(0, 190), glass({ hue: now.glass, pattern: 'rays', focus: [GOD[0], 190] }, 420, 3)),
      line('M0 190H1920', 20, '#1c1428'),
      [-1, 1].map((side) =>
        put(stretch(gateLeaf, side * (now.phase === FREED ? -0.3 : -1), 1), GOD[0] + side * 380, 190),
      ),
    ),
    carved(
      clip(
        `M0 760V110${'h70v50h50v-50'.repeat(7)}V0H1920V760Z`,
        clip(rect(-10, -200, 1940, 1300) + GATE, masonry(760, now.stone)),
      ),
      line(GATE, 70, sample(now.stone, 0.85)),
      line(GATE, 40, sample(now.stone, 0.4)),
      line(GATE, 6, '#b8873f'),
    ),
    tallies(now.phase === 1 ? '#ffb04dcc' : '#f7ecd055'),
    afar(
      now,
      0.3,
      [880, 1880].map((x) => [
        [-20, 20].map((turn) => put(spear(), x, 250, 1.7, turn)),
        put(shield(now.glass), x, 260, 0.7),
      ]),
    ),
    now.phase === 1
      ? [blaze(0, 820, 130, 11, 0.8), blaze(560, 1920, 560, 17, 1.5)]
      : [60, 800, 1800].map((x) => ivy(`${x} 120 ${x + 24} 260 ${x - 6} 420`, 13, ['#6a8c4c', '#24402f'])),
    depths(now),
    ledge(now),
    afar(
      now,
      0.25,
      [30, 150, 600, 700, 860].map((x) =>
        put(
          tuft(7, 80, now.phase === FREED ? 90 : 50, now.phase === 1 ? 'night' : ['#9ab45e', '#34602f']),
          x,
          496,
        ),
      ),
    ),
    air(now),
  ],
}
