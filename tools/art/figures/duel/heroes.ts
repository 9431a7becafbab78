// The Duel's five heroes, each facing right under a halo of its school's glass.
import { around, flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, lancet, oval, rect, ring, star, symmetric } from '../../draw/paths'
import { times } from '../../draw/random'
import { wisp } from '../../props/atmosphere'
import { drape, hand, pane, piece, plume, spanned, strand } from '../../props/feathers-and-cloth'
import { writing } from '../../props/furnishings'
import { candle, glazedHalo, wing } from '../../props/holy'
import { at, bar, crescent, etch, glint, hoop, rod, sideKey, strung } from '../../props/item-details'
import { crack, drop, flame, gem } from '../../props/light-and-debris'
import { face, fringe } from '../../props/people'
import { rock } from '../../props/ruins'
import { bottle, coin } from '../../props/vessels'
import { blush, boot, ear, grip, hair, likeness, member, shoe, sleeve, wrinkles } from './likeness'

const RAVEN: Ramp = ['#55507e', '#292444', '#151126']
const GINGER: Ramp = ['#ffb060', '#d9601e', '#8a2c14']

const plank: Art = [
  solid('M-34 -236L-12 -246L4 -238L34 -248V240H-34Z', 'leather', {
    inside: [
      etch('M-18 -240Q-8 -100 -20 20T-16 240M2 -230Q12 -120 4 -70M4 -20Q-4 100 6 240M20 -240Q26 0 20 240', 1.5),
      etch(oval(4, -46, 7, 15)),
    ],
  }),
  [-186, 170].map((y) => [bar(0, y, 78, 28, 'iron'), at(`-22 ${y} 0 ${y} 22 ${y}`, gem('steel', 4.5))]),
]

export const portress: Art = [
  put(wing('azure', 'steel'), 310, 260, 0.62, 0),
  put(flip(wing('azure', 'steel')), 250, 262, 0.8, 2),
  put(glazedHalo('guardian'), 286, 118, 0.9),
  put(boot('iron', 'iron'), 226, 543),
  put(boot('iron', 'iron'), 330, 543),
  drape('M226 206H350C384 260 372 330 400 510Q280 536 150 510C180 400 190 280 226 206Z', 'navy', ['216 340 198 430 186 514', '366 370 374 450 380 514'], [
    strand('146 500 280 516 404 500', 'gold', 12),
  ]),
  piece('M246 330H346L362 500Q296 512 232 500Z', 'ivory', [
    pane(lancet(262, 374, 70, 120, 52), { hue: 'guardian', pattern: 'lattice', focus: [297, 430] }, 130),
    line(lancet(262, 374, 70, 120, 52), 4, '#e2b455'),
    flat(`${oval(297, 432, 10)}M297 432L307 466H287Z`, INK),
  ]),
  solid('M226 220H356C378 260 366 300 356 332H224C212 290 210 250 226 220Z', 'steel', {
    depth: 1.4,
    inside: [flat('M304 210Q318 280 300 340H390V210Z', '#1a164a33'), at('236 310 262 314 330 314 352 308', gem('gold', 3.5))],
  }),
  strand('208 330 292 340 368 330', 'leather', 22),
  bar(300, 339, 30, 28, 'gold'),
  sleeve('352 236 388 296 430 284', 'azure', 'ivory', 46, 38),
  put(plank, 462, 296, 0.98, 5),
  put(grip('umber'), 442, 282, 1.2, 5),
  sleeve('224 236 160 286 190 334', 'azure', 'ivory', 50, 38),
  [44, 22, 0, -22].map((turn, key) => put(put(sideKey, 0, 86, key % 2 ? 0.5 : 0.42), 196, 362, 1, turn + 8)),
  hoop(196, 372, 34, 26, 'gold'),
  put(grip('umber'), 200, 346, 1.1, 50),
  put(
    [
      drape('M-40 -40H42Q52 10 50 50L-76 66Q-50 20 -40 -40Z', 'navy', ['-44 0 -50 30 -60 62']),
      piece('M-40 -30H42Q52 20 44 46Q62 60 60 74Q4 112 -54 74Q-52 58 -38 46Q-50 10 -40 -30Z', 'ivory', etch('M-34 56Q4 84 42 56M-38 70Q4 98 48 70', 1.3)),
      likeness({ skin: 'umber', jaw: 'round', eyes: 'hooded', brows: ['stern', 5, INK], nose: 'neat', mouth: 'set', marks: blush }),
      solid('M-38 -22L-44 -68H-27V-56H-17V-72H1V-58H11V-72H28V-56H35V-68H46L40 -22Q0 -30 -38 -22Z', 'steel', {
        depth: 0.6,
        inside: [etch('M-44 -46H46M-22 -46V-34M26 -46V-34', 1.2), trim('M-44 -32Q0 -40 46 -32V-16H-44Z', 'gold')],
      }),
      trim(lancet(-2, -54, 16, 26), 'azure'),
    ],
    290,
    146,
    1.1,
  ),
]

