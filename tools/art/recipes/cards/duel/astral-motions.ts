import { flat, flip, glow, line, put, solid } from '../../../draw/layers'
import { oval, taper } from '../../../draw/paths'
import type { CardRecipe } from '../../../painters/card'
import { fist, folds } from '../../../props/anatomy'
import { tower } from '../../../props/arms'
import { alongCurve } from '../../../props/feathers-and-cloth'
import { eyeball } from '../../../props/furnishings'
import { sun } from '../../../props/holy'
import { at, bar, cog, crescent } from '../../../props/item-details'
import { cloud, gem, slash, sparkle } from '../../../props/light-and-debris'
import { halfRing } from '../../../props/orbit'
import { pinion } from '../../../props/people'
import { profile } from '../../../props/poses'
import { card } from '../../../props/vessels'

export const ASTRAL_MOTIONS: Readonly<Record<string, CardRecipe>> = {
  'sidelong-wind': {
    hue: 'astral',
    pattern: 'waves',
    focus: [20, 0],
    subject: [
      flat('M56 22L-200 -90V130Z', { ramp: ['#ffffff00', '#ffffff99'], run: 'across' }),
      [
        '50 18 0 -14 -50 -70 -100 -104 -134 -92 -122 -66 -104 -76',
        '50 26 6 56 -30 104 -70 126 -92 108 -74 96',
      ].map((spine) => flat(taper(spine, 1, 8, 11, 7, 1), '#f0fbff')),
      [-30, 16, 62].map((y) => slash(`50 22 -60 ${11 + y / 2} -196 ${y}`, 12, '#cfe8ff')),
      put([tower('bone'), bar(0, 100, 112, 20, 'bone')], -92, 26, 0.74, -26),
      put(card('navy'), -16, -96, 0.28, -40),
      put(
        flip([
          profile('crystal', 'ivory', 'navy', 'open'),
          glow(14, 28, 30, '#ffffffcc'),
          line('M8 8C-14 18 -10 52 18 54', 2.2),
          put(pinion('gold'), -34, -40, 0.5, -74),
        ]),
        106,
        -18,
        1.05,
      ),
      put(cloud('ivory'), 128, 116, 0.9),
    ],
  },
  'turn-the-heavens': {
    hue: 'astral',
    pattern: 'rings',
    focus: [-50, 0],
    subject: [
      put(cog(20, 'gold'), -56, 0, 1.28),
      put(
        solid(oval(0, 0, 98), 'navy', {
          depth: 2,
          inside: [
            line(oval(0, 0, 44, 98) + oval(0, 0, 98, 40), 1.4, '#a9e4ff77'),
            at('-70 20 -40 60 20 -70 60 -40 -6 78 -76 -14', sparkle(), 0.13),
            put(sun(), -34, -44, 0.42),
            put(crescent('ivory'), 26, 54, 0.56),
          ],
        }),
        -56,
        0,
      ),
      slash('40 -126 92 -104 120 -60', 14, '#f5c8ff'),
      solid('M-56 -10H100V52H176V70H82V9H-56Z', 'steel', { depth: 0.5 }),
      put(gem('gold', 18), -56, 0),
      bar(146, 61, 80, 28, 'wood'),
      solid(taper('170 170 148 84', 60, 44), 'ivory', { inside: folds(8, '150 90 166 160') }),
      put(fist('fair'), 146, 66, 1.45, -90),
    ],
  },
  retrograde: {
    hue: 'astral',
    pattern: 'lattice',
    focus: [-50, -40],
    subject: [
      solid(taper('-200 116 -60 108 70 92 146 36 130 -36 60 -58 -20 -48', 4, 18, 26, 34), 'gold', {
        depth: 0.5,
      }),
      alongCurve('-120 112 -60 108 70 92 146 36 130 -36 60 -58', 11, () =>
        line('M-7 5L0 -4L7 5', 3, '#7a3f14'),
      ),
      put(gem('jade', 14), -140, 112),
      put(gem('azure', 21), 8, 102),
      put(gem('ivory', 27), 142, 40),
      put(
        [
          halfRing(116, 0, 'ivory', 'far'),
          solid(oval(0, 0, 68), 'ember', {
            depth: 1.8,
            inside: line('M-70 -44Q0 -58 70 -44M-70 52Q0 70 70 52', 10, '#b8301f88'),
          }),
          halfRing(116, 0, 'ivory', 'near'),
          at('-28 -14 12 -14', eyeball(15, 7, 0)),
          line('M-44 -32L-18 -40M2 -40L28 -32M-22 18q7 -8 14 0t14 0', 3.4),
        ],
        -56,
        -42,
        1,
        -14,
      ),
    ],
  },
}
