import { fade, flat, glow, put, stretch, type Art } from '../draw/layers'
import type { Ramp } from '../draw/palette'
import { oval } from '../draw/paths'
import { flame } from '../props/effects'
import { candle, halo } from '../props/holy'
import { column } from '../props/ruins'
import { arena } from '../scenes/arena'
import { cloister } from '../scenes/cloister'
import { hall } from '../scenes/hall'
import { orrery } from '../scenes/orrery'
import { fog, sky, skyline, stars, sunDisc } from '../scenes/outdoors'
import { campfire, shop } from '../scenes/refuges'
import { defeat, map, title, victory } from '../scenes/vistas'

const DUSK_STONE: Ramp = ['#7a5470', '#42294f', '#1d122c']
const NIGHT_STONE: Ramp = ['#4f6a94', '#273560', '#10142e']

const nave = hall({
  outside: [
    sky(490, ['#1d1238', '#4a2260', '#b04a6c', '#f5a060'], '#2a1648', '#f0907a'),
    sunDisc(1196, 352, 22, '#ffab62'),
    skyline(480, 24, 0.6, '#6e2f63', '#c8606a', '#ffc58a'),
  ],
  stone: DUSK_STONE,
  cloth: ['#9a3048', '#641c3a', '#381028'],
  light: '#ffab6e',
  rose: 'dusk',
  jewel: 'guardian',
  shards: 'ember',
  wall: '-30 -30 300 -20 420 110 540 60 640 -30 900 -30 990 60 1120 300 1180 430 1330 440 1400 330 1500 120 1640 60 1760 -20 1950 -30',
  windows: [140, 380, 560, 1540, 1790],
  breach: 'M30 -220L20 -120L44 -96L26 -40L74 -52L92 -8L130 -14L150 36L230 50V-220Z',
  furniture: [
    put(column(DUSK_STONE, 250), 1400, 486, 0.7, 76),
    [830, 852, 1068, 1086, 1104].map((x, index) =>
      put(candle(40 + ((index * 37) % 60)), x, 496 + (index % 2) * 5, 0.34),
    ),
  ],
})

const temple = hall({
  outside: [
    sky(490, ['#060920', '#0f1a48', '#1f3a74', '#4a8aa8'], '#0a1030', '#5a8ac8'),
    fog(20, 300, '#3fe0c044'),
    stars(260, 420),
    glow(440, 130, 260, '#a9d4ff66'),
    flat(oval(440, 130, 44), '#cfe4ff'),
    fade(0.4, put(stretch(halo('crystal', 5), 1, 0.3), 1440, 150, 2.6, -16)),
    skyline(480, 24, 0.6, '#1c2c5c', '#38648c', '#8ac8e8'),
  ],
  stone: NIGHT_STONE,
  cloth: ['#2f7a8a', '#1c4660', '#10243c'],
  light: '#8ac8ff',
  rose: 'guardian',
  jewel: 'astral',
  shards: 'azure',
  wall: '-30 100 160 70 300 300 440 420 600 380 720 200 830 60 960 -10 1090 70 1200 220 1330 400 1480 380 1560 150 1700 90 1950 200',
  windows: [130, 1600, 1800],
  breach: 'M84 -220L70 -120L40 -84L88 -70L104 -34L230 -60V-220Z',
  furniture: [790, 1130].map((x) => [
    put(column(NIGHT_STONE, 150), x, 500, 0.45),
    glow(x, 410, 110, '#5fd0ff77'),
    put(flame('azure', '#9ff4ff'), x, 410, 0.3),
  ]),
})

export const BACKDROPS: Readonly<Record<string, Art>> = {
  nave,
  temple,
  cloister,
  orrery,
  duel: arena,
  title,
  map,
  shop,
  campfire,
  victory,
  defeat,
}
