// Bodies that slipped their orbits. Drawn facing right.
import { glass } from '../../draw/glass'
import { around, flat, glow, line, pair, put, solid, type Art } from '../../draw/layers'
import { INK, type Ramp } from '../../draw/palette'
import { leaf, oval, points, polyline, ring, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { burningEye, limb } from '../../props/anatomy'
import { sword } from '../../props/arms'
import { fissure, gem, sparkle, splinter, starburst } from '../../props/effects'
import { eye } from '../../props/holy'
import { alongCurve, pane, piece, spark, strand } from '../nave/parts'
import { BRASS, hoop, ICE, INDIGO, orb, stars } from './parts'

const FOREWING = 'M8 -6C40 -80 110 -122 172 -116C170 -60 150 -10 112 12Q60 22 8 10Z'
const HINDWING = 'M8 6Q70 4 112 26C122 70 90 90 76 104Q70 130 88 156C48 140 48 110 40 92Q14 60 8 6Z'

export const starMoth: Art = put(
  [
    pair([
      solid(HINDWING, ICE),
      put(pane(HINDWING, { hue: 'astral', pattern: 'rays', focus: [10, 10] }, 170), 8, 9, 0.78),
      solid(FOREWING, ICE),
      put(pane(FOREWING, { hue: 'midnight', pattern: 'rays', focus: [20, 0] }, 280), 13, -6, 0.84),
      glow(104, -48, 46, '#9fe8ffcc'),
      put(starburst('gold'), 104, -48, 0.36, 20),
      put(gem('light', 8), 66, 50),
      alongCurve('8 -48 20 -84 46 -108', 5, (_, along) =>
        pair(put(piece(leaf(20 - along * 8, 7), 'gold'), 0, 0, 1, 55)),
      ),
      strand('4 -40 20 -84 50 -112', 'gold', 5, 4, 1),
    ]),
    solid(taper('0 0 0 50 0 96', 30, 36, 0), INDIGO, {
      inside: times(4, (row) => line(`M-20 ${26 + row * 15}q20 10 40 0`, 3, '#ffe19a')),
    }),
    put(piece(star(11, 33, 23), 'steel'), 0, -8),
    piece(oval(0, -34, 21, 18), 'steel'),
    pair([flat('M3 -30L21 -44Q24 -24 10 -24Z', INK), spark(13, -32, 3, '#5fe0ff')]),
  ],
  280,
  372,
  0.98,
  14,
)

const mark = flat(star(4, 7, 2.5), INK)
const HOOPS = [
  [136, 0.42, 38],
  [150, 0.34, -30],
] as const

export const brassArmillary: Art = [
  put(
    [
      pair(solid(taper('0 -74 44 -60 66 -22 104 -8 112 -28', 22, 20, 16, 5), BRASS)),
      solid(symmetric('M0 -120L30 -116L12 -96L24 -76L10 -56L16 -20L0 0'), BRASS),
    ],
    280,
    543,
  ),
  put(
    [
      piece(symmetric('M0 -216L13 -180L5 -150'), BRASS),
      solid(ring(166, 144), BRASS, { depth: 0.5, inside: around(36, line('M0 -146V-156', 1.8)) }),
      HOOPS.map(([radius, tilt, turn]) => put(hoop(radius, tilt, 17, 'oldGold', [], 0), 0, 0, 1, turn + 180)),
      put(hoop(208, 0.36, 22, 'oldGold', [], 0), 0, 0, 1, 186),
      solid(oval(0, 0, 82), INDIGO, {
        depth: 2,
        inside: [glow(0, 0, 100, '#5fd0ff'), stars(14, [-80, -80, 160, 160])],
      }),
      HOOPS.map(([radius, tilt, turn]) => put(hoop(radius, tilt + 0.06, 17, BRASS, mark, 5), 0, 0, 1, turn)),
      put(hoop(208, 0.4, 26, INDIGO, flat(star(4, 10, 3), '#ffe19a'), 7), 0, 0, 1, 6),
      put(eye('azure'), 6, -10, 0.74),
      put(orb(23, 'ruby'), 196, 44),
      put(orb(17, 'jade'), -110, -110),
      put(orb(20, ICE), -190, 14),
      put(orb(14, 'ivory'), 96, -122),
    ],
    280,
    270,
  ),
]

const METEOR: Ramp = ['#8a86b0', '#4c4674', '#262044']
const hoof = piece('M-14 -22H14L22 0H-16Z', BRASS, line('M6 -14L8 0', 2))

export const meteorRam: Art = [
  [
    '230 290 130 230 70 130',
    '200 340 100 300 20 220',
    '200 390 100 380 20 330',
    '290 270 220 200 190 130',
  ].map((spine) =>
    solid(taper(spine, 110, 84, 34, 0), ['#3f8fe0', '#5fc8ff', '#c8f6ff'], {
      line: 0.6,
      depth: 0,
      inside: [flat(taper(spine, 74, 48, 8, 0), '#b8f0ff'), flat(taper(spine, 44, 20, 0, 0), '#ffffff')],
    }),
  ),
  limb('210 410 200 476 166 524', 40, 'obsidian', 0.5),
  put(hoof, 166, 543),
  limb('350 410 420 440 410 486', 38, 'obsidian', 0.55),
  put(hoof, 404, 504, 1, 20),
  solid(
    'M126 350L150 296L204 278L244 246L310 238L366 266L398 330L384 404L336 446L270 440L214 448L150 420Z',
    METEOR,
    {
      depth: 2.8,
      inside: [
        [
          [200, 322, 22],
          [270, 286, 17],
          [256, 390, 26],
          [166, 376, 12],
        ].map(([x = 0, y = 0, r = 0]) => [
          flat(oval(x + 2, y + 3, r + 2, r * 0.8 + 2), '#b9b4e066'),
          flat(oval(x, y, r, r * 0.8), '#1d1738'),
        ]),
        glow(390, 370, 130, '#ff6a1ecc'),
        fissure('370 380 300 350 240 344 206 384', 3, '#ff8f2e'),
        fissure('300 350 306 290 290 244', 2.4, '#ff8f2e'),
      ],
    },
  ),
  limb('176 400 140 466 84 522', 48, 'obsidian', 0.5),
  put(hoof, 80, 543, 1.1),
  limb('316 400 340 466 318 524', 48, 'obsidian', 0.55),
  put(hoof, 318, 543, 1.15),
  solid(taper('440 300 476 270 506 296 500 336', 36, 34, 22, 0), 'oldGold'),
  solid('M380 290L440 284L478 330L508 404L494 430L458 432L390 386Z', 'starmetal', {
    depth: 1.5,
    inside: [
      flat('M432 334L474 356Q446 372 432 334Z', INK),
      line('M498 402L484 408M494 422L462 414', 3),
      fissure('444 290 470 340 494 390', 1.6, '#ff8f2e'),
    ],
  }),
  put(burningEye('#ff8f2e'), 452, 353, 1.3, 10),
  solid(
    taper('430 304 392 256 330 268 310 330 350 378 398 360 392 322 364 322', 52, 54, 46, 34, 22, 0),
    BRASS,
    {
      depth: 1.2,
      inside: alongCurve('430 304 392 256 330 268 310 330 350 378 398 360', 15, (_, along) =>
        line(`M${along * 14 - 27} 0Q0 -9 ${27 - along * 14} 0`, 2, `${INK}99`),
      ),
    },
  ),
  put(sparkle('#9fe8ff'), 120, 290, 0.22),
]

const agony: Art = [
  pair([
    flat('M12 -40Q50 -76 104 -44Q96 8 50 4Q20 0 12 -40Z', '#3a062077'),
    solid('M22 -18Q50 -38 92 -42Q70 2 22 -18Z', 'amber', {
      line: 1.5,
      depth: 0,
      inside: glow(52, -24, 40, '#ffffff'),
    }),
    flat(taper('10 -26 48 -50 108 -60', 12, 13, 0), '#3a0620'),
    flat(taper('62 -14 70 20 62 60', 9, 5, 0), '#ffd45e'),
  ]),
  line('M8 -24L18 22L0 30L-12 24', 3.4, '#3a0620'),
  solid(symmetric('M0 58L12 48L22 62L38 52L46 72L74 92L48 90L38 108L22 96L10 118L0 102'), 'amber', {
    line: 1.6,
    depth: 0,
    inside: glow(0, 88, 50, '#ffffff'),
  }),
]

export const dyingStar: Art = put(
  [
    around(6, strand('-44 -150 -42 -206 0 -230 34 -200 26 -150', 'ember', 20, 9, 14, 8, 18), 14),
    around(
      12,
      solid(taper('0 -140 14 -178 -2 -206 12 -236', 60, 32, 14, 0), 'ruby', {
        line: 0.6,
        depth: 0,
        inside: glow(0, -160, 60, '#ffd45e'),
      }),
      28,
    ),
    solid(oval(0, 0, 168, 162), 'ruby', {
      depth: 3,
      inside: [
        glass({ hue: 'ruin', pattern: 'rings', focus: [20, 20] }, 260, 1.6),
        flat(oval(0, 0, 170), { ramp: ['#f0503099', '#d0243499', '#5a0c2ccc'], run: 'outwards' }),
        fissure('-20 -164 4 -120 -10 -84', 5, '#ffd45e'),
        fissure('-168 -30 -120 0 -96 60 -110 120', 5, '#ffd45e'),
        fissure('-120 0 -100 -70 -120 -116', 3, '#ffd45e'),
        fissure('166 40 128 62 104 128', 4, '#ffd45e'),
        put(agony, 22, -4, 1, 5),
      ],
    }),
    put(sparkle('#ffd45e'), -120, 0, 0.5),
    put(splinter('ember'), 196, -170, 0.16),
  ],
  280,
  296,
)

const NIGHT_SKY: Ramp = ['#4a5ce0', '#262a88', '#191650']
const sky = (path: string): Art =>
  solid(path, NIGHT_SKY, { depth: 1.2, inside: stars(46, [100, 60, 340, 480]) })
const JOINTS = [
  '226 190 330 190 280 310 226 190 176 262 130 226',
  '330 190 380 250 436 226',
  '280 310 226 412 170 526',
  '280 310 356 400 350 526',
]
const blade = sword('crystal', 'gold', 'azure')

export const swordConstellation: Art = [
  [-100, -72, -44, -16, 14]
    .map((turn) => put(put(blade, 0, -76, 0.56), 0, 0, 1, turn))
    .map((art) => put(art, 250, 166, 1.1)),
  put(blade, 76, 400, 0.86, 196),
  put(blade, 486, 420, 0.86, 166),
  solid('M230 186C170 260 170 380 110 470L186 440L204 490L270 430L330 200Z', 'violet', {
    depth: 1.5,
    inside: [glow(180, 440, 130, '#5fe0ff'), stars(16, [120, 280, 140, 190])],
  }),
  sky(taper('266 310 226 412 166 542', 62, 50, 34, 10)),
  sky(taper('296 310 356 400 350 543', 62, 50, 34, 10)),
  sky(taper('330 194 380 250 436 226', 42, 32, 22)),
  sky(taper('226 194 176 262 130 226', 42, 32, 20)),
  sky('M186 170L240 172L280 160L320 172L372 166L340 216L312 290L334 340L282 366L228 340L250 290L218 216Z'),
  sky('M254 110L248 66L272 88L288 52L300 88L322 70L318 116L312 150L290 174L260 152Z'),
  JOINTS.map((list) => [
    line(polyline(points(list)), 8, '#5fd0ff66'),
    line(polyline(points(list)), 2.4, '#eafcff'),
  ]),
  JOINTS.flatMap(points).map(([x, y]) =>
    put([glow(0, 0, 22, '#5fd0ffaa'), flat(star(4, 17, 4.5), '#ffffff')], x, y),
  ),
  put(sparkle('#ffd873'), 280, 230, 0.4),
  put(burningEye('#9fe8ff'), 278, 128, 1.2),
  put(burningEye('#9fe8ff'), 306, 127, 1, -40),
  put(sword('light', 'gold', 'azure'), 464, 142, 1.12, 18),
  put(starburst('light'), 438, 226, 0.22),
]
