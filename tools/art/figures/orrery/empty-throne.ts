// The last seat of heaven, drawn about the middle of the frame, in three phases.
import { joint } from '../../draw/joints'
import { around, clip, flat, flip, glow, line, pair, put, solid, type Art } from '../../draw/layers'
import type { Hue } from '../../draw/palette'
import { chamfered, lancet, oval, rect, star, symmetric, taper } from '../../draw/paths'
import { burningEye, claw } from '../../props/anatomy'
import { drape, pane, piece, type Stuff } from '../../props/feathers-and-cloth'
import { halo } from '../../props/holy'
import { crack, fissure, gem, sparkle, starburst } from '../../props/light-and-debris'
import { rock } from '../../props/ruins'
import { broadWing, INDIGO, orb, stars } from './clockwork'

const crown: Art = [
  piece(oval(0, 14, 44, 10), 'oldGold'),
  solid(symmetric('M0 -46L13 -8L30 -34L36 -2L58 -26L45 24Q24 32 0 32'), 'gold', {
    depth: 0.6,
    inside: line('M-48 12Q0 26 48 12', 2),
  }),
  put(gem('ruby', 8), 0, 6),
  pair([put(gem('azure', 5), 28, 8), put(gem('light', 4.5), 30, -36), put(gem('light', 4.5), 58, -28)]),
  put(gem('light', 5.5), 0, -48),
]

const post: Art = [
  solid(rect(84, -120, 28, 260), 'ivory', { inside: line('M98 -100V120', 3, '#c4a689') }),
  piece('M80 -120L98 -204L116 -120Z', 'gold'),
  piece(chamfered([77, -126, 42, 14], 4), 'gold'),
]

const back = (hue: Hue): Art => [
  solid(lancet(-90, -232, 180, 360), 'gold'),
  pane(lancet(-74, -208, 148, 330), { hue, pattern: 'rays', focus: [0, -70] }, 230),
  put(starburst('gold'), 0, -238, 0.3),
]

const armrest: Art = [
  solid('M84 60L134 84V214H92Z', 'ivory', { inside: piece(lancet(103, 124, 20, 70), INDIGO) }),
  piece(chamfered([82, 78, 62, 22], 6), 'gold'),
  put(orb(18, 'azure'), 114, 62),
]

const seat = (cloth: Stuff, marks: Art = []): Art => [
  solid(chamfered([-190, 234, 380, 30], 6), 'starmetal', { inside: marks }),
  solid(chamfered([-156, 208, 312, 28], 6), 'ivory', { inside: marks }),
  solid(rect(-94, 130, 188, 80), 'gold'),
  solid('M-80 100Q0 88 80 100L94 134Q0 146 -94 134Z', cloth),
  drape(
    'M-52 134Q0 142 52 134L56 208L68 212V236L80 240V264H-80V240L-68 236V212L-56 208Z',
    cloth,
    ['-30 146 -34 210 -46 264', '34 146 38 210 50 264'],
    put(starburst('gold'), 0, 178, 0.24),
  ),
]

const wings = (flight: Stuff, coverts: Stuff, tip: string): Art =>
  pair([
    put(joint('low-wing', 0, 0, broadWing(flight, coverts, glow(0, 0, 50, tip))), 104, 100, 0.72, 26),
    put(joint('wing', 0, 0, broadWing(flight, coverts, glow(0, 0, 50, tip))), 96, -30, 1.04, -24),
  ])

export const emptyThrone: Art = [
  wings('ivory', 'gold', '#ffd873'),
  back('guardian'),
  pair(post),
  seat('crimson'),
  pair(armrest),
  joint('crown', 0, -66, glow(0, -66, 84, '#fff6d0'), put(crown, 0, -66, 1.08, 5)),
]

const absence = (path: string): Art =>
  solid(path, 'void', {
    depth: 0,
    inside: [stars(50, [-200, -150, 400, 400]), line(path, 13, '#b06aff77'), line(path, 5, '#f5e0ff')],
  })

export const hauntedThrone: Art = [
  wings('obsidian', 'starmetal', '#d08aff'),
  back('astral'),
  pair(post),
  seat('plum', pair(fissure('80 208 110 240 150 262', 2.4, '#d08aff'))),
  pair(armrest),
  joint(
    'ghost',
    0,
    240,
    absence(
      symmetric(
        'M0 -170C34 -160 50 -124 46 -88L104 -92L84 -56Q70 20 66 96Q100 110 94 150Q88 210 124 258L76 240L58 264L28 238L0 262',
      ),
    ),
    pair([
      joint(
        'arm',
        76,
        -66,
        absence('M60 -70L122 -104L106 -62Q146 -20 140 44L150 124L122 92L108 110L96 50Q66 0 60 -70Z'),
        put(claw('violet'), 118, 36, 0.95, 176),
      ),
    ]),
    line(symmetric('M0 -144Q30 -124 28 -98Q20 -70 0 -56'), 2.4, '#d08aff'),
    pair(put(burningEye('#e05cff'), -14, -106, 1.15, 8)),
    put([glow(0, 0, 56, '#e05cff'), piece(oval(0, 0, 25), 'light'), flat(oval(2, -1, 22), '#000000')], 0, -8),
    joint('crown', 0, -176, put(crown, 0, -176, 1.1, -6)),
  ),
]

const HALF_BACK = 'M0 -280L14 -190L50 -150L36 -100L70 -50L56 10L84 60L70 130H160V-280Z'
const wreck: Art = joint(
  'wreck',
  150,
  200,
  put(joint('low-wing', 0, 0, broadWing('light', 'gold', glow(0, 0, 50, '#ff8f2e'))), 150, 130, 0.54, 22),
  put(clip(HALF_BACK, back('ritual'), post), 96, 20, 0.92, 21),
  put(armrest, 52, 4, 0.95, 10),
)

export const shatteredThrone: Art = [
  joint(
    'whirl',
    0,
    -46,
    put(
      [
        around(16, piece(symmetric('M0 -196L12 -140'), 'ember'), 11),
        solid(oval(0, 0, 132), 'void', {
          depth: 0,
          inside: [
            glow(0, 0, 150, '#7a2ae0'),
            stars(40, [-130, -130, 260, 260]),
            around(5, flat(taper('0 -20 44 -50 90 -30 120 30', 4, 16, 10, 0), '#e0a0ff88')),
          ],
        }),
        put(halo('gold', 22), 0, 0, 1.62),
        around(12, put(flat(star(4, 12, 4), '#fffdf2'), 0, -144), 4),
        put(sparkle('#e05cff'), 0, 0, 1.04),
        piece(oval(0, 0, 30), 'light'),
        flat(oval(0, 0, 26), '#000000'),
      ],
      0,
      -46,
    ),
  ),
  wreck,
  flip(wreck),
  [false, true].map((left) => {
    const half = put(
      clip('M6 80L22 140L4 180L24 220L8 270H200V80Z', seat('crimson', crack('120 208 100 264', 2.4))),
      26,
      -2,
      0.96,
      left ? 2 : 4,
    )
    return left ? flip(half) : half
  }),
  [
    [-166, -206, 20],
    [176, -200, -30],
    [-240, 40, 50],
    [0, 246, 10],
  ].map(([x = 0, y = 0, turn = 0]) => joint('rubble', x, y, put(rock('ivory'), x, y, 0.55, turn))),
  joint(
    'crown',
    0,
    -212,
    put(clip('M-70 -60H4L-6 -10L6 10L-4 40H-70Z', crown), -24, -212, 1, -22),
    put(clip('M70 -60H4L-6 -10L6 10L-4 40H70Z', crown), 24, -212, 1, 20),
  ),
]