const almanac: Art = [
  piece('M-66 -34L0 -24L66 -34V46L0 54L-66 46Z', 'crimson'),
  pair(piece('M0 -30Q26 -48 60 -42V36Q26 32 0 48Z', 'ivory')),
  put(writing(5, 40, 12), -52, -24),
  put(crescent('violet'), 32, -2, 0.42),
  strand('0 46 6 66 0 84', 'ruby', 8),
]

const stars = (places: string): Art => at(places, flat(star(4, 10, 3.4), '#ffe9a0'))

export const almanacker: Art = [
  put(flip(wing('ivory', 'violet')), 266, 250, 0.84, 4),
  put(glazedHalo('astral'), 290, 120, 0.88),
  drape('M262 206C210 280 130 360 40 404Q90 420 96 456Q150 446 176 486L300 400Z', 'plum', ['230 270 160 360 96 450', '240 320 204 410 176 480'], stars('110 396 160 400 200 330 190 430')),
  member('270 400 226 462 180 508', 'obsidian', 34, 20),
  put(shoe('violet'), 174, 524, 1, 24),
  member('316 390 364 440 366 526', 'obsidian', 36, 20),
  put(shoe('violet'), 366, 543),
  drape('M256 204H332C346 280 350 340 392 430Q300 484 196 452C240 370 244 280 256 204Z', 'violet', ['262 330 246 400 226 458'], [
    pane('M296 200H322L364 470H280Z', { hue: 'midnight', pattern: 'rings', focus: [316, 390] }, 190),
    line('M280 470L296 200M322 200L364 470', 5, '#e2b455'),
    [350, 392, 432].map((y, phase) => put(phase === 1 ? gem('light', 40) : crescent('light'), 314 + phase * 4, y, 0.3, phase * 90)),
    strand('192 444 300 458 394 422', 'gold', 12),
  ]),
  strand('246 314 300 322 350 310', 'gold', 13),
  sleeve('328 226 378 262 418 232', 'violet', 'gold', 34, 34),
  put([line(oval(0, 0, 62), 6), line(oval(0, 0, 62), 2.6, '#ecbc55')], 482, 94),
  put([trim(star(8, 30, 13), 'light'), gem('rose', 8)], 452, 42),
  put([solid(oval(0, 0, 22), 'azure'), strand('-36 8 0 4 36 -10', 'gold', 3, 8, 3)], 516, 124),
  rod('436 214 440 140 450 70', 'gold', 13, 11, 2),
  rod('436 214 474 180 504 146', 'gold', 13, 11, 2),
  strand('432 154 456 160 478 186', 'oldGold', 6),
  put(gem('ruby', 10), 437, 206),
  put(grip('fair'), 430, 224, 0.9, 14),
  sleeve('256 228 214 290 180 290', 'violet', 'gold', 38, 36),
  put(almanac, 142, 268, 0.86, -16),
  put(hand('fair'), 178, 310, 0.8, -84),
  piece('M250 214L244 176L296 200L338 180L338 216L300 236Z', 'plum'),
  put(
    [
      hair('M-24 -24L-56 -14L-44 -6L-60 8L-42 10L-50 28L-22 20Z', 'steel'),
      likeness({
        skin: 'fair',
        jaw: 'gaunt',
        eyes: 'staring',
        brows: ['arched', 6, '#ffffff'],
        nose: 'pointed',
        mouth: 'set',
        marks: wrinkles,
        whiskers: [strand('14 40 18 66 36 88', 'steel', 22, 18, 0), strand('14 24 -8 32 -26 20', 'steel', 9, 12, 0), strand('16 24 38 32 54 26', 'steel', 9, 10, 0)],
      }),
      line(oval(-6, -1, 13) + oval(27, -1, 10, 13) + 'M7 -3H17M-19 -3L-31 -6', 2.6, '#b87820'),
      solid('M-34 -26C-36 -50 -36 -62 -48 -66L-76 -40C-72 -110 24 -116 36 -28Z', 'navy', { inside: stars('-12 -54 14 -46 -34 -80') }),
      strand('-36 -24 0 -31 38 -27', 'gold', 11),
      put(crescent('light'), -76, -26, 0.32),
    ],
    296,
    142,
    1.12,
    -4,
  ),
]

