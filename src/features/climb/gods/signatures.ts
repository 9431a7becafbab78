import { BLOW_TIMING } from '../../../ui/table/timing'
import { GATHERING_MS } from '../context/great-moves'
import {
  aim,
  between,
  distance,
  GONE,
  moved,
  PANES,
  type Piece,
  type Point,
  type Room,
  scatter,
  spray,
  times,
} from './pieces'
import { type GodId, STAGING } from './staging'

/** When the blow lands: the attack gathers, and then the god winds up. */
export const HIT = GATHERING_MS + (BLOW_TIMING.nudge + BLOW_TIMING.hitStop) * 1000

type Signature = (room: Room) => Piece[]

/** A black sun swells, and its one ray sweeps the floor up to the hero. */
const eclipse: Signature = ({ god, hero, unit }) => {
  const [sun, turn] = [between(god, hero, 0.36), aim(god, hero)]
  return [
    {
      sprite: 'ray',
      width: distance(sun, hero) + unit * 1.2,
      pivot: [100, 50],
      poses: [
        [380, sun, { turn: turn - 55, wide: 0.2, tall: 0.2 }],
        [470, sun, { turn: turn - 50, tall: 0.6, easing: 'ease-in' }],
        [HIT, sun, { turn, tall: 1.3 }],
        [HIT + 260, sun, { turn: turn + 2 }],
        [HIT + 480, sun, { ...GONE, turn: turn + 3, tall: 0.05 }],
      ],
    },
    {
      sprite: 'eclipse',
      width: unit * 0.95,
      poses: [
        [0, god, { scale: 0, easing: 'ease-out' }],
        [380, sun, { turn: 60 }],
        [HIT + 300, sun, { turn: 130, scale: 1.1, easing: 'ease-in' }],
        [HIT + 560, sun, { turn: 190, scale: 0 }],
      ],
    },
  ]
}

/** The scythe is drawn back, and mows the room. */
const reaping: Signature = ({ god, hero, unit, phase }) => {
  const over = (place: Point): Point => moved(place, unit * 0.5, -unit * 1.25)
  const start = over(moved(between(god, hero, 0.2), -unit * 0.5, 0))
  return [
    {
      sprite: phase === 0 ? 'scythe' : 'blighted-scythe',
      width: unit * 2,
      pivot: [74, 4],
      poses: [
        [0, start, { ...GONE, turn: -5 }],
        [120, start, { turn: -18, easing: 'ease-out' }],
        [430, moved(start, 0, unit * 0.2), { turn: -40, easing: 'cubic-bezier(0.6, 0, 0.9, 0.7)' }],
        [HIT, over(moved(hero, unit * 0.3, 0)), { turn: 4, easing: 'ease-out' }],
        [HIT + 420, over(moved(hero, -unit * 0.2, 0)), { ...GONE, turn: 45 }],
      ],
    },
    ...times(3, (index, along) =>
      spray(['wheat'], between(god, hero, 0.25 + along * 0.5), unit * 0.6, 560 + index * 50, 4),
    ).flat(),
  ]
}

/** Its jaws cross the room without it, gape over the hero, and shut. */
const bite: Signature = ({ god, hero, unit }) =>
  [1, -1].map((tall) => {
    // On a phone the hero stands near the edge.
    const width = Math.min(unit * 1.35, hero[0] * 2.6)
    const open = (place: Point, gape: number): Point => moved(place, 0, -tall * gape * width)
    return {
      sprite: 'jaw',
      width,
      poses: [
        [0, open(between(god, hero, 0.15), 0.02), { ...GONE, tall, scale: 0.3, easing: 'ease-out' }],
        [200, open(between(god, hero, 0.3), 0.12), { tall, scale: 0.55, easing: 'ease-in-out' }],
        [HIT - 110, open(hero, 0.39), { tall, scale: 1.1, easing: 'ease-in' }],
        [HIT, open(hero, 0.05), { tall, easing: 'ease-out' }],
        [HIT + 260, open(hero, 0.08), { tall, easing: 'ease-in' }],
        [HIT + 480, open(hero, 0.3), { ...GONE, tall }],
      ],
    }
  })

