// A power is shown in a round button, so each subject keeps to the middle.
import { copies, rounded } from '../../../draw/arrange'
import { flat, flip, glow, line, pair, put, solid, trim, type Art } from '../../../draw/layers'
import { arc, chamfered, lancet, oval, polar, polygon, rect, star, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { smoke } from '../../../props/atmosphere'
import { pane } from '../../../props/feathers-and-cloth'
import { at, bar, etch, hoop, rod, shade, sideKey, woodGrain } from '../../../props/item-details'
import { drop, gem, slash, sparkle, splinter, starburst } from '../../../props/light-and-debris'
import { pointingHand } from '../../../props/poses'
import { votiveWisp } from './ritual-summoners'

const shear: Art = [
  solid('M-8 10L-9 -20Q-8 -70 8 -104L10 10Z', 'steel', { depth: 0.3 }),
  rod('0 0 0 52', 'gold', 13, 10),
  hoop(0, 72, 24, 14, 'gold'),
]

export const POWERS: Readonly<Record<string, CardRecipe>> = {
  'bar-the-door': {
    hue: 'guardian',
    pattern: 'rays',
    focus: [0, 0],
    subject: [
      solid(lancet(-116, -146, 232, 310, 140), 'stone', {
        inside: times(9, (row) => etch(`M-120 ${row * 32 - 110}h240`)),
      }),
      solid(lancet(-92, -122, 184, 290, 116), 'teal', {
        inside: [
          etch('M-62 -120V160M-31 -120V160M31 -120V160M62 -120V160'),
          line('M0 -122V160', 5, '#ffe19a'),
        ],
      }),
      pair([[-44, 106].map((y) => [bar(62, y, 62, 11, 'iron'), put(trim(star(4, 14, 7), 'iron'), 30, y)])]),
      put(
        [
          solid(chamfered([-152, -24, 304, 48], 5), 'leather', { depth: 1.2, inside: woodGrain }),
          pair([bar(70, 2, 26, 72, 'steel'), at('70 -24 70 28', gem('iron', 4.5))]),
        ],
        0,
        18,
        1,
        -6,
      ),
      hoop(0, 56, 19, 13, 'gold'),
      [-26, 24].map((turn) => put(put(sideKey, 0, 40, 0.3), 0, 62, 1, turn)),
    ],
  },
  'slip-a-degree': {
    hue: 'astral',
    pattern: 'rings',
    focus: [20, -50],
    subject: [
      put(
        [
          solid(polygon([[0, 0], ...arc(160, -44, 44)]), 'navy', {
            inside: at('-50 -100 50 -90 -16 -70', sparkle(), 0.11),
          }),
          solid(polygon([...arc(172, -46, 46), ...arc(136, 46, -46)]), 'gold', {
            inside: times(17, (index) =>
              put(line(`M0 -172v${index % 4 ? 13 : 26}`, 2.6), 0, 0, 1, index * 5 - 40),
            ),
          }),
          pair(put(bar(0, -72, 13, 150, 'oldGold'), 0, 0, 1, 44)),
          put(trim('M-8 0L0 -170L8 0Z', 'ruby'), 0, 0, 1, 12),
          gem('gold', 17),
        ],
        0,
        122,
      ),
      put(line(star(4, 30, 9), 2.4, '#ffffffaa'), -18, -92),
      put([glow(0, 0, 150, '#fff1c2aa'), starburst('gold')], 42, -84, 0.52, 12),
      put(pointingHand('fair', 'navy'), -128, -52, 0.85, 86),
    ],
  },
  'acid-test': {
    hue: 'alchemy',
    pattern: 'rings',
    focus: [0, 10],
    subject: [
      put(
        [
          solid(oval(0, 0, 84), 'gold', {
            depth: 1.4,
            inside: [
              line(oval(0, 0, 66), 5, '#8a4f1c'),
              flat(star(4, 52, 18), '#8a4f1c'),
              solid(
                'M-50 -90Q-54 -40 -28 -34Q-30 10 -10 8Q4 4 6 -14Q14 34 32 26Q42 20 42 -16Q70 -16 90 -40V-90Z',
                'iron',
                { line: 0.6, depth: 0.5 },
              ),
            ],
          }),
          trim(
            oval(4, -76, 38, 13) + rounded('-16 -74 -18 -46', 16, 10) + rounded('22 -74 24 -34', 16, 10),
            'venom',
          ),
        ],
        -4,
        56,
      ),
      smoke('-34 -22 -70 -44 -78 -96', 6, 24, 'jade', '#15705a'),
      copies(gem('venom', 7), [40, -34], [62, -26, 0.7], [-22, -46, 0.6]),
      put(
        [
          solid('M-4 0L-14 -30V-90H14V-30L4 0Z', 'crystal', {
            depth: 0.4,
            inside: flat(rect(-9, -60, 18, 60), '#74d23c'),
          }),
          solid(oval(0, -116, 24, 30), 'ruby'),
          bar(0, -90, 40, 12, 'gold'),
        ],
        4,
        -76,
        0.95,
        66,
      ),
      put(drop('venom'), 0, -52, 0.18),
    ],
  },
  'throw-a-stone': {
    hue: 'ruin',
    pattern: 'rays',
    focus: [20, -20],
    subject: [
      put(
        [
          solid(oval(0, 0, 116), 'bone'),
          pane(oval(0, 0, 100), { hue: 'guardian', pattern: 'rose', focus: [0, 0] }, 130),
          (random) =>
            solid(
              polygon(times(18, (index) => polar(index % 2 ? random(40, 52) : random(72, 98), index * 20))),
              'void',
              { line: 0.6, depth: 0 },
            ),
        ],
        24,
        -10,
      ),
      slash('-190 130 -100 70 -10 10', 44),
      put(
        solid('M-48 -10L-26 -42L18 -46L48 -14L40 30L2 46L-38 30Z', 'stone', {
          depth: 1.4,
          inside: [
            flat('M-50 -10L-6 -4L18 -48H-30Z', '#ffffff44'),
            shade('M-6 -4L50 -14L44 50H0Z'),
            flat(taper('-44 10 -26 22 -20 42', 12, 18, 8), '#b01530'),
          ],
        }),
        16,
        -4,
        1.05,
      ),
      copies(
        splinter('azure'),
        [136, -100, 0.28],
        [162, -20, 0.22],
        [130, 96, 0.28],
        [-84, -96, 0.24],
        [60, 124, 0.18],
      ),
      copies(drop('ruby'), [-66, 78, 0.13], [-106, 108, 0.1]),
    ],
  },
  'trim-a-wick': {
    hue: 'ritual',
    pattern: 'rays',
    focus: [0, -50],
    subject: [
      solid(rect(-62, 50, 100, 110), 'bone', { depth: 1.6 }),
      solid(
        oval(-12, 52, 54, 15) +
          rounded('-52 54 -54 110', 24, 15) +
          rounded('-20 58 -20 86', 22, 14) +
          rounded('28 54 30 124', 24, 14),
        'ivory',
        { depth: 0.6 },
      ),
      put(shear, 48, 10, 1, -70),
      line('M-12 50Q-18 20 -12 -10', 7),
      put(flip(shear), 48, 10, 1, -108),
      put(gem('ruby', 8), 48, 10),
      put(votiveWisp, -14, -66, 0.64, -6),
    ],
  },
}