const pan = (load: Art): Art => [line('M0 0L-26 76M0 0L26 76', 4.5), line('M0 0L-26 76M0 0L26 76', 1.8, '#ecbc55'), load, piece('M-32 74H32Q0 108 -32 74Z', 'gold')]

const bladeWing = (roots: string, tips: string): Art => [
  spanned(roots, tips, 9, 1, (length) => plume(length, 19, 'jade', glow(0, -length, 50, '#f4ff7a'))),
  spanned(roots, tips, 9, 0.58, (length) => plume(length, 16, 'teal')),
  spanned(roots, tips, 8, 0.3, (length) => plume(length, 13, 'gold')),
]

export const assayer: Art = [
  bladeWing('270 270 246 210 204 150', '190 372 100 290 50 170 70 34'),
  put(glazedHalo('alchemy'), 292, 116, 0.88),
  drape('M256 300H334C356 380 374 460 392 538H170C214 460 240 380 256 300Z', ['#4fbf7a', '#177a50', '#0b3a34'], ['256 350 232 450 200 540', '272 380 262 460 250 540'], [
    pane('M160 492Q290 510 400 484V550H160Z', { hue: 'alchemy', pattern: 'scales', focus: [290, 510] }, 170),
    strand('180 492 290 500 390 486', 'gold', 8),
  ]),
  sleeve('330 222 372 244 410 202', 'jade', RAVEN, 32, 26),
  solid('M256 206Q296 190 336 206C350 240 336 270 330 312H262C258 270 244 240 256 206Z', ['#4fbf7a', '#177a50', '#0b3a34']),
  drape('M282 222H330L332 312L362 466L340 460L326 474L270 470L276 312Z', 'ivory', ['300 330 300 400 298 470'], [
    at('334 420 316 444 292 386', [glow(0, 0, 16, '#74d23c'), flat(oval(0, 0, 5, 7), '#14452c')]),
  ]),
  strand('256 308 296 314 336 306', 'leather', 15),
  (['ruby', 'venom', 'azure'] as const).map((liquid, vial) => put(bottle('slim', liquid), 276 + vial * 23, 328, 0.26)),
  line('M436 180V216', 6),
  put(pan(put(coin, 0, 62, 0.18)), 394, 240),
  put(pan(put(rock('iron'), 0, 64, 0.55)), 496, 200),
  rod('392 240 440 216 498 200', 'gold', 6, 12, 6),
  put(trim(star(4, 18, 8), 'gold'), 438, 218),
  put(grip(RAVEN), 426, 184, 0.95, -20),
  sleeve('256 224 216 282 172 280', 'jade', RAVEN, 36, 28),
  wisp('142 236 124 206 146 176 126 140', 22, 'venom'),
  put(bottle('cone', 'venom'), 146, 300, 0.68, -6),
  put(grip(RAVEN), 152, 274, 0.9, -6),
  put(drop('venom'), 112, 386, 0.12),
  piece('M278 170H316L322 208Q298 222 272 208Z', 'teal'),
  put(gem('venom', 8), 302, 206),
  put(
    [
      hair('M-44 38C-54 -10 -44 -60 2 -60C44 -58 48 -14 44 36Z', RAVEN),
      likeness({ skin: ['#fff4e2', '#f0d2b0', '#bd9478'], jaw: 'oval', eyes: 'hooded', brows: ['arched', 3, INK], nose: 'neat', mouth: 'lips' }),
      piece('M-20 44L-46 34C-54 -10 -44 -60 2 -60C34 -58 42 -40 40 -22L-20 -22Q-26 10 -20 44Z', RAVEN, strand('-4 -58 -26 -36 -34 0 -32 42', 'steel', 5, 10, 8)),
      line('M20 -8L-44 -24', 4, '#a8732b'),
      piece('M22 -16L44 -20V18L22 12Z', 'oldGold'),
      trim(oval(43, -1, 15, 20), 'gold'),
      trim(oval(45, -1, 10, 15), 'venom', [flat(oval(46, -1, 4, 7), INK), flat(oval(42, -8, 3), '#ffffff')]),
    ],
    296,
    138,
    1.12,
    3,
  ),
]

