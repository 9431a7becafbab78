// The arenas of the Fallen Nave: the apse in which the sun is chained, and an aisle gone to wheat.
import { glass } from '../../draw/glass'
import { clip, flat, glow, line, lit, put, solid, wash, type Art } from '../../draw/layers'
import { sample, type Ramp } from '../../draw/palette'
import { lancet, oval, polar, polygon, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { briar, rose, wheat } from '../../figures/nave/briars'
import { chain } from '../../props/arms'
import { corona } from '../../props/holy'
import { fissure, mote, strewn } from '../../props/light-and-debris'
import { brokenWindow, masonry } from '../architecture'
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
  oculus,
  type Phase,
} from './stagecraft'

const WINDOWS = [130, 370, 610]

const sunbeams = ({ light }: Phase): Art =>
  times(28, (ray) =>
    flat(polygon([GOD, polar(1700, ray * 12.86, GOD), polar(1700, ray * 12.86 + 5, GOD)]), `${light}1e`),
  )

const TAUT = [
  '-30 90 600 250 1300 340',
  '420 -30 860 170 1300 300',
  '1950 40 1720 200 1460 310',
  '1950 600 1720 500 1460 380',
]
const PARTED = [
  '-30 90 110 190 150 400',
  '420 -30 500 90 506 250',
  '800 -30 810 150 806 330',
  '1900 -30 1860 140 1856 340',
]

export const hollowSun: Arena = {
  moods: [
    {
      sky: ['#1d1238', '#4a2260', '#b04a6c', '#f5a060'],
      stone: ['#8a6058', '#4c3040', '#20142c'],
      light: '#ffb45e',
      glass: 'ritual',
    },
    {
      sky: ['#2a0810', '#6a1420', '#d0401e', '#ffb04d'],
      stone: ['#9a4c38', '#54202a', '#240c18'],
      light: '#ff7a2e',
      glass: 'ruin',
    },
    {
      sky: ['#06040f', '#170c34', '#341466', '#6a2a9a'],
      stone: ['#4c4080', '#241c48', '#0e0a20'],
      light: '#c060ff',
      glass: 'astral',
    },
  ],
  freed: MORNING,
  draw: (now) => [
    heavens(now),
    clip(
      band(0, 760) + WINDOWS.map((x) => lancet(x - 66, 110, 132, 320)).join(''),
      masonry(760, now.stone),
      sunbeams(now),
    ),
    WINDOWS.map((x) => brokenWindow(x - 66, 110, 132, 320, now.glass, now.stone)),
    afar(now, 0.4, put(corona('oldGold', 'bronze', 22), ...GOD, 6.9)),
    put(oculus(now, 'rays', 440), ...GOD),
    now.phase === 2
      ? [
          lit(glow(...GOD, 760, '#f0c8ffcc')),
          line(oval(...GOD, 424), 12, '#fff0ff'),
          flat(oval(...GOD, 420), '#05030a'),
          stars(70, 460),
        ]
      : [],
    now.phase === 1
      ? [
          ['250 0 230 160 270 300 240 470', '760 0 720 130 770 280 730 470'].map((through) =>
            fissure(through, 5, '#ff7a2e'),
          ),
          blaze(0, 1920, 490, 26, 1.3),
        ]
      : [],
    depths(now),
    afar(
      now,
      0.3,
      now.phase === 0 || now.phase === 1
        ? TAUT.map((spine, at) => chain(spine, [30, 21, 13, 13][at] ?? 0, 2.7, now.phase ? 'ember' : 'iron'))
        : PARTED.map((spine) => chain(spine, 8, 2.7)),
    ),
    ledge(now),
    air(now),
  ],
}

const ribs = ({ stone, glass: hue }: Phase): Art =>
  [-140, 330, 1080, 1560].map((x, bay) => {
    const [width, top] = bay === 2 ? [600, -110] : [420, 30]
    const arch = lancet(x + (bay === 3 ? 150 : 0), top, width, 900)
    return [
      clip(
        arch,
        clip(
          band(0, top + 170),
          glass({ hue, pattern: 'scales', focus: [x + width / 2, top + 150] }, 320, 2),
          flat(arch, '#0b071466'),
        ),
        line(`M0 ${top + 170}H1920`, 12, sample(stone, 0.7)),
      ),
      line(arch, 46, sample(stone, 0.8)),
      line(arch, 22, sample(stone, 0.45)),
      line(arch, 4, sample(stone, 0.1)),
    ]
  })

