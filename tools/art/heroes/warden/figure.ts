import { glass } from '../../draw/glass'
import { joint } from '../../draw/joints'
import { flat, flip, glow, line, pair, put, solid, stretch, trim, wash, type Art } from '../../draw/layers'
import { oval, rect, star, symmetric, taper } from '../../draw/paths'
import { fist, folds, hood, limb, pauldron, sabaton } from '../../props/anatomy'
import { shield, sword } from '../../props/arms'
import { glazedHalo, wing } from '../../props/holy'
import { flame, gem, sparkle, starburst } from '../../props/light-and-debris'

const cloak = solid(
  'M262 190C196 240 170 380 58 452L104 456L76 496L134 480L122 522L186 494L236 516L330 480L344 210Z',
  'navy',
  {
    depth: 1.5,
    inside: [
      glass({ hue: 'guardian', pattern: 'shards', focus: [130, 500] }, 210, 1.8),
      wash(rect(40, 190, 320, 340), '#1c2c6c', '#1c2c6c', '#264486cc', '#26448600'),
      folds(15, '230 270 180 400 104 458', '240 300 200 410 134 484', '250 340 226 430 190 498'),
    ],
  },
)

const robe = solid(
  'M262 306H342C352 340 356 390 338 440L326 492L304 476L286 506L260 484L232 500L216 474L172 478C218 426 244 372 262 306Z',
  'ivory',
  {
    depth: 1.5,
    inside: [
      trim('M170 446Q260 482 350 450V463Q260 495 164 459Z', 'gold'),
      folds(11, '272 330 252 410 216 478', '286 330 276 410 260 488', '306 340 306 420 302 480'),
    ],
  },
)

const breastplate = solid(
  'M250 204Q302 180 352 208C372 244 356 284 342 316H264C256 282 240 246 250 204Z',
  'steel',
  {
    depth: 1.5,
    inside: [
      flat('M322 190Q338 250 316 320H390V190Z', '#1a164a44'),
      trim('M250 292Q296 286 324 268Q340 284 360 284V294Q336 294 323 280Q296 298 250 302Z', 'gold'),
      put(starburst('gold'), 326, 246, 0.22),
    ],
  },
)

/** Turned low, and hung from the origin. The battle lights it. */
const lamp: Art = [
  trim(taper('0 0 0 22', 5), 'gold'),
  solid(symmetric('M0 36L22 38L18 80L0 80'), ['#c8873a', '#7a4420', '#3a1e1c'], {
    depth: 0.4,
    inside: [glow(0, 64, 20, '#ffb04d'), put(flame(), 0, 62, 0.13), pair(line('M11 36L9 80', 2.4))],
  }),
  trim(symmetric('M0 16Q8 32 27 36L26 42L0 42'), 'gold'),
  trim(symmetric('M0 78L22 78L20 85L7 88L0 99'), 'gold'),
]

export const warden: Art = [
  put(joint('wing', 0, 0, wing('oldGold', 'bone', [4, 9, 10])), 322, 250, 0.74, 2),
  put(flip(joint('wing', 0, 0, wing('gold', 'ivory'))), 278, 244, 0.88, 3),
  joint('cloth', 290, 210, cloak),
  joint(
    'arm',
    346,
    226,
    put(joint('lamp', 0, 0, lamp), 398, 294),
    limb('346 226 382 288 432 280', 33, 'steel', 0.9),
    joint(
      'sword',
      441,
      279,
      put(sword('steel', 'gold', 'azure'), 466, 174, 1.42, 13),
      put(fist('steel'), 441, 279, 1, 13),
      put(sparkle(), 492, 54, 0.3),
    ),
  ),
  limb('270 380 240 462 206 526', 36, 'iron'),
  put(sabaton('iron'), 202, 543, 0.9),
  limb('314 340 372 428 366 524', 42, 'steel'),
  put(sabaton('steel'), 366, 543),
  trim(taper('352 508 366 512 382 508', 9), 'gold'),
  put(trim(star(4, 25, 15), 'gold'), 376, 428, 1, 10),
  robe,
  solid('M300 316H340C352 370 352 420 346 462L326 444L302 470C310 420 306 370 300 316Z', 'navy', {
    inside: [
      line('M306 316C312 370 316 420 310 452L326 435L341 448C346 410 346 370 334 316', 2, '#e2b455'),
      put(flat(star(4, 16, 4), '#e2b455'), 328, 394),
    ],
  }),

  breastplate,
  trim(taper('256 310 302 320 348 311', 16), 'leather'),
  put([trim(oval(0, 0, 13), 'gold'), gem('azure', 6.5)], 320, 318),
  put(pauldron('steel', 'gold'), 352, 214, 0.8),

  joint('halo', 300, 114, put(glazedHalo('guardian'), 300, 114, 0.84, -8)),
  joint(
    'head',
    302,
    200,
    solid('M246 190Q300 160 354 190Q352 214 316 224Q270 220 246 190Z', 'ivory', {
      inside: folds(6, '260 194 304 210 346 198'),
    }),
    put(hood('ivory', '#ffd05a'), 304, 144, 0.92),
  ),
  joint(
    'shield',
    252,
    212,
    put(flip(pauldron('steel', 'gold')), 252, 212, 1.05),
    put(stretch(shield(), 0.88, 1), 226, 322, 0.86, 8),
  ),
]
