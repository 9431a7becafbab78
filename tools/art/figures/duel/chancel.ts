// The Gauntlet's last tier, each facing right.
import { copies } from '../../draw/arrange'
import { around, flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { chamfered, lancet, oval, rect, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { chain } from '../../props/arms'
import { drape, hand, pane, piece, plume, spanned, strand } from '../../props/feathers-and-cloth'
import { writing } from '../../props/furnishings'
import { seal, wing } from '../../props/holy'
import { at, bar, etch, glint, rod, strung } from '../../props/item-details'
import { fissure, flame, gem } from '../../props/light-and-debris'
import { coin } from '../../props/vessels'
import { bareFoot, boot, grip, hair, likeness, member, shoe, sleeve, wrinkles } from './likeness'

const DROWNED: Ramp = ['#d8fff0', '#86cfc4', '#3f7f94']
const DEEP: Ramp = ['#2f7f96', '#174562', '#0e1f3c']

const bubble: Art = [piece(oval(0, 0, 12), 'azure', glow(2, 3, 12, '#e6fbff')), flat(oval(-4, -4, 3), '#ffffff')]
const fish: Art = [piece('M-14 0L-36 -14Q-30 0 -36 14Z', 'ember'), piece('M-22 0Q4 -24 28 0Q4 20 -22 0Z', 'amber', etch('M10 -10Q4 0 10 9', 1.3)), flat(oval(17, -2, 2.4), INK)]
const weed = (spine: string): Art => strand(spine, ['#8fd05a', '#2f8a4a', '#14503a'], 6, 13, 7, 12, 0)

const breaker: Art = [
  solid('M-90 0C-70 -30 -60 -96 4 -100C44 -100 62 -66 44 -46C40 -66 10 -66 8 -42C8 -20 40 -6 80 0Z', 'azure', { inside: line('M-60 -4Q-40 -70 0 -78M-30 -4Q-22 -50 -6 -60', 2.4, '#e6fbff99') }),
  strung('-48 -74 -20 -96 14 -99 42 -82 48 -54', 8, trim(oval(0, 0, 9), 'light')),
]

export const drownedAbbess: Art = [
  drape('M250 130C200 180 140 170 60 220Q100 230 100 256Q60 280 34 330Q100 310 130 336Q110 370 104 410C170 370 230 350 270 300Z', DEEP, ['230 180 160 214 100 256', '240 220 180 280 130 336']),
  drape('M246 204H338C356 310 380 430 420 536H150C204 430 232 310 246 204Z', DEEP, ['246 320 220 430 190 530', '346 350 366 440 386 530'], [
    pane('M270 230H322L344 540H244Z', { hue: 'guardian', pattern: 'waves', focus: [296, 400] }, 210),
    line('M244 540L270 230M322 230L344 540', 5, '#b4ffd9'),
    put(fish, 296, 400, 0.9, -10),
  ]),
  rod('440 540 440 150', 'tomb', 13),
  solid(taper('440 160 432 110 450 62 496 52 520 90 498 122 472 106 482 86', 14, 26, 30, 26, 20, 14, 8), 'rose', { inside: strung('440 160 432 110 450 62 496 52 520 90 498 122 472 106', 18, etch('M-16 0H16', 1.3)) }),
  bar(440, 160, 32, 16, 'gold'),
  [weed('446 164 462 200 452 236 468 280'), weed('508 116 518 150 508 190')],
  drape('M326 208Q356 212 368 262L420 270Q416 350 376 400Q366 330 326 300Z', DEEP, [], strand('420 268 408 340 376 400', 'crystal', 14)),
  put(grip(DROWNED), 436, 276),
  drape('M252 206Q222 214 220 290Q232 350 236 420Q290 380 296 304L264 284Z', DEEP, ['240 240 242 320 244 400'], strand('296 300 280 370 236 420', 'crystal', 14)),
  strung('306 306 296 346 312 376 326 346 312 306', 13, gem('ivory', 4.5)),
  put(hand(DROWNED), 290, 306, 0.85, 54),
  copies(breaker, [130, 542, 1.1], [460, 542, 0.9], [236, 544, 0.72], [356, 544, 0.62]),
  put(
    [
      piece('M-38 -30H40Q50 20 40 46L56 78Q2 110 -52 78L-36 46Q-48 10 -38 -30Z', 'crystal', etch('M-32 60Q2 84 38 60', 1.3)),
      likeness({ skin: DROWNED, jaw: 'oval', eyes: 'shining', brows: ['worried', 2.6, '#143645'], nose: 'neat', mouth: 'set', marks: [glow(-6, 4, 20, '#143645aa'), glow(26, 4, 14, '#143645aa'), line('M-8 6V30M27 6V20', 2, '#e6fbffaa')] }),
      pair(solid('M0 -22Q34 -28 50 4Q90 -24 116 -92Q70 -62 30 -68Q10 -70 0 -60Z', ['#ffffff', '#dcf2ee', '#86aeb8'], { inside: etch('M8 -40Q56 -36 108 -82M46 -6Q50 -30 40 -40', 1.4) })),
      [weed('-78 -30 -84 0 -74 24 -82 56'), weed('-52 -4 -56 20 -48 44'), weed('70 -20 76 4 68 30')],
      put(piece(star(5, 19, 8), 'ember', at('0 0 0 -9 8 -3 -8 -3', flat(oval(0, 0, 1.4), '#fff1c2'))), -32, -48, 1, 14),
    ],
    292,
    144,
    1.12,
    4,
  ),
  copies(bubble, [358, 184, 0.6], [384, 166, 0.85], [322, 44, 0.9], [290, 24, 0.6], [120, 150, 0.9], [96, 116, 0.6]),
  put(fish, 506, 370, 0.95, -16),
]

const CHAR: Ramp = ['#7a5a62', '#46303e', '#241624']
const SCORCHED: Ramp = ['#ffc890', '#e0824a', '#96402c']

const fireWing = (roots: string, tips: string): Art =>
  ([[1, 'ruby'], [0.72, 'ember'], [0.42, 'light']] as const).map(([reach, stuff]) =>
    spanned(roots, tips, 7, reach, (length) => strand(`0 0 10 ${-length * 0.35} -10 ${-length * 0.7} 8 ${-length}`, stuff, 14, 40 * reach + 6, 24 * reach, 0)),
  )

export const firebrand: Art = [
  fireWing('262 290 250 240 236 200', '90 400 24 290 36 160 130 50'),
  copies(flame(), [126, 506, 0.44, -14], [200, 518, 0.3, -10], [452, 512, 0.36, 8]),
  member('266 356 226 430 150 446', CHAR, 50, 26, fissure('250 380 226 428 170 442', 1.8, '#ff8f2e')),
  put(bareFoot(CHAR), 130, 446, 1.05, 78),
  member('304 352 376 416 356 520', CHAR, 52, 26, fissure('330 372 374 420 360 500', 1.8, '#ff8f2e')),
  put(bareFoot(CHAR), 356, 543, 1.1),
  member('338 222 394 240 432 196', SCORCHED, 36, 24),
  rod('424 250 462 124', 'wood', 12, 20),
  put(flame(), 474, 82, 0.62, 6),
  put(piece('M-26 -14H26L14 20H-14Z', 'iron', etch('M-10 -14L-6 20M10 -14L6 20')), 460, 136, 1, 16),
  put(grip(SCORCHED), 438, 190, 1, 16),
  piece('M284 166H320L322 214H276Z', SCORCHED),
  drape('M256 204L286 200L304 236L322 200L346 208C350 260 330 300 330 336L362 392L326 384L310 416L282 390L244 420L236 388L184 392L250 326C246 280 240 240 256 204Z', 'bone', ['276 250 272 290 268 326'], [
    pane('M170 380L250 340L270 362L296 336L316 358L340 340L380 400L300 440Z', { hue: 'ruin', pattern: 'shards', focus: [284, 380] }, 140),
    put(flame(), 300, 282, 0.28),
    glow(256, 300, 34, '#241624cc'),
  ]),
  strand('246 324 290 332 334 326', 'crimson', 18),
  strand('250 326 206 326 170 348 136 338', 'crimson', 14, 20, 0),
  member('256 222 204 256 190 300', SCORCHED, 38, 24, glow(190, 300, 50, '#241624')),
  put(grip(CHAR), 190, 312, 1, 80),
  put(
    [
      put(flame(), -8, -28, 0.86, -16),
      likeness({ skin: SCORCHED, jaw: 'oval', eyes: 'staring', brows: ['stern', 5, INK], nose: 'neat', mouth: 'grin', marks: flat('M-34 -12L40 -14V8L20 6L-10 10L-14 22L-18 9L-34 8Z', '#24162499') }),
      hair('M-32 8L-44 -30L-26 -52L20 -56L40 -34L35 -16L26 -32L14 -22L6 -34L-8 -22L-12 -32L-24 -16Z', ['#fffbe8', '#ffd45e', '#ff8f2e']),
    ],
    304,
    146,
    1.12,
    4,
  ),
]

const TOAD: Ramp = ['#d6d67a', '#8a9a3e', '#465a2c']

const toadEye = (x: number, y: number, radius: number): Art => [
  piece(oval(x, y, radius + 4), TOAD),
  trim(oval(x + 1, y + 1, radius), 'amber', [flat(chamfered([x - 7, y, 19, 7], 3), INK), trim(rect(x - 24, y - 26, 50, 23), 'oldGold')]),
]

const BOND = '446 250 456 330 436 410 462 490 520 524'

export const usurer: Art = [
  put([around(9, put(coin, 0, -92, 0.16))], 292, 128),
  put(bareFoot(TOAD), 330, 543, 1.2),
  put(flip(bareFoot(TOAD)), 240, 543, 1.2),
  drape('M230 204H354C420 270 430 420 404 520Q280 538 150 520C130 400 160 270 230 204Z', 'plum', ['196 340 184 430 186 520'], [
    pane('M276 210H326Q372 370 350 540H262Q244 370 276 210Z', { hue: 'ritual', pattern: 'scales', focus: [304, 380] }, 200),
    [strand('270 210 248 370 256 536', 'leather', 26), strand('332 210 364 370 358 536', 'leather', 26)],
  ]),
  chain('240 236 270 286 310 296 346 276 362 236', 13, 0.85, 'gold'),
  put(coin, 308, 314, 0.25),
  sleeve('362 238 396 278 424 252', 'plum', 'leather', 48, 40),
  solid(taper(BOND, 76, 72, 70, 60, 40), 'ivory', { depth: 0.7, inside: [put(writing(7, 48, 15), 430, 272), put(writing(4, 48, 15), 416, 386), line('M426 456l46 -4M430 463l44 -4', 2.4, '#b02238')] }),
  bar(446, 246, 96, 18, 'bone'),
  put(seal('ruby'), 486, 356, 0.24),
  put(seal('ruby'), 470, 494, 0.2),
  put(grip(TOAD), 438, 240, 1.05, -70),
  sleeve('222 240 168 290 134 266', 'plum', 'leather', 52, 42),
  line('M112 268L84 330M112 268L126 342', 3, '#d9c59c'),
  put(flip(boot('leather', 'wood')), 82, 396, 0.88, 6),
  put(flip(boot('leather', 'wood')), 128, 414, 0.88, -8),
  put(flip(grip(TOAD)), 116, 256, 1.1),
  at('110 244 108 262', gem('ruby', 4.5)),
  put(stretch([around(18, trim(oval(0, -70, 14, 20), 'ivory')), trim(oval(0, 0, 62), 'bone')], 1.05, 0.42), 294, 204),
  put(
    [
      solid('M-34 -30L-40 -62Q-4 -84 34 -64L34 -30Z', 'ruby', { inside: trim(rect(-50, -46, 100, 9), 'gold') }),
      put(plume(60, 12, 'ivory'), -36, -22, 1, -38),
      toadEye(34, -28, 14),
      solid('M-54 10C-54 -24 -26 -36 6 -34C40 -34 66 -14 66 10C66 40 36 52 6 52C-26 52 -54 42 -54 10Z', TOAD, {
        inside: [
          piece('M-40 14Q14 32 68 10V60H-30Z', 'bone', etch('M-14 38Q14 48 44 36', 1.3)),
          line('M-42 8Q-38 16 -30 17Q14 30 66 10', 3),
          at('30 -2 42 -4', flat(oval(0, 0, 2.2), INK)),
          at('-40 -6 -32 2 -44 24 -26 -8 8 0', trim(oval(0, 0, 3), 'oldGold')),
          piece('M28 22L38 20L36 31L30 31Z', 'gold'),
        ],
      }),
      toadEye(-12, -24, 16),
      line(`${oval(-11, -23, 21)}M-30 -14Q-52 20 -36 56`, 2.8, '#ffe08a'),
    ],
    290,
    146,
    1.14,
  ),
]

const ermine = (spots: string): Art => at(spots, flat('M0 -7L4 6L0 3L-4 6Z', INK))

const greatCrown: Art = [
  solid('M-44 -20C-54 -78 54 -78 44 -20Z', 'crimson'),
  solid(symmetric('M0 -84L14 -42L32 -68L38 -38L62 -60L50 0L0 4'), 'gold', { inside: etch('M-54 -22Q0 -16 54 -22') }),
  at('0 -86 32 -70 -32 -70 62 -62 -62 -62', gem('ivory', 5.5)),
  put(gem('azure', 8), 0, -34),
  piece('M-54 -14Q0 -8 54 -14L53 3Q0 10 -53 3Z', 'ivory', ermine('-38 -3 -13 -1 13 -1 38 -3')),
]

export const regent: Art = [
  put(
    [
      solid(lancet(-118, -410, 236, 330, 150), 'gold'),
      pane(lancet(-100, -386, 200, 300, 134), { hue: 'midnight', pattern: 'rays', focus: [0, -280] }, 220),
      pair([solid(symmetric('M0 -370L18 -310L14 -300L14 0L0 0'), 'oldGold'), bar(0, -296, 40, 14, 'gold')].map((part) => put(part, 130, 0))),
      solid(rect(-140, -54, 280, 130), 'oldGold', { inside: times(5, (bay) => trim(lancet(bay * 52 - 122, -14, 36, 78), 'night')) }),
      solid(chamfered([-130, -84, 260, 42], 16), 'violet'),
      pair([solid(chamfered([116, -130, 46, 206], 8), 'gold'), put(gem('gold', 27), 139, -136)]),
      bar(0, 96, 400, 26, 'stone'),
      bar(0, 74, 352, 22, 'stone'),
    ],
    286,
    434,
  ),
  drape('M246 200H340C380 250 392 320 394 372Q300 390 250 380C240 450 210 500 150 538H30C110 500 170 440 184 350C190 290 210 240 246 200Z', 'ruby', ['216 300 204 400 140 510'], [
    piece(taper('256 370 226 470 150 540', 34), 'ivory', ermine('250 396 238 440 214 482 182 516')),
  ]),
  solid('M270 220H326L342 360H258Z', 'navy', { inside: at('300 270 302 296 304 322', gem('gold', 5)) }),
  member('282 356 292 384 286 426', 'ivory', 30, 17),
  put(shoe('crimson'), 284, 444, 0.85, 22),
  member('324 354 342 380 338 418', 'ivory', 30, 17),
  put(shoe('crimson'), 336, 436, 0.85, 14),
  rod('372 356 470 150', 'gold', 9, 12),
  put([trim(star(8, 36, 17), 'gold'), gem('ruby', 12)], 478, 132),
  sleeve('346 240 366 296 386 298', 'ruby', 'ivory', 38, 32),
  put(grip('fair'), 400, 296, 0.85, 25),
  sleeve('238 244 226 306 256 322', 'ruby', 'ivory', 40, 32),
  put([trim(star(4, 14, 6), 'gold'), put([gem('azure', 23), line('M-22 0Q0 10 22 0M0 -22V4', 4, '#ecbc55')], 0, 32)], 284, 276),
  put(hand('fair'), 262, 330, 0.72, 78),
  solid('M254 186H334Q372 204 378 246Q330 262 298 236Q260 266 208 250Q214 204 254 186Z', 'ivory', { inside: ermine('232 234 252 212 264 238 338 212 330 238 358 234') }),
  put(gem('ruby', 9), 298, 226),
  put(
    [
      hair('M-36 -20Q-52 20 -40 36Q-26 40 -20 28L34 30Q50 30 42 -20Z', 'stone'),
      likeness({ skin: 'fair', jaw: 'oval', eyes: 'staring', brows: ['worried', 3.4, '#474060'], nose: 'pointed', mouth: 'set', marks: wrinkles }),
      piece('M-22 8Q-15 18 -21 22Q-28 18 -22 8Z', 'azure'),
      put(greatCrown, -2, -22, 0.98, -14),
    ],
    294,
    152,
    1.1,
  ),
]
