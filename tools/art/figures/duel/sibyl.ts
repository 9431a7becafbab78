// The strongest of the computer's rivals. She has a face for what was, what is and what will be.
import { copies } from '../../draw/arrange'
import { glass } from '../../draw/glass'
import { type Art, flat, flip, glow, line, pair, put, solid } from '../../draw/layers'
import { INK, type Material, type Ramp } from '../../draw/palette'
import { oval, star, symmetric } from '../../draw/paths'
import { drape, hand, pane, piece, plume, spanned, strand } from '../../props/feathers-and-cloth'
import { eye } from '../../props/holy'
import { at, crescent } from '../../props/item-details'
import { gem } from '../../props/light-and-debris'
import { face } from '../../props/people'
import { card } from '../../props/vessels'
import { likeness, sleeve } from './likeness'

const MIDNIGHT: Ramp = ['#9a8ae0', '#5a48a8', '#2c2266']

const sideFace: Art = put(
  likeness({
    skin: 'gold',
    jaw: 'oval',
    eyes: 'shining',
    brows: ['arched', 3, INK],
    nose: 'neat',
    mouth: 'set',
  }),
  42,
  6,
  0.8,
  8,
)

const head: Art = [
  solid(symmetric('M0 -60C60 -60 70 0 72 40L84 84L0 70'), 'ivory'),
  pair(sideFace),
  piece(symmetric('M0 30L15 30L18 70L0 76'), MIDNIGHT),
  face(MIDNIGHT, 'serene'),
  pair([
    glow(15, 0, 16, '#9fe8ffcc'),
    flat('M5 1Q15 -9 27 -2Q17 8 5 1Z', '#ffffff'),
    line('M15 8V22', 2, '#ffe27a'),
  ]),
  flat('M-9 26Q-4 22 0 24Q4 22 9 26Q0 34 -9 26Z', '#ffe27a'),
  solid(symmetric('M0 -104L14 -62L32 -84L36 -52L62 -66L60 -26Q30 -30 0 -16'), 'gold', { depth: 0.6 }),
  put(eye('azure'), 0, -42, 0.27),
  pair(put(gem('ruby', 5), 45, -40)),
]

const seraphWing = (roots: string, tips: string, flight: Material): Art => [
  spanned(roots, tips, 6, 1, (length) => plume(length, 34, flight)),
  spanned(roots, tips, 5, 0.56, (length) => plume(length, 22, 'gold')),
]

export const sibyl: Art = put(
  [
    pair([
      seraphWing('30 300 50 290 70 290', '110 490 196 470 250 404', 'violet'),
      seraphWing('40 290 60 260 80 240', '220 368 262 296 262 210', 'azure'),
      seraphWing('50 240 66 200 84 170', '244 190 244 100 190 14', 'ivory'),
      copies(eye('azure'), [176, 128, 0.26, -40], [186, 282, 0.25, 6], [150, 392, 0.23, 42]),
    ]),
    put(
      [
        solid(star(16, 124, 96), 'gold', { depth: 0.5 }),
        solid(oval(0, 0, 92), 'night', {
          depth: 0,
          inside: glass({ hue: 'guardian', pattern: 'rays', focus: [0, 0] }, 150, 1.8),
        }),
      ],
      0,
      134,
    ),
    drape(
      symmetric('M0 200L52 204C66 320 100 450 168 540L0 544'),
      'ivory',
      ['-60 360 -88 460 -126 540', '60 360 88 460 126 540'],
      [
        pane(
          symmetric('M0 280L24 300L84 550L0 550'),
          { hue: 'midnight', pattern: 'rings', focus: [0, 430] },
          170,
        ),
        line('M-84 550L-24 300L0 280L24 300L84 550', 7, '#e2b455'),
        at('0 490 -36 516 36 516 -24 452 24 452', flat(star(4, 12, 3.5), '#fff1c2')),
        put(crescent('light'), 0, 410, 0.4, -40),
        pair(strand('84 532 170 528', 'gold', 14)),
      ],
    ),
    pair([
      sleeve('50 226 104 250 138 222', MIDNIGHT, 'gold', 28, 20),
      put(flip(hand(MIDNIGHT)), 142, 220, 0.85, 44),
      drape(
        'M40 206Q76 210 82 270L92 300Q100 370 76 420Q56 360 34 316Z',
        'violet',
        ['66 250 74 320 76 390'],
        strand('32 312 58 364 76 420', 'gold', 13),
      ),
    ]),
    solid(symmetric('M0 204L40 194L78 206Q60 256 0 270'), 'gold', {
      inside: [line('M-62 208Q0 284 62 208', 9, '#264486'), put(gem('ruby', 9), 0, 226)],
    }),
    glow(0, 310, 80, '#9fe8ffaa'),
    [-44, 44, -22, 22, 0].map((turn) => put(put(card('navy', eye('violet')), 0, -58, 0.33), 0, 366, 1, turn)),
    pair(put(hand(MIDNIGHT), 42, 344, 0.8, -84)),
    put(head, 0, 144, 1.08),
  ],
  280,
  0,
)
