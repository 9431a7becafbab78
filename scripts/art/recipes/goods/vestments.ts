// Relics that are worn, and those that furnish a church.
import { glass } from '../../draw/glass'
import { clip, flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../draw/layers'
import { INK } from '../../draw/palette'
import { arc, chamfered, leaf, oval, polyline, rect, snappedArc, star, symmetric } from '../../draw/paths'
import { times } from '../../draw/random'
import type { EmblemRecipe } from '../../painters/cutout'
import { folds } from '../../props/anatomy'
import { crack, drop, fissure, flame, gem, splinter, starburst } from '../../props/effects'
import { eye } from '../../props/holy'
import { rock } from '../../props/ruins'
import { coin } from '../../props/vessels'
import { at, bar, etch, flask, glint, hoop, item, rod, shade, shine, strung, woodGrain } from './parts'

const page = (inside: Art): Art =>
  solid('M0 -48Q40 -76 88 -58L94 46Q44 34 0 62Z', 'ivory', { depth: 0.5, inside })
const verses = (from: number): Art =>
  times(5 - from, (row) => line(`M14 ${(row + from) * 17 - 34}q32 -16 64 -10`, 3, '#6f4026aa'))

export const VESTMENTS: Readonly<Record<string, EmblemRecipe>> = {
  'cracked-halo': item(
    '#ffd873',
    put(
      stretch(
        [
          solid(snappedArc(102, 68, 52, 392), 'gold', {
            inside: [
              etch(polyline(arc(85, 60, 384))),
              crack('-44 48 -62 84', 4),
              crack('-66 -20 -100 -36', 4),
              crack('40 56 54 88', 3),
            ],
          }),
        ],
        1,
        0.72,
      ),
      0,
      4,
      1,
      -20,
    ),
    put(splinter('gold'), 56, -84, 0.14),
    glint(40, -58, 0.36),
  ),
  'leaden-crown': item(
    '#8f97c8',
    solid('M-70 20L-52 -52L-22 -10L22 -10L52 -52L70 20Z', 'obsidian'),
    solid(symmetric('M0 -78L30 -4L92 -50L76 56Q40 72 0 72'), 'iron', {
      depth: 1.3,
      inside: [shade('M0 -80V80H100V-80Z'), crack('-50 -20 -44 30', 2.4)],
    }),
    solid(
      'M-82 30Q0 52 82 30L78 62V84Q70 96 62 84V70Q46 74 30 76V96Q22 108 14 96V78Q-20 78 -46 72V84Q-54 94 -60 82V68L-78 62Z',
      'stone',
    ),
    at('0 -80 -92 -52 92 -52', gem('stone', 11)),
    at('-46 54 46 54', gem('plum', 8)),
    put(gem('violet', 15), 0, 12),
  ),
  'beggars-bowl': item(
    '#eab583',
    solid(symmetric('M0 60L40 60L46 88L0 90'), 'wood'),
    solid('M-100 -4Q-92 78 0 78T100 -4Z', 'leather', {
      depth: 1.4,
      inside: [woodGrain, crack('-30 20 -20 50 -30 78', 3), line('M-36 38l24 -4M-34 56l24 2', 4, '#bccbe0')],
    }),
    solid('M-100 -4C-100 -38 20 -40 56 -29L62 -16L80 -22Q100 -14 100 -4C100 36 -100 36 -100 -4Z', 'leather', {
      depth: 0.4,
      inside: flat(oval(0, -3, 85, 19), '#3d2119'),
    }),
    put(stretch(coin, 1, 0.5), -22, 2, 0.26),
    put(stretch(coin, 0.8, 1), 14, -66, 0.32, 20),
    glint(44, -86, 0.2),
  ),
  'sleepless-lamp': item(
    '#ffcf70',
    hoop(72, 8, 32, 20, 'gold'),
    solid(symmetric('M0 56L20 56L48 90L0 90'), 'oldGold'),
    put(flame(), -80, -52, 0.46),
    solid('M-102 -14H-68Q-56 4 -36 -6H48Q76 6 68 34Q54 70 0 70Q-66 68 -102 -14Z', 'gold'),
    solid('M-28 -6Q-24 -34 8 -36Q40 -34 44 -6Z', 'bronze'),
    put(gem('ruby', 9), 8, -42),
    put(eye('azure', 'bronze'), 4, 30, 0.46),
  ),
  'open-psalter': item(
    '#ffe19a',
    solid(symmetric('M0 -40L100 -48L106 60L16 66L12 76L0 76'), 'navy'),
    flip(
      page([
        verses(2),
        trim('M44 -48Q60 -52 78 -48V-14Q60 -18 44 -14Z', 'ruby'),
        put(flat(star(4, 14, 5), '#fff2b8'), 61, -32),
        line('M14 -34l20 -8M14 -17l20 -8', 3, '#6f4026aa'),
      ]),
    ),
    page([verses(0), at('26 -38 46 -28 66 -44 30 12 58 -10 66 22', flat(rect(-5, -5, 10, 10), '#8e1f38'))]),
    trim('M-4 -48H6L14 102L3 92L-8 102Z', 'ruby'),
    glint(0, -78, 0.26),
  ),
  'mask-of-gold': item(
    '#ffd873',
    pair(rod('50 -10 84 14 76 54 98 84', 'crimson', 10, 16, 10, 2)),
    times(7, (index) => put(trim(leaf(index % 2 ? 100 : 112, 44), 'amber'), 0, 0, 1, index * 22 - 66)),
    solid(symmetric('M0 -66Q50 -70 64 -40C68 30 40 90 0 100'), 'gold', {
      inside: [
        flat('M0 -70V100H80V-70Z', '#7a3f1433'),
        pair([
          flat('M12 -4Q30 -26 52 -12Q36 8 12 -4Z', INK),
          etch('M54 -28Q24 -44 8 -18L12 32L0 38', 2.6),
          line('M34 6V34', 4, '#3f8fe0'),
        ]),
        flat('M-20 58Q-8 50 0 54Q8 50 20 58Q0 74 -20 58Z', '#5e3717'),
      ],
    }),
    put(gem('azure', 9), 0, -48),
  ),
  'stone-wings': item(
    '#b9b4bd',
    pair([
      solid(
        'M8 40Q4 -30 50 -52Q84 -68 100 -98Q112 -54 86 -28L104 -32Q100 4 74 14L92 18Q80 46 54 48L66 62Q44 80 22 62Z',
        'stone',
        {
          inside: [
            etch('M86 -28L44 0M74 14L38 22M54 48L28 42', 3),
            trim('M0 50Q-4 -40 60 -60Q70 -34 48 -24Q60 -2 36 4Q42 28 20 28Z', 'stone'),
          ],
        },
      ),
    ]),
    crack('74 -56 62 -22 72 6', 2.4),
    at('-60 40 -44 56', trim(oval(0, 0, 11, 6), 'jade')),
    solid(symmetric('M0 0L22 28L16 72L0 88'), 'tomb'),
    put(gem('azure', 9), 0, 40),
  ),
  'seamless-robe': item(
    '#fff1c2',
    solid(symmetric('M0 -76L20 -88L50 -78L106 -14L76 16L44 -26L42 0L66 92Q30 102 0 100'), 'ivory', {
      inside: [
        pair([
          folds(8, '12 0 18 50 22 100', '30 4 40 50 48 96'),
          trim('M100 -30L62 8L76 24L116 -12Z', 'azure'),
        ]),
        trim('M-80 76Q0 96 80 76V110H-80Z', 'azure'),
        trim(oval(0, -86, 32, 34), 'gold'),
        flat(oval(0, -88, 20, 24), '#4a2766'),
      ],
    }),
    bar(0, -6, 90, 10, 'gold'),
    rod('8 -4 16 20 12 46', 'gold', 6, 6, 11),
  ),
  'prayer-beads': item(
    '#ff9a9a',
    strung('0 26 -52 6 -82 -42 -50 -86 10 -80 66 -80 84 -36 50 8 0 26', 19, gem('ruby', 12.5)),
    at('-82 -42 10 -80 84 -36', gem('ivory', 14)),
    put(gem('gold', 15), 0, 26),
    put(starburst('gold'), 0, 72, 0.38),
  ),
  'apothecary-ring': item(
    '#74d23c',
    hoop(0, 42, 60, 41, 'gold'),
    put(
      [
        solid(chamfered([0, -12, 84, 14], 4), 'gold'),
        solid('M8 -12L22 -38H62L76 -12Z', 'jade', {
          inside: line('M22 -38L30 -12M62 -38L54 -12', 2, '#ffffffaa'),
        }),
      ],
      -42,
      -42,
      1,
      -38,
    ),
    solid(symmetric('M0 -34L44 -34L40 -6L22 8L0 8'), 'gold', {
      inside: at('-22 -10 0 -8 22 -10', gem('jade', 5)),
    }),
    trim(oval(0, -34, 43, 11), 'gold', flat(oval(0, -34, 34, 7), '#74d23c')),
    put(drop('venom'), 62, -44, 0.22),
    put(gem('venom', 6), 44, -72),
  ),
  'bishops-glove': item(
    '#d29bfa',
    put(
      [
        rod('-26 10 -52 -12 -62 -44', 'violet', 32, 24, 17),
        rod('-20 -20 -24 -60 -24 -96', 'violet', 24, 22, 17),
        rod('2 -20 2 -64 4 -106', 'violet', 24, 22, 17),
        rod('22 -20 26 -56 30 -92', 'violet', 22, 21, 16),
        rod('36 -6 48 -36 54 -64', 'violet', 20, 18, 15),
        solid('M-34 -32Q4 -42 44 -24Q48 20 30 48H-26Q-42 10 -34 -32Z', 'violet', { line: 0.4 }),
        solid('M-30 42H34L58 104Q0 88 -46 96Z', 'plum', {
          inside: line('M-50 88Q0 78 60 96', 10, '#ecbc55'),
        }),
        bar(2, 44, 72, 13, 'gold'),
        put(starburst('gold'), 4, 2, 0.28),
        bar(26, -54, 26, 10, 'gold'),
        put(gem('ruby', 9), 26, -55),
      ],
      0,
      2,
      0.98,
      12,
    ),
  ),
  'swaddling-band': item(
    '#cfe6ff',
    solid('M-30 -2C30 -4 40 30 100 14L88 44L102 70C30 92 20 50 -30 52Z', 'ivory', {
      inside: [
        line('M-30 10C30 8 36 42 100 27M-30 41C24 39 34 78 100 58', 4, '#3f8fe0'),
        shade('M30 0Q20 40 40 90H56Q40 40 46 0Z'),
      ],
    }),
    solid('M-92 -52V34C-92 70 16 70 16 34V-52Z', 'ivory', {
      depth: 1.5,
      inside: [
        line('M-94 -34C-80 -4 6 -4 18 -34M-94 24C-80 56 6 56 18 24', 5, '#3f8fe0'),
        at('-70 12 -38 18 -6 12', flat(star(4, 13, 4), '#c98a2b')),
      ],
    }),
    solid(oval(-38, -52, 54, 26), 'ivory', {
      depth: 0.3,
      inside: etch(
        'M-38 -52c14 -2 8 -10 -4 -9c-26 4 -14 19 10 17c40 -6 22 -28 -10 -26c-50 6 -44 36 6 36',
        2.4,
      ),
    }),
  ),
  'tithe-box': item(
    '#ffd873',
    solid('M-76 -8H76L68 88H-68Z', 'wood', {
      inside: [woodGrain, pair(trim(rect(42, -10, 16, 100), 'iron'))],
    }),
    solid('M-62 -44H62L88 -12V4H-88V-12Z', 'leather', { inside: etch('M-88 -12H88') }),
    flat(chamfered([-38, -34, 76, 11], 3), INK),
    clip(rect(-60, -120, 120, 94), put(coin, 0, -58, 0.38)),
    bar(0, 90, 160, 14, 'iron'),
    trim(symmetric('M0 12L22 18L22 50L0 68'), 'gold'),
    flat(`${oval(0, 34, 7)}M0 32L6 52H-6Z`, INK),
    glint(44, -84, 0.2),
  ),
  'ash-urn': item(
    '#c8b8d8',
    pair(rod('34 -44 76 -52 84 -16 56 14', 'oldGold', 10)),
    solid(symmetric('M0 -56L34 -56L30 -38C92 -24 60 50 20 74L42 98L0 98'), 'obsidian', {
      inside: [
        trim('M-80 -16Q0 0 80 -16V22Q0 40 -80 22Z', 'oldGold'),
        at('-44 8 -16 13 16 13 44 8', flat(star(4, 13, 5), '#211840')),
        fissure('14 34 4 52 10 70', 2.4, '#ff6a2e'),
      ],
    }),
    solid(symmetric('M0 -88Q30 -84 42 -60L0 -60'), 'stone'),
    bar(0, -57, 92, 12, 'gold'),
    put(gem('ember', 10), 0, -94),
    bar(0, 96, 92, 10, 'gold'),
  ),
  'tear-bottle': item(
    '#62c4f5',
    put(
      [
        flask(
          symmetric('M0 -60L10 -60C10 -10 52 10 52 54Q48 100 0 102'),
          'azure',
          22,
          glow(0, 62, 46, '#ffffffaa'),
          shine('-18 4 -38 46 -28 80'),
        ),
        pair(rod('12 -44 36 -44 38 -20 24 -6', 'steel', 6)),
        bar(0, -58, 42, 11, 'steel'),
        put(drop('azure'), 0, -86, 0.24),
        line('M-22 48Q0 66 22 48M-16 54l-6 8M16 54l6 8', 3.5, '#161f4d'),
        put(drop('light'), 0, 76, 0.13),
      ],
      0,
      0,
      1,
      -14,
    ),
  ),
  'first-stone': item(
    '#ffe19a',
    solid('M-92 -34L-8 -78L92 -46V44L12 92L-82 56L-92 36Z', 'bone', {
      inside: [
        flat('M-92 -34L12 2L92 -46L-8 -90Z', '#ffffff66'),
        shade('M12 2L100 -50V100H12Z'),
        etch('M-92 -34L12 2L92 -46M12 2V92', 2.6),
        crack('60 -28 52 10 66 30', 2.4),
        at('-20 -44 26 -42 -2 -26 74 20', etch('M0 0l10 3')),
      ],
    }),
    put(stretch(starburst('gold'), 0.95, 1), -40, 26, 0.36, 10),
    put(rock('bone'), 78, 82, 0.44),
  ),
  'sliver-of-dawn': item(
    '#ffb070',
    solid('M62 -106L66 -6L20 62L-66 104L-52 6L-10 -34Z', 'rose', {
      depth: 0.5,
      inside: [
        glass({ hue: 'dusk', pattern: 'rays', focus: [0, 30] }, 170, 1.4),
        trim(oval(0, 32, 28), 'light'),
        trim('M-80 44Q-20 26 70 44V110H-80Z', 'plum'),
        line('M62 -106L66 -6L20 62L-66 104L-52 6L-10 -34Z', 9, '#ffe19a'),
      ],
    }),
    glint(58, -78, 0.32),
    glint(-62, -30, 0.2),
  ),
}
