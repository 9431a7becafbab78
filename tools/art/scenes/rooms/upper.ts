// The higher rooms of the Drowned Cloister and the Broken Orrery.
import { clouded, hazed } from '../../draw/filters'
import { glass } from '../../draw/glass'
import { clip, fade, flat, glow, line, put, solid, wash, type Art } from '../../draw/layers'
import { sample, type Ramp } from '../../draw/palette'
import { chamfered, lancet, oval, rect, taper } from '../../draw/paths'
import { pick, times } from '../../draw/random'
import { coral, kelp } from '../../figures/cloister/reef'
import { chain } from '../../props/arms'
import { ladder } from '../../props/furnishings'
import { sun } from '../../props/holy'
import { strewn } from '../../props/light-and-debris'
import { rubble } from '../../props/ruins'
import { lantern } from '../../props/vessels'
import { bubbles, fish, tome } from '../../recipes/events/scenery'
import { masonry, pavement } from '../architecture'
import { carved } from '../arenas/stagecraft'
import { SEA_STONE } from '../cloister-arcades'
import { BRASS, dimmed, hoop, planet, post, wheel } from '../orrery-works'
import { band, fallingStar, shafts, skyline, stars } from '../outdoors'
import { finish, FLOOR } from './lower'

const SEAFIRE = '#8ff5d4'

const bookcase = (x: number, top: number, width: number): Art => {
  const niche = lancet(x, top, width, FLOOR - top, width * 0.5)
  return [
    clip(niche, flat(niche, '#06141c'), (random) =>
      times(7, (shelf) => [
        times(Math.floor(width / 15), (book) =>
          random() < 0.14
            ? []
            : put(
                [
                  flat(
                    rect(0, 0, 13, -random(32, 48)),
                    pick(random, ['#6c3844', '#2c5c68', '#7c6c40', '#38486c', '#3c6850']),
                  ),
                  line('M2 -24h9', 2, '#c8b07088'),
                ],
                x + book * 15,
                FLOOR - 8 - shelf * 60,
                1,
                random(-3, 3),
              ),
        ),
        flat(rect(x, FLOOR - 8 - shelf * 60, width, 8), sample(SEA_STONE, 0.5)),
      ]),
    ),
    line(niche, 16, sample(SEA_STONE, 0.45)),
    line(niche, 3, sample(SEA_STONE, 0.1)),
  ]
}

const EAST_WINDOW = lancet(830, 60, 260, 380)

export const library: Art = [
  masonry(FLOOR, SEA_STONE),
  [-10, 270, 550, 1130, 1410, 1690].map((x) => bookcase(x, 90, 240)),
  flat(band(0, FLOOR), '#06202c55'),
  clip(EAST_WINDOW, glass({ hue: 'guardian', pattern: 'waves', focus: [960, 260] }, 300, 2.4)),
  line(
    `${EAST_WINDOW}${lancet(830, 200, 130, 240)}${lancet(960, 200, 130, 240)}${oval(960, 160, 44)}`,
    12,
    sample(SEA_STONE, 0.8),
  ),
  pavement(FLOOR, SEA_STONE),
  wash(band(FLOOR, 1080), '#1c5a5c88', '#08202c99', '#06121a'),
  hazed(
    '#0e3c4866',
    carved(
      put(ladder(330, 'wood'), 690, 500, 1, 9),
      [
        [760, 190, 0.6, -24],
        [1180, 150, 0.5, 20],
        [1240, 310, 0.7, -12],
        [470, 240, 0.55, 30],
        [1560, 220, 0.6, -30],
        [960, 420, 0.8, 0],
      ].map(([x = 0, y = 0, size = 0, turn = 0]) => put(tome('crimson'), x, y, size, turn)),
      solid('M946 456H974L980 492L1010 504H910L940 492Z', 'wood'),
      [250, 810, 1110, 1670].map((x) => kelp(`${x} 500 ${x + 14} 430 ${x - 10} 360 ${x + 6} 290`, 20)),
      strewn(fish('amber'), 10, [560, 110, 800, 240], 0.5, 16),
    ),
  ),
  fade(0.6, bubbles(40, [300, 60, 1320, 420])),
  shafts([960, 160], 150, 210, 620, `${SEAFIRE}20`),
  finish(SEAFIRE),
]

