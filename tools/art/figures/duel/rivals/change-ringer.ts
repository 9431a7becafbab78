// His rope has lifted him off the floor again.
import { copies } from '../../../draw/arrange'
import { type Art, flip, glow, line, put, solid, trim } from '../../../draw/layers'
import { oval, star, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import { pane, piece, strand } from '../../../props/feathers-and-cloth'
import { bell, wing } from '../../../props/holy'
import { at, hoop, rod, shine } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { blush, grip, likeness, member, shoe, sleeve } from '../likeness'

const SALLY = '428 130 428 316'

const bellHelm: Art = [
  hoop(0, -96, 11, 6, 'gold'),
  solid(symmetric('M0 -88C24 -88 28 -76 29 -62C30 -40 38 -26 54 -16L54 -8Q30 -16 0 -15'), 'bronze', {
    inside: [
      trim('M-70 -20Q0 -34 70 -20V0H-70Z', 'gold'),
      trim('M-40 -74Q0 -68 40 -74V-68Q0 -62 -40 -68Z', 'gold'),
      put(trim(star(4, 14, 5), 'gold'), 6, -46),
      shine('-16 -80 -20 -52 -30 -30'),
    ],
  }),
]

export const changeRinger: Art = [
  put(flip(wing('bronze', 'bone')), 256, 264, 0.7, -14),
  put(bell(), 128, 84, 0.62, 34),
  [strand('56 70 52 104 68 134', 'light', 0, 8, 0), strand('188 46 200 72 196 104', 'light', 0, 8, 0)],
  rod('428 10 428 320 420 420 450 500 420 536 340 534 310 520', 'bone', 9),
  solid(taper(SALLY, 12, 28, 28, 28, 12), 'ivory', {
    inside: times(7, (turn) => line(`M408 ${turn * 30 + 146}l40 -24`, 12, turn % 2 ? '#2f6fd0' : '#dc3048')),
  }),
  member('262 350 206 410 140 386', 'teal', 50, 30),
  member('160 396 112 372', 'ivory', 28, 20),
  put(shoe('wood'), 96, 364, 1, 110),
  member('300 352 322 430 264 462', 'teal', 52, 32),
  member('280 456 226 480', 'ivory', 28, 20),
  put(shoe('wood'), 210, 488, 1, 66),
  sleeve('330 222 372 216 398 190', 'ivory', 'bone', 42, 36),
  put(grip('fair'), 422, 180, 1.15),
  solid(
    'M246 208Q296 188 342 208C358 260 346 320 330 362Q280 380 232 356C226 300 230 250 246 208Z',
    'ivory',
    {
      depth: 1.5,
      inside: [
        pane(
          'M220 200H282L306 290L326 200H370V390H220Z',
          { hue: 'ritual', pattern: 'lattice', focus: [290, 300] },
          150,
        ),
        at('306 298 304 320 302 342', gem('ruby', 5)),
      ],
    },
  ),
  strand('230 354 282 368 334 358', 'leather', 16),
  copies(bell('gold'), [240, 382, 0.2, 30], [278, 394, 0.2, 24], [318, 388, 0.2, 18]),
  sleeve('254 232 300 282 366 272', 'ivory', 'bone', 48, 38),
  member('376 270 408 260', 'fair', 28, 26),
  put(grip('fair'), 422, 256, 1.15),
  piece('M262 186Q298 204 334 186L330 208L300 232L266 210Z', 'ruby'),
  put(
    [
      likeness({
        skin: 'fair',
        jaw: 'round',
        eyes: 'screwed',
        brows: ['stern', 4, '#8a2c14'],
        nose: 'neat',
        mouth: 'shout',
        marks: [blush, glow(8, 10, 44, '#ff5a4a55')],
      }),
      rod('-34 10 -56 14 -72 0 -80 -18', 'gold', 7, 11, 18, 42),
      put(trim(oval(0, 0, 22, 8), 'night'), -80, -19, 1, -22),
      bellHelm,
    ],
    296,
    142,
    1.2,
    -8,
  ),
]