const bandage = (x: number, y: number, width: number, turn: number): Art =>
  put(piece(chamfered([-width / 2, -15, width, 30], 4), 'ivory', [etch('M-30 -10L30 -2M-30 8L30 2', 1.3), glow(4, 2, 12, '#dc3048')]), x, y, 1, turn)

export const iconoclast: Art = [
  put(flip(wing('crimson', 'iron', [1, 3, 4, 7, 8, 10, 11])), 250, 280, 0.82, -6),
  put(glazedHalo('ruin'), 294, 116, 0.88, 20),
  put([face('steel', 'serene', crack('-10 -44 4 -20 -8 4 -30 22', 1.8)), fringe('steel')], 420, 502, 1.12, 78),
  put(rock('stone'), 500, 528, 0.6),
  member('262 370 226 440 200 490', 'iron', 58, 36),
  put(boot('wood', 'leather'), 196, 543, 1.05),
  member('316 366 394 366 398 420', 'iron', 58, 38),
  put(boot('wood', 'leather'), 398, 468, 0.95),
  member('348 226 394 280 440 250', 'fair', 48, 30),
  bandage(424, 264, 40, 52),
  put(hand('fair'), 440, 250, 1.05, 56),
  put(rock('stone'), 478, 178, 0.92, -24),
  line('M462 212l-2 10M482 214v12M500 204l4 10', 3, '#ffd9b0'),
  piece('M272 160H322L330 210H262Z', 'fair'),
  solid('M226 214Q294 180 364 212C366 260 340 290 336 340H252C246 290 222 262 226 214Z', 'fair', {
    depth: 1.6,
    inside: [
      line('M250 258Q280 276 302 256Q326 274 352 254M302 226V320M282 294H322M284 314H320', 2, '#7a3a3088'),
      line('M320 226L344 250M324 240l10 -8M332 248l10 -8', 2.4, '#b02238'),
      strand('236 206 280 280 340 330', 'crimson', 26),
    ],
  }),
  drape('M248 330H340L356 392L330 380L318 436L292 410L262 446L246 408L196 428Z', 'ruby', ['262 346 244 380 222 414'], [
    pane('M280 340H326L322 450H268Z', { hue: 'ruin', pattern: 'shards', focus: [298, 384] }, 120),
  ]),
  strand('242 332 294 340 344 330', 'wood', 20),
  bar(302, 339, 24, 24, 'gold'),
  rod('196 250 100 470', 'leather', 14, 16),
  put([solid(chamfered([-62, -36, 124, 72], 10), 'iron', { inside: crack('-10 -36 6 -8 -8 14', 2) }), pair(bar(42, 0, 14, 78, 'oldGold'))], 94, 484, 1, 23),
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

const dipped = (length: number): Art => piece(symmetric(`M0 18L4 22L7 ${length}L0 ${length + 5}`), 'light')

const wisplight: Art = [flame('amber', '#fff1b0'), pair(flat(oval(18, 30, 8, 13), INK))]

const plait = (spine: string): Art => strung(spine, 6, piece(oval(0, 0, 11, 10), GINGER, etch('M-9 -5L6 6', 1.2)))

export const chandler: Art = [
  put(flip(wing('amber', 'ivory')), 262, 262, 0.82, 4),
  put(glazedHalo('ritual'), 290, 120, 0.9),
  drape('M250 306H340C384 370 400 460 404 534Q280 550 160 534C170 450 200 370 250 306Z', 'amber', ['236 350 204 440 192 536', '360 370 378 450 384 536'], [
    pane('M150 490Q280 510 410 490V550H150Z', { hue: 'ritual', pattern: 'arcade', focus: [284, 520] }, 180),
    strand('160 490 280 500 406 490', 'crimson', 9),
  ]),
  drape('M262 314H336Q362 370 366 440Q358 462 350 440Q342 428 336 446V474Q326 490 318 472V452Q308 438 300 454Q290 474 280 452Q270 440 264 456V484Q254 498 246 482Q232 400 262 314Z', 'ivory', ['284 330 278 390 276 440', '318 330 326 390 328 436']),
  sleeve('338 230 372 280 410 262', 'ivory', 'amber', 44, 30),
  solid('M246 212Q294 194 342 212C362 250 342 280 338 318H252C250 280 232 250 246 212Z', 'crimson', {
    inside: [piece('M262 200H334Q336 246 302 248Q266 246 262 200Z', 'ivory'), line('M290 256L316 270L290 284L314 298M316 256L290 270L316 284L292 298', 2.2, '#ecbc55')],
  }),
  strand('248 314 296 320 342 314', 'gold', 12),
  rod('428 542 428 110', 'wood', 12),
  rod('386 128 540 128', 'wood', 11),
  [400, 456, 490, 524].map((x, batch) => put([line('M-8 22Q0 -30 8 22', 2.2, '#fff3d6'), pair(put(dipped(70 + batch * 16), 8, 0))], x, 130)),
  put(candle(40), 428, 114, 0.8),
  put(grip('fair'), 424, 262, 1),
  sleeve('246 232 206 292 166 290', 'ivory', 'amber', 46, 30),
  put(hand('fair'), 164, 290, 0.95, -70),
  put(wisplight, 126, 236, 0.4),
  put(wisplight, 92, 420, 0.28, -10),
  put(wisplight, 130, 506, 0.34, 6),
  piece('M280 170H314L318 208Q298 222 276 208Z', 'fair'),
  plait('256 170 250 210 256 256'),
  plait('332 170 340 206 338 246'),
  put(
    [
      likeness({
        skin: 'fair',
        jaw: 'round',
        eyes: 'open',
        brows: ['arched', 3, '#8a2c14'],
        nose: 'neat',
        mouth: 'smirk',
        marks: [blush, at('-16 12 -9 15 -14 19 29 13 33 17', flat(oval(0, 0, 1.2), '#a8501a'))],
      }),
      hair('M12 -32Q-8 -16 -26 -12L-34 20C-54 -10 -44 -56 2 -56C38 -56 46 -30 39 -4Q30 -22 12 -32Z', GINGER, 'M8 -42Q-24 -34 -36 -4'),
      times(5, (wick) => put(stretch(candle(70 - Math.abs(wick - 2) * 12), 0.9, 1), wick * 18 - 36, -40, 0.48, (wick - 2) * 7)),
      strand('-42 -34 0 -42 42 -34', 'gold', 11),
      at('-24 -39 0 -42 24 -39', gem('ruby', 4)),
    ],
    294,
    146,
    1.08,
    -3,
  ),
  glint(500, 290, 0.14),
]
