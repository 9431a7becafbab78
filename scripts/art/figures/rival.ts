// The Warden as he would be after a fall: the same hood, plate and halo, with the gold burnt off.
import { around, flat, flip, glow, line, put, solid, trim, type Art } from '../draw/layers'
import { star, taper } from '../draw/paths'
import { claw, fist, folds, hood, limb, pauldron, sabaton } from '../props/anatomy'
import { chain, sword } from '../props/arms'
import { fissure, starburst } from '../props/effects'
import { halo, wing } from '../props/holy'

const FIRE = '#ff4a3a'

const cloak = solid(
  'M262 190C200 230 160 340 44 400L100 410L52 470L120 450L100 520L164 478L176 528L226 492L330 480L344 210Z',
  'crimson',
  {
    depth: 1.5,
    inside: folds(15, '230 260 170 360 100 412', '240 300 190 400 120 454', '250 340 214 420 166 482'),
  },
)

const skirt = solid(
  'M264 306H340C356 340 362 380 352 420L330 400L318 486L296 444L272 508L256 456L222 494L220 448L184 462C224 416 246 366 264 306Z',
  'plum',
  {
    depth: 1.5,
    inside: folds(11, '272 330 252 400 220 452', '288 330 278 400 256 460', '310 340 308 400 298 448'),
  },
)

const breastplate = solid(
  'M246 204Q302 180 356 208C374 244 352 284 338 316L306 334L266 316C258 282 236 246 246 204Z',
  'obsidian',
  {
    depth: 1.5,
    inside: [
      flat('M322 190Q338 250 306 336H390V190Z', '#120a1a44'),
      line('M256 284L312 304L354 280', 4, '#cf4550'),
      fissure('290 206 322 250 300 292', 2.2, FIRE),
      glow(322, 250, 36, FIRE),
      put(starburst('ruby'), 322, 250, 0.24, 45),
    ],
  },
)

const spiked: Art = [
  [-14, 12].map((x) => trim(taper(`${x} -14 ${x + 14} -40 ${x + 14} -64`, 18, 10, 0), 'bone')),
  pauldron('obsidian', 'crimson'),
]

export const rival: Art = [
  put(wing('night', 'plum', [2, 5, 6, 9, 11]), 322, 240, 0.76, -14),
  put(flip(wing('crimson', 'obsidian', [3, 7, 8])), 280, 250, 0.9, 10),
  cloak,
  limb('270 380 232 458 196 526', 36, 'obsidian'),
  put(sabaton('obsidian'), 192, 543, 0.9),
  limb('314 340 378 424 372 524', 42, 'iron'),
  put(sabaton('iron'), 372, 543),
  put(trim(star(4, 27, 12), 'ruby'), 382, 424, 1, 10),
  skirt,
  chain('256 312 290 350 330 346 346 314', 9, 0.8),
  limb('346 226 384 292 436 300', 33, 'iron', 0.9),
  breastplate,
  put(spiked, 354, 214, 0.8),
  put([sword('ruby', 'iron', 'ruby'), fissure('0 36 0 -30 0 -96', 1.6, '#ff9a5e')], 474, 194, 1.45, 16),
  put(fist('iron'), 444, 299, 1, 16),
  put([around(9, trim('M-9 -94L0 -128L9 -94Z', 'crimson'), 10), halo('ruby', 15)], 300, 122, 0.74, -70),
  solid('M246 190Q300 160 354 190Q352 214 316 228Q270 220 246 190Z', 'plum', {
    inside: folds(6, '260 194 304 210 346 198'),
  }),
  put(hood('obsidian', FIRE, 'ruby'), 304, 146, 0.92, 6),
  limb('248 226 208 290 226 346', 33, 'iron', 0.9),
  put(claw('iron'), 226, 342, 0.8, 160),
  put(flip(spiked), 250, 212, 1.05),
]
