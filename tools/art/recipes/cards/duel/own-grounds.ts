import { copies, rounded } from '../../../draw/arrange'
import { hazed } from '../../../draw/filters'
import { clip, flat, glow, line, pair, put, solid, stretch, trim } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { lancet, oval, rect, ring, star, symmetric } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { shield } from '../../../props/arms'
import { gloom } from '../../../props/atmosphere'
import { candle, pew, sun } from '../../../props/holy'
import { at, bar, blossom, etch, rod } from '../../../props/item-details'
import { crack, flame, gem, sparkle, sprig, starburst, strewn } from '../../../props/light-and-debris'
import { paving } from '../../../props/paving'
import { column, rock, rubble } from '../../../props/ruins'

const BLUE_STONE: Ramp = ['#c3d6ee', '#6683b4', '#2a3868']
const WARM_STONE: Ramp = ['#e8c48e', '#a06c44', '#4f2c24']

export const OWN_GROUNDS: Readonly<Record<string, CardRecipe>> = {
  'shaft-of-starlight': {
    hue: 'astral',
    pattern: 'arcade',
    focus: [30, -120],
    subject: [
      gloom('#0e082c88'),
      paving(['#a498dc', '#57489a', '#241a52'], 14),
      put(column('starmetal', 190), -148, 50, 0.72),
      put(column('starmetal', 110), 152, 44, 0.62),
      flat('M26 -150H74L92 84H-96Z', { ramp: ['#ffffffee', '#e9dcff99', '#e9dcff55'], run: 'down' }),
      flat('M42 -150H58L30 84H-30Z', { ramp: ['#ffffff', '#ffffff22'], run: 'down' }),
      flat(oval(-2, 86, 96, 34), '#f3eaffcc'),
      glow(-2, 86, 140, '#ffffff', 54),
      put(stretch(line(star(8, 80, 32) + oval(0, 0, 86), 3.4, '#8a4be0'), 1, 0.34), -2, 86),
      put(sparkle(), 50, -112, 0.5),
      at('-20 10 40 -30 50 34 0 -50', sparkle(), 0.11),
      copies(rock('starmetal'), [-134, 116, 0.7, 10], [140, 100, 0.5, -14]),
    ],
  },
  'gilding-bath': {
    hue: 'alchemy',
    pattern: 'scales',
    focus: [0, -10],
    subject: [
      paving(['#a8d4b8', '#4c8672', '#1c3c3c'], -6),
      solid(lancet(-40, -116, 80, 140, 56), 'bone'),
      trim(lancet(-28, -102, 56, 120, 42), 'teal'),
      solid('M-146 46V88C-130 148 130 148 146 88V46Z', 'bone', {
        depth: 1.5,
        inside: [-112, -60, 0, 60, 112].map((x) =>
          put(trim(lancet(-13, 0, 26, 34), 'teal'), x, 96 - (x * x) / 700),
        ),
      }),
      solid(oval(0, 44, 152, 48), 'ivory'),
      solid(oval(0, 44, 130, 35), 'amber', {
        depth: 0,
        inside: [
          glow(0, 40, 120, '#fffbe6', 34),
          line(oval(0, 40, 36, 9) + oval(0, 42, 72, 18) + oval(0, 43, 106, 27), 2, '#c8781f'),
        ],
      }),
      trim(
        rounded('-84 78 -84 112', 20, 10) + rounded('-66 80 -66 98', 18, 9) + rounded('92 74 92 104', 18, 9),
        'gold',
      ),
      put(sun(), 0, -62, 0.36),
      rod('0 -58 2 -10 0 40', 'gold', 10, 15, 20),
      [-96, 92].map((x) => put(rod('0 0 -10 -26 8 -54 -4 -86', 'light', 1, 11, 8, 0), x, 10)),
      at('-56 36 64 50 30 -10', sparkle(), 0.2),
    ],
  },
  'broken-stair': {
    hue: 'ruin',
    pattern: 'rays',
    focus: [0, -90],
    subject: [
      paving(['#d89c88', '#8a4a4c', '#3c1a2c'], 20),
      glow(0, 84, 150, '#0b0714ee', 44),
      solid(lancet(-54, -156, 108, 80, 56), 'stone'),
      trim(lancet(-40, -142, 80, 66, 44), 'light'),
      clip(
        'M-200 -150H200V6L112 10L84 44L52 22L24 54L-8 30L-40 60L-72 34L-100 52L-200 40Z',
        times(5, (step) => {
          const [half, y] = [58 + step * 15, step * 29 - 88]
          return [
            solid(rect(-half - 12, y + 10, half * 2 + 24, 26), 'stone', { depth: 0.4 }),
            trim(`M${-half} ${y}H${half}l12 11H${-half - 12}Z`, 'ivory'),
            flat(`M${-half * 0.45} ${y}H${half * 0.45}l6 11v20H${-half * 0.45 - 6}v-20Z`, '#a01c38'),
            flat(`M${-half * 0.45} ${y}H${half * 0.45}l6 11H${-half * 0.45 - 6}Z`, '#e8505c'),
          ]
        }),
      ),
      line('M128 9L112 10L84 44L52 22L24 54L-8 30L-40 60L-72 34L-100 52L-130 48', 5),
      times(4, (post) => put(trim(rect(-5, -42, 10, 44), 'bone'), -66 - post * 17, post * 29 - 80)),
      rod('-62 -128 -128 -20', 'gold', 10, 12),
      times(2, (post) => put(trim(rect(-5, -42, 10, 44), 'bone'), 66 + post * 17, post * 29 - 80)),
      rod('62 -128 88 -88 128 -84', 'gold', 10, 11, 6),
      copies(
        [solid(rect(-40, -2, 80, 24), 'stone'), bar(0, -4, 84, 12, 'ivory')],
        [-84, 100, 1, 16],
        [20, 82, 0.8, -28],
        [108, 108, 1.05, -10],
      ),
      rubble('stone', 4, [-60, 122, 130, 14], 0.5),
      strewn(rock('bone'), 5, [-70, 58, 170, 20], 0.2),
    ],
  },
  'pew-barricade': {
    hue: 'guardian',
    pattern: 'arcade',
    focus: [0, -60],
    subject: [
      paving(BLUE_STONE, 0),
      glow(0, 112, 200, '#0b0714cc', 36),
      copies(
        [rod('0 0 0 -150', 'gold', 8, 8), bar(0, -150, 34, 8, 'gold'), put(candle(36), 0, -154, 0.7)],
        [-90, 60, 0.9, -22],
        [96, 60, 0.9, 20],
      ),
      hazed('#101a4c55', put(pew, 6, -42, 0.66, -14)),
      put(pew, 0, 44, 0.96, 2),
      [-15, 13].map((turn) =>
        put([bar(0, 0, 270, 20, 'bone'), at('-116 0 116 0', gem('iron', 4))], 0, 22, 1, turn),
      ),
      put(shield(), 0, 18, 0.44, -6),
      copies(
        solid('M-40 -16Q0 -24 40 -16Q34 0 40 16Q0 24 -40 16Q-34 0 -40 -16Z', 'ruby', {
          inside: flat(star(4, 12, 4), '#ffe27a'),
        }),
        [-74, 120, 0.95, -6],
        [2, 124, 0.95],
        [78, 118, 0.95, 7],
      ),
    ],
  },
  'hallowed-flagstone': {
    hue: 'guardian',
    pattern: 'rose',
    focus: [0, -50],
    subject: [
      paving(BLUE_STONE, -34),
      glow(0, 50, 190, '#ffe19acc', 110),
      solid('M-122 106H122V126H-122Z', 'bone'),
      solid('M-68 -12H68L122 106H-122Z', 'ivory', {
        inside: [
          line('M-60 -4H60L104 97H-104Z', 4, '#c8902f'),
          put(stretch([trim(ring(62, 52), 'gold'), starburst('gold')], 0.86, 0.46), 0, 44),
          crack('96 50 80 70 88 106', 1.4),
        ],
      }),
      flat('M-68 -12L-86 -130H86L68 -12Z', { ramp: ['#fff6dc00', '#fff6dc88'], run: 'down' }),
      put(stretch(solid(ring(70, 52), 'gold', { depth: 0.4 }), 1, 0.36), 0, -66),
      copies(candle(44), [-104, 14, 0.7], [104, 14, 0.7], [-152, 116, 0.9], [152, 116, 0.9]),
      at('-44 -30 50 -100 30 -24', sparkle(), 0.15),
    ],
  },
  'choir-loft': {
    hue: 'ritual',
    pattern: 'rose',
    focus: [0, -60],
    subject: [
      paving(WARM_STONE, 76),
      times(13, (index) => {
        const height = 76 + Math.abs(index - 6) * 11
        return put(
          solid(rect(-10, -height, 20, height), 'steel', {
            depth: 0.6,
            inside: flat(lancet(-5, -60, 10, 16), INK),
          }),
          index * 23 - 138,
          10,
        )
      }),
      pair([
        solid(rect(112, 50, 24, 80), 'wood'),
        rod('116 110 96 74 54 58', 'wood', 12, 14, 12),
        bar(124, 130, 42, 14, 'oldGold'),
      ]),
      solid('M-160 -12Q0 8 160 -12V52Q0 80 -160 52Z', 'wood', {
        inside: times(9, (index) =>
          trim(lancet(index * 34 - 147, 16 - (index - 4) ** 2 * 0.7, 22, 38), 'amber'),
        ),
      }),
      rod('-166 -14 0 -2 166 -14', 'gold', 13, 13),
      rod('-166 52 0 66 166 52', 'oldGold', 12, 12),
      solid('M-34 0H34V78L0 98L-34 78Z', 'crimson', { inside: put(starburst('gold'), 0, 50, 0.24) }),
      put(
        pair([
          trim('M0 8L54 0V-48L0 -40Z', 'navy'),
          solid('M0 2Q22 -12 48 -6V-54Q22 -60 0 -44Z', 'ivory', {
            depth: 0.4,
            inside: [
              etch('M8 -36Q26 -46 42 -43M8 -18Q26 -28 42 -25', 1.2),
              at('14 -40 30 -38 18 -20 36 -28', flat(rect(-3, -3, 7, 7), INK)),
            ],
          }),
        ]),
        0,
        -4,
      ),
    ],
  },
  'wayside-shrine': {
    hue: 'ritual',
    pattern: 'waves',
    focus: [0, -30],
    subject: [
      solid('M-210 20Q-120 -20 -20 24Q100 -16 210 10V160H-210Z', 'plum'),
      solid('M-210 70Q0 20 210 56V160H-210Z', 'teal'),
      solid('M110 42Q170 70 40 112Q-30 130 -110 160H130Q230 80 132 44Z', WARM_STONE, {
        depth: 0.4,
        inside: at('60 128 110 110 142 84 10 140 100 140', etch(oval(0, 0, 15, 5), 1.4)),
      }),
      put(
        [
          solid(rect(-18, 30, 36, 74), 'stone'),
          bar(0, 106, 86, 22, 'stone'),
          solid(symmetric('M0 -100L50 -52L50 34L0 34'), 'bone'),
          solid(lancet(-34, -66, 68, 94, 44), 'void', { inside: glow(0, -10, 56, '#62c4f5cc') }),
          put(candle(26), 0, 28, 0.8),
          put(flame('azure', '#9ff4ff'), 0, -18, 0.3),
          bar(0, 36, 118, 14, 'stone'),
          solid(symmetric('M0 -122L76 -50L62 -38L0 -94'), 'crimson'),
          put(starburst('gold'), 0, -124, 0.16),
        ],
        -14,
        2,
      ),
      copies(sprig('jade'), [-84, 92, 0.36, -20], [44, 92, 0.3, 20]),
      at('-62 116 -96 124 24 116', blossom('ivory'), 0.14),
      put(rock('stone'), -146, 100, 0.66),
    ],
  },
}
