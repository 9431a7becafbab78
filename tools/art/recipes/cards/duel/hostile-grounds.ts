import { copies, rounded } from '../../../draw/arrange'
import { flat, glow, line, pair, put, solid, stretch, trim, type Art } from '../../../draw/layers'
import { INK, type Material, type Ramp } from '../../../draw/palette'
import { chamfered, oval, polar, rect, snappedArc, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { burningEye, skull } from '../../../props/anatomy'
import { chain, sword } from '../../../props/arms'
import { gloom, smoke, wisp } from '../../../props/atmosphere'
import { at, bar, etch, flask, rod, shade, shine } from '../../../props/item-details'
import { crack, drop, fissure, gem } from '../../../props/light-and-debris'
import { paving } from '../../../props/paving'
import { longBone } from '../../../props/people'

const SICK_STONE: Ramp = ['#7c9488', '#3c5450', '#162228']
const PIT =
  'M-150 52L-112 28L-70 30L-44 8L10 16L58 8L84 30L136 36L156 66L118 84L112 108L52 110L20 130L-34 114L-88 120L-108 92L-148 84Z'

const spike = (material: Material): Art =>
  solid('M-11 0L0 -56L11 0Z', material, { depth: 0.3, inside: shade(rect(0, -60, 14, 60)) })
const bubble: Art = trim(oval(0, 0, 10), 'venom', flat(oval(-3, -4, 3), '#ffffff'))

export const HOSTILE_GROUNDS: Readonly<Record<string, CardRecipe>> = {
  'leaden-font': {
    hue: 'alchemy',
    pattern: 'arcade',
    focus: [0, -60],
    subject: [
      gloom('#0c121c66'),
      paving(SICK_STONE, 20),
      solid(
        'M-150 112Q-130 86 -70 92Q20 76 96 94Q170 96 150 122Q110 130 80 140Q-10 150 -60 136Q-150 140 -150 112Z',
        'iron',
        { depth: 0.5, inside: shine('-130 112 -100 102 -70 104', 5) },
      ),
      smoke('-20 -40 -56 -78 0 -108 84 -104', 12, 30, 'iron', '#2b2944'),
      solid('M-30 40H30L36 92L66 104V118H-66V104L-36 92Z', 'stone'),
      solid('M-112 -34H112L100 34L44 62H-44L-100 34Z', 'stone', {
        depth: 1.5,
        inside: [
          shade('M48 -40H120V70H44Z'),
          etch('M-48 -30L-44 62M48 -30L44 62'),
          put(skull('bone', '#74d23c'), 0, 20, 0.32),
        ],
      }),
      solid('M-120 -36L-54 -58H54L120 -36L52 -12H-52Z', 'steel', { depth: 0.4 }),
      trim('M-94 -36L-48 -51H48L94 -36L46 -20H-46Z', 'iron', etch(oval(0, -36, 40, 7))),
      solid(
        rounded('-76 -28 -80 20 -78 96', 30, 9) +
          rounded('-54 -20 -54 16', 20, 10) +
          rounded('74 -28 78 30 76 60', 30, 12),
        'iron',
        { line: 0.7, depth: 0.5 },
      ),
      put(drop('iron'), 76, 86, 0.12),
    ],
  },
  'spilt-vitriol': {
    hue: 'alchemy',
    pattern: 'shards',
    focus: [0, 0],
    subject: [
      gloom('#0c121c77'),
      paving(SICK_STONE, -26),
      glow(0, 66, 210, '#b4f03caa', 100),
      solid(PIT, 'venom', { depth: 0.5 }),
      put(
        solid(PIT, 'void', {
          depth: 0,
          inside: [
            glow(0, 130, 130, '#74d23c99'),
            [-90, -50, 40, 84].map((x, index) =>
              flat(rounded(`${x} 0 ${x} ${58 + (index % 2) * 22}`, 22, 10), '#9be04a'),
            ),
          ],
        }),
        4,
        22,
        0.7,
      ),
      put(
        [
          solid(symmetric('M0 -56Q26 -36 28 -14L22 14L0 14'), 'ivory', {
            inside: [trim(rect(-5, -60, 10, 80), 'gold'), trim(rect(-30, 2, 60, 12), 'gold')],
          }),
          flat(taper('-22 14 0 10 22 14', 8, 12, 8), '#9be04a'),
        ],
        6,
        88,
        0.9,
        14,
      ),
      [
        '-130 50 -146 10 -124 -30 -140 -80',
        '104 36 120 -10 96 -56 116 -110',
        '40 16 54 -20 36 -60 48 -90',
      ].map((spine) => wisp(spine, 17, 'venom')),
      put(
        [
          flask(
            symmetric('M0 -96L17 -96L17 -52C84 -30 84 66 0 66'),
            'venom',
            200,
            flat(oval(56, 10, 44, 90), '#74d23c'),
            shine('-24 -34 -48 0 -38 40'),
          ),
          bar(0, -96, 48, 14, 'oldGold'),
          put(skull('ivory', '#00000000'), 0, 6, 0.3, -100),
        ],
        -84,
        -32,
        0.8,
        106,
      ),
      rod('-10 -10 4 4 6 40', 'venom', 16, 18, 24),
      copies(bubble, [-112, 66], [120, 62, 1.2], [-70, 108, 0.8], [84, 102, 0.7], [146, 10, 0.6]),
    ],
  },
  'hungry-crypt': {
    hue: 'ruin',
    pattern: 'arcade',
    focus: [0, -20],
    subject: [
      gloom('#16081466'),
      paving(['#96707c', '#54364c', '#24122a'], 0),
      fissure('-110 100 -160 110 -196 96', 2.4, '#ff5a2e'),
      fissure('104 70 150 60 196 76', 2.4, '#ff5a2e'),
      solid('M-92 -30H92L128 126H-128Z', 'stone'),
      solid('M-78 -30H78L106 112H-106Z', 'void', {
        inside: [
          glow(0, 20, 110, '#dc3434'),
          times(4, (step) => trim(rect(-110, 34 + step * 20, 220, 11), 'crimson')),
        ],
      }),
      solid('M-24 30C-40 80 -10 96 -34 132Q-20 156 20 140C46 110 20 80 26 30Z', 'ruby', {
        inside: etch('M0 40Q4 90 -4 126'),
      }),
      copies(
        spike('bone'),
        [-92, 118, 1.1, 8],
        [-58, 118, 0.8],
        [58, 118, 0.8],
        [92, 118, 1.1, -8],
        [-90, 60, 0.6, 24],
        [90, 60, 0.6, -24],
      ),
      times(7, (index) => put(spike('bone'), index * 30 - 90, -36, index % 6 ? 0.75 : 1.2, 180)),
      solid('M-86 -120H86L120 -48V-30H-120V-48Z', 'tomb', {
        depth: 1.3,
        inside: [etch('M-120 -48H120'), crack('10 -120 -4 -90 6 -50', 2)],
      }),
      pair([flat('M16 -74L72 -102Q76 -62 40 -62Z', INK), put(burningEye('#ff5a2e'), 48, -76, 1.3, -42)]),
      longBone('-176 56 -138 40', 8),
      put(skull('bone', '#00000000'), 156, 116, 0.22, 20),
    ],
  },
  'sanctuary-chain': {
    hue: 'guardian',
    pattern: 'lattice',
    focus: [0, -30],
    subject: [
      gloom('#0a0c2477'),
      paving(['#7888ac', '#3a4470', '#181a38'], -14),
      glow(0, 70, 170, '#dc304888', 70),
      put(stretch(line(oval(0, 0, 136) + oval(0, 0, 112), 5, '#ff6a6a'), 1, 0.4), 0, 72),
      chain('-140 -44 -70 -14 0 -6 70 -14 140 -44', 15, 1.15, 'iron'),
      pair([
        put(spike('steel'), 146, -62, 1),
        solid(chamfered([126, -66, 40, 130], 8), 'stone'),
        bar(146, -44, 48, 14, 'iron'),
        bar(146, 60, 56, 16, 'stone'),
      ]),
      put(sword(), -6, -22, 1.02, 186),
      chain('-140 -36 -100 40 -50 74', 7, 1.4, 'steel'),
      chain('140 -36 100 40 46 74', 7, 1.4, 'steel'),
      put(
        [
          times(7, (index) => put(spike('steel'), ...polar(44, index * 36 + 72), 0.44, index * 36 + 72)),
          solid(snappedArc(52, 32, 40, 320), 'iron', { depth: 0.6 }),
          at('-42 0 42 0 0 42', gem('steel', 5)),
        ],
        -4,
        66,
      ),
    ],
  },
}
