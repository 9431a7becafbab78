import { copies, rounded } from '../../../draw/arrange'
import { clip, flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { INK, type Material } from '../../../draw/palette'
import { oval, rect, star, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { fist, folds, skull } from '../../../props/anatomy'
import { gloom } from '../../../props/atmosphere'
import { eyeball } from '../../../props/furnishings'
import { at, bar, blossom, etch, rod, woodGrain } from '../../../props/item-details'
import { drop, flame } from '../../../props/light-and-debris'
import { arm, face, robe, stole } from '../../../props/people'
import { offeringHand } from '../../../props/poses'
import { coin, coinStack } from '../../../props/vessels'
import { votiveWisp } from './ritual-summoners'

const note: Art = [trim('M4 0V-42L24 -30V-20L10 -28V0Z', 'light'), trim(oval(0, 0, 11, 8), 'light')]

const deadSinger = (cloth: Material): Art => [
  put(robe(cloth, trim('M-90 -20H90V60L0 84L-90 60Z', 'ivory')), 0, 62, 0.8),
  put(stretch(solid(star(14, 56, 45), 'ivory'), 1, 0.42), 0, 62),
  solid(symmetric('M0 10L26 10L22 50L10 62L0 63'), 'bone', { inside: flat(oval(0, 34, 15, 20), INK) }),
  put(clip('M-90 -110H90V44L38 52L36 78H-36L-38 52L-90 44Z', skull('bone', '#3fd0f0')), 0, -10, 0.5),
]

export const RITUAL_FUNERALS: Readonly<Record<string, CardRecipe>> = {
  'hired-mourner': {
    hue: 'ritual',
    pattern: 'scales',
    focus: [0, -30],
    subject: [
      solid(symmetric('M0 -108C56 -104 70 -40 78 20Q86 90 112 160L0 160'), 'night', {
        inside: pair(folds(10, '54 -40 64 50 90 150')),
      }),
      put(robe('plum'), 0, 44, 0.9),
      put(
        [
          face('fair', 'singing', [
            flat(oval(16, -4, 14, 13), '#eab892'),
            put(eyeball(8, 4, 1), 16, -1),
            line('M6 -15Q16 -23 27 -15', 2.4),
            flat(taper('-16 4 -19 24 -16 46', 5, 8, 7), '#62c4f5'),
          ]),
          solid(symmetric('M0 -60C36 -60 50 -30 42 6Q34 -26 0 -24'), 'obsidian', {
            inside: times(12, (index) => etch(`M${index * 12 - 100} -64l60 60m0 -60l-60 60`, 1)),
          }),
          put(blossom('ivory'), -30, -46, 0.2),
        ],
        0,
        -30,
        1.25,
        -5,
      ),
      copies(drop('azure'), [-72, -52, 0.14, 110], [-104, -52, 0.17, 80], [-134, -32, 0.2, 50]),
      arm(
        '-44 70 -74 84 -50 22',
        'plum',
        'fair',
        solid('M-44 16L-28 -18L-60 -10L-92 0L-84 22L-100 52L-66 46Z', 'ivory', { depth: 0.5 }),
        26,
      ),
      put(offeringHand('fair', 'plum'), 46, 106, 0.62, -6),
      put(coinStack(3), 98, 90, 0.52),
      put(coin, 106, 26, 0.16),
    ],
  },
  'last-pallbearer': {
    hue: 'ritual',
    pattern: 'arcade',
    focus: [0, -20],
    subject: [
      put(
        [
          solid('M-168 -26L74 -50L160 -28V28L74 50L-168 26Z', 'wood', { depth: 1.4, inside: woodGrain }),
          line('M-158 -18L74 -40L150 -21V21L74 40L-158 18Z', 3, '#ecbc55'),
          line('M62 -20V18M76 -21V19M90 -20V18M104 -19V17M52 14L114 -14', 4, '#fff6dc'),
          at('-110 -36 -84 -42 -60 -40', blossom('ivory'), 0.2),
        ],
        4,
        -66,
        1,
        -12,
      ),
      put(
        robe('night', [trim('M-16 -10H16L0 70Z', 'ivory'), trim(taper('-54 10 60 130', 20), 'violet')]),
        -10,
        54,
        1,
        6,
      ),
      arm('44 80 92 50 84 -26', 'night', 'ivory'),
      arm('-60 76 -108 56 -104 -6', 'night', 'ivory'),
      put(
        [
          stretch(face('crystal', 'weary', pair(etch('M24 12Q16 22 18 36', 1.4))), 0.94, 1.1),
          solid('M-30 -32L-35 -86H35L30 -32Z', 'obsidian', {
            inside: trim(rect(-40, -50, 80, 14), 'violet'),
          }),
          solid(oval(0, -31, 52, 8), 'obsidian'),
        ],
        -16,
        6,
        1.12,
        -8,
      ),
    ],
  },
  'wax-abbot': {
    hue: 'ritual',
    pattern: 'rose',
    focus: [0, -70],
    subject: [
      gloom('#3a0a2c44'),
      solid('M-156 150Q-146 120 -96 124Q0 100 96 124Q146 118 160 150Z', 'ivory'),
      put(stretch(robe('ruby', stole('gold')), 1.25, 1), -8, 44),
      solid(
        `M-84 66Q-70 36 -8 34Q54 36 68 66Q-8 84 -84 66Z${rounded('-74 62 -80 118', 22, 14)}${rounded('-50 66 -50 92', 20, 13)}${rounded('-8 66 -8 122', 26, 15)}${rounded('30 66 30 94', 20, 13)}${rounded('56 62 60 106', 20, 13)}`,
        'ivory',
        { depth: 0.7 },
      ),
      glow(-8, -90, 100, '#ffe19a'),
      put(
        [
          solid('M-42 -44H42V40Q40 58 0 58Q-40 58 -42 40Z', 'ivory', {
            depth: 1.3,
            inside: glow(0, -36, 56, '#ff8f2e88'),
          }),
          pair([line('M8 2Q18 12 30 8M7 -12L30 -4', 2.8), flat(rounded('22 12 23 30', 4, 7), '#e0b070')]),
          line('M2 6L6 24L-3 26M-11 40Q0 34 11 42', 2.2),
          trim(
            rounded('-40 -44 -44 26', 16, 11) +
              rounded('41 -44 44 4', 15, 11) +
              rounded('-22 -44 -22 -22', 16, 11) +
              rounded('16 -44 16 -26', 15, 10) +
              oval(0, -42, 48, 10),
            'light',
          ),
          put(stretch(flame(), 1.25, 1), 0, -80, 0.48),
          line('M0 -48Q-3 -62 3 -74', 5),
          bar(0, -48, 78, 11, 'gold'),
        ],
        -8,
        -2,
        1.05,
        -3,
      ),
      arm(
        '62 96 82 118 92 78',
        'ruby',
        'ivory',
        rod('94 160 94 40 94 -40 88 -76 110 -100 134 -80 122 -58 108 -70', 'gold', 9, 10, 12, 6),
      ),
      put(votiveWisp, -124, 92, 0.34),
    ],
  },
  'charnel-choir': {
    hue: 'ritual',
    pattern: 'rings',
    focus: [0, -30],
    subject: [
      copies(
        deadSinger('plum'),
        [-126, -56, 0.62, -12],
        [126, -56, 0.62, 12],
        [-52, -84, 0.66, -5],
        [52, -84, 0.66, 5],
      ),
      copies(deadSinger('crimson'), [-88, 30, 0.86, -12], [88, 30, 0.86, 12], [0, 4, 1.1]),
      put(
        pair([
          solid('M0 0L60 -16V44L0 56Z', 'navy', { inside: line('M8 8L52 -4V38L8 47Z', 2, '#ecbc55') }),
          trim('M0 0Q26 -24 56 -22L60 -16Z', 'ivory'),
          put(flip(fist('bone')), 60, 20, 0.6),
        ]),
        0,
        112,
      ),
      copies(note, [-170, 10, 0.9, -14], [162, 6, 0.9, 12], [-6, -104, 0.75]),
    ],
  },
}
