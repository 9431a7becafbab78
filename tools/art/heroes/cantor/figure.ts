import { glass } from '../../draw/glass'
import { joint } from '../../draw/joints'
import { flat, glow, line, put, solid, trim, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { onCurve, oval, star, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { fist, folds } from '../../props/anatomy'
import { alongCurve, drape, hand, pane, piece, plume, spanned, strand } from '../../props/feathers-and-cloth'
import { glazedHalo } from '../../props/holy'
import { gem, sparkle } from '../../props/light-and-debris'

const SWALLOW: Ramp = ['#5fb4f5', '#2450b0', '#151d5c']
const HAIR: Ramp = ['#ffffff', '#e4ecfb', '#9aa9d6']

const swallowWing = (roots: string, tips: string, edge: string, coverts: 'azure' | 'navy'): Art => [
  spanned(roots, tips, 11, 1, (length) => plume(length, 15, SWALLOW, glow(-3, -length, 40, '#c8f6ff'))),
  spanned(roots, tips, 10, 0.55, (length) => plume(length, 13, coverts)),
  spanned(roots, tips, 10, 0.3, (length) => plume(length, 11, 'steel')),
  strand(edge, 'steel', 16, 18, 12, 0),
]

const streamer = (spine: string): Art =>
  solid(taper(spine, 34, 58, 34, 13, 0), SWALLOW, {
    inside: [
      glass({ hue: 'guardian', pattern: 'scales', focus: onCurve(spine, 0.85).point }, 300, 1.6),
      line(taper(spine, 34, 58, 34, 13, 0), 7, '#ecbc55'),
    ],
  })

const head: Art = [
  solid('M-30 -14C-30 -50 30 -54 33 -16C34 -6 33 0 33 8C32 24 22 42 12 46C-6 42 -30 24 -30 -14Z', 'fair', {
    line: 0.75,
    depth: 0.45,
    inside: [
      glow(-8, 16, 15, '#ff7a8a77'),
      flat('M-17 -3Q-6 5 5 -2Q-4 11 -14 3L-20 2Z', INK),
      flat('M18 -2Q25 3 33 -3Q27 9 18 -2Z', INK),
      line('M-17 -11Q-6 -18 5 -13M19 -13Q26 -17 32 -12', 1.7, '#4a4670'),
      line('M15 6L19 15L13 17', 1.4, '#8a4a44'),
      flat('M3 27Q9 22 13 25Q17 22 22 26Q19 35 12 35Q7 34 3 27Z', '#c4506a'),
      flat('M6 27.5Q13 26 20 27Q13 33 6 27.5Z', '#3a0f28'),
    ],
  }),
  piece(
    'M14 -36C-4 -22 -22 -16 -24 10Q-22 34 -34 52C-54 10 -50 -54 2 -57C30 -58 44 -34 35 -6Q30 -28 14 -36Z',
    HAIR,
    [line('M12 -50C-16 -44 -36 -20 -34 22M13 -43Q-14 -30 -24 -12M18 -48Q32 -38 35 -22', 1.2, '#5c6f9f')],
  ),
  put(piece(star(4, 13, 5), 'azure'), 14, -36),
  [-34, -56, -78].map((turn, index) => put(plume(46 - index * 6, 9, 'azure'), -29, -8, 1, turn)),
  put(gem('gold', 5), -29, -8),
]

const harp: Art = [
  pane(
    'M0 126L-58 -62L-20 -62L20 -74L48 -112L84 -118L82 -30L48 66Z',
    { hue: 'midnight', pattern: 'rings', focus: [10, -10] },
    190,
  ),
  glow(16, -10, 76, '#6fe0ff99'),
  times(7, (index) => {
    const x = index * 16 - 34
    const path = `M${x} ${[-62, -60, -62, -70, -86, -104, -110][index]}V${[14, 66, 116, 110, 84, 60, 24][index]}`
    return [line(path, 5, '#7fe6ff66'), line(path, 1.8, '#ffffff')]
  }),
  solid(taper('-60 -70 -34 30 0 130', 14, 24, 30), 'steel', { depth: 0.7 }),
  strand('-66 -64 -44 -72 -12 -60 22 -76 48 -114 86 -122', 'gold', 12, 15, 14, 15),
  solid(taper('2 134 52 64 84 -30 82 -118 94 -156 116 -150 110 -132', 20, 15, 17, 17, 12, 4), 'gold', {
    depth: 0.6,
  }),
  alongCurve('-40 -71 -12 -60 22 -76 48 -114', 6, () => flat(oval(0, 0, 2.4), '#5e3717')),
  put([trim(star(4, 24, 11), 'gold'), gem('azure', 8)], 82, -118),
  put([trim(star(4, 26, 14), 'gold'), gem('azure', 8)], 0, 132),
]

const note: Art = [
  piece('M4 0V-38Q10 -28 22 -24Q26 -14 19 -8Q18 -19 9 -21V0Z', 'light'),
  put(piece(oval(0, 0, 10, 7.5), 'light'), -1, 1, 1, -20),
]

export const cantor: Art = [
  joint(
    'wing',
    286,
    226,
    swallowWing(
      '286 226 250 150 200 88',
      '200 210 146 146 98 80 50 14',
      '290 226 252 144 200 82 110 34',
      'navy',
    ),
  ),
  joint('streamer', 286, 300, streamer('286 300 236 384 140 418 22 392')),
  joint(
    'low-wing',
    268,
    250,
    swallowWing(
      '268 250 228 204 172 168',
      '210 330 140 292 74 230 10 138',
      '272 246 230 198 172 162 70 142',
      'azure',
    ),
  ),
  piece('M318 520H340L364 543H322Z', 'gold'),
  drape(
    'M276 280H328C346 350 346 440 384 524Q340 540 300 530Q250 550 186 534C254 460 262 360 276 280Z',
    HAIR,
    ['290 320 276 440 232 536', '304 320 304 430 296 530', '318 330 328 430 350 530'],
    [
      pane(
        'M170 490Q290 512 390 478L400 560H170Z',
        { hue: 'guardian', pattern: 'lattice', focus: [300, 500] },
        170,
      ),
      strand('190 492 290 499 384 480', 'gold', 7),
    ],
  ),

  drape(
    'M306 290H330C352 340 358 400 368 452L342 430L334 462C326 400 318 340 306 290Z',
    SWALLOW,
    [],
    [put(flat(star(4, 13, 4), '#f2f9ff'), 341, 396)],
  ),
  joint('low-streamer', 290, 292, streamer('290 292 256 404 176 484 50 524')),
  joint('halo', 300, 112, put(glazedHalo('astral'), 300, 112, 0.84, -14)),
  joint(
    'hair',
    290,
    124,
    [
      '282 110 250 150 214 150 176 122',
      '284 120 258 180 220 200 184 190',
      '290 140 276 200 250 244 222 256',
    ].map((spine) => piece(taper(spine, 30, 36, 20, 0), HAIR, line(taper(spine, 0, 14, 6, 0), 1, '#7f8fc0'))),
  ),
  strand('326 210 350 250 400 290', 'azure', 26, 30, 20),
  piece('M292 150H314L316 196H286Z', 'fair', flat(oval(308, 164, 22, 16), '#7a2a4455')),
  solid('M268 200Q302 180 334 200C352 232 336 256 328 292H276C276 256 260 232 268 200Z', 'azure', {
    depth: 1.2,
    inside: piece('M296 196H330L318 296H306Z', HAIR),
  }),
  piece('M272 280Q304 290 332 278L332 294L312 306L272 296Z', 'gold'),
  joint(
    'harp',
    404,
    300,
    put(harp, 408, 290, 1, 5),
    put(sparkle('#9fe8ff'), 424, 256, 0.26),
    put(fist('fair'), 468, 338, 0.66, 30),
  ),
  joint(
    'arm',
    274,
    212,
    put(hand('fair'), 366, 278, 0.88, 66),
    drape(
      'M258 208Q276 196 290 214L306 268L366 266C374 310 356 356 322 392C322 344 296 320 278 292Z',
      SWALLOW,
      [],
      [
        folds(9, '276 230 292 286 322 330', '330 280 340 320 330 366'),
        strand('364 262 358 326 322 392', 'steel', 15),
      ],
    ),
  ),
  joint(
    'head',
    302,
    196,
    spanned('272 196 302 196 326 194', '246 226 300 234 350 218', 7, 1, (length) =>
      plume(length, 12, 'steel'),
    ),
    piece('M286 182Q302 192 318 182L324 198Q304 212 280 198Z', 'gold'),
    put(gem('ruby', 6.5), 307, 200),
    put(head, 304, 138, 0.92, 4),
  ),
  joint(
    'voice',
    350,
    170,
    put(note, 402, 150, 0.62, 8),
    put(note, 430, 108, 0.85, -8),
    put(note, 466, 66, 1.05, 10),
  ),
]
