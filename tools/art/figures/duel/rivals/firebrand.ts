// He is alight all the way through, and still preaching.
import { copies } from '../../../draw/arrange'
import { type Art, flat, glow, put, solid } from '../../../draw/layers'
import type { Ramp } from '../../../draw/palette'
import { drape, pane, piece, spanned, strand } from '../../../props/feathers-and-cloth'
import { etch, rod } from '../../../props/item-details'
import { fissure, flame } from '../../../props/light-and-debris'
import { bareFoot, grip, likeness, member } from '../likeness'

const MOLTEN: Ramp = ['#fff0a8', '#ffa23a', '#dc4a22']

const fireWing = (roots: string, tips: string): Art =>
  (
    [
      [1, 'ruby'],
      [0.72, 'ember'],
      [0.42, 'light'],
    ] as const
  ).map(([reach, stuff]) =>
    spanned(roots, tips, 7, reach, (length) =>
      strand(
        `0 0 10 ${-length * 0.35} -10 ${-length * 0.7} 8 ${-length}`,
        stuff,
        14,
        40 * reach + 6,
        24 * reach,
        0,
      ),
    ),
  )

export const firebrand: Art = [
  fireWing('262 290 250 240 236 200', '90 400 24 290 36 160 130 50'),
  copies(flame(), [150, 512, 0.36, -14], [206, 520, 0.28, -10], [266, 524, 0.22, -8]),
  member('266 356 226 430 150 446', MOLTEN, 50, 26, fissure('250 380 226 428 170 442', 1.8, '#d12f22')),
  put(bareFoot(MOLTEN), 130, 446, 1.05, 78),
  member('304 352 376 416 356 520', MOLTEN, 52, 26, fissure('330 372 374 420 360 500', 1.8, '#d12f22')),
  put(bareFoot(MOLTEN), 356, 543, 1.1),
  member('338 222 394 240 432 196', MOLTEN, 40, 26, fissure('344 224 394 240 424 204', 1.8, '#d12f22')),
  rod('424 250 462 124', 'wood', 12, 20),
  put(flame(), 474, 86, 0.6, 6),
  put(piece('M-26 -14H26L14 20H-14Z', 'iron', etch('M-10 -14L-6 20M10 -14L6 20')), 460, 136, 1, 16),
  put(grip(MOLTEN), 438, 190, 1, 16),
  piece('M284 166H320L322 214H276Z', MOLTEN),
  drape(
    'M256 204L286 200L304 236L322 200L346 208C350 260 330 300 330 336L362 392L326 384L310 416L282 390L244 420L236 388L184 392L250 326C246 280 240 240 256 204Z',
    'crimson',
    ['276 250 272 290 268 326'],
    [
      pane(
        'M170 380L250 340L270 362L296 336L316 358L340 340L380 400L300 440Z',
        { hue: 'ruin', pattern: 'shards', focus: [284, 380] },
        140,
      ),
      put(flame(), 300, 282, 0.28),
      glow(256, 300, 34, '#241624cc'),
    ],
  ),
  strand('246 324 290 332 334 326', 'gold', 18),
  strand('250 326 206 326 170 348 136 338', 'gold', 14, 20, 0),
  member('256 222 204 256 190 300', MOLTEN, 42, 26, fissure('250 226 206 256 192 292', 1.8, '#d12f22')),
  put(grip(MOLTEN), 190, 312, 1, 80),
  put(
    [
      put(flame('crimson', '#dc3048'), -12, -26, 0.8, -24),
      likeness({
        skin: MOLTEN,
        jaw: 'square',
        eyes: 'burning',
        brows: ['stern', 6, '#460f28'],
        nose: 'neat',
        mouth: 'shout',
        marks: flat('M-22 -12L6 -2Q-14 18 -22 -12ZM16 -2L36 -12Q34 14 16 -2Z', '#460f28'),
      }),
      solid(
        'M-33 6C-52 -6 -64 -26 -70 -48Q-56 -36 -46 -38C-52 -56 -48 -72 -40 -88Q-34 -68 -18 -64C-16 -80 -6 -92 6 -100Q4 -76 22 -62Q30 -68 32 -78C46 -56 44 -34 36 -18Q28 -34 12 -24Q-6 -38 -24 -22Z',
        'ruby',
        { line: 0.5, depth: 0, inside: glow(-10, -84, 50, '#ffd45e') },
      ),
    ],
    304,
    146,
    1.12,
    4,
  ),
]
