// The Guardian hero, with her keys and the plank that she prefers to them.
import { type Art, flat, flip, line, put, solid, trim } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { lancet, oval } from '../../../draw/paths'
import { drape, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { glazedHalo, wing } from '../../../props/holy'
import { at, bar, etch, hoop, sideKey } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { blush, boot, grip, likeness, sleeve } from '../likeness'

const plank: Art = [
  solid('M-34 -236L-12 -246L4 -238L34 -248V240H-34Z', 'leather', {
    inside: [
      etch(
        'M-18 -240Q-8 -100 -20 20T-16 240M2 -230Q12 -120 4 -70M4 -20Q-4 100 6 240M20 -240Q26 0 20 240',
        1.5,
      ),
      etch(oval(4, -46, 7, 15)),
    ],
  }),
  [-186, 170].map((y) => [bar(0, y, 78, 28, 'iron'), at(`-22 ${y} 0 ${y} 22 ${y}`, gem('steel', 4.5))]),
]

export const portress: Art = [
  put(wing('azure', 'steel'), 310, 260, 0.62, 0),
  put(flip(wing('azure', 'steel')), 250, 262, 0.8, 2),
  put(glazedHalo('guardian'), 286, 118, 0.9),
  put(boot('iron', 'iron'), 226, 543),
  put(boot('iron', 'iron'), 330, 543),
  drape(
    'M226 206H350C384 260 372 330 400 510Q280 536 150 510C180 400 190 280 226 206Z',
    'navy',
    ['216 340 198 430 186 514', '366 370 374 450 380 514'],
    [strand('146 500 280 516 404 500', 'gold', 12)],
  ),
  piece('M246 330H346L362 500Q296 512 232 500Z', 'ivory', [
    pane(lancet(262, 374, 70, 120, 52), { hue: 'guardian', pattern: 'lattice', focus: [297, 430] }, 130),
    line(lancet(262, 374, 70, 120, 52), 4, '#e2b455'),
    flat(`${oval(297, 432, 10)}M297 432L307 466H287Z`, INK),
  ]),
  solid('M226 220H356C378 260 366 300 356 332H224C212 290 210 250 226 220Z', 'steel', {
    depth: 1.4,
    inside: [
      flat('M304 210Q318 280 300 340H390V210Z', '#1a164a33'),
      at('236 310 262 314 330 314 352 308', gem('gold', 3.5)),
    ],
  }),
  strand('208 330 292 340 368 330', 'leather', 22),
  bar(300, 339, 30, 28, 'gold'),
  sleeve('352 236 388 296 430 284', 'azure', 'ivory', 46, 38),
  put(plank, 462, 296, 0.98, 5),
  put(grip('umber'), 442, 282, 1.2, 5),
  sleeve('224 236 160 286 190 334', 'azure', 'ivory', 50, 38),
  [44, 22, 0, -22].map((turn, key) => put(put(sideKey, 0, 86, key % 2 ? 0.5 : 0.42), 196, 362, 1, turn + 8)),
  hoop(196, 372, 34, 26, 'gold'),
  put(grip('umber'), 200, 346, 1.1, 50),
  put(
    [
      drape('M-40 -40H42Q52 10 50 50L-76 66Q-50 20 -40 -40Z', 'navy', ['-44 0 -50 30 -60 62']),
      piece(
        'M-40 -30H42Q52 20 44 46Q62 60 60 74Q4 112 -54 74Q-52 58 -38 46Q-50 10 -40 -30Z',
        'ivory',
        etch('M-34 56Q4 84 42 56M-38 70Q4 98 48 70', 1.3),
      ),
      likeness({
        skin: 'umber',
        jaw: 'round',
        eyes: 'hooded',
        brows: ['stern', 5, INK],
        nose: 'neat',
        mouth: 'set',
        marks: blush,
      }),
      solid('M-38 -22L-44 -68H-27V-56H-17V-72H1V-58H11V-72H28V-56H35V-68H46L40 -22Q0 -30 -38 -22Z', 'steel', {
        depth: 0.6,
        inside: [
          etch('M-44 -46H46M-22 -46V-34M26 -46V-34', 1.2),
          trim('M-44 -32Q0 -40 46 -32V-16H-44Z', 'gold'),
        ],
      }),
      trim(lancet(-2, -54, 16, 26), 'azure'),
    ],
    290,
    146,
    1.1,
  ),
]
