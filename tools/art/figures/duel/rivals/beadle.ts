// He is mostly waistcoat, and you may not come in.
import { around, type Art, flip, line, put, solid, trim } from '../../../draw/layers'
import { oval, symmetric } from '../../../draw/paths'
import { drape, piece, strand } from '../../../props/feathers-and-cloth'
import { at, bar, etch, rod } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { palm, pinion } from '../../../props/people'
import { blush, grip, hair, likeness, member, shoe, sleeve } from '../likeness'

export const beadle: Art = [
  put(flip(pinion('stone', 'ivory')), 214, 250, 0.95),
  member('250 440 246 490 244 524', 'ivory', 44, 20),
  put(flip(shoe('night')), 244, 543),
  member('330 440 334 490 334 524', 'ivory', 44, 20),
  put(shoe('night'), 334, 543),
  drape(
    'M230 200H350C420 260 430 380 396 464L340 440H250L150 476C150 380 160 260 230 200Z',
    'navy',
    ['200 330 186 400 180 466'],
    strand('146 468 200 452 252 434', 'gold', 14),
  ),
  solid('M280 214H336C420 270 436 390 366 440L326 424L288 446C244 400 244 290 280 214Z', 'ruby', {
    depth: 2,
    inside: [etch('M316 220Q366 330 326 424'), line('M346 366Q376 388 404 350', 3.5, '#ecbc55')],
  }),
  line('M280 214C244 290 244 400 288 446', 7, '#ecbc55'),
  at('334 268 342 300 344 332 343 364 337 396', gem('gold', 7.5)),
  sleeve('366 240 412 280 452 256', 'navy', 'ruby', 46, 40),
  put(palm('ivory'), 462, 252, 1.3, 12),
  rod('122 542 122 150', 'wood', 13),
  put(
    [
      bar(0, 46, 26, 18, 'gold'),
      solid(oval(0, 8, 33), 'gold', { inside: etch('M-33 8Q0 22 33 8') }),
      piece('M-20 -20L-28 -50L-12 -38L0 -58L12 -38L28 -50L20 -20Z', 'gold'),
      put(gem('ruby', 7), 0, 14),
    ],
    122,
    112,
  ),
  sleeve('216 244 180 312 144 306', 'navy', 'ruby', 50, 40),
  put(flip(grip('ivory')), 124, 302, 1.1),
  [20, 0].map((drop) =>
    drape(
      `M250 186H340Q384 200 ${392 + drop / 2} ${236 + drop}L330 ${226 + drop}L300 210L272 ${236 + drop}L${184 - drop / 2} ${246 + drop}Q196 200 250 186Z`,
      'crimson',
      [],
      line(`M400 ${234 + drop}L330 ${222 + drop}M272 ${232 + drop}L170 ${243 + drop}`, 6, '#ecbc55'),
    ),
  ),
  piece('M292 196H318L328 246L308 240L290 248Z', 'ivory', etch('M306 204V240', 1.3)),
  put(
    [
      piece(oval(6, 42, 34, 17), 'fair'),
      likeness({
        skin: 'fair',
        jaw: 'round',
        eyes: 'hooded',
        brows: ['stern', 7, '#6b6680'],
        nose: 'ruddy',
        mouth: 'set',
        marks: blush,
      }),
      hair(
        'M-28 -20Q-48 -14 -46 2Q-60 12 -50 24Q-54 42 -34 40Q-16 42 -12 26Q-26 14 -28 -20Z',
        'steel',
        'M-36 0Q-40 18 -28 32',
      ),
      hair('M37 -6Q52 0 50 12Q60 24 48 34Q40 40 35 32Q42 16 37 -6Z', 'steel'),
      solid(symmetric('M0 -92C44 -92 52 -50 100 -26Q96 -14 80 -14Q40 -28 0 -24'), 'navy', {
        inside: line(symmetric('M0 -90C44 -90 52 -48 100 -24L110 20L0 20'), 12, '#ecbc55'),
      }),
      put([around(10, trim(oval(0, -13, 5, 7), 'ruby')), gem('gold', 8)], 10, -54),
    ],
    296,
    146,
    1.14,
    -5,
  ),
]