const crop =
  (from: number, to: number, y: number, count: number, size: number, stuff: Ramp): Art =>
  (random) =>
    times(count, (_, along) =>
      put(
        wheat(random(110, 170), stuff),
        from + (to - from) * along,
        y + random(0, 24),
        size,
        random(-16, 10),
      ),
    )

const stook = (stuff: Ramp): Art => [
  solid('M-46 0L-16 -70H16L46 0Z', stuff, {
    inside: line('M-26 0L-8 -70M0 0V-70M26 0L8 -70', 2, '#0b071466'),
  }),
  times(7, (_, along) => put(wheat(100, stuff), 0, -60, 1, along * 60 - 30)),
  line('M-18 -68H18', 9, '#8e1f38'),
]

const crow: Art = flat(
  taper('-40 -14 -18 -18 0 0', 0, 10, 9) + taper('40 -22 16 -20 0 0', 0, 10, 9),
  '#120a1a',
)

const RIPE: Ramp = ['#f0c868', '#b07c30', '#5e3717']
const ROTTEN: Ramp = ['#7c8a48', '#3c482c', '#1a2018']

export const harvestWidow: Arena = {
  moods: [
    {
      sky: ['#2a1230', '#6a2438', '#c8582e', '#ffb860'],
      stone: ['#8a6450', '#4c3038', '#221424'],
      light: '#ffb860',
      glass: 'ritual',
    },
    {
      sky: ['#0c1414', '#1c3020', '#4c6a28', '#b0c850'],
      stone: ['#5c6450', '#2c3430', '#12161c'],
      light: '#b6ff4a',
      glass: 'alchemy',
    },
  ],
  freed: {
    sky: ['#3a5898', '#7c9ccc', '#dce4f4', '#fff0e0'],
    stone: ['#ffffff', '#b4c0dc', '#5c6494'],
    light: '#f0f6ff',
    glass: 'guardian',
  },
  draw: (now) => {
    const grain = now.phase === 1 ? ROTTEN : RIPE
    return [
      heavens(now),
      glow(880, 300, 460, `${now.light}88`),
      wash(oval(880, 300, 190), '#fff0c0', now.light, sample(now.sky, 0.7)),
      flat(oval(820, 240, 44, 34) + oval(940, 310, 54, 42) + oval(850, 360, 30, 22), `${now.sky[1]}22`),
      wash(
        'M0 440Q300 380 640 430T1300 420T1920 410V760H0Z',
        sample(now.phase === FREED ? now.stone : grain, 0.35),
        now.sky[1],
      ),
      carved(ribs(now)),
      now.phase === FREED
        ? []
        : [
            strewn(crow, 16, [560, 110, 520, 200], 0.9, 25),
            afar(now, 0.45, crop(0, 1920, 500, 90, 0.7, grain)),
          ],
      afar(
        now,
        0.2,
        [70, 640, 760].map((x, at) => put(stook(grain), x, 484, 1.1 - at * 0.14)),
      ),
      depths(now),
      now.phase === FREED
        ? strewn(mote('#ffffff'), 220, [0, 0, 1920, 800], 0.2)
        : afar(now, 0.3, crop(940, 1930, 690, 44, 1.35, grain)),
      now.phase === 1
        ? afar(
            now,
            0.25,
            [
              '-20 420 120 250 60 120 240 60 420 130',
              '700 520 800 380 700 240 820 120 1000 110',
              '1940 560 1800 420 1880 260 1760 110',
              '300 -20 480 110 660 70',
            ].map((spine) => briar(spine, 40, ['#c884b8', '#7c3c78', '#3c1a44'])),
            [
              [110, 240],
              [790, 390],
              [820, 120],
              [1870, 270],
              [480, 110],
            ].map(([x = 0, y = 0]) => put(rose('venom'), x, y, 1.5)),
          )
        : [],
      ledge(now),
      air(now),
    ]
  },
}
