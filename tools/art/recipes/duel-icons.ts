// Each term has a colour and an outline of its own, because the board shows them at 18 pixels.
import { around, flat, glow, line, pair, put, solid, stretch, trim, type Art } from '../draw/layers'
import { INK, type Material } from '../draw/palette'
import { chamfered, oval, rect, ring, star, symmetric } from '../draw/paths'
import type { EmblemRecipe } from '../painters/cutout'
import { sword } from '../props/arms'
import { bell } from '../props/holy'
import { flame } from '../props/light-and-debris'

const zed: Art = solid('M-50 -56H52V-28L-6 26H54V58H-54V28L4 -26H-50Z', ['#ffffff', '#d5dcff', '#98a2ec'])

const turningArrow = (material: Material): Art =>
  solid('M-92 -8C-84 -78 -10 -102 42 -68L60 -94L98 -8L4 -14L22 -38C-10 -58 -46 -44 -54 -8Z', material)

const player = (material: Material): Art => [
  solid(symmetric('M0 -8C44 -8 58 30 60 86L0 86'), material),
  solid(oval(0, -42, 38), material),
]

export const DUEL_ICONS: Readonly<Record<string, EmblemRecipe>> = {
  attack: {
    art: [
      pair(put(stretch(sword(), 1.7, 1), 5, -5, 1.17, 45)),
      solid(oval(0, 0, 80), 'gold'),
      solid(oval(0, 0, 68), ['#d9661e', '#a83c14', '#6e2010'], { line: 0.5, depth: 0.5 }),
    ],
  },
  mana: {
    art: solid(symmetric('M0 -102L84 -50L84 50L0 102'), 'azure', {
      depth: 0.5,
      inside: [
        flat('M0 -102L-84 -50V50L0 0Z', '#ffffff55'),
        flat('M0 102L84 50V-50L0 0Z', '#10206a66'),
        line('M0 -102V102M-84 -50L84 50M84 -50L-84 50', 2.5, '#dff6ffaa'),
        solid(symmetric('M0 -66L55 -33L55 33L0 66'), ['#3f9cf0', '#2466cc', '#1a3c9c'], {
          line: 0.3,
          depth: 0,
        }),
      ],
    }),
  },
  sleep: { art: [put(zed, -36, 36, 1.08, -8), put(zed, 56, -54, 0.72, 8)] },

  'duel-headlong': {
    art: [38, -42].map((y) => put(solid(symmetric('M0 -58L88 12L88 62L0 0'), 'ember'), 0, y)),
  },
  'duel-belated': {
    art: [
      solid('M-100 88L-92 10Q-90 -20 -70 -20T-48 10V52H60Q84 60 102 88Z', 'jade'),
      solid(oval(22, 2, 68), 'amber', {
        inside: line('M-40 30A62 62 0 0 1 22 -42A42 42 0 0 1 30 40A24 24 0 0 1 18 -8', 11, '#6e2010'),
      }),
    ],
  },
  'duel-flit': {
    art: solid(symmetric('M0 -24L34 -24L34 -72L104 0L34 72L34 24L0 24'), ['#d8fff8', '#4fe0d0', '#1c8a9a']),
  },
  'duel-keen': {
    art: put(
      [
        trim(rect(-12, 60, 24, 60), 'leather'),
        solid(symmetric('M0 -134L32 -76L26 54L0 54'), 'steel', {
          inside: flat(rect(0, -140, 40, 200), '#1a164a44'),
        }),
        solid(chamfered([-56, 46, 112, 26], 8), 'gold'),
      ],
      0,
      0,
      1,
      45,
    ),
  },
  'duel-swathe': {
    art: [
      solid('M-102 66C-110 -122 110 -122 102 66C60 -30 -60 -30 -102 66Z', 'rose'),
      [-50, 0, 50].map((x) => put(solid(star(4, 30, 17), 'light'), x, 56 + Math.abs(x) / 3)),
    ],
  },
  'duel-breach': {
    art: [
      pair(solid('M44 -16H100V62H36L54 36L36 14Z', 'stone')),
      solid(symmetric('M0 -104L64 -26L22 -32L22 98L0 98'), 'ruby'),
    ],
  },
  'duel-wormwood': {
    art: [
      solid(symmetric('M0 -94C62 -94 90 -56 88 -10Q86 32 52 46L48 94L0 94'), 'venom'),
      pair([flat('M12 0L64 -26Q72 24 36 24Q16 22 12 0Z', INK), line('M17 64V94', 9)]),
      flat('M0 26L11 48H-11Z', INK),
    ],
  },
  'duel-tithe': {
    art: [
      solid(symmetric('M0 20L14 20L14 62L56 80L56 98L0 98'), 'gold'),
      solid(symmetric('M0 -62L80 -62C80 0 46 34 0 36'), 'ruby'),
      solid(oval(0, -64, 82, 28), 'gold'),
      trim(oval(0, -64, 62, 15), 'crimson'),
    ],
  },
  'duel-halo': {
    art: put(stretch(solid(ring(102, 62), ['#ffffff', '#ffe27a', '#ecae35']), 1, 0.68), 0, 0, 1, -18),
  },
  'duel-shelter': {
    art: solid(symmetric('M0 -98C56 -76 94 -40 94 20L94 90L44 90L44 24Q42 -14 0 -38'), 'azure'),
  },
  'duel-chorus': {
    art: [
      solid('M-42 -70L88 -98V46H64V-42L-18 -24V68H-42Z', 'violet'),
      solid(oval(-56, 68, 39, 30), 'violet'),
      solid(oval(50, 46, 39, 30), 'violet'),
    ],
  },
  'duel-advent': {
    art: [
      put(solid(star(4, 80, 34), 'gold'), 0, 0, 1, 45),
      solid(star(4, 106, 34), 'light', { inside: glow(0, 0, 40, '#ffffff') }),
    ],
  },
  'duel-vespers': { art: put(bell('bronze'), 0, 2, 1.06, 12) },
  'duel-requiem': {
    art: [
      solid(symmetric('M0 -98C44 -98 68 -70 68 -30L68 76L0 76'), 'tomb'),
      flat(rect(-11, -62, 22, 108) + rect(-38, -34, 76, 22), INK),
      solid(chamfered([-90, 68, 180, 30], 8), 'tomb'),
    ],
  },
  'duel-hermit': {
    art: [
      solid(symmetric('M0 -104C34 -78 66 -40 60 14Q86 46 90 96L0 96'), ['#f0c48a', '#bd7f44', '#7a4526'], {
        inside: line('M-60 16Q0 76 60 16M0 48V96', 6),
      }),
      flat(symmetric('M0 -58Q40 -28 38 4Q26 28 0 32'), INK),
      pair(flat(oval(16, -2, 9), '#ffe27a')),
    ],
  },
  'duel-stride': {
    art: [
      [-38, 0, 38].map((y) => trim(chamfered([-104 + Math.abs(y) / 3, y - 10, 56, 20], 6), 'light')),
      put(
        [
          solid('M-34 -80H30L26 8Q44 30 78 38Q98 46 96 78H-40Q-44 40 -30 10Z', 'jade', {
            inside: flat(rect(-50, 60, 160, 24), '#0b3a34'),
          }),
          solid(chamfered([-44, -94, 84, 32], 8), 'gold'),
        ],
        4,
        6,
        0.98,
        -8,
      ),
    ],
  },
  'duel-ground': {
    art: [
      solid(symmetric('M0 -20L104 -10L104 26L0 90'), 'wood', {
        inside: flat(rect(0, -20, 110, 120), '#1a164a55'),
      }),
      solid(symmetric('M0 -76L104 -12L0 52'), ['#e4f0a0', '#9dbb4a', '#56802e'], {
        inside: line('M-52 -44L52 20M52 -44L-52 20', 7),
      }),
    ],
  },
  'duel-move': { art: [turningArrow('amber'), put(turningArrow('azure'), 0, 0, 1, 180)] },
  'duel-spare': {
    art: [
      solid(symmetric('M0 -104L78 0L0 104'), ['#ffffff', '#8fecff', '#2fa5d8'], {
        inside: [flat('M0 104L80 0H0Z', '#10206a55'), flat('M0 -104L-80 0H0Z', '#ffffff66')],
      }),
      put(solid(symmetric('M0 -46L15 -46L15 -15L46 -15L46 15L15 15L15 46L0 46'), 'gold'), 52, 48),
    ],
  },
  'duel-vow': {
    art: [
      pair(solid('M4 20L50 4L82 84L48 76L30 104Z', 'ivory')),
      put(
        [
          around(10, solid(oval(0, -56, 22), 'ruby')),
          solid(oval(0, 0, 60), 'ruby'),
          trim(star(4, 52, 19), 'gold'),
        ],
        0,
        -24,
      ),
    ],
  },
  'duel-candle': {
    art: [
      solid(rect(-36, -6, 72, 90), 'bone'),
      solid('M-42 -14Q0 -2 42 -14V26Q32 42 22 26V18Q14 8 6 18V42Q-6 58 -16 42V20Q-30 34 -42 18Z', 'ivory'),
      solid(chamfered([-64, 76, 128, 26], 9), 'gold'),
      put(flame(), 0, -50, 0.5),
    ],
  },
  'duel-boon': {
    art: [
      around(
        4,
        solid('M0 0C-70 -40 -52 -104 -16 -96Q-4 -92 0 -80Q4 -92 16 -96C52 -104 70 -40 0 0Z', 'jade'),
        45,
      ),
      solid(star(4, 50, 20), 'gold'),
    ],
  },
  'duel-puzzle': {
    art: solid(
      'M-88 -46H-38C-66 -114 36 -114 8 -46H50V-2C118 -30 118 72 50 44V92H6C30 30 -60 30 -36 92H-88V44C-28 66 -28 -24 -88 -2Z',
      'violet',
    ),
  },
  'duel-gauntlet': {
    art: [
      solid(symmetric('M0 20L40 20L66 100L0 100'), 'iron'),
      solid('M-62 -50H62V-4L42 38H-42L-62 4Z', 'steel'),
      [-47, -16, 16, 47].map((x) => solid(chamfered([x - 16, Math.abs(x) / 3 - 104, 32, 68], 10), 'steel')),
      solid('M-78 -32L-60 -44L6 -32Q16 -14 2 -2L-36 0L-50 16L-76 -4Z', 'steel'),
      solid(chamfered([-54, 32, 108, 26], 8), 'gold'),
    ],
  },
  'duel-two-players': { art: [put(player('ruby'), 44, -12), put(player('azure'), -42, 10)] },
}
