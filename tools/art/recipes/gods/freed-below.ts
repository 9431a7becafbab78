// The gods of the first act, freed.
import type { GodId } from '../../../../src/features/climb/gods/staging'
import { copies } from '../../draw/arrange'
import { around, clip, flat, flip, glow, line, pair, put, solid, stretch, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { oval, rect, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { boot, member } from '../../figures/duel/likeness'
import { rose, wheat } from '../../figures/nave/briars'
import { apple, bloom, foliage, LEAF, leafy, tuft } from '../../figures/orchard/growth'
import type { WindowRecipe } from '../../painters/window'
import { pauldron } from '../../props/anatomy'
import { chain, sword } from '../../props/arms'
import { alongCurve, strand } from '../../props/feathers-and-cloth'
import { corona, sun, wing } from '../../props/holy'
import { rod } from '../../props/item-details'
import { cloud, sparkle, strewn } from '../../props/light-and-debris'
import { arm, beard, face, fringe, nimbus, robe, stole, veil } from '../../props/people'
import { crown } from './sprites'
import { bird, lap, openArms, steps } from './freed-parts'

const snowflake: Art = around(6, line('M0 0V-16M-5 -13L0 -9L5 -13', 2.4, '#ffffff'))

const SCALES: Ramp = ['#a8f0a0', '#2f9e62', '#124a44']
const coil = (spine: string, ...widths: number[]): Art =>
  solid(taper(spine, ...widths), SCALES, {
    depth: 1.4,
    inside: alongCurve(spine, 11, () => flat('M0 -13L10 0L0 13L-10 0Z', '#f2c85a')),
  })
const loop = (y: number, radius: number): Art =>
  solid(oval(0, y, radius, 42), SCALES, {
    depth: 1.6,
    inside: alongCurve(`${-radius} ${y - 6} 0 ${y + 18} ${radius} ${y - 6}`, 9, () =>
      flat('M0 -13L10 0L0 13L-10 0Z', '#f2c85a'),
    ),
  })

export const FREED_BELOW = {
  'hollow-sun': {
    hue: 'dusk',
    pattern: 'rays',
    focus: [0, 260],
    ground: 'ritual',
    subject: [
      put(corona('gold', 'ember', 14), 0, 260, 1.6),
      put(nimbus('light'), 0, 260, 1.4),
      put(
        [stretch(robe('ivory', stole('gold')), 1.1, 1.2), openArms('ivory', 'gold'), put(sun(), 0, 74, 0.46)],
        0,
        334,
        1.15,
      ),
      put(face('gold', 'serene', pair(glow(20, 14, 14, '#ff6a4a88'))), 0, 266, 1.5),
      copies(cloud('rose'), [-130, 610, 1], [140, 616, 1]),
      pair(chain('150 470 176 520 170 570', 6, 1.1)),
      copies(bird('ivory'), [-170, 300, 0.7, -20]),
      put(flip(bird('ivory')), 172, 318, 0.6, 16),
    ],
  },
  'harvest-widow': {
    hue: 'guardian',
    pattern: 'lattice',
    focus: [0, 240],
    ground: 'guardian',
    subject: [
      strewn(snowflake, 70, [-220, 90, 440, 470], 1),
      put(around(15, wheat(124, 'gold')), -10, 256),
      put(nimbus('gold'), -10, 256, 1.15),
      steps(530, 'steel'),
      put(veil('plum'), -10, 274, 1.15),
      put(stretch(robe('plum', stole('gold')), 1, 0.62), -10, 326, 1.1),
      put(lap(['#e8904a', '#a8442a', '#561c22']), -10, 444),
      put(
        [
          times(7, (_, along) => put(wheat(170, 'gold'), 0, 60, 1, along * 26 - 13)),
          strand('-14 0 14 0', 'ruby', 13),
        ],
        -30,
        452,
        1,
        -64,
      ),
      put(pair(arm('56 0 80 70 26 104', 'plum', 'umber')), -10, 350),
      put(
        [
          face('umber', 'glad', pair(glow(20, 14, 15, '#e8403c99'))),
          fringe('steel'),
          put(rose('ruby'), 30, -40, 0.6),
        ],
        -10,
        266,
        1.25,
        -6,
      ),
      rod('186 250 182 420 176 590', 'wood', 13),
      solid('M186 548C120 530 60 570 30 644H70Q110 590 184 588Z', 'iron'),
      put(bird('ruby'), 176, 240, 0.6),
    ],
  },
  'old-serpent': {
    hue: 'alchemy',
    pattern: 'rose',
    focus: [0, 280],
    ground: 'ritual',
    subject: [
      copies(foliage(), [-170, 230, 0.9], [170, 230, 0.9], [-90, 130, 0.9], [90, 130, 0.9]),
      copies(bloom, [-160, 220, 1.2], [-80, 140, 1.2], [100, 150, 1.2], [170, 240, 1.2], [-120, 180]),
      put(nimbus('gold'), -34, 290, 1.6),
      coil('120 570 180 520 176 450 140 410', 50, 40, 26, 12),
      coil('10 520 -60 440 -84 360 -50 290', 76, 70, 66, 64),
      loop(596, 190),
      loop(546, 150),
      loop(500, 108),
      put(
        [
          solid(
            'M-50 10C-56 -40 -10 -56 34 -46C70 -38 104 -20 108 4Q108 34 70 42C20 56 -44 60 -50 10Z',
            SCALES,
            {
              inside: [
                flat('M-20 34Q50 34 110 10V60H-20Z', '#ecbc55'),
                glow(6, 14, 24, '#ff6a7acc'),
                line('M8 -14Q26 -32 46 -12M106 12Q50 40 10 22M6 28L14 16', 4),
                flat(oval(88, -6, 4, 3), INK),
              ],
            },
          ),
          put(crown, -6, -66, 0.4, -16),
        ],
        -46,
        290,
        1.15,
        6,
      ),
      put(
        clip(
          rect(-140, -140, 280, 280) + oval(-96, -4, 44),
          apple('ruby', flat(oval(-90, -4, 66) + oval(-62, -40, 30) + oval(-62, 36, 30), '#fff6dc')),
        ),
        136,
        366,
        0.56,
        10,
      ),
      copies(sparkle(), [86, 390, 0.16], [184, 310, 0.2]),
    ],
  },
  unrelieved: {
    hue: 'ritual',
    pattern: 'rays',
    focus: [30, 330],
    ground: 'alchemy',
    subject: [
      put(
        [1, -0.45].map((open) =>
          put(
            stretch(
              [
                times(5, (bar) => rod(`${bar * 26} 0 ${bar * 26} ${-250 - bar * 14}`, 'iron', 8)),
                [-60, -210].map((y) => rod(`0 ${y} 108 ${y}`, 'iron', 9)),
                line(oval(52, -135, 34), 6, '#a8732b'),
              ],
              open,
              1,
            ),
            open > 0 ? -110 : 130,
            0,
          ),
        ),
        0,
        490,
      ),
      [-136, 156].map((x) => [solid(rect(x - 22, 220, 44, 300), 'stone'), solid(oval(x, 200, 26), 'stone')]),
      put(sword('iron'), 180, 450, 1.05, 184),
      leafy('186 540 170 480 188 430', 6, 26),
      put(bird('azure'), 184, 336, 0.6),
      put(wing('ivory', 'steel'), -150, 560, 0.56, -26),
      put(nimbus('gold'), -138, 470, 0.95),
      member('0 556 80 560 130 566', 'tomb', 56, 40),
      put(boot('leather', 'bronze'), 186, 570, 1, -84),
      member('-10 540 46 462 84 520', 'tomb', 58, 40),
      put(boot('leather', 'bronze'), 100, 586, 0.95, -8),
      solid('M-124 500Q-70 480 -10 512L24 516L30 584H-130Z', 'navy', {
        depth: 1.4,
        inside: [
          line('M-4 506V590', 12, '#ecbc55'),
          put(flat(`${oval(0, -8, 10)}M-4 -4L-9 20H9L4 -4Z`, '#ecbc55'), -52, 528, 1, -70),
        ],
      }),
      put(pauldron('tomb', 'gold'), -112, 536, 0.9, -30),
      arm('-104 544 -70 574 -34 552', 'tomb', 'fair'),
      put([face('fair', 'serene'), beard('steel', 66), fringe('steel')], -138, 472, 1, -34),
      times(9, (at) => put(tuft(5, 70, 62 + (at % 3) * 14, LEAF), at * 52 - 208, 660)),
      copies(bloom, [-170, 612], [-20, 622], [130, 616]),
    ],
  },
} satisfies Partial<Record<GodId, WindowRecipe>>
