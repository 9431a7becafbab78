// He wades for his stock, and is his own bait.
import { type Art, flat, glow, line, put, solid, trim } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { leaf, oval, star, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import { alongCurve, drape, hand, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { bar, etch, flask, shine } from '../../../props/item-details'
import { bareFoot, grip, hair, likeness, member, sleeve, wrinkles } from '../likeness'

const SALLOW: Ramp = ['#f4f2cc', '#c6cc94', '#7f8f66']
const LEECH: Ramp = ['#7a3a58', '#3f1834', '#1c0c1e']
const REED: Ramp = ['#c9c46a', '#7f8a3a', '#3c4a26']

const leech = (spine: string, width: number): Art =>
  piece(taper(spine, width * 0.4, width * 0.9, width, width * 0.8, width * 0.2), LEECH, [
    alongCurve(spine, 9, () => line(`M${-width} 0H${width}`, 1, '#00000088')),
    flat(taper(spine, 0, width * 0.22, 0), '#ff7a5a'),
  ])

const bulrush = (x: number, y: number, turn: number): Art =>
  put([strand('0 0 0 -190', 'venom', 6, 3), piece(oval(0, -148, 9, 28), 'wood')], x, y, 1, turn)

export const leechGatherer: Art = [
  [bulrush(176, 250, -34), bulrush(180, 230, -16), bulrush(160, 290, -44)],
  solid('M116 222L214 196L236 370L160 386Z', 'leather', {
    inside: times(9, (row) => etch(`M110 ${row * 18 + 238}l130 -30m-104 22v16m26 -22v16m26 -22v16`, 1.6)),
  }),
  strand('110 224 218 194', 'wood', 16),
  [-26, -8, 14].map((turn) =>
    [170, 420].map((x) => put(piece(leaf(74 - Math.abs(turn), 14), REED), x, 542, 1, turn)),
  ),
  member('256 380 262 450 236 516', SALLOW, 32, 17),
  put(bareFoot(SALLOW), 236, 542),
  member('312 380 346 444 332 516', SALLOW, 32, 17),
  put(bareFoot(SALLOW), 332, 542),
  [
    leech('258 446 244 462 250 486', 13),
    leech('342 452 356 474 348 500', 13),
    leech('246 490 228 496 222 514', 10),
  ],
  sleeve('330 232 380 272 420 226', 'teal', 'bone', 36, 28),
  leech('440 196 470 176 498 204 484 256 500 300 528 296', 36),
  put([trim(oval(0, 0, 13), 'rose'), flat(star(6, 9, 4), INK)], 528, 294),
  put(grip(SALLOW), 434, 206, 1, 24),
  drape(
    'M290 180C220 170 196 230 204 310L196 410L224 394L240 420L266 398L292 422L312 398L346 412C352 330 356 260 340 204Z',
    'teal',
    ['230 260 226 330 222 396', '256 320 262 360 266 400'],
    [pane('M190 372L360 366V430H190Z', { hue: 'alchemy', pattern: 'scales', focus: [280, 390] }, 130)],
  ),
  put(
    [
      flask(
        symmetric('M0 -62L36 -62L36 -48Q58 -40 58 -10L54 50Q50 64 0 64'),
        'ruby',
        -26,
        leech('-36 30 -16 0 8 26 34 -6', 17),
        leech('-24 52 4 44 34 46', 13),
        shine('-42 -30 -46 10 -40 44'),
      ),
      bar(0, -62, 86, 15, 'oldGold'),
      leech('10 -60 22 -82 44 -76 50 -52', 14),
    ],
    332,
    318,
    0.95,
    4,
  ),
  sleeve('248 226 240 310 284 346', 'teal', 'bone', 42, 30),
  put(hand(SALLOW), 290, 352, 0.95, 82),
  put(
    [
      hair('M-30 -20L-46 50L-34 40L-30 62L-16 30Z', 'tomb'),
      likeness({
        skin: SALLOW,
        jaw: 'gaunt',
        eyes: 'staring',
        brows: ['arched', 3, '#34434f'],
        nose: 'pointed',
        mouth: 'grin',
        marks: [glow(-6, 4, 18, '#5a2a6a88'), wrinkles, flat('M8 24h6v14h-6Z', INK)],
      }),
      leech('-18 6 -26 22 -18 44', 11),
      [leech('-72 -14 -78 6 -70 28', 11), leech('70 -16 76 0 70 20', 10)],
      solid(
        'M-92 -10Q-84 -40 -44 -44Q-30 -70 6 -68Q40 -66 48 -44Q84 -42 94 -14L66 -20L60 -32L50 -20Q0 -30 -40 -18Q-66 -22 -92 -10Z',
        'jade',
        {
          inside: etch('M4 -68L-74 -16M4 -68L-34 -20M4 -68L8 -24M4 -68L44 -22M4 -68L84 -18', 1.4),
        },
      ),
      put(
        [-68, 68, -34, 34, 0].map((turn) => put(piece(leaf(38, 20), 'rose'), 0, 0, 1, turn)),
        -6,
        -60,
      ),
    ],
    304,
    150,
    1.14,
    6,
  ),
]
