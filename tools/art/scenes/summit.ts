// The top of heaven: the last landing above the clouds by night, and the same place next morning.
import { blur, hazed, mottled, shadowed } from '../draw/filters'
import {
  around,
  clip,
  fade,
  flat,
  glow,
  line,
  lit,
  pair,
  put,
  solid,
  stretch,
  wash,
  type Art,
} from '../draw/layers'
import { mix, sample, type Material, type Ramp } from '../draw/palette'
import { chamfered, lerp, onCurve, oval, points, polygon, rect, symmetric, taper } from '../draw/paths'
import { pick, times } from '../draw/random'
import { HEIGHT, WIDTH, type BackdropRecipe } from '../painters/backdrop'
import { crack, flame, mote, strewn } from '../props/light-and-debris'
import { pinion } from '../props/people'
import { sides } from './foregrounds'
import { BRASS, dimmed, hoop, planet } from './orrery-works'
import { band, fog, shafts, sky, stars, sunDisc, vignette } from './outdoors'
import { wholeHalo } from './vistas'

const MARBLE: Ramp = ['#e8e2dc', '#9a94a4', '#4a4560']
const NEAR: Ramp = ['#4a4560', '#242134', '#0b0714']

/** A bank of cloud across the scene. It falls away at the sides, as the horizon does from so high. */
const billows =
  (top: number, size: number, light: string, shade: string): Art =>
  (random) => {
    const puffs = times(Math.round((WIDTH / size) * 1.3), (_, along) => {
      const radius = size * random(0.5, 1.25)
      const y = top + (along - 0.5) ** 2 * 240 + random(0, size * 0.5)
      return {
        y,
        path: oval(along * WIDTH + random(-size, size) / 2, y + radius * 0.4, radius * 1.4, radius * 0.75),
      }
    })
    return [
      flat(
        `M0 ${top + 60 + size * 0.6}Q960 ${top - 60 + size * 0.6} ${WIDTH} ${top + 60 + size * 0.6}V${HEIGHT}H0Z`,
        shade,
      ),
      puffs
        .sort((a, b) => a.y - b.y)
        .map(({ path }) => wash(path, light, mix(light, shade, 0.7), shade, shade)),
    ]
  }

export const cloudSea = (top: number, light: Ramp, shade: Ramp): Art =>
  blur(
    1.6,
    times(6, (row, along) =>
      billows(top + row * (14 + row * 8), 20 + row * 15, sample(light, along), sample(shade, along)),
    ),
  )

/** Loose treads, with nothing under them. */
const stair: Art = times(24, (_, along) => {
  const [x, y] = onCurve('960 482 930 388 976 300 1000 232 968 176 960 140', along).point
  const [width, rise] = [lerp(150, 34, along ** 0.8), lerp(15, 4.5, along)]
  return solid(chamfered([x - width / 2, y - rise, width, rise], rise / 5), MARBLE, {
    line: 0.6,
    depth: 0.2,
    inside: flat(rect(x - width / 2, y - rise, width, rise * 0.34), '#fff1c2'),
  })
}).reverse()

const thread = (spine: string): Art => [
  blur(7, flat(taper(spine, 6, 22, 16, 4), '#e8ecff66')),
  blur(1, flat(taper(spine, 2, 7, 3, 5, 1), '#f4f4ffdd')),
]

const brazier: Art = [
  glow(0, -80, 110, '#ffb45e77'),
  put(flame(), 0, -84, 0.27),
  solid(symmetric('M0 -66L36 -66Q32 -44 8 -40L7 -14L24 0L0 0'), 'oldGold', { depth: 0.4 }),
]

const LANDING = '560 486 1360 486 2100 720 2100 1080 -180 1080 -180 720'

