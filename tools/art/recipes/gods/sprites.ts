// What the gods throw about the room. Whatever has a direction points left, towards the hero.
import type { SpriteId } from '../../../../src/features/climb/gods/staging'
import { glass } from '../../draw/glass'
import { around, flat, glow, line, pair, put, solid, stretch, trim, wash, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, oval, rect, ring, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { breaker } from '../../figures/cloister/water'
import { wheat } from '../../figures/nave/briars'
import { apple } from '../../figures/orchard/growth'
import { halo } from '../../figures/summit/bearer-parts'
import type { OrnamentRecipe } from '../../painters/cutout'
import { sword } from '../../props/arms'
import { alongCurve, piece } from '../../props/feathers-and-cloth'
import { bell, corona, eye, feather, seal } from '../../props/holy'
import { sideKey } from '../../props/item-details'
import { drop, flame, gem, slash, starburst } from '../../props/light-and-debris'
import { coin } from '../../props/vessels'

const sprite = (width: number, height: number, ...art: Art[]): OrnamentRecipe => ({ width, height, art })

/** One of the small things that fly in numbers. `art` is 200 across. */
const fleck = (art: Art): OrnamentRecipe => sprite(112, 112, put(art, 0, 0, 0.46))

export const crown: Art = [
  solid(symmetric('M0 -84L26 -14L54 -60L62 -6L98 -44L80 60L0 66'), 'gold', {
    inside: line('M-90 30Q0 44 90 30', 4, '#7a3f14'),
  }),
  put(gem('ruby', 15), 0, 8),
  pair(put(gem('azure', 9), 50, 12)),
]

const SCALES: Ramp = ['#a8f0a0', '#2f9e62', '#124a44']
const NECK = '-380 -6 -200 40 0 -40 220 44 420 -24 620 10'

const serpent: Art = [
  solid(taper(NECK, 120, 104, 100, 90, 60, 0), SCALES, {
    depth: 2,
    inside: [
      put(flat(taper(NECK, 50, 44, 30, 0), '#ecbc55'), 0, 44),
      alongCurve(NECK, 22, () => flat('M0 -19L16 0L0 19L-16 0Z', '#f2c85a')),
    ],
  }),
  piece('M-370 0L-560 -84Q-490 0 -550 96Z', 'crimson'),
  piece('M-420 8Q-500 -10 -560 12L-604 -6L-578 18L-602 44L-556 24Q-500 6 -420 22Z', 'ruby'),
  piece('M-556 -84Q-566 -40 -540 -14Q-540 -50 -526 -74ZM-540 92Q-548 60 -528 42Q-526 66 -514 82Z', 'ivory'),
  solid('M-340 10L-400 14L-566 92Q-566 120 -530 120C-440 116 -340 90 -340 10Z', SCALES, {
    inside: flat('M-570 112L-340 60V130H-570Z', '#ecbc55'),
  }),
  put(crown, -390, -122, 0.46, 14),
  solid(
    'M-320 -10C-310 -90 -400 -124 -470 -124C-530 -126 -590 -116 -590 -92Q-586 -76 -560 -76C-490 -66 -430 -30 -396 16Z',
    SCALES,
  ),
  piece('M-430 -84Q-460 -110 -496 -96Q-470 -66 -430 -84Z', 'amber', flat(oval(-464, -90, 4, 14), INK)),
  line('M-420 -94L-500 -102', 6),
]

const scythe: Art = [
  slash('300 150 60 250 -270 170', 44, '#ffd98a'),
  solid(taper('150 -290 164 -60 146 190', 16, 22, 18), 'wood'),
  solid('M164 200C60 280 -160 250 -286 70C-150 170 20 180 150 130Z', 'steel', {
    inside: flat('M164 210C60 290 -170 260 -290 70C-150 210 20 230 160 172Z', '#1a164a66'),
  }),
  put([trim(star(8, 42, 26), 'gold'), gem('ruby', 14)], 150, 166),
  [-24, 0, 24].map((turn) => put(wheat(120, 'gold'), 160, 20, 1, 60 + turn)),
  line('M146 20H180', 14, '#dc3048'),
]

const decree: Art = [
  solid(`M-560 -70${'q140 -26 280 0t280 0'.repeat(2)}v140${'q-140 26 -280 0t-280 0'.repeat(2)}Z`, 'ivory', {
    inside: (random) =>
      times(3 * 16, (word) => {
        const x = -500 + (word % 16) * 66
        return line(
          `M${x} ${Math.floor(word / 16) * 32 - 32 - Math.sin(((x + 580) * Math.PI) / 280) * 12}${'q5 -12 9 0'.repeat(Math.round(random(3, 6)))}`,
          3,
          word % 7 ? '#4a2a20' : '#b02040',
        )
      }),
  }),
  [-566, 566].map((x) => [
    trim(chamfered([x - 9, -108, 18, 216], 7), 'gold'),
    solid(chamfered([x - 24, -82, 48, 164], 10), 'bone'),
  ]),
]

const SICKLE = 'M70 -150A165 165 0 1 0 70 150A152 152 0 0 1 70 -150Z'

export const SPRITES: Readonly<Record<SpriteId, OrnamentRecipe>> = {
  glory: sprite(
    400,
    400,
    times(24, (ray) =>
      put(
        wash(`M0 0L${ray % 2 ? -9 : -17} -198H${ray % 2 ? 9 : 17}Z`, '#ffd98a00', '#ffd98a77', '#fff8e0ee'),
        0,
        0,
        ray % 2 ? 0.8 : 1,
        ray * 15,
      ),
    ),
    glow(0, 0, 110, '#fff1c2cc'),
  ),
  ray: sprite(
    640,
    160,
    [76, 56, 36, 16].map((half, layer) =>
      flat(
        `M318 0L-250 ${-half}Q-380 0 -250 ${half}Z`,
        ['#ff6a2e55', '#ff9a3c99', '#ffd45edd', '#fffdf2'][layer] ?? INK,
      ),
    ),
  ),
  eclipse: sprite(
    420,
    420,
    put(corona('gold', 'ember', 16), 0, 0, 2),
    solid(oval(0, 0, 128), 'light'),
    flat(oval(3, 3, 120), { ramp: ['#000000', '#05030a', '#0d0716', '#5a1830'], run: 'outwards' }),
  ),
  scythe: sprite(620, 620, scythe),
  serpent: sprite(1240, 340, put(serpent, 0, 14)),
  sword: sprite(
    200,
    520,
    times(6, (at) => put(flame(), at % 2 ? 18 : -18, 150 - at * 50, 0.44 + at * 0.05)),
    put(sword('light'), 0, 0, 2.1, 180),
  ),
  wave: sprite(480, 620, put(breaker(), -4, 300, 1.85)),
  dial: sprite(
    620,
    620,
    line(oval(0, 0, 270), 70, '#ffb04033'),
    solid(ring(290, 252), 'gold', { inside: around(12, line('M-7 -258V-284M7 -258V-284', 5)) }),
    around(12, trim(symmetric('M0 -306L10 -289'), 'gold'), 15),
    line(oval(0, 0, 226), 4, '#fff1c2aa'),
  ),
  eye: sprite(
    300,
    220,
    stretch(around(14, trim(symmetric('M0 -140L14 -60'), 'gold')), 1, 0.72),
    put(eye('azure'), 0, 0, 1.15),
  ),
  decree: sprite(1200, 230, decree),
  seal: sprite(
    300,
    300,
    put(seal('crimson'), 0, 0, 1.45),
    solid(oval(0, 0, 72), 'crimson'),
    put(crown, 0, 2, 0.6),
  ),
  crescent: sprite(
    360,
    360,
    solid(SICKLE, 'navy', {
      inside: [
        glass({ hue: 'guardian', pattern: 'rays', focus: [-70, 30] }, 300, 3),
        line(SICKLE, 16, '#ecbc55'),
      ],
    }),
  ),
  halo: sprite(620, 620, put(halo('ritual', 1), 0, 8, 1.1)),
  ember: fleck(flame()),
  wheat: fleck(put(wheat(100, 'gold'), 0, 100, 2)),
  apple: fleck(apple('ruby')),
  key: fleck(sideKey),
  drop: fleck(drop('azure')),
  bell: fleck(bell()),
  feather: fleck(put(feather(130, 'ivory'), 10, 100, 1.55)),
  crown: fleck(crown),
  coin: fleck(coin),
  star: fleck(starburst('gold')),
  pane: fleck(
    solid('M-70 -90L84 -40L40 96L-50 50Z', 'gold', {
      inside: [
        glass({ hue: 'ritual', pattern: 'shards', focus: [0, 0] }, 260, 4),
        flat(rect(-90, -100, 60, 200), '#ffffff44'),
      ],
    }),
  ),
}
