// The Ritual hero, crowned with her own wares.
import { type Art, flat, flip, glow, line, pair, put, solid } from '../../../draw/layers'
import { INK, type Ramp } from '../../../draw/palette'
import { oval, rect, symmetric } from '../../../draw/paths'
import { drape, hand, pane, piece, strand } from '../../../props/feathers-and-cloth'
import { glazedHalo, wing } from '../../../props/holy'
import { at, etch, rod, strung } from '../../../props/item-details'
import { flame, gem } from '../../../props/light-and-debris'
import { blush, grip, hair, likeness, sleeve } from '../likeness'

const GINGER: Ramp = ['#ffb060', '#d9601e', '#8a2c14']

const dipped = (length: number): Art => piece(symmetric(`M0 18L4 22L7 ${length}L0 ${length + 5}`), 'light')

const wisplight: Art = [flame('amber', '#fff1b0'), pair(flat(oval(18, 30, 8, 13), INK))]

const plait = (spine: string): Art =>
  strung(spine, 6, piece(oval(0, 0, 11, 10), GINGER, etch('M-9 -5L6 6', 1.2)))

export const chandler: Art = [
  put(flip(wing('amber', 'crimson')), 266, 236, 0.76, 8),
  put([glazedHalo('ritual'), glow(0, -30, 76, '#4f2014')], 290, 120, 0.9),
  drape(
    'M250 306H340C384 370 400 460 404 534Q280 550 160 534C170 450 200 370 250 306Z',
    'amber',
    ['236 350 204 440 192 536', '360 370 378 450 384 536'],
    [
      pane('M150 490Q280 510 410 490V550H150Z', { hue: 'ritual', pattern: 'arcade', focus: [284, 520] }, 180),
      strand('160 490 280 500 406 490', 'crimson', 9),
    ],
  ),
  drape(
    'M262 314H336Q362 370 366 440Q358 462 350 440Q342 428 336 446V474Q326 490 318 472V452Q308 438 300 454Q290 474 280 452Q270 440 264 456V484Q254 498 246 482Q232 400 262 314Z',
    'ivory',
    ['284 330 278 390 276 440', '318 330 326 390 328 436'],
  ),
  sleeve('338 230 372 280 410 262', 'ivory', 'amber', 44, 30),
  solid('M246 212Q294 194 342 212C362 250 342 280 338 318H252C250 280 232 250 246 212Z', 'crimson', {
    inside: [
      piece('M262 200H334Q336 246 302 248Q266 246 262 200Z', 'ivory'),
      line('M290 256L316 270L290 284L314 298M316 256L290 270L316 284L292 298', 2.2, '#ecbc55'),
    ],
  }),
  strand('248 314 296 320 342 314', 'gold', 12),
  rod('428 542 428 110', 'wood', 12),
  rod('386 128 540 128', 'wood', 11),
  [400, 456, 490, 524].map((x, batch) =>
    put([line('M-8 22Q0 -30 8 22', 2.2, '#fff3d6'), pair(put(dipped(70 + batch * 16), 8, 0))], x, 130),
  ),
  put(gem('gold', 11), 428, 108),
  put(grip('fair'), 424, 262, 1),
  sleeve('246 232 206 300 160 326', 'ivory', 'amber', 46, 30),
  put(hand('fair'), 156, 328, 0.95, -84),
  put(wisplight, 116, 280, 0.42),
  put(wisplight, 130, 506, 0.34, 6),
  piece('M280 170H314L318 208Q298 222 276 208Z', 'fair'),
  plait('256 170 250 210 256 256'),
  plait('332 170 340 206 338 246'),
  put(
    [
      likeness({
        skin: 'fair',
        jaw: 'round',
        eyes: 'open',
        brows: ['arched', 3, '#8a2c14'],
        nose: 'neat',
        mouth: 'smirk',
        marks: [blush, at('-16 12 -9 15 -14 19 29 13 33 17', flat(oval(0, 0, 1.2), '#a8501a'))],
      }),
      hair(
        'M12 -32Q-8 -16 -26 -12L-34 20C-54 -10 -44 -56 2 -56C38 -56 46 -30 39 -4Q30 -22 12 -32Z',
        GINGER,
        'M8 -42Q-24 -34 -36 -4',
      ),
      [-1, 1, 0].map((side) =>
        put(
          [piece(rect(-7, -30, 14, 34), 'light'), put(flame(), 0, -41, 0.17)],
          side * 26,
          side ? -40 : -48,
          1,
          side * 12,
        ),
      ),
      strand('-42 -34 0 -42 42 -34', 'gold', 11),
      at('-24 -39 0 -42 24 -39', gem('ruby', 4)),
    ],
    294,
    146,
    1.08,
    -3,
  ),
]
