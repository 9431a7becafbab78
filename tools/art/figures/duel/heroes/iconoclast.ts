// The Ruin hero, with one foot on a saint's head.
import { type Art, flat, flip, glow, line, pair, put, solid } from '../../../draw/layers'
import { INK } from '../../../draw/palette'
import { chamfered } from '../../../draw/paths'
import { drape, hand, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { glazedHalo, wing } from '../../../props/holy'
import { bar, etch, rod } from '../../../props/item-details'
import { crack } from '../../../props/light-and-debris'
import { face, fringe } from '../../../props/people'
import { rock } from '../../../props/ruins'
import { boot, ear, grip, hair, likeness, member, RAVEN } from '../likeness'

const bandage = (x: number, y: number, width: number, turn: number): Art =>
  put(
    piece(chamfered([-width / 2, -15, width, 30], 4), 'ivory', [
      etch('M-30 -10L30 -2M-30 8L30 2', 1.3),
      glow(4, 2, 12, '#dc3048'),
    ]),
    x,
    y,
    1,
    turn,
  )

export const iconoclast: Art = [
  put(flip(wing('crimson', 'iron', [1, 3, 4, 7, 8, 10, 11])), 262, 272, 0.76, 2),
  put(glazedHalo('ruin'), 294, 120, 0.88),
  put(
    [face('steel', 'serene', crack('-10 -44 4 -20 -8 4 -30 22', 1.8)), fringe('steel')],
    420,
    502,
    1.12,
    78,
  ),
  put(rock('stone'), 500, 528, 0.6),
  member('262 370 226 440 200 490', 'iron', 58, 36),
  put(boot('wood', 'leather'), 196, 543, 1.05),
  member('316 366 394 366 398 420', 'iron', 58, 38),
  put(boot('wood', 'leather'), 398, 468, 0.95),
  member('348 226 394 280 440 250', 'fair', 48, 30),
  bandage(424, 264, 40, 52),
  put(hand('fair'), 440, 250, 1.05, 56),
  solid('M442 196L452 168L482 158L508 176L510 204L488 224L456 220Z', 'stone', {
    inside: [
      flat('M452 168L482 158L508 176L478 188L442 196Z', '#ffffff44'),
      etch('M442 196L478 188L508 176M478 188L488 224', 1.5),
    ],
  }),
  piece('M272 160H322L330 210H262Z', 'fair'),
  solid('M226 214Q294 180 364 212C366 260 340 290 336 340H252C246 290 222 262 226 214Z', 'fair', {
    depth: 1.6,
    inside: [
      line('M250 258Q280 276 302 256Q326 274 352 254M302 226V320M282 294H322M284 314H320', 2, '#7a3a3088'),
      line('M320 226L344 250M324 240l10 -8M332 248l10 -8', 2.4, '#b02238'),
      strand('236 206 280 280 340 330', 'crimson', 26),
    ],
  }),
  drape(
    'M248 330H340L356 392L330 380L318 436L292 410L262 446L246 408L196 428Z',
    'ruby',
    ['262 346 244 380 222 414'],
    [pane('M280 340H326L322 450H268Z', { hue: 'ruin', pattern: 'shards', focus: [298, 384] }, 120)],
  ),
  strand('242 332 294 340 344 330', 'wood', 20),
  bar(302, 339, 24, 24, 'gold'),
  rod('196 250 100 470', 'leather', 14, 16),
  put(
    [
      solid(chamfered([-62, -36, 124, 72], 10), 'iron', { inside: crack('-10 -36 6 -8 -8 14', 2) }),
      pair(bar(42, 0, 14, 78, 'oldGold')),
    ],
    94,
    484,
    1,
    23,
  ),
  member('232 228 184 268 164 320', 'fair', 52, 32),
  bandage(170, 300, 40, 18),
  put(grip('fair'), 162, 332, 1.1, 23),
  put(
    [
      strand('-32 -22 -58 -16 -82 -30', 'ivory', 10, 14, 2),
      strand('-32 -20 -52 2 -74 6', 'ivory', 10, 13, 2),
      likeness({
        skin: 'fair',
        jaw: 'square',
        eyes: 'open',
        brows: ['stern', 7, INK],
        nose: 'hooked',
        mouth: 'set',
        marks: [glow(-6, 0, 18, '#7a2a7a88'), glow(-8, -40, 14, '#ffffffaa')],
        whiskers: [
          hair('M-32 2L-18 20L4 19H30L38 12L44 44L34 46L32 66L20 60L10 74L0 60L-14 64L-18 50L-32 44Z', RAVEN),
          piece('M-1 28H28L25 39H2Z', 'light', etch('M8 28V39M18 28V39M0 33H28', 1.2)),
        ],
      }),
      ear('fair'),
      piece('M-34 -28Q0 -44 33 -38L36 -23Q0 -28 -34 -13Z', 'ivory', glow(12, -32, 13, '#dc3048')),
    ],
    300,
    138,
    1.12,
    4,
  ),
]
