// The Bearer's arena: the last step, under the whole weight of the halo.
import { clip, flat, glow, line, lit, put, solid, stretch, type Art } from '../../draw/layers'
import { mix, sample } from '../../draw/palette'
import { chamfered } from '../../draw/paths'
import { times } from '../../draw/random'
import { fissure, splinter, strewn } from '../../props/light-and-debris'
import { pavement } from '../architecture'
import { fallingStar, shafts, stars, sunDisc } from '../outdoors'
import { cloudSea } from '../summit'
import { greatHalo, wholeHalo } from '../vistas'
import { afar, air, type Arena, carved, FREED, GOD, heavens, MORNING, type Phase } from './stagecraft'

const TREAD = 'M-20 470H800L870 540H-20Z'

/** Level, then slipping, then down among the clouds. */
function burden({ phase }: Phase): Art {
  if (phase === 1) return put(stretch(greatHalo('gold'), 1.7, 0.4), 1060, 190, 1, -13)
  if (phase === 2) return put(wholeHalo('gold'), 560, 640, 0.86, 20)
  return put(stretch(wholeHalo('gold'), 1.75, 0.24), 1100, 150, 1, phase === FREED ? 0 : -2)
}

export const theBearer: Arena = {
  moods: [
    {
      sky: ['#040509', '#0c1622', '#3c5c64', '#b8ccc0'],
      stone: ['#e8e2dc', '#9a94a4', '#4a4560'],
      light: '#ffe2a0',
      glass: 'ritual',
    },
    {
      sky: ['#0e0408', '#380c18', '#98301c', '#ff9a50'],
      stone: ['#e8c0b0', '#946870', '#442840'],
      light: '#ff8f4e',
      glass: 'ruin',
    },
    {
      sky: ['#141448', '#4c3484', '#e08070', '#ffe0a0'],
      stone: ['#fff0dc', '#b898a4', '#54467c'],
      light: '#fff1c2',
      glass: 'ritual',
    },
  ],
  freed: MORNING,
  draw: (now) => [
    heavens(now),
    stars(now.phase === FREED ? 0 : 200, 380),
    now.phase === 2 || now.phase === FREED
      ? [sunDisc(GOD[0], 400, 60, now.light), shafts([GOD[0], 400], -100, 100, 1300, `${now.light}30`)]
      : glow(GOD[0], 440, 1100, `${now.light}66`, 220),
    lit(glow(1100, 150, 1000, `${now.light}33`, 240)),
    afar(now, 0.25, burden(now)),
    now.phase === 1
      ? [
          strewn(splinter('gold'), 44, [100, 120, 1800, 340], 0.24),
          [300, 760, 1840].map((x) => put(fallingStar('#ffb04d'), x, 380 - (x % 110), 0.9, 24)),
        ]
      : [],
    cloudSea(
      440,
      [mix(now.light, '#ffffff', 0.4), sample(now.stone, 0.4)],
      [sample(now.sky, 0.9), sample(now.sky, 0.7), sample(now.sky, 0.55)],
    ),
    carved(
      times(5, (step) =>
        solid(chamfered([-40, 492 + (4 - step) * 58, 900 - (4 - step) * 130, 62], 10), [
          sample(now.stone, 0.9 - step * 0.15),
          sample(now.stone, 1),
        ]),
      ),
    ),
    clip(TREAD, pavement(470, now.stone), flat(TREAD, `${now.sky[1]}55`)),
    line(TREAD, 4, '#d8b06a'),
    now.phase > 0
      ? [
          fissure('700 472 640 500 690 536 650 560', 3, now.light),
          fissure('120 472 170 510 130 550', 3, now.light),
        ]
      : [],
    air(now),
  ],
}
