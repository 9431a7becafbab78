// The Gauntlet's second tier, each facing right.
import { copies } from '../../draw/arrange'
import { glass, type Glass } from '../../draw/glass'
import { flat, flip, glow, line, pair, put, solid, trim, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, lancet, oval, rect, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { skull } from '../../props/anatomy'
import { chain } from '../../props/arms'
import { wisp } from '../../props/atmosphere'
import { alongCurve, drape, hand, pane, piece, strand } from '../../props/feathers-and-cloth'
import { halo } from '../../props/holy'
import { at, bar, blossom, etch, glint, hoop, rod } from '../../props/item-details'
import { cloud, crack, gem } from '../../props/light-and-debris'
import { palm } from '../../props/people'
import { column } from '../../props/ruins'
import { coin, coinStack } from '../../props/vessels'
import { bareFoot, boot, ear, grip, hair, likeness, member, sleeve, wrinkles } from './likeness'

const ASHEN: Ramp = ['#e6e2e0', '#b0aab8', '#6f6884']
const SOOT: Ramp = ['#6a6682', '#3a364e', '#1e1a2c']
const COFFIN = symmetric('M0 -210L46 -210L84 -110L50 210L0 210')

export const gravedigger: Art = [
  put([solid(COFFIN, 'wood'), put(solid(COFFIN, 'plum', { depth: 0.5 }), 0, 0, 0.86), pane(symmetric('M0 -156L12 -156L12 -118L44 -118L44 -94L12 -94L12 30L0 30'), { hue: 'ritual', pattern: 'lattice', focus: [0, -106] }, 150)], 160, 322, 1, -12),
  solid('M330 542Q370 484 430 478Q500 484 544 542Z', 'wood', { inside: at('400 516 470 508 500 528', trim(oval(0, 0, 9, 5), 'stone')) }),
  put(skull(), 492, 510, 0.27, 18),
  member('268 390 256 450 250 490', 'iron', 38, 26),
  put(boot(SOOT, 'wood'), 248, 543, 0.95),
  member('314 386 340 436 330 490', 'iron', 38, 26),
  put(boot(SOOT, 'wood'), 330, 543, 0.95),
  drape('M250 200H336C352 270 346 340 358 420L330 400L310 350L282 410L250 456L236 432L204 450C226 360 222 270 250 200Z', SOOT, ['250 300 242 370 230 432'], [
    piece('M292 204H326L334 344L312 356L292 344Z', 'tomb', at('314 270 315 296 315 322', gem('bone', 4))),
    piece('M242 372h26v26h-26Z', 'leather', etch('M238 378h8m-8 12h8m18 -12h8m-8 12h8', 1.4)),
  ]),
  rod('424 250 428 430', 'leather', 13),
  hoop(424, 232, 23, 14, 'leather'),
  solid('M390 416H466V476Q458 506 428 518Q398 506 390 476Z', 'steel', { inside: [flat(rect(428, 410, 50, 120), '#1a164a44'), flat('M380 490Q420 466 470 486V530H380Z', '#52301f')] }),
  bar(428, 420, 20, 40, 'iron'),
  sleeve('334 226 366 288 402 286', SOOT, 'bone', 36, 28),
  put(grip(ASHEN), 422, 284),
  sleeve('250 226 218 296 246 330', SOOT, 'bone', 40, 28),
  solid(taper('326 200 296 216 270 196 276 270 258 340 276 400 262 470 290 500', 13), 'amber', {
    line: 0.6,
    depth: 0.3,
    inside: alongCurve('326 200 296 216 270 196 276 270 258 340 276 400 262 470 290 500', 44, (mark) => line(`M-7 0h${mark % 3 ? 5 : 9}`, 1.4)),
  }),
  put(grip(ASHEN), 258, 340, 0.95),
  put(
    [
      hair('M-30 -24L-46 22L-36 16L-34 36L-20 10Z', SOOT),
      likeness({ skin: ASHEN, jaw: 'gaunt', eyes: 'hooded', brows: ['worried', 5, INK], nose: 'hooked', mouth: 'smirk', marks: [glow(-6, 2, 18, '#2a1a4a99'), glow(26, 2, 14, '#2a1a4a99'), glow(10, 44, 30, '#2a1a4a66'), wrinkles] }),
      ear(ASHEN),
      strand('22 31 44 42 58 40', 'ivory', 4),
      piece('M52 22H70L67 44Q60 50 54 44Z', 'ivory', glow(61, 22, 10, '#ff6a2e')),
      wisp('62 18 72 4 64 -8 78 -22', 9, 'crystal'),
      solid('M-30 -28L-34 -64L-42 -72L-38 -104Q0 -112 42 -100L34 -28Z', SOOT, { inside: [trim(rect(-50, -50, 100, 20), 'violet'), etch('M-34 -66L-6 -72L-20 -80')] }),
      piece('M-58 -32Q0 -38 60 -34Q56 -20 0 -21Q-50 -18 -58 -32Z', SOOT),
      put(blossom('ivory'), -20, -44, 0.17),
    ],
    298,
    144,
    1.12,
    5,
  ),
]

/** A limb or a garment that is all window. */
const leaded = (path: string, sheet: Glass, reach: number): Art =>
  solid(path, 'night', { depth: 0.5, inside: [glass(sheet, reach, 2.4), line(path, 7, '#555a7a')] })

const shard = (length: number, stuff: 'azure' | 'ruby' | 'amber' | 'jade' | 'violet'): Art =>
  piece(`M0 0L-20 ${-length * 0.66}L4 ${-length}L20 ${-length * 0.55}Z`, stuff, [flat(`M0 0L4 ${-length}L-24 ${-length * 0.66}Z`, '#ffffff44'), line(`M-20 ${-length * 0.66}L20 ${-length * 0.55}`, 2)])

const shardWing: Art = (['violet', 'ruby', 'amber', 'jade', 'azure', 'violet'] as const).map((stuff, index) => put(shard(140 + index * 22, stuff), 0, 0, 1, 128 - index * 17))

const HEAD_LIGHT = 'M-38 10V-24Q-36 -62 2 -92Q40 -62 42 -24V10Q38 40 8 54Q-32 42 -38 10Z'

export const glazier: Art = [
  put(flip(shardWing), 256, 250),
  put(shardWing, 320, 250, 0.72, -8),
  leaded('M256 300H330L396 540H184Z', { hue: 'guardian', pattern: 'shards', focus: [292, 400] }, 220),
  [222, 268, 314].map((x, light) => [trim(lancet(x - 3, light === 1 ? 385 : 425, 48, light === 1 ? 148 : 108), 'gold'), pane(lancet(x + 3, light === 1 ? 394 : 434, 36, light === 1 ? 134 : 94), { hue: light === 1 ? 'ruin' : 'ritual', pattern: 'lattice', focus: [x + 21, 470] }, 110)]),
  bar(290, 536, 226, 16, 'stone'),
  leaded(taper('334 220 378 284 430 262', 32, 30, 24), { hue: 'alchemy', pattern: 'shards', focus: [380, 270] }, 130),
  piece('M282 180H310V214H282Z', 'iron'),
  leaded('M240 206H348L328 306H258Z', { hue: 'astral', pattern: 'rose', focus: [296, 250] }, 90),
  put([trim(oval(0, 0, 19), 'gold'), gem('ruby', 13)], 296, 250),
  bar(293, 306, 86, 16, 'gold'),
  put([solid('M-40 -44L22 -70L50 10L-14 52Z', 'azure', { depth: 0.4, inside: [glow(0, -10, 50, '#ffffffaa'), line('M-26 -10L20 -48M-16 8L30 -30', 4, '#ffffffaa'), crack('22 -70 8 -20 20 0 -14 52', 1.4)] })], 478, 190),
  put(hand('crystal'), 432, 262, 1, 48),
  glint(502, 124),
  leaded(taper('246 220 204 290 164 330', 34, 30, 24), { hue: 'alchemy', pattern: 'shards', focus: [206, 280] }, 130),
  rod('166 306 122 420', 'iron', 8),
  rod('172 292 148 352', 'wood', 15),
  put(piece(symmetric('M0 -20L15 -12L12 12L0 34'), 'ember', glow(0, 12, 24, '#ffffff')), 118, 430, 1, 21),
  put(grip('crystal'), 158, 330, 0.95, 21),
  put(
    [
      put(solid(HEAD_LIGHT, 'gold', { depth: 0.5 }), 0, 1, 1.15),
      solid(HEAD_LIGHT, 'light', {
        line: 0.7,
        depth: 0.3,
        inside: [
          piece('M-44 -20L10 -26L10 20L-44 14Z', 'crystal'),
          piece('M10 -26L46 -20V14L22 18Z', 'azure'),
          piece('M-44 14L-8 12L-4 60H-44Z', 'rose'),
          piece('M28 16L46 12V60H24Z', 'violet'),
          pane('M-44 -20L10 -26L46 -20V-100H-44Z', { hue: 'ruin', pattern: 'rays', focus: [6, -26] }, 90),
          piece('M10 -24L24 18H6Z', 'amber'),
          [-12, 28].map((x) => [trim(`M${x - 13} -3Q${x} -16 ${x + 13} -3Q${x} 8 ${x - 13} -3Z`, 'light'), flat(oval(x + 2, -4, 5), INK)]),
          piece('M-2 32L10 27L24 31L11 39Z', 'ruby', line('M-2 32H24', 1.5)),
        ],
      }),
    ],
    292,
    138,
    1.08,
    -4,
  ),
]

const chevrons = (x: number): Art => times(8, (row) => line(`M${x - 110} ${row * 66 + 150}l110 -60l110 60`, 24, '#2e2244'))

const strongboxHelm: Art = [
  put(coin, 4, -66, 0.22),
  solid('M-46 -34Q-44 -56 -24 -58H30Q50 -56 52 -34V46H-46Z', 'iron', {
    inside: [
      flat(rect(-50, -60, 22, 110), '#120a1a44'),
      trim(rect(-50, -34, 110, 11), 'oldGold'),
      trim(rect(-50, 37, 110, 11), 'oldGold'),
      flat(chamfered([-18, -56, 44, 6], 2), INK),
      flat(chamfered([-20, -15, 66, 20], 5), INK),
      [-2, 29].map((x) => [glow(x, -5, 17, '#ffd05a'), flat(`M${x - 9} -8H${x + 9}Q${x} 5 ${x - 9} -8Z`, '#fffdf2')]),
      at('-38 -12 -38 8 -38 28', gem('steel', 3)),
    ],
  }),
  piece(symmetric('M0 10L15 10L15 32L0 44'), 'gold', flat(`${oval(0, 21, 4.6)}M0 21L4 35H-4Z`, INK)),
]

export const tollKeeper: Art = [
  solid(rect(190, 96, 200, 444), 'bone', { inside: [chevrons(290), flat(lancet(216, 70, 150, 480, 70), '#1d1230')] }),
  solid('M160 112L290 14L420 112L402 128L290 44L178 128Z', 'crimson'),
  solid('M196 110L290 42L384 110L360 110L290 66L220 110Z', 'wood', { depth: 0.4 }),
  put(flip(boot('iron', 'steel')), 250, 543, 1.05),
  put(boot('iron', 'steel'), 334, 543, 1.05),
  drape('M226 204H360C380 280 372 380 384 472H200C214 380 204 280 226 204Z', 'amber', ['236 350 230 420 226 472', '352 350 358 420 360 472'], [
    pane('M268 200H326L334 480H260Z', { hue: 'alchemy', pattern: 'scales', focus: [296, 290] }, 200),
    line('M268 200L260 480M326 200L334 480', 5, '#5e3717'),
  ]),
  strand('210 330 294 338 376 330', 'wood', 22),
  bar(298, 338, 30, 28, 'steel'),
  sleeve('360 230 400 280 440 270', 'amber', 'iron', 48, 38),
  put(palm('steel'), 446, 270, 1.1, 78),
  put(coinStack(3), 488, 244, 0.6),
  bar(100, 478, 34, 130, 'wood'),
  put([solid(chamfered([-70, -15, 510, 30], 8), 'ivory', { depth: 0.7, inside: times(7, (band) => flat(`M${band * 72 - 30} -20h36l-20 40h-36Z`, '#dc3048')) }), solid(chamfered([-84, -30, 52, 60], 8), 'iron'), gem('gold', 11)], 100, 428, 1, -8),
  chain('470 388 470 420', 3, 0.8),
  put([trim(oval(0, 0, 36), 'ruby'), coin].map((part, layer) => put(part, 0, 0, layer ? 0.26 : 1)), 470, 458),
  sleeve('226 232 186 306 200 372', 'amber', 'iron', 50, 38),
  put(grip('steel'), 206, 398, 1.15, 82),
  bar(294, 204, 116, 24, 'steel'),
  put(strongboxHelm, 292, 146, 1.12),
]

const WEATHERED: Ramp = ['#e8b080', '#b87448', '#74402c']

const nestling: Art = [piece('M-14 8L-34 -2L-16 -4Q-10 -12 0 -10Q2 -26 14 -24Q24 -22 22 -8Q20 12 0 12Z', 'azure', flat(oval(14, 2, 10), '#ffb060')), piece('M21 -20L32 -16L22 -12Z', 'gold'), flat(oval(15, -17, 2), INK)]

export const stylite: Art = [
  put(halo('gold', 11), 292, 126, 0.86, -10),
  put(cloud('shade'), 420, 420, 0.85),
  put(column('bone', 200), 288, 540, 1.05),
  solid('M206 346H370L338 386H238Z', 'bone', { inside: times(5, (flute) => etch(`M${flute * 28 + 232} 350L${flute * 18 + 252} 386`)) }),
  at('212 364 364 364', [trim(oval(0, 0, 21), 'bone'), etch('M0 0q8 0 6 8t-16 -2t12 -18t14 14')]),
  bar(288, 338, 208, 20, 'stone'),
  put(cloud('crystal'), 170, 490, 1),
  put(flip(cloud('crystal')), 400, 508, 0.72),
  line('M196 340L130 352V400', 2.5, '#d9c59c'),
  put([hoop(0, 0, 18, 14, 'wood'), piece('M-24 0H24L18 30H-18Z', 'leather', etch('M-24 10H24M-24 20H24'))], 130, 414),
  member('326 214 376 244 408 196', WEATHERED, 24, 16),
  put(hand(WEATHERED), 408, 198, 1, 24),
  solid('M254 202Q292 186 332 202L326 300H258Z', WEATHERED, { inside: etch('M256 232q16 10 30 4M256 248q16 10 30 4M258 264q14 8 28 4') }),
  member('312 304 388 290 290 322', WEATHERED, 30, 18),
  member('268 304 190 292 300 322', WEATHERED, 30, 18),
  put(bareFoot(WEATHERED), 322, 330, 0.85),
  pane('M248 284H334L346 310L292 320L236 310Z', { hue: 'astral', pattern: 'lattice', focus: [290, 296] }, 90),
  member('256 214 216 246 196 276', WEATHERED, 24, 16),
  put(hand(WEATHERED), 198, 270, 0.8, -160),
  solid(taper('298 166 306 240 296 310 326 370 306 440 330 496', 62, 54, 40, 32, 22, 0), 'ivory', {
    line: 0.8,
    inside: etch('M286 190Q300 250 286 310M304 196Q314 260 300 316Q336 370 306 440M320 190Q322 240 312 280', 1.3),
  }),
  put(
    [
      hair('M-26 -30L-58 -26L-44 -14L-66 -2L-46 4L-60 24L-38 20L-40 42L-16 24ZM30 -30L58 -24L46 -14L62 0L44 4L50 24L28 16Z', 'ivory'),
      likeness({
        skin: WEATHERED,
        jaw: 'gaunt',
        eyes: 'hooded',
        brows: ['stern', 8, '#ffffff'],
        nose: 'hooked',
        mouth: 'set',
        marks: wrinkles,
        whiskers: [solid('M-26 16L-8 30Q12 42 30 26L34 16L34 62H-16Z', 'ivory', { line: 0, depth: 0 }), strand('14 22 -6 28 -16 52', 'ivory', 9, 13, 0), strand('16 22 34 28 40 50', 'ivory', 9, 11, 0)],
      }),
      at('-18 -56 -4 -58', trim(oval(0, 0, 7, 9), 'jade')),
      put(nestling, 18, -62, 0.95),
      piece('M-44 -54Q0 -46 46 -54Q40 -28 0 -30Q-38 -28 -44 -54Z', 'leather', etch('M-44 -48L10 -34M-20 -52L40 -40M-36 -36L20 -50M4 -32L44 -50', 1.5)),
      line('M-42 -50l-12 -6M44 -48l14 -2M-38 -40l-14 4', 2.4, '#c68f58'),
    ],
    292,
    140,
    1.12,
  ),
]
