// The Gauntlet's first tier, each facing right.
import { copies } from '../../draw/arrange'
import { glass } from '../../draw/glass'
import { around, flat, flip, glow, line, pair, put, solid, stretch, trim, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { oval, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { alongCurve, drape, hand, pane, piece, strand } from '../../props/feathers-and-cloth'
import { bell, halo, wing } from '../../props/holy'
import { at, bar, etch, flask, hoop, rod, shine } from '../../props/item-details'
import { gem } from '../../props/light-and-debris'
import { palm, pinion } from '../../props/people'
import { lantern } from '../../props/vessels'
import { bareFoot, blush, grip, hair, likeness, member, shoe, sleeve, wrinkles } from './likeness'

export const beadle: Art = [
  put(flip(pinion('stone', 'ivory')), 214, 250, 0.95),
  member('250 440 246 490 244 524', 'ivory', 44, 20),
  put(flip(shoe('night')), 244, 543),
  member('330 440 334 490 334 524', 'ivory', 44, 20),
  put(shoe('night'), 334, 543),
  drape('M230 200H350C420 260 430 380 396 464L340 440H250L150 476C150 380 160 260 230 200Z', 'navy', ['200 330 186 400 180 466'], strand('146 468 200 452 252 434', 'gold', 14)),
  solid('M280 214H336C420 270 436 390 366 440L326 424L288 446C244 400 244 290 280 214Z', 'ruby', {
    depth: 2,
    inside: [etch('M316 220Q366 330 326 424'), line('M346 366Q376 388 404 350', 3.5, '#ecbc55')],
  }),
  line('M280 214C244 290 244 400 288 446', 7, '#ecbc55'),
  at('334 268 342 300 344 332 343 364 337 396', gem('gold', 7.5)),
  sleeve('366 240 412 280 452 256', 'navy', 'ruby', 46, 40),
  put(palm('ivory'), 462, 252, 1.3, 12),
  rod('122 542 122 150', 'wood', 13),
  put([bar(0, 46, 26, 18, 'gold'), solid(oval(0, 8, 33), 'gold', { inside: etch('M-33 8Q0 22 33 8') }), piece('M-20 -20L-28 -50L-12 -38L0 -58L12 -38L28 -50L20 -20Z', 'gold'), put(gem('ruby', 7), 0, 14)], 122, 112),
  sleeve('216 244 180 312 144 306', 'navy', 'ruby', 50, 40),
  put(flip(grip('ivory')), 124, 302, 1.1),
  [20, 0].map((drop) => drape(`M250 186H340Q384 200 ${392 + drop / 2} ${236 + drop}L330 ${226 + drop}L300 210L272 ${236 + drop}L${184 - drop / 2} ${246 + drop}Q196 200 250 186Z`, 'crimson', [], line(`M400 ${234 + drop}L330 ${222 + drop}M272 ${232 + drop}L170 ${243 + drop}`, 6, '#ecbc55'))),
  piece('M292 196H318L328 246L308 240L290 248Z', 'ivory', etch('M306 204V240', 1.3)),
  put(
    [
      piece(oval(6, 42, 34, 17), 'fair'),
      likeness({ skin: 'fair', jaw: 'round', eyes: 'hooded', brows: ['stern', 7, '#6b6680'], nose: 'ruddy', mouth: 'set', marks: blush }),
      hair('M-28 -20Q-48 -14 -46 2Q-60 12 -50 24Q-54 42 -34 40Q-16 42 -12 26Q-26 14 -28 -20Z', 'steel', 'M-36 0Q-40 18 -28 32'),
      hair('M37 -6Q52 0 50 12Q60 24 48 34Q40 40 35 32Q42 16 37 -6Z', 'steel'),
      solid(symmetric('M0 -92C44 -92 52 -50 100 -26Q96 -14 80 -14Q40 -28 0 -24'), 'navy', { inside: line(symmetric('M0 -90C44 -90 52 -48 100 -24L110 20L0 20'), 12, '#ecbc55') }),
      put([around(10, trim(oval(0, -13, 5, 7), 'ruby')), gem('gold', 8)], 10, -54),
    ],
    296,
    146,
    1.14,
    -5,
  ),
]

const DUST: Ramp = ['#f5e2c8', '#b8949a', '#6a4a6e']
const MOURNING: Ramp = ['#5c4a72', '#2e2244', '#171026']

const eyespot: Art = [trim(oval(0, 0, 34), 'night'), trim(oval(0, 0, 26), 'amber'), flat(oval(2, 0, 13), INK), flat(oval(-3, -5, 4), '#ffffff')]

function mothWing(outline: string, spot: Art): Art {
  return solid(outline, DUST, {
    inside: [glass({ hue: 'dusk', pattern: 'rays', focus: [0, 0] }, 330, 1.6), line(outline, 34, '#3a2848'), line(outline, 16, '#e6cfb4'), spot],
  })
}

const moth: Art = [
  pair([piece('M0 0L20 22Q6 30 0 12Z', DUST), piece('M0 -2Q16 -22 34 -16Q32 8 0 8Z', 'bone', flat(oval(20, -7, 4), '#8a4a44')), line('M1 -8Q4 -18 10 -20', 1.6, '#ffe9a0')]),
  piece(oval(0, 4, 4, 13), 'leather'),
]

const feeler: Art = [alongCurve('10 -20 16 -40 30 -58 50 -68', 9, (_, along) => trim(oval(0, 0, 5 + Math.sin(along * 3) * 10, 3.4), 'gold')), strand('2 0 10 -20 16 -40 30 -58 50 -68', 'oldGold', 4, 2)]

export const mothWidow: Art = [
  put(
    pair([
      mothWing('M0 10C90 0 200 40 194 130C190 180 150 186 140 250C110 200 30 190 0 60Z', put(eyespot, 122, 112, 0.75)),
      mothWing('M0 -10C50 -110 150 -190 256 -182C270 -100 236 -50 220 20Q110 56 0 30Z', put(eyespot, 170, -80, 1.15)),
    ]),
    284,
    250,
  ),
  drape('M256 210H324C334 260 318 290 320 314C366 380 380 470 404 540Q376 528 356 542Q326 528 296 542Q264 528 236 542Q200 528 160 540C200 460 216 380 262 314C262 280 246 250 256 210Z', MOURNING, ['270 330 240 440 220 536', '296 330 296 440 296 536', '314 330 344 440 358 536'], [
    [400, 450, 500].map((y) => line(`M160 ${y - 14}Q290 ${y + 24} 410 ${y - 14}`, 5, '#b8949a88')),
  ]),
  strand('260 312 292 318 322 312', 'starmetal', 10),
  sleeve('326 230 360 290 404 280', MOURNING, 'bone', 28, 24),
  glow(424, 358, 74, '#ffd873cc'),
  put(lantern('amber'), 424, 350, 0.68),
  put(grip('ivory'), 418, 280, 0.8),
  sleeve('254 232 240 296 286 286', MOURNING, 'bone', 30, 24),
  put(hand('ivory'), 290, 284, 0.8, 44),
  drape('M262 100H326Q350 150 352 210H226Q240 150 262 100Z', MOURNING, []),
  put(stretch(solid(star(15, 76, 58), 'bone', { depth: 0.7, inside: around(15, etch('M0 -30V-62', 1.2)) }), 1, 0.56), 290, 210),
  put([trim(oval(0, 0, 12, 15), 'gold'), trim(oval(0, 0, 7, 10), 'night')], 298, 226),
  put(
    [
      put(pair(put(feeler, 8, 0)), 2, -46, 0.92),
      likeness({ skin: ['#ffffff', '#e8dcec', '#a896b8'], jaw: 'oval', eyes: 'insect', brows: ['worried', 2.4, INK], nose: 'neat', mouth: 'lips', marks: wrinkles }),
      piece('M10 -22Q-8 -40 -24 -20Q-28 6 -36 30C-52 -10 -42 -58 2 -58C38 -58 46 -28 38 4Q34 -38 10 -22Z', MOURNING),
      at('-27 -12 -22 -26 -10 -32 2 -30 10 -24 20 -29 31 -24', gem('ivory', 3)),
    ],
    290,
    144,
    1.14,
    6,
  ),
  copies(moth, [486, 470, 0.95, 24], [104, 490, 0.8, -24], [392, 44, 0.7, 20]),
]

const SALLY = '428 130 428 316'

const bellHelm: Art = [
  hoop(0, -82, 13, 7, 'bronze'),
  solid(symmetric('M0 -74C30 -74 36 -54 38 -40Q42 -24 60 -16L60 -8Q30 -16 0 -15'), 'bronze', {
    inside: [trim('M-70 -20Q0 -34 70 -20V0H-70Z', 'gold'), put(trim(star(4, 14, 5), 'gold'), 6, -48), shine('-18 -66 -26 -48 -30 -32')],
  }),
]

export const changeRinger: Art = [
  put(flip(wing('bronze', 'bone')), 256, 264, 0.7, -14),
  put(bell(), 104, 96, 0.62, 34),
  line('M34 92Q30 126 54 156M16 96Q14 134 38 166M166 60Q182 80 178 110', 4, '#ffe19a'),
  rod('428 10 428 320 420 420 450 500 420 536 340 534 310 520', 'bone', 9),
  solid(taper(SALLY, 12, 28, 28, 28, 12), 'ivory', {
    inside: times(7, (turn) => line(`M408 ${turn * 30 + 146}l40 -24`, 12, turn % 2 ? '#2f6fd0' : '#dc3048')),
  }),
  member('262 350 206 410 140 386', 'teal', 50, 30),
  member('160 396 112 372', 'ivory', 28, 20),
  put(shoe('wood'), 96, 364, 1, 110),
  member('300 352 322 430 264 462', 'teal', 52, 32),
  member('280 456 226 480', 'ivory', 28, 20),
  put(shoe('wood'), 210, 488, 1, 66),
  sleeve('330 222 372 216 398 190', 'ivory', 'bone', 42, 36),
  put(grip('fair'), 422, 180, 1.15),
  solid('M246 208Q296 188 342 208C358 260 346 320 330 362Q280 380 232 356C226 300 230 250 246 208Z', 'ivory', {
    depth: 1.5,
    inside: [
      pane('M220 200H282L306 290L326 200H370V390H220Z', { hue: 'ritual', pattern: 'lattice', focus: [290, 300] }, 150),
      at('306 298 304 320 302 342', gem('ruby', 5)),
    ],
  }),
  strand('230 354 282 368 334 358', 'leather', 16),
  copies(bell('gold'), [240, 382, 0.2, 30], [278, 394, 0.2, 24], [318, 388, 0.2, 18]),
  sleeve('254 232 300 282 366 272', 'ivory', 'bone', 48, 38),
  member('376 270 408 260', 'fair', 28, 26),
  put(grip('fair'), 422, 256, 1.15),
  piece('M262 186Q298 204 334 186L330 208L300 232L266 210Z', 'ruby'),
  put(
    [
      likeness({ skin: 'fair', jaw: 'round', eyes: 'screwed', brows: ['stern', 4, '#8a2c14'], nose: 'neat', mouth: 'shout', marks: [blush, glow(8, 10, 44, '#ff5a4a55')] }),
      rod('-34 10 -56 14 -72 0 -80 -18', 'gold', 7, 11, 18, 42),
      put(trim(oval(0, 0, 22, 8), 'night'), -80, -19, 1, -22),
      bellHelm,
    ],
    296,
    142,
    1.2,
    -8,
  ),
]

const SALLOW: Ramp = ['#f4f2cc', '#c6cc94', '#7f8f66']
const LEECH: Ramp = ['#7a3a58', '#3f1834', '#1c0c1e']
const REED: Ramp = ['#c9c46a', '#7f8a3a', '#3c4a26']

const leech = (spine: string, width: number): Art =>
  piece(taper(spine, width * 0.4, width * 0.9, width, width * 0.8, width * 0.2), LEECH, [
    alongCurve(spine, 9, () => line(`M${-width} 0H${width}`, 1, '#00000088')),
    flat(taper(spine, 0, width * 0.22, 0), '#ff7a5a'),
  ])

const bulrush = (x: number, y: number, turn: number): Art =>
  put([strand('0 0 0 -190', 'venom', 6, 3), piece(oval(0, -148, 9, 28), 'wood')], x, y, 1, turn)

export const leechGatherer: Art = [
  [bulrush(176, 250, -34), bulrush(180, 230, -16), bulrush(160, 290, -44)],
  solid('M116 222L214 196L236 370L160 386Z', 'leather', {
    inside: times(9, (row) => etch(`M110 ${row * 18 + 238}l130 -30m-104 22v16m26 -22v16m26 -22v16`, 1.6)),
  }),
  strand('110 224 218 194', 'wood', 16),
  piece(oval(290, 532, 150, 14), 'teal', line('M170 532h50m120 4h60', 2, '#b4ffd9')),
  member('256 380 262 450 236 516', SALLOW, 32, 17),
  put(bareFoot(SALLOW), 236, 538),
  member('312 380 346 444 332 516', SALLOW, 32, 17),
  put(bareFoot(SALLOW), 332, 538),
  [leech('258 446 244 462 250 486', 13), leech('342 452 356 474 348 500', 13), leech('246 490 228 496 222 514', 10)],
  sleeve('330 232 380 272 420 226', REED, 'bone', 36, 28),
  leech('440 196 470 176 498 204 484 256 500 300 528 296', 36),
  put([trim(oval(0, 0, 13), 'rose'), flat(star(6, 9, 4), INK)], 528, 294),
  put(grip(SALLOW), 434, 206, 1, 24),
  drape('M290 180C220 170 196 230 204 310L196 410L224 394L240 420L266 398L292 422L312 398L346 412C352 330 356 260 340 204Z', REED, ['230 260 226 330 222 396', '256 320 262 360 266 400'], [
    pane('M190 372L360 366V430H190Z', { hue: 'alchemy', pattern: 'scales', focus: [280, 390] }, 130),
  ]),
  put([flask(symmetric('M0 -62L36 -62L36 -48Q58 -40 58 -10L54 50Q50 64 0 64'), 'ruby', -26, leech('-36 30 -16 0 8 26 34 -6', 17), leech('-24 52 4 44 34 46', 13), shine('-42 -30 -46 10 -40 44')), bar(0, -62, 86, 15, 'oldGold'), leech('10 -60 22 -82 44 -76 50 -52', 14)], 332, 318, 0.95, 4),
  sleeve('248 226 240 310 284 346', REED, 'bone', 42, 30),
  put(hand(SALLOW), 290, 352, 0.95, 82),
  put(
    [
      hair('M-30 -20L-46 50L-34 40L-30 62L-16 30Z', 'tomb'),
      likeness({ skin: SALLOW, jaw: 'gaunt', eyes: 'staring', brows: ['arched', 3, '#34434f'], nose: 'hooked', mouth: 'grin', marks: [glow(-6, 4, 18, '#5a2a6a88'), wrinkles, flat('M8 24h6v14h-6Z', INK)] }),
      leech('-18 6 -26 22 -18 44', 11),
      [leech('-72 -14 -78 6 -70 28', 11), leech('70 -16 76 0 70 20', 10)],
      solid(symmetric('M0 -88Q36 -44 98 -20Q60 -12 0 -22'), ['#fbe9a8', '#d0a850', '#85622c'], {
        inside: [times(11, (straw) => etch(`M0 -88L${straw * 20 - 100} -14`, 1.1)), line('M-40 -52Q0 -42 40 -52', 6, '#8e1f38')],
      }),
    ],
    304,
    150,
    1.14,
    6,
  ),
]