/** Burning swords come down one after another, and fence the hero out. */
const palisade: Signature = ({ god, hero, unit }) =>
  times(6, (index, along) => {
    const first: Point = [Math.max(god[0] - unit * 0.6, hero[0] + unit * 1.3), hero[1]]
    const foot = moved(between(first, hero, along), 0, unit * 0.3)
    const [time, turn] = [HIT - (5 - index) * 100, (scatter(index) - 0.5) * 12]
    return {
      sprite: 'sword',
      width: unit * (index === 5 ? 0.56 : 0.42),
      pivot: [50, 94],
      poses: [
        [time - 180, [foot[0], 0], { turn, easing: 'ease-in' }],
        [time, foot, { turn }],
        [HIT + 320, foot, { turn }],
        [HIT + 560, foot, { ...GONE, turn }],
      ],
    }
  })

/** Three waves stand up, and run out past the hero. */
const breakers: Signature = ({ god, hero, width, unit }) =>
  times(3, (index) => {
    const [late, floor] = [index * 110, hero[1] + unit * (0.85 + index * 0.04)]
    const start: Point = [Math.max(god[0], width * 0.85), floor]
    return {
      sprite: 'wave',
      width: unit * (1.15 - index * 0.2),
      pivot: [50, 96],
      poses: [
        [late, start, { ...GONE, tall: 0.1, easing: 'ease-out' }],
        [late + 300, start, { turn: 5, easing: 'ease-in' }],
        [late + HIT, [hero[0] + unit * 0.2, floor], { turn: -6, wide: 1.2 }],
        [late + HIT + 320, [hero[0] - unit, floor], { ...GONE, turn: -20, wide: 1.5, tall: 0.6 }],
      ],
    }
  })

/** The hour is struck three times, and each stroke grows as it crosses the room. */
const toll: Signature = ({ god, hero, unit }) =>
  times(3, (index) => {
    const [late, turn] = [index * 130, aim(god, hero)]
    return {
      sprite: 'peal',
      width: unit * (0.8 - index * 0.12),
      poses: [
        [late, god, { ...GONE, turn, scale: 0.3, easing: 'ease-out' }],
        [late + 260, between(god, hero, 0.3), { turn, scale: 0.65, easing: 'ease-in' }],
        [late + HIT, hero, { turn }],
        [late + HIT + 260, between(god, hero, 1.4), { ...GONE, turn, scale: 1.2 }],
      ],
    }
  })

/** Eyes open all over the room, and all look at once. */
const verdict: Signature = ({ hero, width, unit }) =>
  times(5, (index, along): Piece[] => {
    const place: Point = [
      width * (0.9 - along * 0.76),
      index % 2 ? hero[1] + unit * 0.98 : Math.max(unit * 0.36, hero[1] - unit * 0.8),
    ]
    const [time, turn] = [index * 70, aim(place, hero)]
    const tall = (unit * 0.8) / distance(place, hero)
    return [
      {
        sprite: 'ray',
        width: distance(place, hero) * 1.12,
        pivot: [100, 50],
        poses: [
          [HIT - 130, place, { turn, wide: 0, tall, easing: 'ease-in' }],
          [HIT, place, { turn, tall }],
          [HIT + 220, place, { turn, tall }],
          [HIT + 400, place, { ...GONE, turn, tall: 0 }],
        ],
      },
      {
        sprite: 'eye',
        width: unit * 0.52,
        poses: [
          [time, place, { tall: 0, easing: 'ease-out' }],
          [time + 200, place],
          [HIT + 380, place, { scale: 1.15 }],
          [HIT + 540, place, { tall: 0 }],
        ],
      },
    ]
  }).flat()

