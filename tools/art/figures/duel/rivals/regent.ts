// Neither the crown nor the throne was made for him.
import { type Art, flat, line, pair, put, solid, trim } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { chamfered, lancet, rect, star, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import { drape, hand, pane, piece } from '../../../props/feathers-and-cloth'
import { at, bar, etch, rod } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { grip, hair, likeness, member, shoe, sleeve, wrinkles } from '../likeness'

const ermine = (spots: string): Art => at(spots, flat('M0 -7L4 6L0 3L-4 6Z', INK))

const greatCrown: Art = [
  solid('M-44 -20C-54 -78 54 -78 44 -20Z', 'crimson'),
  solid(symmetric('M0 -84L14 -42L32 -68L38 -38L62 -60L50 0L0 4'), 'gold', {
    inside: etch('M-54 -22Q0 -16 54 -22'),
  }),
  at('0 -86 32 -70 -32 -70 62 -62 -62 -62', gem('ivory', 5.5)),
  put(gem('azure', 8), 0, -34),
  piece('M-54 -14Q0 -8 54 -14L53 3Q0 10 -53 3Z', 'ivory', ermine('-38 -3 -13 -1 13 -1 38 -3')),
]

export const regent: Art = [
  put(
    [
      solid(lancet(-118, -410, 236, 330, 150), 'gold'),
      pane(lancet(-100, -386, 200, 300, 134), { hue: 'midnight', pattern: 'rays', focus: [0, -280] }, 220),
      pair(
        [solid(symmetric('M0 -370L18 -310L14 -300L14 0L0 0'), 'oldGold'), bar(0, -296, 40, 14, 'gold')].map(
          (part) => put(part, 130, 0),
        ),
      ),
      solid(rect(-140, -54, 280, 130), 'oldGold', {
        inside: times(5, (bay) => trim(lancet(bay * 52 - 122, -14, 36, 78), 'night')),
      }),
      solid(chamfered([-130, -84, 260, 42], 16), 'violet'),
      pair([solid(chamfered([116, -130, 46, 206], 8), 'gold'), put(gem('gold', 27), 139, -136)]),
      bar(0, 96, 400, 26, 'stone'),
      bar(0, 74, 352, 22, 'stone'),
    ],
    286,
    434,
  ),
  drape(
    'M246 200H340C380 250 392 320 394 372Q300 390 250 380C240 450 210 500 150 538H30C110 500 170 440 184 350C190 290 210 240 246 200Z',
    'ruby',
    ['216 300 204 400 140 510'],
    [piece(taper('256 370 226 470 150 540', 34), 'ivory', ermine('250 396 238 440 214 482 182 516'))],
  ),
  solid('M270 220H326L342 360H258Z', 'navy', { inside: at('300 270 302 296 304 322', gem('gold', 5)) }),
  member('282 356 292 384 286 426', 'ivory', 30, 17),
  put(shoe('crimson'), 284, 444, 0.85, 22),
  member('324 354 342 380 338 418', 'ivory', 30, 17),
  put(shoe('crimson'), 336, 436, 0.85, 14),
  rod('372 356 470 150', 'gold', 9, 12),
  put([trim(star(8, 36, 17), 'gold'), gem('ruby', 12)], 478, 132),
  sleeve('346 240 366 296 386 298', 'ruby', 'ivory', 38, 32),
  put(grip('fair'), 400, 296, 0.85, 25),
  sleeve('238 244 226 306 256 322', 'ruby', 'ivory', 40, 32),
  put(
    [
      trim(star(4, 14, 6), 'gold'),
      put([gem('azure', 23), line('M-22 0Q0 10 22 0M0 -22V4', 4, '#ecbc55')], 0, 32),
    ],
    284,
    276,
  ),
  put(hand('fair'), 262, 330, 0.72, 78),
  solid('M254 186H334Q372 204 378 246Q330 262 298 236Q260 266 208 250Q214 204 254 186Z', 'ivory', {
    inside: ermine('232 234 252 212 264 238 338 212 330 238 358 234'),
  }),
  put(gem('ruby', 9), 298, 226),
  put(
    [
      hair('M-36 -20Q-52 20 -40 36Q-26 40 -20 28L34 30Q50 30 42 -20Z', 'stone'),
      likeness({
        skin: 'fair',
        jaw: 'oval',
        eyes: 'staring',
        brows: ['worried', 3.4, '#474060'],
        nose: 'pointed',
        mouth: 'set',
        marks: wrinkles,
      }),
      piece('M-22 8Q-15 18 -21 22Q-28 18 -22 8Z', 'azure'),
      put(greatCrown, -2, -22, 0.98, -14),
    ],
    294,
    152,
    1.1,
  ),
]
