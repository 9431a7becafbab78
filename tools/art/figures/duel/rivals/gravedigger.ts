// He has brought the tape and the coffin, to save time.
import { type Art, flat, glow, line, put, solid, trim } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { oval, rect, symmetric, taper } from '../../../draw/paths'
import { skull } from '../../../props/anatomy'
import { wisp } from '../../../props/atmosphere'
import { alongCurve, drape, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { at, bar, blossom, etch, hoop, rod } from '../../../props/item-details'
import { gem } from '../../../props/light-and-debris'
import { boot, ear, grip, hair, likeness, member, sleeve, wrinkles } from '../likeness'

const ASHEN: Ramp = ['#e6e2e0', '#b0aab8', '#6f6884']
const SOOT: Ramp = ['#6a6682', '#3a364e', '#1e1a2c']
const COFFIN = symmetric('M0 -210L46 -210L84 -110L50 210L0 210')

export const gravedigger: Art = [
  put(
    [
      solid(COFFIN, 'wood'),
      put(solid(COFFIN, 'plum', { depth: 0.5 }), 0, 0, 0.86),
      pane(
        symmetric('M0 -156L12 -156L12 -118L44 -118L44 -94L12 -94L12 30L0 30'),
        { hue: 'ritual', pattern: 'lattice', focus: [0, -106] },
        150,
      ),
    ],
    160,
    322,
    1,
    -12,
  ),
  solid('M330 542Q370 484 430 478Q500 484 544 542Z', 'wood', {
    inside: at('400 516 470 508 500 528', trim(oval(0, 0, 9, 5), 'stone')),
  }),
  put(skull(), 492, 510, 0.27, 18),
  member('268 390 256 450 250 490', 'iron', 38, 26),
  put(boot(SOOT, 'wood'), 248, 543, 0.95),
  member('314 386 340 436 330 490', 'iron', 38, 26),
  put(boot(SOOT, 'wood'), 330, 543, 0.95),
  drape(
    'M250 200H336C352 270 346 340 358 420L330 400L310 350L282 410L250 456L236 432L204 450C226 360 222 270 250 200Z',
    SOOT,
    ['250 300 242 370 230 432'],
    [
      piece('M292 204H326L334 344L312 356L292 344Z', 'tomb', at('314 270 315 296 315 322', gem('bone', 4))),
      piece('M242 372h26v26h-26Z', 'leather', etch('M238 378h8m-8 12h8m18 -12h8m-8 12h8', 1.4)),
    ],
  ),
  rod('424 250 428 430', 'leather', 13),
  hoop(424, 232, 23, 14, 'leather'),
  solid('M390 416H466V476Q458 506 428 518Q398 506 390 476Z', 'steel', {
    inside: [
      flat(rect(428, 410, 50, 120), '#1a164a44'),
      flat('M380 490Q420 466 470 486V530H380Z', '#52301f'),
    ],
  }),
  bar(428, 420, 20, 40, 'iron'),
  sleeve('334 226 366 288 402 286', SOOT, 'bone', 36, 28),
  put(grip(ASHEN), 422, 284),
  sleeve('250 226 218 296 246 330', SOOT, 'bone', 40, 28),
  solid(taper('326 200 296 216 270 196 276 270 258 340 276 400 262 470 290 500', 13), 'amber', {
    line: 0.6,
    depth: 0.3,
    inside: alongCurve('326 200 296 216 270 196 276 270 258 340 276 400 262 470 290 500', 44, (mark) =>
      line(`M-7 0h${mark % 3 ? 5 : 9}`, 1.4),
    ),
  }),
  put(grip(ASHEN), 258, 340, 0.95),
  put(
    [
      hair('M-30 -24L-46 22L-36 16L-34 36L-20 10Z', SOOT),
      likeness({
        skin: ASHEN,
        jaw: 'gaunt',
        eyes: 'hooded',
        brows: ['worried', 5, INK],
        nose: 'hooked',
        mouth: 'smirk',
        marks: [
          glow(-6, 2, 18, '#2a1a4a99'),
          glow(26, 2, 14, '#2a1a4a99'),
          glow(10, 44, 30, '#2a1a4a66'),
          wrinkles,
        ],
      }),
      ear(ASHEN),
      strand('22 31 44 42 58 40', 'ivory', 4),
      piece('M52 22H70L67 44Q60 50 54 44Z', 'ivory', glow(61, 22, 10, '#ff6a2e')),
      wisp('62 18 72 4 64 -8 78 -22', 9, 'crystal'),
      solid('M-30 -28L-34 -64L-42 -72L-38 -104Q0 -112 42 -100L34 -28Z', SOOT, {
        inside: [trim(rect(-50, -50, 100, 20), 'violet'), etch('M-34 -66L-6 -72L-20 -80')],
      }),
      piece('M-58 -32Q0 -38 60 -34Q56 -20 0 -21Q-50 -18 -58 -32Z', SOOT),
      put(blossom('ivory'), -20, -44, 0.17),
    ],
    298,
    144,
    1.12,
    5,
  ),
]
