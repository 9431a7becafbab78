// The arenas of the Broken Orrery: a court of eyes, a presence chamber, and a pawnshop for light.
import { glass } from '../../draw/glass'
import { around, clip, flat, glow, line, lit, pair, put, solid, wash, type Art } from '../../draw/layers'
import { sample, type Ramp } from '../../draw/palette'
import { chamfered, lancet, oval, polar, rect, ring, star, symmetric, taper } from '../../draw/paths'
import { times } from '../../draw/random'
import { folds, mourner } from '../../props/anatomy'
import { eye } from '../../props/holy'
import { strewn } from '../../props/light-and-debris'
import { column, rock } from '../../props/ruins'
import { coinStack } from '../../props/vessels'
import { banner, masonry, pavement } from '../architecture'
import { BRASS } from '../orrery-works'
import { band, fog, stars } from '../outdoors'
import {
  afar,
  air,
  type Arena,
  depths,
  FLOOR,
  FREED,
  GOD,
  heavens,
  ledge,
  MORNING,
  oculus,
  type Mood,
  type Phase,
} from './stagecraft'

const SLATE: Ramp = ['#6468a8', '#33346c', '#141436']
const MIDNIGHT: Mood = {
  sky: ['#080824', '#141450', '#2c2878', '#5a54a6'],
  stone: SLATE,
  light: '#a9c4ff',
  glass: 'guardian',
}
const VIOLET: Mood = {
  sky: ['#10061f', '#2c1050', '#5c248c', '#b060c0'],
  stone: ['#7c5ca4', '#3c2864', '#180e30'],
  light: '#d8a0ff',
  glass: 'astral',
}
const BLOOD: Mood = {
  sky: ['#180410', '#440c20', '#8c1830', '#e05040'],
  stone: ['#945060', '#4c2038', '#1e0c1c'],
  light: '#ff7a6a',
  glass: 'ruin',
}
const FINE_NIGHT: Mood = {
  sky: ['#101c54', '#284898', '#7c84c8', '#ffd0a8'],
  stone: ['#b4b0dc', '#64649c', '#2c2c5c'],
  light: '#ffe8c0',
  glass: 'guardian',
}

const shutEye: Art = [
  solid(symmetric('M0 -56Q58 -54 104 0Q58 54 0 56'), 'oldGold'),
  line('M-84 0Q0 52 84 0M-50 20l-10 20M-18 27l-3 22M18 27l3 22M50 20l10 20', 7),
]

const juror = ({ phase }: Phase, seat: number): Art => {
  if (phase === FREED || (phase === 0 && seat % 7 !== 3)) return shutEye
  return phase === 2
    ? [wash(taper('0 30 0 160 0 330', 34, 18, 6), '#dc3048', '#dc304800'), eye('ruby')]
    : eye(phase ? 'amber' : 'azure')
}

export const unblinking: Arena = {
  moods: [MIDNIGHT, VIOLET, BLOOD],
  freed: FINE_NIGHT,
  draw: (now) => [
    heavens(now),
    stars(200, 620),
    put(oculus(now, 'rays', 400), ...GOD),
    [610, 860, 1110, 1360].map((radius, tier) =>
      afar(
        now,
        0.3 + tier * 0.07,
        put(
          solid(ring(radius + 62, radius - 62), now.stone, {
            inside: line(oval(0, 0, radius + 52) + oval(0, 0, radius - 52), 5, '#b8873f'),
          }),
          ...GOD,
        ),
        times(26 + tier * 10, (seat) => {
          const [x, y] = polar(radius, (seat * 360) / (26 + tier * 10), GOD)
          return y > -40 && y < 700 && x < 1980 ? put(juror(now, seat + tier), x, y, 0.48) : []
        }),
      ),
    ),
    depths(now),
    ledge(now),
    air(now),
  ],
}

/** The throne keeps a court, so it stands nearer the middle than other gods do, and on a whole floor. */
const DAIS = 1040

const canopy = (cloth: Ramp): Art =>
  pair([
    solid('M60 -20H560V520H470Q480 360 440 300Q200 220 60 -20Z', cloth, {
      inside: [
        folds(
          26,
          '160 0 280 170 450 290',
          '300 0 370 150 470 280',
          '470 0 480 150 490 280',
          '500 320 510 420 510 520',
        ),
        line('M60 -20Q200 220 440 300Q480 360 470 520', 18, '#b8873f'),
      ],
    }),
    solid(chamfered([430, 286, 136, 22], 8), 'oldGold'),
  ])