/** A decree unrolls as far as the hero, and is sealed there. */
const decree: Signature = ({ god, hero, unit }) => {
  const [turn, from] = [aim(god, hero), between(god, hero, -0.15)]
  const length = distance(from, hero) + unit * 0.6
  const tall = (unit * 2.8) / length
  return [
    {
      sprite: 'decree',
      width: length,
      pivot: [100, 50],
      poses: [
        [0, from, { turn, wide: 0, tall, easing: 'ease-out' }],
        [460, from, { turn, tall }],
        [HIT + 340, from, { turn, tall }],
        [HIT + 560, from, { ...GONE, turn, tall }],
      ],
    },
    {
      sprite: 'seal',
      width: unit * 0.75,
      poses: [
        [260, god, { scale: 0, turn: 90, easing: 'ease-out' }],
        [540, moved(hero, unit * 0.4, -unit * 0.2), { scale: 1.7, turn: 24, easing: 'ease-in' }],
        [HIT, hero, { scale: 0.92 }],
        [HIT + 240, hero],
        [HIT + 480, hero, GONE],
      ],
    },
  ]
}

/** A crescent is thrown, and comes back with the hero's coin behind it. */
const collection: Signature = ({ god, hero, unit }) => [
  {
    sprite: 'crescent',
    width: unit,
    poses: [
      [0, god, { scale: 0, easing: 'ease-out' }],
      [300, moved(god, unit * 0.4, -unit * 0.1), { turn: 90, easing: 'ease-in' }],
      [540, moved(between(god, hero, 0.5), unit * 0.1, unit * 0.35), { turn: -240, scale: 1.2 }],
      [HIT, hero, { turn: -560, scale: 1.2, easing: 'ease-in-out' }],
      [HIT + 560, god, { ...GONE, turn: -1200, scale: 0.5 }],
    ],
  },
  ...times(12, (index): Piece => {
    const time = HIT + index * 28
    return {
      sprite: 'coin',
      width: unit * 0.16,
      poses: [
        [time, hero, { scale: 0.4 }],
        [time + 260, moved(between(god, hero, 0.55), 0, (scatter(index) - 0.7) * unit * 0.7), { wide: -1 }],
        [time + 520, god, { opacity: 0.4, scale: 0.6 }],
      ],
    }
  }),
]

/** The great halo is let fall, and rolls over the hero. */
const letSlip: Signature = ({ god, hero, unit }) => {
  const landing = moved(between(god, hero, 0.15), unit * 0.3, 0)
  return [
    {
      sprite: 'halo',
      width: unit * 1.6,
      poses: [
        [0, moved(god, 0, -unit * 0.5), { ...GONE, tall: 0.3, easing: 'ease-out' }],
        [200, moved(god, 0, -unit * 0.4), { tall: 0.4, turn: -14, easing: 'ease-in' }],
        [400, landing, { turn: -50 }],
        [HIT, moved(hero, unit * 0.2, -unit * 0.2), { turn: -260 }],
        [HIT + 380, moved(hero, -unit * 1.7, 0), { opacity: 0.6, turn: -480 }],
      ],
    },
    ...spray(PANES, moved(landing, 0, unit * 0.7), unit * 0.7, 400, 7),
  ]
}

const SIGNATURES: Readonly<Record<GodId, Signature>> = {
  'hollow-sun': eclipse,
  'harvest-widow': reaping,
  'old-serpent': bite,
  unrelieved: palisade,
  'tide-mother': breakers,
  'silent-bell': toll,
  unblinking: verdict,
  'empty-throne': decree,
  'borrowed-moon': collection,
  'the-bearer': letSlip,
}

export function signatureOf(god: GodId, room: Room): Piece[] {
  return [...SIGNATURES[god](room), ...spray([STAGING[god].fleck], room.hero, room.unit * 0.7, HIT, 8)]
}
