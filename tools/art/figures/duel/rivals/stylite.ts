// He has sat still for long enough to be nested in.
import { type Art, flat, flip, line, pair, put, solid, trim } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { oval } from '../../../draw/paths'
import { times } from '../../../draw/random'
import { drape, hand, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { halo } from '../../../props/holy'
import { at, bar, etch, hoop } from '../../../props/item-details'
import { cloud } from '../../../props/light-and-debris'
import { column } from '../../../props/ruins'
import { bareFoot, hair, likeness, member, wrinkles } from '../likeness'

const WEATHERED: Ramp = ['#e8b080', '#b87448', '#74402c']

const nestling: Art = [
  piece(
    'M-14 8L-34 -2L-16 -4Q-10 -12 0 -10Q2 -26 14 -24Q24 -22 22 -8Q20 12 0 12Z',
    'azure',
    flat(oval(14, 2, 10), '#ffb060'),
  ),
  piece('M21 -20L32 -16L22 -12Z', 'gold'),
  flat(oval(15, -17, 2), INK),
]

const longBeard: Art = hair(
  'M-26 14L-8 30Q12 42 30 26L35 14C50 70 26 110 26 150C28 190 56 210 44 250C34 280 26 290 36 322C4 296 12 268 16 244C18 214 -14 196 -10 146C-8 100 -34 70 -26 14Z',
  'ivory',
  'M-8 52Q8 100 0 150M10 50Q16 110 10 150C10 196 40 210 28 256M26 56Q26 90 19 120',
)

export const stylite: Art = [
  put(halo('gold', 11), 292, 126, 0.86, -10),
  put(cloud('shade'), 420, 420, 0.85),
  put(column('bone', 190), 288, 538, 1.05),
  solid('M206 346H370L338 386H238Z', 'bone', {
    inside: times(5, (flute) => etch(`M${flute * 28 + 232} 350L${flute * 18 + 252} 386`)),
  }),
  at('212 364 364 364', [trim(oval(0, 0, 21), 'bone'), etch('M0 0q8 0 6 8t-16 -2t12 -18t14 14')]),
  bar(288, 338, 208, 20, 'stone'),
  put(cloud('crystal'), 160, 498, 0.9),
  put(flip(cloud('crystal')), 400, 508, 0.72),
  strand('190 342 188 400', 'bone', 3),
  put(
    [hoop(0, 0, 18, 14, 'wood'), piece('M-24 0H24L18 30H-18Z', 'leather', etch('M-24 10H24M-24 20H24'))],
    188,
    414,
  ),
  member('326 214 376 244 408 196', WEATHERED, 24, 16),
  put(hand(WEATHERED), 408, 198, 1, 24),
  solid('M254 202Q292 186 332 202L326 300H258Z', WEATHERED),
  put(
    pair([member('20 300 96 290', WEATHERED, 38, 26), member('96 290 -10 318', WEATHERED, 28, 18)]),
    290,
    0,
  ),
  put(pair(put(bareFoot(WEATHERED), 22, 334, 0.9)), 290, 0),
  drape(
    'M246 196L280 190L336 270L350 304L292 316L232 306Z',
    'violet',
    ['256 210 270 260 262 306'],
    [
      pane(
        'M220 280Q290 296 360 272V330H220Z',
        { hue: 'astral', pattern: 'lattice', focus: [270, 296] },
        100,
      ),
    ],
  ),
  member('252 214 208 236 196 266', WEATHERED, 26, 16),
  put(hand(WEATHERED), 197, 260, 0.8, -172),
  put(
    [
      hair(
        'M-26 -30L-58 -26L-44 -14L-66 -2L-46 4L-60 24L-38 20L-40 42L-16 24ZM30 -30L58 -24L46 -14L62 0L44 4L50 24L28 16Z',
        'ivory',
      ),
      likeness({
        skin: WEATHERED,
        jaw: 'gaunt',
        eyes: 'hooded',
        brows: ['stern', 8, '#ffffff'],
        nose: 'hooked',
        mouth: 'set',
        marks: wrinkles,
        whiskers: [
          longBeard,
          strand('14 22 -6 28 -16 52', 'ivory', 9, 13, 0),
          strand('16 22 34 28 40 50', 'ivory', 9, 11, 0),
        ],
      }),
      at('-18 -56 -4 -58', trim(oval(0, 0, 7, 9), 'jade')),
      put(nestling, 18, -62, 0.95),
      piece(
        'M-44 -54Q0 -46 46 -54Q40 -28 0 -30Q-38 -28 -44 -54Z',
        'leather',
        etch('M-44 -48L10 -34M-20 -52L40 -40M-36 -36L20 -50M4 -32L44 -50', 1.5),
      ),
      line('M-42 -50l-12 -6M44 -48l14 -2M-38 -40l-14 4', 2.4, '#c68f58'),
    ],
    292,
    140,
    1.12,
  ),
]