const TIMBER: Ramp = ['#6c7c64', '#384844', '#14222a']
const HULL =
  'M-470 -250Q-380 -190 -200 -180L-170 -120L-120 -176L-60 -90L0 -170H330L350 -260H500Q490 -60 380 20H-280Q-420 -70 -470 -250Z'

const ark: Art = [
  solid(taper('90 -170 100 -520', 26, 16), TIMBER),
  solid(
    'M-60 -440H260Q280 -350 250 -270L210 -310L180 -250L120 -320L60 -260L20 -330L-50 -280Q-30 -360 -60 -440Z',
    ['#a8c8b0', '#4c7c78'],
  ),
  solid(taper('-80 -440 280 -444', 12), TIMBER),
  line('M100 -500L-440 -240M100 -500L480 -260', 2.4, '#0e222e'),
  times(5, (rib) =>
    solid(taper(`${rib * 44 - 190} -60 ${rib * 46 - 204} -160 ${rib * 44 - 190} -240`, 18, 14, 6), TIMBER),
  ),
  solid(HULL, TIMBER, {
    inside: [
      times(8, (plank) =>
        line(`M-480 ${plank * 32 - 250}Q0 ${plank * 26 - 120} 520 ${plank * 32 - 250}`, 2.4, '#06121a88'),
      ),
      [80, 170, 260, 410].map((x) => [
        glow(x, -110, 46, '#ffc07a88'),
        flat(lancet(x - 12, -130, 24, 40), '#ffd08a'),
      ]),
    ],
  }),
]

export const wreck: Art = [
  wash(band(0, FLOOR + 10), '#3c9c94', '#185a66', '#0e3c4c', '#1c5c60'),
  clouded('0.006 0.05', 9, wash(band(0, 200), '#d8fff0aa', '#8ff5d400')),
  skyline(490, 14, 0.7, '#124450', '#1c5c60', '#5fc0a8'),
  fade(
    0.5,
    put(
      flat(
        `${taper('-260 0 -120 -20 60 0 240 -30', 60, 130, 70, 8)}M230 -30L300 -80L280 -24L310 20ZM-110 30L-40 100L-50 30Z`,
        '#0a2c3c',
      ),
      380,
      170,
      0.9,
      -6,
    ),
  ),
  hazed('#14505c55', carved(put(ark, 980, 490, 0.9, -6))),
  wash('M0 486Q400 456 800 490T1920 476V1080H0Z', '#5c8c78', '#1c4448', '#08181e'),
  times(9, (ripple) =>
    line(`M${-ripple * 37} ${510 + ripple * ripple * 4}${'q60 -10 120 0t120 0'.repeat(10)}`, 2, '#0a262e55'),
  ),
  hazed(
    '#0e3c4855',
    carved(
      chain('590 310 520 430 400 500', 14, 1.2, 'teal'),
      put(lantern('amber'), 570, 320, 0.3),
      [200, 640, 1330, 1480, 1720].map((x, at) => [
        kelp(`${x} 500 ${x + 14} 420 ${x - 10} 340 ${x + 6} ${280 - at * 14}`, 22),
        put(coral(), x + 44, 506, 0.7),
      ]),
      rubble(SEA_STONE, 9, [760, 484, 420, 24], 0.5),
      strewn(fish('crystal'), 22, [1280, 110, 420, 200], 0.45, 12),
    ),
  ),
  shafts([900, -260], 150, 206, 960, `${SEAFIRE}28`),
  finish(SEAFIRE),
]

const SOOT: Ramp = ['#7c6068', '#3c2e48', '#18122a']
const GEARS = [
  [250, 190, 2.5, 26],
  [640, 380, 1.7, 18],
  [700, 70, 1.3, 14],
  [1290, 330, 2.2, 24],
  [1700, 130, 2.3, 24],
  [1690, 480, 1.2, 14],
  [20, 500, 1.3, 14],
] as const

