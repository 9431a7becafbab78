// The higher rooms of the two first acts.
import { hazed } from '../../draw/filters'
import { glass } from '../../draw/glass'
import { clip, fade, flat, glow, line, lit, pair, put, solid, wash, type Art } from '../../draw/layers'
import { sample, type Ramp } from '../../draw/palette'
import { chamfered, lancet, leaf, rect, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { apple, bloom, greenLeaf, pear } from '../../figures/orchard/growth'
import { mourner } from '../../props/anatomy'
import { candle, pew } from '../../props/holy'
import { mote, strewn } from '../../props/light-and-debris'
import { rubble } from '../../props/ruins'
import { banner, masonry, pavement, roseWindow } from '../architecture'
import { carved } from '../arenas/stagecraft'
import { ivy } from '../foregrounds'
import { band, fog, isle, shafts, sky, skyline, spire, stars, sunDisc, vignette } from '../outdoors'
import { greatHalo } from '../vistas'

export const FLOOR = 486

/** The light on a room's floor, its dust, and the dark at its edges. */
export const finish = (light: string): Art => [
  lit(glow(960, 540, 760, `${light}50`, 120)),
  fog(400, 550, `${light}44`),
  strewn(mote(light), 24, [300, 60, 1320, 540], 0.1),
  vignette(600),
]

const PLUM: Ramp = ['#7a5470', '#42294f', '#1d122c']
const OAK: Ramp = ['#6a4038', '#3c2230', '#1c1020']

const pipe = (height: number): Art => [
  flat(`M-13 -40V${-height}h26V-40L0 0Z`, {
    ramp: ['#4a2c2c', '#e0b070', '#94643c', '#38202c'],
    run: 'across',
  }),
  flat(lancet(-7, -78, 14, 22), '#120a1a'),
]

const rank = (x: number, count: number, height: number, fall: number): Art =>
  times(count, (at, along) =>
    put(
      pipe(height - Math.abs(along - 0.5) * fall),
      x + (at - (count - 1) / 2) * 28,
      380,
      1,
      at % 7 === 5 ? 5 : 0,
    ),
  )

export const organLoft: Art = [
  masonry(FLOOR, PLUM),
  flat(band(0, FLOOR), '#14082466'),
  put(roseWindow('ruin', 'ritual', PLUM), 960, 190),
  [170, 380, 1540, 1750].map((x) => [
    clip(lancet(x - 50, 110, 100, 260), glass({ hue: 'dusk', pattern: 'lattice', focus: [x, 300] }, 220, 2)),
    flat(lancet(x - 50, 110, 100, 260), '#140b2266'),
    line(lancet(x - 50, 110, 100, 260), 14, sample(PLUM, 0.5)),
  ]),
  rank(960, 11, 130, -170),
  put(pair([rank(250, 7, 340, 130), rank(420, 5, 250, 90)]), 960, 0),
  carved(
    solid(chamfered([440, 372, 1040, 118], 10), OAK, {
      inside: [
        times(20, (at) => flat(lancet(462 + at * 51, 402, 30, 70), '#120a1a88')),
        line('M440 386H1480', 5, '#b8873f'),
      ],
    }),
    solid(rect(860, 410, 200, 80), OAK, {
      inside: [424, 446].map((y) => [
        flat(rect(876, y, 168, 14), '#d9c59c'),
        line(`M884 ${y}${'v8m12 -8'.repeat(13)}`, 4),
      ]),
    }),
    [275, 1645].map((x) => put(banner(['#9a3048', '#381028']), x, 30, 0.9)),
  ),
  pavement(FLOOR, PLUM),
  hazed(
    '#2a164877',
    carved(
      [
        [200, 0],
        [400, -5],
        [1520, 0],
        [1730, 9],
      ].map(([x = 0, turn = 0]) => put(pew, x, 452, 0.62, turn)),
    ),
  ),
  [770, 796, 822, 1100, 1126, 1150].map((x, at) => put(candle(50 + ((at * 37) % 60)), x, 502, 0.36)),
  shafts([960, 190], 150, 210, 620, '#ff8a6e20'),
  finish('#ff9a6e'),
]

const LEAD: Ramp = ['#8a7098', '#463a64', '#1d1632']

const buttress: Art = [
  solid('M0 0V-250L24 -340L48 -250V-210Q200 -230 330 -380V-320Q210 -170 48 -150V0Z', PLUM, {
    inside: flat(lancet(14, -240, 20, 70), '#120a1a99'),
  }),
]

export const roofs: Art = [
  sky(FLOOR + 40, ['#150e34', '#38205c', '#a04474', '#ff9a60'], '#20123c', '#f0907a'),
  stars(70, 200),
  hazed('#7a3c7488', put(greatHalo('gold'), 960, 420, 0.62, -10)),
  sunDisc(760, 440, 20, '#ffab62'),
  skyline(500, 22, 0.5, '#5c2a60', '#b8586c', '#ffc58a'),
  put(spire('#2c1a40', '#42294f', '#ffab6e'), 1090, 500, 1.12, 2),
  hazed(
    '#2a164855',
    carved(
      put(
        pair([put(buttress, -560, 0, 0.8), put(buttress, -900, 0, 1.15)].map((art) => put(art, 0, 0))),
        960,
        FLOOR,
      ),
    ),
  ),
  pavement(FLOOR, LEAD),
  carved(
    clip(
      band(0, FLOOR + 6) + times(44, (bay) => lancet(bay * 44 + 8, FLOOR - 46, 28, 40)).join(''),
      solid(`${rect(0, FLOOR - 58, 700, 64)}${rect(1180, FLOOR - 58, 740, 64)}`, PLUM),
    ),
    [690, 1200].map((x) => put(mourner('obsidian', '#ffab6e'), x, FLOOR - 50, 0.42)),
    rubble(PLUM, 9, [760, 476, 200, 26], 0.5),
  ),
  strewn(
    flat(taper('-30 -12 -14 -14 0 0', 0, 7, 6) + taper('30 -16 12 -15 0 0', 0, 7, 6), '#1a1028'),
    14,
    [700, 120, 520, 180],
    0.8,
    25,
  ),
  finish('#ffab8e'),
]

const MOSS: Ramp = ['#7c7458', '#40443c', '#1a2024']
const GREEN: Ramp = ['#6a9444', '#2f5c38', '#142c28']
const IRON = '#1c2428'

const fern = (size: number): Art =>
  times(9, (at, along) => put(greenLeaf(size * (at % 2 ? 0.8 : 1), GREEN), 0, 0, 1, along * 150 - 75))

const glazed = (x: number, top: number, width: number): Art => {
  const bay = lancet(x - width / 2, top, width, FLOOR - top, width * 0.6)
  return [
    clip(
      bay,
      fade(
        0.5,
        glass(
          { hue: 'alchemy', pattern: width > 400 ? 'rays' : 'lattice', focus: [x, 400] },
          width * 0.9 + 120,
          3,
        ),
      ),
    ),
    line(bay, 16, IRON),
    line(bay, 3, '#a8b878'),
  ]
}

export const glasshouse: Art = [
  sky(FLOOR, ['#141c34', '#3c3c58', '#b07858', '#ffd078'], '#1c2038', '#f5b878'),
  sunDisc(960, 400, 26, '#ffc070'),
  [
    [110, 170],
    [400, 120],
    [1520, 120],
    [1810, 170],
  ].map(([x = 0, top = 0]) => glazed(x, top, 280)),
  glazed(960, 10, 820),
  line(`${lancet(760, 170, 400, 320, 240)}M550 380H1370`, 10, IRON),
  pavement(FLOOR, MOSS),
  hazed(
    '#14282c44',
    carved(
      solid(taper('960 470 940 380 976 300 950 230', 40, 26, 14), ['#6a4a48', '#1a121e']),
      put(fern(150), 952, 240),
      [880, 930, 1000, 1040].map((x, at) => put(pear, x, 210 + (at % 2) * 26, 0.6)),
      [
        [960, 1.3],
        [640, 1],
        [1290, 1],
        [380, 1.2],
        [1560, 1.2],
        [160, 0.9],
        [1780, 0.9],
      ].map(([x = 0, size = 0]) =>
        put(
          [
            x === 960 ? [] : put(fern(130), 0, -56),
            solid(symmetric('M0 -60L46 -60L46 -46L38 -44L28 0L0 0'), 'bronze'),
          ],
          x,
          502,
          size,
        ),
      ),
      [560, 720, 1210, 1380].map((x) => ivy(`${x} ${x % 100} ${x + 18} 170 ${x - 4} 290`, 11, GREEN)),
    ),
  ),
  strewn(bloom, 16, [320, 370, 1300, 70], 0.7),
  finish('#d8e080'),
]

const hedge =
  (x: number, width: number, top: number, tone: number): Art =>
  (random) => [
    wash(chamfered([x, top, width, FLOOR + 10 - top], 18), sample(GREEN, tone), '#0e1c20'),
    times(Math.round(width / 2.4), () => {
      const down = random() ** 1.6
      return put(
        flat(leaf(22, 13), sample(GREEN, tone + down * 0.5 + random(-0.25, 0.1))),
        x + random(6, width - 6),
        top + 8 + down * (FLOOR - top),
        1,
        random(0, 360),
      )
    }),
  ]

const fountain: Art = [
  pair(
    ['0 -250 50 -290 96 -240 110 -150', '84 -140 130 -130 156 -40'].map((spine) =>
      flat(taper(spine, 4, 9, 5), '#cfe8ffaa'),
    ),
  ),
  solid(symmetric('M0 -250L12 -240L10 -156L92 -156Q80 -116 18 -108L24 -40L0 -40'), 'stone'),
  solid(chamfered([-190, -46, 380, 50], 10), 'stone', {
    inside: times(9, (at) => flat(lancet(at * 40 - 170, -34, 20, 30), '#120a1a66')),
  }),
  put(apple('gold'), 0, -276, 0.3),
]

export const maze: Art = [
  sky(FLOOR, ['#0a1030', '#1c2858', '#4c4c84', '#c08c88'], '#101838', '#8c90c8'),
  stars(140, 300),
  hazed('#38407cb0', put(isle(MOSS), 480, 170, 0.4), put(isle(MOSS), 1440, 140, 0.32)),
  glow(960, 230, 420, '#ffe0a055'),
  hazed(
    '#3c487c88',
    [0, 420, 1010, 1500].map((x) => hedge(x, 390, 300, 0.4)),
  ),
  wash(band(FLOOR, 1080), '#3c4c44', '#1c2c2c', '#101820'),
  clip('M820 486H1100L1700 1080H220Z', pavement(FLOOR, ['#8c8490', '#4c485c', '#201c30'])),
  [
    hedge(-20, 420, 250, 0.45),
    hedge(470, 240, 350, 0.3),
    hedge(1210, 240, 350, 0.3),
    hedge(1520, 420, 250, 0.45),
  ],
  hazed(
    '#28305c55',
    carved(
      put(fountain, 960, 500),
      [435, 1485].map((x) => put(mourner('stone', '#e8f090'), x, 500, 0.66)),
    ),
  ),
  strewn(bloom, 26, [0, 370, 680, 100], 0.6),
  strewn(bloom, 26, [1230, 370, 680, 100], 0.6),
  strewn(mote('#e8f090'), 50, [200, 240, 1520, 360], 0.14),
  finish('#b0c0f0'),
]
