// How light, and small things in numbers, move.
import { between, GONE, moved, type Point, type Pose, scatter, times } from '../gods/pieces'
import { type Site, word } from './recipe'
import { END, HIT, LEAVE } from './timing'

const FLECKS = { size: 0.2, count: 7 }

const around = (at: Point, share: number, radius: number, flatness = 0.8): Point =>
  moved(at, Math.sin(share * 2 * Math.PI) * radius, -Math.cos(share * 2 * Math.PI) * radius * flatness)

/** No two flecks are quite the same size, or turn the same way. */
const scaleOf = ({ index }: Site): number => 0.75 + scatter(index + 4) * 0.5
const turnOf = ({ index, spin }: Site): number => (scatter(index) - 0.5) * 2 * spin

/** Thrown out by the hit. */
export const burst = word({ ...FLECKS, spin: 160 }, (site) => {
  const { at, reach, share, index } = site
  const out = around(at, share + 0.07, reach * (0.7 + scatter(index) * 0.45))
  const [scale, turn] = [scaleOf(site), turnOf(site)]
  return [
    [HIT, at, { scale: 0.3, easing: 'cubic-bezier(0.1, 0.7, 0.4, 1)' }],
    [HIT + 340, out, { scale, turn, easing: 'ease-in' }],
    [HIT + 580, moved(out, 0, reach * 0.25), { ...GONE, scale, turn: turn * 1.4 }],
  ]
})

/** Drawn in from all round. */
export const gather = word({ ...FLECKS, reach: 0.85, gap: 25 }, (site) => {
  const { at, reach, share } = site
  const scale = scaleOf(site)
  return [
    [0, around(at, share, reach), { ...GONE, scale, turn: turnOf(site) }],
    [140, around(at, share + 0.03, reach * 0.9), { scale, turn: turnOf(site), easing: 'ease-in' }],
    [420, around(at, share + 0.1, reach * 0.15), { scale: scale * 0.7 }],
    [480, at, { ...GONE, scale: 0.3 }],
  ]
})

/** Falls over the width of its place, or with a negative reach rises. */
export const rain = word({ ...FLECKS, count: 9, gap: 35, reach: 0.9 }, (site) => {
  const { at, reach, span, index } = site
  const across = (scatter(index) - 0.5) * span
  const [scale, turn] = [scaleOf(site), turnOf({ ...site, index: index * 3 })]
  return [
    [0, moved(at, across, -reach * 0.7), { ...GONE, scale }],
    [80, moved(at, across, -reach * 0.6), { scale, turn: turn * 0.2, easing: 'ease-in' }],
    [400, moved(at, across, reach * 0.25), { scale, turn }],
    [500, moved(at, across, reach * 0.45), { ...GONE, scale, turn: turn * 1.2 }],
  ]
})

export const lift: typeof rain = (shape, place, manner) =>
  rain(shape, place, { reach: -0.9, count: 7, gap: 50, up: 0.15, ...manner })

/** Circles its place on a tilted ring, larger on the near side. */
export const orbit = word({ ...FLECKS, count: 5, reach: 0.6, spin: 300 }, ({ at, reach, share, spin }) =>
  times(11, (step, along): Pose => {
    const turned = share + (along * spin) / 360
    const near = -Math.cos(turned * 2 * Math.PI)
    return [
      along * END,
      around(at, turned, reach * Math.min(1, 0.5 + along * 3), 0.45),
      { scale: 1 + near * 0.25, opacity: step === 0 || step === 10 ? 0 : 1 },
    ]
  }),
)

/** Goes over to its place in an arc, one after another. */
export const stream = word({ ...FLECKS, count: 6, gap: 55, reach: 0.35 }, (site) => {
  const { at, from, reach, index } = site
  const height = reach * (0.4 + scatter(index))
  return times(7, (step, along): Pose => [
    along * 480,
    moved(between(from, at, along), 0, -height * Math.sin(along * Math.PI)),
    {
      scale: scaleOf(site) * (0.6 + 0.5 * Math.sin(along * Math.PI)),
      turn: turnOf(site) * along,
      opacity: step === 0 ? 0 : step === 6 ? 0.4 : 1,
    },
  ])
})

/** Bounces away to either side. */
export const roll = word({ size: 0.36, count: 3, gap: 130, reach: 1.1 }, ({ at, reach, index }) => {
  const way = index % 2 ? -0.8 : 1 - index * 0.15
  const pose = (time: number, along: number, down: number, easing: string): Pose => [
    time,
    moved(at, way * reach * along, reach * down),
    { turn: way * along * 540, opacity: along === 1 ? 0 : 1, easing },
  ]
  return [
    pose(60, 0, 0, 'ease-out'),
    pose(220, 0.28, -0.4, 'ease-in'),
    pose(410, 0.6, 0.22, 'ease-out'),
    pose(520, 0.8, 0.05, 'ease-in'),
    pose(640, 1, 0.22, 'linear'),
  ]
})

/** Spreads from the hit, like sound. */
export const ripple = word({ size: 1.7, count: 2, gap: 170 }, ({ at }) => [
  [HIT, at, { scale: 0.15, easing: 'ease-out' }],
  [HIT + 260, at, { scale: 0.78, opacity: 0.8 }],
  [HIT + 460, at, { ...GONE, scale: 1 }],
])

/** The same, flat on the floor. */
export const quake = word({ size: 2, up: -0.42 }, ({ at }) => [
  [HIT, at, { scale: 0.2, tall: 0.22, easing: 'ease-out' }],
  [HIT + 260, at, { scale: 0.85, tall: 0.22 }],
  [HIT + 480, at, { ...GONE, tall: 0.22 }],
])

/** Light that swells behind the figures, once. */
export const shine = word({ size: 1.8, behind: true, spin: 20 }, ({ at, spin }) => [
  [0, at, { ...GONE, scale: 0.3, easing: 'ease-out' }],
  [HIT + 60, at, { scale: 0.9, turn: spin * 0.3 }],
  [LEAVE - 100, at, { opacity: 0.8, turn: spin * 0.7 }],
  [END, at, { ...GONE, scale: 1.1, turn: spin }],
])
