// The Astral hero, who corrects the sky with a pair of dividers.
import { type Art, flat, flip, line, pair, put, solid, trim } from '../../../draw/layers'
import { oval, star } from '../../../draw/paths'
import { drape, hand, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { writing } from '../../../props/furnishings'
import { glazedHalo, wing } from '../../../props/holy'
import { at, crescent, rod } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { grip, hair, likeness, member, shoe, sleeve, wrinkles } from '../likeness'

const almanac: Art = [
  piece('M-66 -34L0 -24L66 -34V46L0 54L-66 46Z', 'crimson'),
  pair(piece('M0 -30Q26 -48 60 -42V36Q26 32 0 48Z', 'ivory')),
  put(writing(5, 40, 12), -52, -24),
  put(crescent('violet'), 32, -2, 0.42),
  strand('0 46 6 66 0 84', 'ruby', 8),
]

const stars = (places: string): Art => at(places, flat(star(4, 10, 3.4), '#ffe9a0'))

export const almanacker: Art = [
  put(flip(wing('ivory', 'violet')), 266, 250, 0.84, 4),
  put(glazedHalo('astral'), 290, 120, 0.88),
  drape(
    'M262 206C210 280 130 360 40 404Q90 420 96 456Q150 446 176 486L300 400Z',
    'plum',
    ['230 270 160 360 96 450', '240 320 204 410 176 480'],
    stars('110 396 160 400 200 330 190 430'),
  ),
  member('270 400 226 462 180 508', 'obsidian', 34, 20),
  put(shoe('violet'), 174, 524, 1, 24),
  member('316 390 364 440 366 526', 'obsidian', 36, 20),
  put(shoe('violet'), 366, 543),
  drape(
    'M256 204H332C346 280 350 340 392 430Q300 484 196 452C240 370 244 280 256 204Z',
    'violet',
    ['262 330 246 400 226 458'],
    [
      pane('M296 200H322L364 470H280Z', { hue: 'midnight', pattern: 'rings', focus: [316, 390] }, 190),
      line('M280 470L296 200M322 200L364 470', 5, '#e2b455'),
      [350, 392, 432].map((y, phase) =>
        put(phase === 1 ? gem('light', 40) : crescent('light'), 314 + phase * 4, y, 0.3, phase * 90),
      ),
      strand('192 444 300 458 394 422', 'gold', 12),
    ],
  ),
  strand('246 314 300 322 350 310', 'gold', 13),
  sleeve('328 226 378 262 418 232', 'violet', 'gold', 34, 34),
  at('486 50 502 64 513 82', gem('light', 4)),
  put([trim(star(8, 30, 13), 'light'), gem('rose', 8)], 452, 42),
  put([solid(oval(0, 0, 22), 'azure'), strand('-36 8 0 4 36 -10', 'gold', 3, 8, 3)], 516, 124),
  rod('436 214 440 140 450 70', 'steel', 13, 11, 2),
  rod('436 214 474 180 504 146', 'steel', 13, 11, 2),
  strand('424 150 458 158 484 196', 'gold', 8),
  put(gem('ruby', 10), 437, 206),
  put(grip('fair'), 430, 224, 0.9, 14),
  sleeve('256 228 214 290 180 290', 'violet', 'gold', 38, 36),
  put(almanac, 142, 268, 0.86, -16),
  put(hand('fair'), 178, 310, 0.8, -84),
  piece('M250 214L244 176L296 200L338 180L338 216L300 236Z', 'plum'),
  put(
    [
      hair('M-24 -24L-56 -14L-44 -6L-60 8L-42 10L-50 28L-22 20Z', 'steel'),
      likeness({
        skin: 'fair',
        jaw: 'gaunt',
        eyes: 'staring',
        brows: ['arched', 6, '#ffffff'],
        nose: 'pointed',
        mouth: 'set',
        marks: wrinkles,
        whiskers: [
          strand('14 40 18 66 36 88', 'steel', 22, 18, 0),
          strand('14 24 -8 32 -26 20', 'steel', 9, 12, 0),
          strand('16 24 38 32 54 26', 'steel', 9, 10, 0),
        ],
      }),
      line(oval(-6, -1, 13) + oval(27, -1, 10, 13) + 'M7 -3H17M-19 -3L-31 -6', 2.6, '#b87820'),
      solid('M-34 -26C-36 -50 -36 -62 -48 -66L-76 -40C-72 -110 24 -116 36 -28Z', 'navy', {
        inside: stars('-12 -54 14 -46 -34 -80'),
      }),
      strand('-36 -24 0 -31 38 -27', 'gold', 11),
      put(crescent('light'), -76, -26, 0.32),
    ],
    296,
    142,
    1.12,
    -4,
  ),
]
