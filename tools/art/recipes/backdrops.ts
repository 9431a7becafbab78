import type { BackdropId } from '../../../src/ui/art/scenery'
import { put } from '../draw/layers'
import type { Ramp } from '../draw/palette'
import type { BackdropRecipe } from '../painters/backdrop'
import { candle } from '../props/holy'
import { column } from '../props/ruins'
import { banner } from '../scenes/architecture'
import { arena } from '../scenes/arena'
import { cloister } from '../scenes/cloister'
import { scree, sides, swag, vault } from '../scenes/foregrounds'
import { hall } from '../scenes/hall'
import { orchard } from '../scenes/orchard'
import { orrery } from '../scenes/orrery'
import { sky, skyline, sunDisc } from '../scenes/outdoors'
import { campfire, shop } from '../scenes/refuges'
import { glasshouse, maze, organLoft, roofs } from '../scenes/rooms/lower'
import { library, movement, observatory, wreck } from '../scenes/rooms/upper'
import { dawn, summit } from '../scenes/summit'
import { temple } from '../scenes/temple'
import { defeat, map, title, victory } from '../scenes/vistas'

const DUSK_STONE: Ramp = ['#7a5470', '#42294f', '#1d122c']
const NEAR_STONE: Ramp = ['#4f364f', '#271a33', '#0b0714']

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

const naveVaults = sides(
  '#f0906aaa',
  [swag('110 130 230 190 380 120 470 -20', 22), vault(NEAR_STONE, -28), scree(NEAR_STONE, 720)],
  [put(banner(['#7a2840', '#3a1028']), 230, -60, 1.1), vault(NEAR_STONE, -44), scree(NEAR_STONE, 700)],
)

export const BACKDROPS: Readonly<Record<BackdropId, BackdropRecipe>> = {
  nave: { far: nave, near: naveVaults },
  orchard,
  temple,
  cloister,
  orrery,
  'nave-2': { far: organLoft, carved: true },
  'nave-3': { far: roofs, carved: true },
  'orchard-2': { far: glasshouse, carved: true },
  'orchard-3': { far: maze, carved: true },
  'cloister-2': { far: library, carved: true },
  'cloister-3': { far: wreck, carved: true },
  'orrery-2': { far: movement, carved: true },
  'orrery-3': { far: observatory, carved: true },
  summit,
  duel: arena,
  title,
  map: { far: map },
  shop,
  campfire,
  victory: { far: victory },
  dawn: { far: dawn },
  defeat: { far: defeat },
}