export const movement: Art = [
  wash(band(0, FLOOR), '#0e0a24', '#2c1c40', '#8c4c38'),
  glow(960, 380, 620, '#ffb45e99', 380),
  hazed(
    '#3c2444c0',
    [
      [480, 250, 3],
      [1080, 120, 2.6],
      [1520, 360, 2.8],
      [900, 470, 1.9],
    ].map(([x = 0, y = 0, size = 0]) => put(wheel(28, BRASS), x, y, size, x)),
  ),
  carved(GEARS.map(([x, y, size, teeth]) => put(wheel(teeth, dimmed(BRASS, 0.42)), x, y, size, y))),
  hazed(
    '#1c143866',
    [440, 1500].map((x) => chain(`${x} -10 ${x} 300`, 12, 1.6, 'oldGold')),
    [440, 1500].map((x) => solid(chamfered([x - 30, 300, 60, 120], 10), 'oldGold')),
  ),
  put(
    [glow(0, 380, 220, '#ffd89a88'), carved(solid(rect(-8, 0, 16, 330), BRASS), put(sun(), 0, 380, 0.95))],
    940,
    -60,
    1,
    -7,
  ),
  pavement(FLOOR, SOOT),
  carved(
    solid(rect(-10, FLOOR - 16, 1940, 22), dimmed(BRASS, 0.5), {
      inside: times(48, (rivet) => flat(oval(rivet * 40 + 20, FLOOR - 5, 3.4), '#e0bc62')),
    }),
  ),
  finish('#ffc07a'),
]

const SLATE: Ramp = ['#6468a8', '#33346c', '#141436']
const SLIT = 'M430 486C430 200 620 -20 760 -60H1160C1300 -20 1490 200 1490 486Z'

const telescope: Art = [
  solid('M-90 0L-24 -190H24L90 0H50L0 -130L-50 0Z', dimmed(BRASS, 0.35)),
  put(
    [
      [
        [-190, 70, 30],
        [-130, 130, 54],
        [-10, 190, 76],
        [170, 150, 96],
      ].map(([x = 0, length = 0, width = 0]) => [
        flat(rect(x, -width / 2, length, width), {
          ramp: ['#86663a', '#ffe8a0', '#b08c48', '#2c2240'],
          run: 'down',
        }),
        solid(chamfered([x + length - 10, -width / 2 - 6, 18, width + 12], 4), BRASS),
      ]),
    ],
    0,
    -200,
    1,
    -32,
  ),
  put(wheel(16, BRASS), 0, -190, 0.5),
]

export const observatory: Art = [
  wash(band(0, FLOOR), '#06061e', '#101c54', '#284c8c', '#6c8cc0'),
  clouded('0.003 0.005', 3.4, glow(900, 200, 640, '#48c0c0aa', 220)),
  stars(260, 470),
  put(
    [
      planet(['#e8c090', '#b06c60', '#40284c'], 1),
      put(hoop(190, 44, 0.24, [40, 320], dimmed(BRASS, 0.1)), 0, 0, 1, -16),
    ],
    690,
    250,
    0.8,
  ),
  put(fallingStar('#bfe0ff'), 1250, 130, 1, 66),
  carved(
    clip(
      rect(-10, -100, 1940, FLOOR + 100) + SLIT,
      masonry(FLOOR, SLATE),
      [140, 300].map((off) =>
        line(
          `M${430 - off} 486C${430 - off} 200 ${620 - off} -20 ${760 - off} -60M${1490 + off} 486C${1490 + off} 200 ${1300 + off} -20 ${1160 + off} -60`,
          14,
          '#5c4c44',
        ),
      ),
    ),
    line(SLIT, 26, '#86663a'),
    line(SLIT, 4, '#e0bc62'),
  ),
  pavement(FLOOR, SLATE),
  [480, 620, 760, 1160, 1300, 1440].map((x) => put(post(SLATE), x, FLOOR + 4, 0.8)),
  line([300, 420].map((radius) => oval(960, 580, radius * 1.3, radius * 0.18)).join(''), 3, '#b8905077'),
  hazed('#141c5433', carved(put(telescope, 960, 506))),
  finish('#a9c4ff'),
]