const landing: Art = [
  mottled(0.5, '0.004 0.02', wash(polygon(points(LANDING)), '#8e889c', '#4a4560', '#242134', '#0b0714')),
  clip(
    polygon(points(LANDING)),
    ['700 486 610 540 660 590 480 700', '1230 486 1300 530 1250 580 1440 680', '660 590 820 620'].map(
      (vein) => crack(vein, 2, '#d8b06a77'),
    ),
    times(13, (_, along) =>
      line(`M${lerp(560, 1360, along)} 486L${lerp(-2060, 3980, along)} 1080`, 2, '#0b071455'),
    ),
    [512, 548, 598, 668, 764].map((y) => line(`M0 ${y}H${WIDTH}`, 2, '#0b071455')),
    fade(
      0.3,
      put(
        stretch(
          [
            line(oval(0, 0, 400) + oval(0, 0, 350), 9, '#e2b455'),
            around(24, line('M0 -350V-400', 8, '#e2b455')),
          ],
          1,
          0.2,
        ),
        960,
        620,
      ),
    ),
    line('M-120 740L590 498H1330L2040 740', 5, '#d8b06a99'),
    // The one set of footprints.
    times(9, (print, along) =>
      flat(
        oval(
          960 + (print % 2 ? 1 : -1) * lerp(14, 40, along),
          512 + along ** 1.4 * 220,
          lerp(9, 22, along),
          lerp(3, 11, along),
        ),
        '#ffe9b044',
      ),
    ),
    lit(glow(960, 500, 560, '#ffe2a044', 110)),
  ),
  line('M-180 720L560 486H1360L2100 720', 4, '#efe6d8'),
]

const orreryBelow: Art = hazed(
  '#8e94b055',
  put(planet(['#ffe9a0', '#f7a826', '#b8560f'], 1), 0, -30, 0.4),
  hoop(170, 12, 0.8, [-100, 100], BRASS),
  put(hoop(220, 14, 0.36, [-110, 110], BRASS), 0, -10, 1, -18),
  put(planet(['#8fd0e8', '#3a70b0', '#202c70'], 1), 120, -100, 0.24),
  put(planet(['#e08a78', '#a03c54', '#481c44'], 1), -150, -40, 0.17),
)

const [PEARL, SLATE]: [Ramp, Ramp] = [
  ['#fff4dc', '#d8dce8', '#9098b8'],
  ['#a0a8bc', '#5c6484', '#2c2e4a'],
]

const night: Art = [
  wash(band(0, 460), '#040509', '#090d16', '#14222e', '#3c5c64', '#b8ccc0'),
  stars(170, 330),
  glow(960, 350, 1000, '#f4f0d088', 110),
  cloudSea(346, PEARL, SLATE),
  put(orreryBelow, 370, 480, 0.9),
  billows(478, 62, '#b4bad0', '#444a6a'),
  fog(340, 560, '#e8ecf866'),
  glow(1060, 130, 700, '#ffc87433', 240),
  shadowed(
    '#ffb84e',
    26,
    0,
    mottled(0.2, '0.012', put(stretch(wholeHalo('gold'), 1, 0.25), 1170, 138, 1, 12)),
  ),
  strewn(mote('#ffe0a0'), 46, [1480, 250, 320, 220], 0.1),
  landing,
  thread('810 410 796 340 850 270 900 200 928 120 920 0'),
  thread('1110 410 1130 340 1086 270 1044 200 1004 120 1012 0'),
  glow(960, 136, 130, '#fff1c2bb'),
  stair,
  thread('1040 440 1026 370 1044 300 968 210 962 110 968 0'),
  put(brazier, 810, 502),
  put(brazier, 1110, 502),
  put(brazier, 1040, 514, 0.8),
  vignette(600),
]

/** A newel with a wing folded over it, and the last of the handrail. */
const newel = (height: number): Art => [
  put(pinion('obsidian', 'obsidian'), 70, 880 - height, 2.1, -22),
  solid(taper(`-60 ${1040 - height} 90 ${960 - height}`, 40), NEAR),
  solid(rect(40, 900 - height, 96, height + 200), NEAR, {
    inside: line(`M66 ${950 - height}V1080M110 ${950 - height}V1080`, 4),
  }),
  flat('M-40 960L380 1030L470 1100H-40Z', '#0b0714'),
  solid(chamfered([22, 876 - height, 132, 36], 10), NEAR),
  blur(
    10,
    [oval(40, 960, 260, 130), oval(250, 1060, 240, 120)].map((puff) =>
      wash(puff, '#2c2a40', '#0b0714', '#0b0714'),
    ),
  ),
]

