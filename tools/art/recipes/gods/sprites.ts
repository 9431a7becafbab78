// What the gods throw about the room. Whatever has a direction points left, towards the hero.
import type { SpriteId } from '../../../../src/features/climb/gods/staging'
import { blur } from '../../draw/filters'
import { glass } from '../../draw/glass'
import { around, type Art, flat, glow, line, pair, put, solid, stretch, trim, wash } from '../../draw/layers'
import { INK } from '../../draw/palette'
import { chamfered, onCurve, oval, ring, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { breaker, foam } from '../../figures/cloister/water'
import { wheat } from '../../figures/nave/briars'
import { apple } from '../../figures/orchard/growth'
import { halo } from '../../figures/summit/bearer-parts'
import type { OrnamentRecipe } from '../../painters/cutout'
import { sword } from '../../props/arms'
import { alongCurve, type Stuff } from '../../props/feathers-and-cloth'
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

const GUM = '-270 70 -190 -50 0 -96 190 -50 270 70'

const fang = (length: number, width: number): Art =>
  solid(
    `M${-width} 0Q${-width} ${length * 0.6} ${-width * 0.9} ${length}Q${width * 1.1} ${length * 0.55} ${width} 0Z`,
    'ivory',
    {
      depth: 1.4,
    },
  )

/** The upper one, from the front. It is a shadow's, so that it suits each of the Serpent's skins. */
const jaw: Art = [
  pair([
    put(fang(70, 15), 34, -70),
    put(fang(84, 16), 84, -60),
    put(fang(66, 14), 226, 30, 1, 14),
    put(fang(186, 32), 160, -36, 1, 4),
  ]),
  put(solid(taper(GUM, 0, 34, 44, 34, 0), 'plum'), 0, 8),
  put(
    solid(taper(GUM, 0, 40, 56, 40, 0), 'night', {
      depth: 2,
      inside: alongCurve(GUM, 17, () => flat('M0 -14L10 0L0 14L-10 0Z', '#74d23c')),
    }),
    0,
    -18,
  ),
]

const STROKE = '84 -290 -10 -160 -44 0 -10 160 84 290'
const HOURS = ['X', 'XI', 'XII', 'I', 'II']

const numeral = (hour: string): Art =>
  hour
    .split('')
    .map((sign, at) =>
      put(
        line(sign === 'X' ? 'M-7 -13L7 13M7 -13L-7 13' : 'M0 -13V13', 4.5),
        (at - (hour.length - 1) / 2) * 16,
        0,
      ),
    )

/** An arc of the dial, with the air ringing behind it. */
const peal: Art = [
  [0.8, 0.6].map((scale, echo) =>
    put(flat(taper(STROKE, 0, 14, 18, 14, 0), echo ? '#ffd45e77' : '#ffe9a0cc'), 40 + echo * 40, 0, scale),
  ),
  flat(taper(STROKE, 0, 80, 104, 80, 0), '#ffb04044'),
  solid(taper(STROKE, 0, 46, 62, 46, 0), 'gold', { depth: 2 }),
  HOURS.map((hour, at) => put(numeral(hour), ...onCurve(STROKE, 0.76 - at * 0.13).point, 1, at * 12 - 114)),
]

const pane = (outline: string, stuff: Stuff, lead: string): OrnamentRecipe =>
  fleck(solid(outline, stuff, { inside: [flat('M-90 20L40 -100H74L-90 56Z', '#ffffff88'), line(lead, 7)] }))

const scythe = (blade: Stuff, trail: string): Art => [
  slash('300 150 60 250 -270 170', 44, trail),
  solid(taper('150 -290 164 -60 146 190', 16, 22, 18), 'wood'),
  solid('M164 200C60 280 -160 250 -286 70C-150 170 20 180 150 130Z', blade, {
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
    glow(0, 0, 190, '#ff9a3caa'),
    (random) =>
      blur(
        1,
        times(34, (ray) => {
          const half = ray % 3 ? random(2, 5) : random(8, 14)
          const shaft = wash(`M0 0L${-half} -196H${half}Z`, '#ff8a2000', '#ffb43caa', '#ffe08a', '#fffbe6')
          return put(shaft, 0, 0, random(0.72, 1), (ray + random(-0.3, 0.3)) * (360 / 34))
        }),
      ),
    glow(0, 0, 120, '#fff1c2'),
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
  scythe: sprite(620, 620, scythe('steel', '#ffd98a')),
  'blighted-scythe': sprite(
    620,
    620,
    scythe(['#f0ffc0', '#9ac860', '#3f6a40'], '#b6ff4a'),
    put(drop('venom'), -200, 230, 0.3),
    put(drop('venom'), -90, 274, 0.22),
  ),
  jaw: sprite(580, 330, jaw),
  sword: sprite(
    200,
    520,
    times(6, (at) => put(flame(), at % 2 ? 18 : -18, 150 - at * 50, 0.44 + at * 0.05)),
    put(sword('light'), 0, 0, 2.1, 180),
  ),
  wave: sprite(
    480,
    620,
    put([breaker(), foam('-112 -2 -56 -12 10 -6 60 -10 104 -14', 15, 16)], -4, 272, 1.76),
  ),
  dial: sprite(
    620,
    620,
    line(oval(0, 0, 270), 70, '#ffb04033'),
    solid(ring(290, 252), 'gold', { inside: around(12, line('M-7 -258V-284M7 -258V-284', 5)) }),
    around(12, trim(symmetric('M0 -306L10 -289'), 'gold'), 15),
    line(oval(0, 0, 226), 4, '#fff1c2aa'),
  ),
  peal: sprite(260, 620, peal),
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
  pane: pane('M-50 -96L70 -30L-10 98Z', 'amber', 'M-40 -20L40 30'),
  'red-pane': pane('M-88 -40L92 -70L30 20L-40 84Z', 'ruby', 'M-10 -60L0 50'),
  'blue-pane': pane('M10 -100L56 10L20 96L-52 30Z', 'azure', 'M-50 34L56 6'),
}
