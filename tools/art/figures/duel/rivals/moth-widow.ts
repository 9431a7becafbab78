// She carries the lamp that her little ones die for.
import { copies } from '../../../draw/arrange'
import { glass } from '../../../draw/glass'
import { around, type Art, flat, glow, line, pair, put, solid, stretch, trim } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { oval, star } from '../../../draw/paths'
import { alongCurve, drape, hand, piece, strand } from '../../../props/feathers-and-cloth'
import { at, etch } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { lantern } from '../../../props/vessels'
import { grip, likeness, sleeve, wrinkles } from '../likeness'

const DUST: Ramp = ['#f5e2c8', '#b8949a', '#6a4a6e']
const MOURNING: Ramp = ['#5c4a72', '#2e2244', '#171026']

const eyespot: Art = [
  trim(oval(0, 0, 34), 'night'),
  trim(oval(0, 0, 26), 'amber'),
  flat(oval(2, 0, 13), INK),
  flat(oval(-3, -5, 4), '#ffffff'),
]

function mothWing(outline: string, spot: Art): Art {
  return solid(outline, DUST, {
    inside: [
      glass({ hue: 'dusk', pattern: 'rays', focus: [0, 0] }, 330, 1.6),
      line(outline, 34, '#3a2848'),
      line(outline, 16, '#e6cfb4'),
      spot,
    ],
  })
}

const moth: Art = [
  pair([
    piece('M0 0L20 22Q6 30 0 12Z', DUST),
    piece('M0 -2Q16 -22 34 -16Q32 8 0 8Z', 'bone', flat(oval(20, -7, 4), '#8a4a44')),
    line('M1 -8Q4 -18 10 -20', 1.6, '#ffe9a0'),
  ]),
  piece(oval(0, 4, 4, 13), 'leather'),
]

const feeler: Art = [
  alongCurve('10 -20 16 -40 30 -58 50 -68', 9, (_, along) =>
    trim(oval(0, 0, 5 + Math.sin(along * 3) * 10, 3.4), 'gold'),
  ),
  strand('2 0 10 -20 16 -40 30 -58 50 -68', 'oldGold', 4, 2),
]

export const mothWidow: Art = [
  put(
    pair([
      mothWing(
        'M0 10C90 0 200 40 194 130C190 180 150 186 140 250C110 200 30 190 0 60Z',
        put(eyespot, 122, 112, 0.75),
      ),
      mothWing(
        'M0 -10C50 -110 150 -190 256 -182C270 -100 236 -50 220 20Q110 56 0 30Z',
        put(eyespot, 170, -80, 1.15),
      ),
    ]),
    284,
    250,
  ),
  drape(
    'M256 210H324C334 260 318 290 320 314C366 380 380 470 404 540Q376 528 356 542Q326 528 296 542Q264 528 236 542Q200 528 160 540C200 460 216 380 262 314C262 280 246 250 256 210Z',
    MOURNING,
    ['270 330 240 440 220 536', '296 330 296 440 296 536', '314 330 344 440 358 536'],
    [[400, 450, 500].map((y) => line(`M160 ${y - 14}Q290 ${y + 24} 410 ${y - 14}`, 5, '#b8949a88'))],
  ),
  strand('260 312 292 318 322 312', 'starmetal', 10),
  sleeve('326 230 360 290 404 280', MOURNING, 'bone', 28, 24),
  glow(424, 358, 74, '#ffd873cc'),
  put(lantern('amber'), 424, 350, 0.68),
  put(grip('ivory'), 418, 280, 0.8),
  sleeve('254 232 240 296 286 286', MOURNING, 'bone', 30, 24),
  put(hand('ivory'), 290, 284, 0.8, 44),
  drape('M262 100H326Q350 150 352 210H226Q240 150 262 100Z', MOURNING, []),
  put(
    stretch(
      solid(star(15, 76, 58), 'bone', { depth: 0.7, inside: around(15, etch('M0 -30V-62', 1.2)) }),
      1,
      0.56,
    ),
    290,
    210,
  ),
  put([trim(oval(0, 0, 12, 15), 'gold'), trim(oval(0, 0, 7, 10), 'night')], 298, 226),
  put(
    [
      put(pair(put(feeler, 8, 0)), 2, -46, 0.92),
      likeness({
        skin: ['#ffffff', '#e8dcec', '#a896b8'],
        jaw: 'oval',
        eyes: 'insect',
        brows: ['worried', 2.4, INK],
        nose: 'neat',
        mouth: 'lips',
        marks: wrinkles,
      }),
      piece(
        'M10 -22Q-8 -40 -24 -20Q-28 6 -36 30C-52 -10 -42 -58 2 -58C38 -58 46 -28 38 4Q34 -38 10 -22Z',
        MOURNING,
      ),
      at('-27 -12 -22 -26 -10 -32 2 -30 10 -24 20 -29 31 -24', gem('ivory', 3)),
    ],
    290,
    144,
    1.14,
    6,
  ),
  copies(moth, [486, 470, 0.95, 24], [104, 490, 0.8, -24]),
]