export const emptyThrone: Arena = {
  moods: [
    { ...MIDNIGHT, stone: ['#a498a8', '#585078', '#201c3c'], light: '#ffe0a0' },
    VIOLET,
    { ...VIOLET, sky: ['#04030c', '#0e0a28', '#2c1458', '#8040b0'], stone: SLATE, light: '#ffc874' },
  ],
  freed: MORNING,
  draw: (now) => {
    const fallen = now.phase === 2 || now.phase === FREED
    const cloth: Ramp =
      now.phase === 1 ? ['#5c3490', '#30185c', '#140a2c'] : ['#a83048', '#641c3a', '#300c24']
    const piers = [70, 270, 450, 1630, 1830]
    return [
      heavens(now),
      stars(now.phase === FREED ? 0 : 180, 460),
      fallen
        ? lit(
            glow(DAIS, 240, 620, `${now.light}66`),
            put(around(18, flat('M0 0L-40 -1100H40Z', `${now.light}1c`)), DAIS, 240),
          )
        : [
            clip(
              rect(DAIS - 500, 0, 1000, FLOOR),
              glass({ hue: now.glass, pattern: 'arcade', focus: [DAIS, 330] }, 560, 3),
              flat(band(0, FLOOR), '#0b071480'),
            ),
            afar(now, 0.15, put(canopy(cloth), DAIS, 0)),
          ],
      pavement(FLOOR, now.stone),
      afar(
        now,
        0.3,
        piers.map((x, at) =>
          put(
            column(now.stone, fallen ? 130 + ((at * 97) % 190) : 640),
            x,
            484,
            0.9,
            fallen ? at * 4 - 8 : 0,
          ),
        ),
        fallen ? [] : [170, 360, 1730].map((x) => put(banner(cloth), x, 40, 0.95)),
        now.phase === 2 ? strewn(rock(now.stone), 40, [0, 70, 1920, 300], 1.3) : [],
        times(5, (step) =>
          solid(rect(DAIS - 330 - step * 44, 412 + step * 15, 660 + step * 88, 16), now.stone),
        ),
      ),
      now.phase === 1
        ? afar(
            now,
            0.4,
            [170, 580, 700, 1400, 1520, 1730].map((x) => put(mourner('night', '#e05cff'), x, 486, 0.8)),
          )
        : [],
      wash(`M${DAIS - 110} 412h220l30 76L${DAIS + 420} 1080H${DAIS - 420}L${DAIS - 140} 488Z`, ...cloth),
      line(`M${DAIS - 126} 488L${DAIS - 390} 1080M${DAIS + 126} 488L${DAIS + 390} 1080`, 6, '#b8873f'),
      lit(glow(DAIS, 520, 900, `${now.light}44`, 110)),
      fog(400, 560, `${now.light}44`),
      air(now),
    ]
  },
}

/** A star in pawn, with its ticket. */
const pledge = (colour: string | undefined): Art => [
  colour ? [glow(0, -32, 62, `${colour}aa`), put(flat(star(4, 20, 6), '#fffdf5'), 0, -30)] : [],
  flat(lancet(-24, -66, 48, 66, 24), '#cfe0ff22'),
  line(lancet(-24, -66, 48, 66, 24), 2.4, '#cfe0ff88'),
  flat(rect(-28, -6, 56, 7) + oval(0, -69, 5), '#b8873f'),
  put(flat(rect(0, 0, 13, 19), '#d9c59c'), 14, -8, 1, -14),
]

const scales = (tilt: number): Art => [
  line('M0 -200V0', 8, '#86663a'),
  put(solid(taper('-150 0 0 -10 150 0', 8, 22, 8), BRASS), 0, 0, 1, tilt),
  [-90, 90].map((side) =>
    put(
      [
        line('M0 0L-56 150M0 0L56 150', 3, '#b8873f'),
        side < 0 ? put(coinStack(5), 0, 138, 0.8) : [],
        solid('M-66 150H66Q0 206 -66 150Z', BRASS),
      ],
      ...polar(150, side + tilt),
    ),
  ),
  solid(oval(0, -4, 18), 'gold'),
]

export const borrowedMoon: Arena = {
  moods: [MIDNIGHT, VIOLET, BLOOD],
  freed: FINE_NIGHT,
  draw: (now) => [
    masonry(760, now.stone),
    flat(band(0, 760), `${now.sky[0]}88`),
    times(4, (shelf) => [
      times(22, (jar) =>
        put(
          pledge(
            now.phase === FREED || (jar * 5 + shelf * 3) % 7 < now.phase * 2 + 1
              ? undefined
              : ['#ffd98a', '#9fd8ff', '#ffb0c8'][(jar + shelf) % 3],
          ),
          30 + jar * 88 + (shelf % 2) * 30,
          150 + shelf * 100,
        ),
      ),
      solid(rect(-10, 150 + shelf * 100, 1940, 14), 'wood'),
    ]),
    put(oculus(now, 'rings', 400), ...GOD),
    afar(
      now,
      0.15,
      times(13, (at) => {
        const shadow = now.phase === FREED ? 90 : 18 + now.phase * 26 + (at % 3) * 4
        return put(
          solid(oval(0, 0, 36), 'ivory', { inside: flat(oval(-shadow, 0, 38), sample(now.sky, 0.2)) }),
          ...polar(424, at * 20 - 120, GOD),
        )
      }),
      put(scales(now.phase === FREED ? 20 : -5 - now.phase * 9), 730, 190),
    ),
    now.phase === FREED
      ? lit(
          strewn(
            [glow(0, 0, 70, '#ffe8c0aa'), flat(star(4, 30, 6), '#fffdf5')],
            110,
            [0, 0, 1920, 700],
            0.9,
            0,
          ),
        )
      : [],
    depths(now),
    now.phase === FREED
      ? []
      : afar(
          now,
          0.3,
          [
            [960, 9],
            [1040, 13],
            [1730, 12],
            [1810, 17],
            [1890, 14],
            [60, 10],
            [600, 9],
            [690, 11],
          ].map(([x = 0, count = 0]) => put(coinStack(count + now.phase * 5), x, x < 900 ? 540 : 680, 1.1)),
        ),
    ledge(now),
    air(now),
  ],
}