export const summit: BackdropRecipe = { far: night, near: sides('#e8ecf8aa', newel(330), newel(270)) }

const COATS = ['crimson', 'teal', 'ivory', 'plum', 'navy'] as const

/** Somebody standing on the origin, whose hands are 200 up. */
const holder =
  (coat: Material, winged: boolean): Art =>
  (random) => {
    const skin = pick(random, ['fair', 'umber'] as const)
    const finish = { depth: 0.3, line: 0.7 }
    return [
      winged
        ? [pair(put(pinion('ivory', 'gold'), 8, -104, 0.5, 24)), solid(oval(0, -152, 21), 'gold', finish)]
        : [],
      pair([
        solid(oval(27, -196, 6, 9), skin, finish),
        solid(taper(`12 -126 ${random(29, 37)} -156 27 -190`, 19, 15, 11), coat, finish),
      ]),
      solid(symmetric(`M0 -138L19 -134Q21 -110 15 -90L${random(25, 34)} 0L0 0`), coat, {
        ...finish,
        inside: [line('M-18 -90H18', 5, '#ecbc55'), line('M-6 -84L-12 0M7 -84L13 0', 1.4, '#120a1a77')],
      }),
      solid(oval(0, -150, 12, 14), skin, {
        ...finish,
        inside: [
          flat(oval(0, -163, 16, 10), pick(random, ['#3d2119', '#eef0fa', '#a8641f'])),
          pair(line('M2.5 -149q3 2.4 6 0', 1)),
          line('M-3 -142q3 2 6 0', 0.9),
        ],
      }),
    ]
  }

const RIM = { y: 370, across: 740, down: 130 }
const GROUND = 716

/** They stand along the halo's far side, each as tall as its place needs. */
const bearers: Art = times(17, (index, along) => {
  const across = (along * 2 - 1) * 0.97
  const hands = RIM.y + RIM.down * Math.sqrt(1 - across ** 2)
  const feet = GROUND + across ** 2 * 30
  return put(
    holder(COATS[index % COATS.length] ?? 'navy', index % 2 === 0),
    960 + across * RIM.across,
    feet,
    (feet - hands) / 200,
  )
})

/** More are on their way up, with lamps. */
const latecomer: Art = [
  flat(`${symmetric('M0 -92Q22 -92 24 -66L30 30L44 190L0 190')}${oval(0, -104, 14, 16)}`, '#1c1838'),
  flat(taper('16 -80 38 -76 48 -96', 14, 9), '#1c1838'),
  put(mote('#ffd08a'), 50, -84, 0.32),
]

export const dawn: Art = [
  sky(720, ['#1c4690', '#2f74c0', '#6cb0dc', '#f0dcb0', '#ffd080'], '#3a6cb8', '#fff4e0'),
  sunDisc(960, 396, 54, '#ffe2a0'),
  shafts([960, 396], -100, 100, 1000, '#fff1c238'),
  cloudSea(610, ['#fff8e0', '#ffe0b8', '#f0b8a8'], ['#f5c090', '#c890a0', '#6a5c98']),
  shadowed('#fff1c2', 22, 0, put(stretch(wholeHalo('gold'), 1.32, 0.235), 960, RIM.y - 4)),
  [3, 2, 1, 0].map((tier) => {
    const [y, width] = [742 + tier * 44, 830 + tier * 110]
    const stone = dimmed(['#ffe8c0', '#b08c94', '#54467c'], 0.1 + tier * 0.2)
    return [flat(oval(960, y + 26, width, 56), sample(stone, 1)), wash(oval(960, y, width, 56), ...stone)]
  }),
  shadowed('#ffe2a0', 5, 0, hazed('#4a305c70', bearers)),
  fog(620, 790, '#ffe0b0aa'),
  lit(glow(960, 580, 420, '#ffc87488', 260)),
  vignette(800, '#141030e8'),
  shadowed('#ffc98a', 3, -1, (random) =>
    put(
      pair(
        times(9, (index) =>
          put(
            latecomer,
            -930 + index * 74,
            1010 - index * 13 + random(-16, 16),
            random(1, 1.3) - index * 0.03,
          ),
        ),
      ),
      960,
      0,
    ),
  ),
]
