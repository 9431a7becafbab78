// His head is the money box.
import { type Art, flat, flip, glow, line, put, solid, trim } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { chamfered, lancet, oval, rect, symmetric } from '../../../draw/paths'
import { times } from '../../../draw/random'
import { chain } from '../../../props/arms'
import { drape, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { at, bar } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { palm } from '../../../props/people'
import { coin, coinStack } from '../../../props/vessels'
import { boot, grip, sleeve } from '../likeness'

const chevrons = (x: number): Art =>
  times(8, (row) => line(`M${x - 110} ${row * 66 + 150}l110 -60l110 60`, 24, '#2e2244'))

const strongboxHelm: Art = [
  put(coin, 4, -66, 0.22),
  solid('M-46 -34Q-44 -56 -24 -58H30Q50 -56 52 -34V46H-46Z', 'steel', {
    inside: [
      flat(rect(-50, -60, 22, 110), '#120a1a44'),
      trim(rect(-50, -34, 110, 11), 'ruby'),
      trim(rect(-50, 37, 110, 11), 'ruby'),
      flat(chamfered([-18, -56, 44, 6], 2), INK),
      flat(chamfered([-20, -15, 66, 20], 5), INK),
      [-2, 29].map((x) => [
        glow(x, -5, 17, '#ffd05a'),
        flat(`M${x - 9} -8H${x + 9}Q${x} 5 ${x - 9} -8Z`, '#fffdf2'),
      ]),
      at('-38 -12 -38 8 -38 28', gem('steel', 3)),
    ],
  }),
  piece(symmetric('M0 10L15 10L15 32L0 44'), 'gold', flat(`${oval(0, 21, 4.6)}M0 21L4 35H-4Z`, INK)),
]

export const tollKeeper: Art = [
  solid(rect(190, 96, 200, 444), 'bone', {
    inside: [chevrons(290), flat(lancet(216, 70, 150, 480, 70), '#1d1230')],
  }),
  solid('M160 112L290 14L420 112L402 128L290 44L178 128Z', 'crimson'),
  solid('M196 110L290 42L384 110L360 110L290 66L220 110Z', 'wood', { depth: 0.4 }),
  put(flip(boot('iron', 'steel')), 250, 543, 1.05),
  put(boot('iron', 'steel'), 334, 543, 1.05),
  drape(
    'M226 204H360C380 280 372 380 384 472H200C214 380 204 280 226 204Z',
    'amber',
    ['236 350 230 420 226 472', '352 350 358 420 360 472'],
    [
      pane('M268 200H326L334 480H260Z', { hue: 'alchemy', pattern: 'scales', focus: [296, 290] }, 200),
      line('M268 200L260 480M326 200L334 480', 5, '#5e3717'),
    ],
  ),
  strand('210 330 294 338 376 330', 'wood', 22),
  bar(298, 338, 30, 28, 'steel'),
  sleeve('360 230 400 280 440 270', 'amber', 'iron', 48, 38),
  put(palm('steel'), 446, 270, 1.1, 78),
  put(coinStack(3), 488, 244, 0.6),
  bar(100, 478, 34, 130, 'wood'),
  put(
    [
      solid(chamfered([-70, -15, 510, 30], 8), 'ivory', {
        depth: 0.7,
        inside: times(7, (band) => flat(`M${band * 72 - 30} -20h36l-20 40h-36Z`, '#dc3048')),
      }),
      solid(chamfered([-84, -30, 52, 60], 8), 'iron'),
      gem('gold', 11),
    ],
    100,
    428,
    1,
    -8,
  ),
  chain('470 388 470 420', 3, 0.8),
  put(
    [trim(oval(0, 0, 36), 'ruby'), coin].map((part, layer) => put(part, 0, 0, layer ? 0.26 : 1)),
    470,
    458,
  ),
  sleeve('226 232 186 306 200 372', 'amber', 'iron', 50, 38),
  put(grip('steel'), 206, 398, 1.15, 82),
  bar(294, 204, 116, 24, 'iron'),
  put(strongboxHelm, 292, 146, 1.12),
]
