// What the gods' arenas share: a ledge for the hero on the left, and a depth on the right from which the god rises.
import { ARENA_FOCUS } from '../../../../src/features/climb/gods/staging'
import { bevel, hazed } from '../../draw/filters'
import { glass, type Glass } from '../../draw/glass'
import { clip, flat, glow, group, line, lit, put, solid, wash, type Art } from '../../draw/layers'
import { clear, mix, NIGHT, sample, type Hue, type Ramp } from '../../draw/palette'
import { oval, points, polygon, polyline, ring } from '../../draw/paths'
import { times } from '../../draw/random'
import { HEIGHT } from '../../painters/backdrop'
import { flame, mote, strewn } from '../../props/light-and-debris'
import { rubble } from '../../props/ruins'
import { masonry, pavement } from '../architecture'
import { band, fog, shafts, sky, vignette } from '../outdoors'

/** The light of one phase of a fight, or of the morning after it. */
export interface Mood {
  readonly sky: Ramp
  readonly stone: Ramp
  readonly light: string
  readonly glass: Hue
}

/** `phase` counts from 0, and is `FREED` once the fight is over. */
export type Phase = Mood & { readonly phase: number }

export const FREED = -1

export interface Arena {
  /** One for each phase. */
  readonly moods: readonly Mood[]
  readonly freed: Mood
  readonly draw: (phase: Phase) => Art
}

export const FLOOR = 470
export const GOD = [ARENA_FOCUS, 330] as const

export const MORNING: Mood = {
  sky: ['#2a5ca8', '#5c9cd4', '#f0dcb0', '#ffd080'],
  stone: ['#f0d0a8', '#a8848c', '#54467c'],
  light: '#ffe2a0',
  glass: 'ritual',
}

export const heavens = ({ sky: ramp, light }: Mood): Art => [
  flat(band(0, HEIGHT), sample(ramp, 1)),
  sky(720, ramp, ramp[0], mix(light, ramp[1], 0.4)),
]

/** An arena's solids have no bevel of their own, which would be slow. This gives one to a whole group. */
export const carved = (...art: Art[]): Art => group({ filter: bevel(7, 2) }, art)

/** Sinks art into the air, by a share from 0 to 1. */
export const afar = ({ sky: ramp }: Mood, share: number, ...art: Art[]): Art =>
  hazed(sample(ramp, 0.3) + `0${Math.round(share * 255).toString(16)}`.slice(-2), carved(art))

/** A round window about the origin, darkened so that a god stands out against it. */
export const oculus = (
  { glass: hue, stone, phase }: Phase,
  pattern: Glass['pattern'],
  radius: number,
): Art => [
  clip(oval(0, 0, radius), glass({ hue, pattern, focus: [0, 0] }, radius * 1.15, 4)),
  flat(oval(0, 0, radius), phase === FREED ? '#ffffff11' : '#0b071466'),
  solid(ring(radius + 44, radius), stone, {
    inside: [
      times(40, (joint) => put(line(`M0 ${-radius}v-50`, 3, '#0b071488'), 0, 0, 1, joint * 9)),
      line(oval(0, 0, radius + 6), 7, '#b8873f'),
    ],
  }),
]

export const blaze = (from: number, to: number, y: number, count: number, size: number): Art => [
  lit(glow((from + to) / 2, y - 40, (to - from) * 0.7, '#ff6a2e88', 240)),
  hazed('#6a141480', (random) =>
    times(count, (_, along) => {
      const scale = size * random(0.5, 1.2)
      return put(flame(), from + (to - from) * along + random(-20, 20), y - scale * 60, scale, random(-8, 8))
    }),
  ),
]

/** Mist, lit from below. */
export const depths = ({ light, sky: ramp }: Mood): Art => [
  wash(band(430, 760), clear(ramp[1]), `${ramp[1]}cc`, ramp[0]),
  flat(band(758, HEIGHT), ramp[0]),
  lit(glow(GOD[0], 600, 760, `${light}88`, 210)),
  fog(420, 720, `${light}66`),
]

const BRINK = points(
  '-20 470 800 470 850 492 930 500 900 528 960 552 860 574 820 600 640 606 560 630 300 622 -20 650',
)

/** What is left of the floor. */
export const ledge = ({ stone, light }: Mood): Art => [
  clip(
    polygon([...BRINK.slice(5), ...points('-20 1080 420 1080 560 900 740 820 800 700 900 650')]),
    put(masonry(560, stone), 0, 540),
    wash(band(540, 900), '#0b071466', NIGHT),
  ),
  clip(polygon(BRINK), pavement(FLOOR, stone), lit(glow(640, 520, 620, `${light}55`, 90))),
  line(polyline(BRINK.slice(1)), 3, `${light}88`),
  carved(rubble(stone, 6, [700, 468, 170, 24], 0.5), rubble(stone, 7, [-20, 466, 200, 30], 0.7)),
]

/** The light and dust over everything. */
export const air = ({ light, phase }: Phase): Art => [
  phase === FREED ? shafts([GOD[0], 120], 170, 265, 1500, `${light}30`) : [],
  strewn(mote(light), 34, [60, 70, 1800, 560], 0.1),
  phase === FREED ? vignette(700, '#141030e0') : vignette(620),
]
