import { copies, rounded } from '../../../draw/arrange'
import {
  around,
  clip,
  flat,
  glow,
  line,
  pair,
  put,
  solid,
  stretch,
  trim,
  type Art,
} from '../../../draw/layers'
import { INK, type Material, type Ramp } from '../../../draw/palette'
import { chamfered, oval, rect, symmetric, taper } from '../../../draw/paths'
import { times } from '../../../draw/random'
import type { CardRecipe } from '../../../painters/card'
import { skull } from '../../../props/anatomy'
import { chain, sword } from '../../../props/arms'
import { gloom, wisp } from '../../../props/atmosphere'
import { bar, etch, flask, hoop, rod, shade, shine } from '../../../props/item-details'
import { cloud, crack, drop, fissure } from '../../../props/light-and-debris'
import { paving } from '../../../props/paving'
import { longBone } from '../../../props/people'

const SICK_STONE: Ramp = ['#7c9488', '#3c5450', '#162228']
const LEAD: Ramp = ['#c9d2e0', '#7c88a0', '#454c68']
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
      gloom('#0c121c44'),
      paving(SICK_STONE, 20),
      solid(
        'M-150 112Q-130 86 -70 92Q20 76 96 94Q170 96 150 122Q110 130 80 140Q-10 150 -60 136Q-150 140 -150 112Z',
        LEAD,
        { depth: 0.5, inside: shine('-130 112 -100 102 -70 104', 5) },
      ),
      copies(cloud('iron'), [-56, -96, 0.56], [54, -104, 0.62]),
      copies(drop('crystal'), [-48, -62, 0.08], [4, -74, 0.08], [56, -64, 0.08]),
      glow(0, -48, 110, '#74d23c88', 34),
      solid('M-30 40H30L36 92L66 104V118H-66V104L-36 92Z', 'iron'),
      solid('M-112 -34H112L100 34L44 62H-44L-100 34Z', 'iron', {
        depth: 1.5,
        inside: [
          shade('M48 -40H120V70H44Z'),
          etch('M-48 -30L-44 62M48 -30L44 62'),
          put(skull('bone', '#74d23c'), 0, 20, 0.32),
        ],
      }),
      solid('M-120 -36L-54 -58H54L120 -36L52 -12H-52Z', 'tomb', { depth: 0.4 }),
      solid(
        oval(0, -36, 92, 15) +
          rounded('-76 -34 -80 20 -78 96', 30, 9) +
          rounded('-54 -30 -54 16', 20, 10) +
          rounded('74 -34 78 30 76 60', 30, 12),
        LEAD,
        { line: 0.7, depth: 0.5 },
      ),
      put(drop('crystal'), 76, 86, 0.12),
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
      gloom('#16081455'),
      paving(['#96707c', '#54364c', '#24122a'], 10),
      glow(0, 90, 170, '#ff3a2e99', 60),
      fissure('-110 74 -150 104 -196 96', 2.4, '#ff5a2e'),
      fissure('104 74 150 90 196 76', 2.4, '#ff5a2e'),
      put(
        [
          solid(rect(-116, -70, 232, 144), 'tomb', {
            depth: 1.4,
            inside: [
              times(5, (row) => etch(`M-120 ${row * 28 - 44}h240`, 1.4)),
              crack('-100 -70 -88 -30 -104 10', 2),
            ],
          }),
          solid('M-134 -66L0 -128L134 -66V-54H-134Z', 'tomb', {
            inside: [shade('M-90 -68L0 -110L90 -68Z'), crack('50 -110 40 -80 54 -54', 2)],
          }),
          put(skull('bone', '#00000000'), 0, -86, 0.19),
          solid('M-88 74V20C-88 -70 88 -70 88 20V74Z', 'void', {
            inside: [
              glow(0, 40, 96, '#ff3a2e'),
              times(3, (step) => trim(rect(step * -16 - 44, 28 + step * 15, 88 + step * 32, 9), 'crimson')),
            ],
          }),
          pair([
            copies(spike('ivory'), [13, -48, 0.7, 182], [38, -43, 0.75, 188], [64, -28, 1.05, 194]),
            copies(spike('ivory'), [76, 76, 0.95, -8], [50, 76, 0.6]),
          ]),
        ],
        0,
        0,
        1,
        -3,
      ),
      solid('M-20 44H22C24 80 60 96 50 124Q10 154 -38 130C-20 100 -34 76 -20 44Z', 'ruby', {
        inside: line('M-13 46C-24 76 -12 100 -28 126M15 46C16 82 50 98 42 120', 2.4, '#ecbc55'),
      }),
      longBone('-128 128 -84 112', 9),
      longBone('96 112 138 128', 8),
    ],
  },
  'sanctuary-chain': {
    hue: 'guardian',
    pattern: 'lattice',
    focus: [0, -30],
    subject: [
      gloom('#0a0c2466'),
      paving(['#7888ac', '#3a4470', '#181a38'], -14),
      glow(0, 80, 180, '#ff304899', 70),
      put(
        stretch(
          [line(oval(0, 0, 140), 6, '#ff6a6a'), around(20, flat('M-8 -136L0 -104L8 -136Z', '#ff6a6a'))],
          1,
          0.38,
        ),
        0,
        82,
      ),
      pair([
        put(spike('steel'), 150, -62, 1),
        solid(chamfered([130, -66, 40, 130], 8), 'stone'),
        bar(150, -44, 48, 14, 'iron'),
        bar(150, 60, 56, 16, 'stone'),
      ]),
      crack('-50 104 0 96 56 108', 3),
      clip(rect(-100, -150, 200, 248), put(sword(), 0, -6, 1.2, 180)),
      pair([chain('140 -42 80 -4 0 10', 7, 1.6, 'steel'), chain('140 44 76 56 0 24', 7, 1.6, 'steel')]),
      hoop(0, 6, 26, 16, 'steel'),
      solid(symmetric('M0 10L36 10Q42 58 0 72'), 'crimson', {
        inside: line(symmetric('M0 16L30 16Q34 54 0 65'), 2.4, '#ecbc55'),
      }),
      flat(`${oval(0, 33, 7)}M0 33L6 53H-6Z`, INK),
    ],
  },
}
