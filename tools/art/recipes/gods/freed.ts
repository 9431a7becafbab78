// Each god as its act's closing words leave it, in a window of the kind that events have.
import type { GodId } from '../../../../src/features/climb/gods/staging'
import { copies } from '../../draw/arrange'
import { around, flat, glow, line, pair, put, solid, stretch, trim } from '../../draw/layers'
import { INK } from '../../draw/palette'
import { chamfered, lancet, oval, rect, star, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { member } from '../../figures/duel/likeness'
import { bloom, leafy } from '../../figures/orchard/growth'
import { type Bearing, foot, halo, hand, head, LAPIS, torso } from '../../figures/summit/bearer-parts'
import type { WindowRecipe } from '../../painters/window'
import { folds } from '../../props/anatomy'
import { alongCurve, pane, strand } from '../../props/feathers-and-cloth'
import { wing } from '../../props/holy'
import { crescent, rod } from '../../props/item-details'
import { cloud } from '../../props/light-and-debris'
import { arm, pinion, robe, stole } from '../../props/people'
import { stars, tome } from '../events/scenery'
import { crown } from './sprites'
import { FREED_BELOW } from './freed-below'
import { FREED_DROWNED } from './freed-drowned'
import { bird, lap, steps } from './freed-parts'

const RESTED: Bearing = {
  skin: LAPIS,
  cloth: 'crimson',
  feathers: ['ivory', 'gold'],
  glass: 'ritual',
  seams: '#ffe19a',
  eye: line('M7 -4Q17 4 29 -4', 3),
  mouth: line('M-9 32Q0 39 9 32', 2.6),
}

export const FREED_GODS: Readonly<Record<GodId, WindowRecipe>> = {
  ...FREED_BELOW,
  ...FREED_DROWNED,
  unblinking: {
    hue: 'midnight',
    pattern: 'rings',
    focus: [0, 360],
    ground: 'midnight',
    subject: [
      stars(26, [-200, 110, 400, 300]),
      put(crescent('light'), -112, 208, 0.8),
      glow(0, 380, 240, '#ffd98a77'),
      put(pair(put(pinion('ivory', 'azure'), 100, 30, 1.05, 10)), 0, 380),
      put(
        [
          solid(oval(0, 0, 140), 'gold', {
            depth: 2,
            inside: around(14, line('M-11 -122Q0 -112 11 -122M0 -116v7', 2.4)),
          }),
          solid('M-116 6Q0 -130 116 6Q0 84 -116 6Z', 'azure'),
          line('M-116 6Q0 84 116 6', 7),
          times(7, (_, along) =>
            put(
              flat(taper('0 0 0 30', 8, 0), INK),
              along * 170 - 85,
              45 - (along - 0.5) ** 2 * 84,
              1,
              30 - along * 60,
            ),
          ),
          solid('M-112 -84C-80 -190 60 -220 150 -150Q186 -110 180 -60Q150 -120 104 -104Z', 'violet', {
            inside: folds(10, '-40 -120 40 -170 140 -130'),
          }),
          strand('-120 -80 0 -118 116 -92', 'navy', 24),
          put(solid(star(5, 28, 13), 'gold'), 180, -46),
        ],
        -6,
        396,
        0.96,
        -8,
      ),
      copies(cloud('ivory'), [-120, 560, 1.1], [120, 566, 1.1], [0, 596, 1.3]),
    ],
  },
  'empty-throne': {
    hue: 'astral',
    pattern: 'arcade',
    focus: [0, 330],
    ground: 'ritual',
    subject: [
      steps(560, 'ivory'),
      solid(lancet(-104, 150, 208, 380), 'gold'),
      pane(lancet(-84, 178, 168, 330), { hue: 'guardian', pattern: 'rays', focus: [0, 420] }, 330),
      pair([
        solid(chamfered([100, 250, 28, 310], 6), 'ivory'),
        trim('M96 252L114 200L132 252Z', 'gold'),
        solid(chamfered([104, 440, 62, 124], 8), 'ivory', { inside: trim(lancet(122, 470, 26, 70), 'navy') }),
        solid(oval(136, 428, 22), 'azure'),
      ]),
      solid(rect(-104, 500, 208, 62), 'oldGold'),
      solid('M-110 470Q0 440 110 470Q124 492 110 514Q0 532 -110 514Q-124 492 -110 470Z', 'crimson', {
        depth: 1.4,
      }),
      glow(0, 410, 130, '#fffbe8dd'),
      put(
        [
          solid('M-58 -56H40L58 -38V56H-58Z', 'ivory', {
            inside: [
              [-24, 0].map((y) => line(`M-40 ${y}${'q6 -14 11 0'.repeat(y ? 7 : 5)}`, 3, '#4a2a20')),
              line('M4 34q10 -22 14 0t22 -6', 3, '#b02040'),
            ],
          }),
          trim('M40 -56V-38H58Z', 'bone'),
        ],
        0,
        420,
        1,
        -7,
      ),
      put(crown, 122, 248, 0.52, 28),
      leafy('-150 600 -176 500 -124 400 -116 290', 13, 34),
      copies(bloom, [-170, 500], [-126, 390], [-112, 300]),
      put(bird('ivory'), -116, 190, 0.7),
    ],
  },
  'borrowed-moon': {
    hue: 'midnight',
    pattern: 'spiral',
    focus: [0, 300],
    ground: 'astral',
    subject: [
      glow(0, 280, 260, '#cfe0ff88'),
      put(
        [
          rod('0 -90 0 0', 'gold', 7),
          put(rod('-130 0 0 -8 130 0', 'gold', 6, 14, 6), 0, 0, 1, 18),
          line('M-124 -40L-156 40M-124 -40L-92 40M124 40L96 110M124 40L166 84', 2.6, '#ecbc55'),
          trim('M-162 40H-86Q-124 76 -162 40Z', 'gold'),
          put(trim('M-40 0H40Q0 38 -40 0Z', 'gold'), 132, 98, 1, -22),
        ],
        0,
        210,
      ),
      flat(taper('104 316 130 400 170 500 110 600 -160 630', 14, 40, 60, 60, 20), '#ffe19acc'),
      alongCurve('104 326 130 400 170 500 110 596 -160 626', 17, (at) =>
        put(trim(star(4, 15 + (at % 3) * 5, 6), 'light'), ((at * 13) % 30) - 15, 0),
      ),
      put(stretch(robe('stone', stole('steel')), 1, 0.74), -40, 430),
      put(
        solid(oval(0, 0, 78), ['#f0f0f4', '#b4b4c4', '#6c6c8c'], {
          depth: 1.6,
          inside: [
            flat(oval(-42, -42, 13) + oval(30, -54, 9) + oval(56, 30, 10) + oval(-54, 32, 8), '#47406044'),
            pair([line('M14 -4Q28 -20 42 -4', 4), glow(44, 18, 18, '#ff8a8a99')]),
            line('M-2 0L-8 20H2M-22 36Q0 56 22 36', 3.4),
          ],
        }),
        -40,
        356,
        1,
        -8,
      ),
      put([tome('crimson'), line('M-52 22L52 -24', 5, '#dc3048')], -40, 516, 1.25),
      put(pair(arm('56 0 92 40 82 70', 'stone', 'steel', [], 24)), -40, 456),
      stars(14, [-200, 150, 400, 380]),
    ],
  },
  'the-bearer': {
    hue: 'dusk',
    pattern: 'rays',
    focus: [0, 170],
    ground: 'guardian',
    subject: [
      put(halo('ritual', 0.26), 0, 178, 0.62),
      put(pair(put(wing('ivory', 'gold'), 50, 0, 0.66, 34)), 0, 380),
      steps(530, 'ivory'),
      put(pair(put(foot(RESTED), 50, 0)), 0, 642),
      put(torso(RESTED), 0, 336),
      put(stretch(lap('crimson'), 1, 0.82), 0, 466),
      put(
        pair(
          [
            member('0 0 36 70 20 118', LAPIS, 58, 42),
            member('20 118 -10 138', LAPIS, 42, 32),
            put(hand(RESTED), -14, 142, 1.05, -42),
          ].map((part) => put(part, 82, 0)),
        ),
        0,
        362,
      ),
      put(head(RESTED), 4, 300, 1.12, 7),
      put(bird('ivory'), 170, 520, 0.6),
    ],
  },
}
