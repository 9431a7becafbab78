import { glory, GONE, moved, type Piece, rain, type Room, spray, times } from './pieces'
import { type GodId, STAGING } from './staging'

/** The room comes out of the dark, then the god comes, and then the herald gives its name. */
export const ENTRANCE = { room: 1500, sets: 350, arrives: 1150, settles: 1450 } as const

const ARRIVED = (ENTRANCE.arrives - ENTRANCE.sets) / (ENTRANCE.settles - ENTRANCE.sets)

/** From that place to a little beyond its own, and back. */
const entry = (from: string, beyond: string, easing: string): Keyframe[] => [
  { transform: from, opacity: 0, easing },
  { opacity: 1, offset: 0.15 },
  { transform: beyond, offset: ARRIVED, easing: 'ease-in-out' },
  { transform: 'none', opacity: 1 },
]

export const ENTRIES = {
  rises: entry('translateY(70%)', 'translateY(-4%)', 'ease-out'),
  descends: entry('translateY(-85%)', 'translateY(4%)', 'cubic-bezier(0.5, 0.2, 0.9, 0.6)'),
  looms: entry(
    'translateY(-30%) scale(0.35)',
    'translateY(2%) scale(1.07)',
    'cubic-bezier(0.6, 0.1, 0.6, 1)',
  ),
}

type Omen = (room: Room) => Piece[]

const SIDES = [-1, 1]

/** It rises behind a black sun, which shrinks from its face. */
const daybreak: Omen = ({ god, unit }) => [
  {
    sprite: 'eclipse',
    width: unit * 1.3,
    poses: [
      [0, god, { ...GONE, scale: 0.8, easing: 'ease-out' }],
      [400, god, { turn: 20 }],
      [ENTRANCE.arrives - 200, god, { turn: 50, scale: 1.1, easing: 'ease-in' }],
      [ENTRANCE.arrives + 60, god, { turn: 140, scale: 0 }],
    ],
  },
]

/** The sea stands up, and parts. */
const parting: Omen = ({ god, unit }) =>
  SIDES.map((side) => {
    const at = (out: number): readonly [number, number] => moved(god, side * out * unit, unit * 0.9)
    return {
      sprite: 'wave',
      width: unit * 1.05,
      pivot: [50, 96],
      poses: [
        [100, at(0.2), { ...GONE, wide: -side, tall: 0.2, easing: 'ease-out' }],
        [600, at(0.35), { wide: -side, easing: 'ease-in' }],
        [ENTRANCE.arrives, at(1), { wide: -side, turn: side * 8 }],
        [ENTRANCE.settles, at(1.5), { ...GONE, wide: -side * 1.3, tall: 0.5, turn: side * 20 }],
      ],
    }
  })

/** It sounds once, as its chain goes taut. */
const firstStroke: Omen = ({ god, unit }) =>
  SIDES.map((side) => ({
    sprite: 'peal',
    width: unit * 0.6,
    poses: [
      [ENTRANCE.arrives, moved(god, side * unit * 0.6, 0), { wide: -side, scale: 0.7, easing: 'ease-out' }],
      [ENTRANCE.arrives + 450, moved(god, side * unit * 1.5, 0), { wide: -side, scale: 1.2 }],
      [ENTRANCE.arrives + 750, moved(god, side * unit * 1.8, 0), { ...GONE, wide: -side, scale: 1.3 }],
    ],
  }))

/** Lesser eyes open first, and shut for the great one. */
const watchers: Omen = ({ god, unit }) =>
  times(6, (index) => {
    const angle = (index * Math.PI) / 3
    const place = moved(god, Math.cos(angle) * unit * 0.8, Math.sin(angle) * unit * 0.48)
    return {
      sprite: 'eye',
      width: unit * 0.4,
      poses: [
        [index * 90, place, { tall: 0, easing: 'ease-out' }],
        [index * 90 + 180, place],
        [ENTRANCE.arrives - 160, place],
        [ENTRANCE.arrives, place, { tall: 0 }],
      ],
    }
  })

/** Two swords bar the gate, and are drawn aside. */
const challenge: Omen = ({ god, unit }) =>
  SIDES.map((side) => ({
    sprite: 'sword',
    width: unit * 0.6,
    poses: [
      [0, moved(god, side * unit, -unit), { ...GONE, turn: side * 42, easing: 'ease-in' }],
      [300, god, { turn: side * 42 }],
      [ENTRANCE.arrives - 250, god, { turn: side * 40, easing: 'ease-in' }],
      [ENTRANCE.arrives + 100, moved(god, side * unit * 1.3, 0), { ...GONE, turn: 0 }],
    ],
  }))

/** What goes before a god. For the others, it rains whatever fills their air. */
const OMENS: Readonly<Partial<Record<GodId, Omen>>> = {
  'hollow-sun': daybreak,
  'tide-mother': parting,
  'silent-bell': firstStroke,
  unblinking: watchers,
  unrelieved: challenge,
}

export function entranceOf(god: GodId, room: Room): Piece[] {
  const { fleck } = STAGING[god]
  return [
    ...(OMENS[god]?.(room) ?? rain([fleck], room, 18)),
    glory(room.god, room.unit * 3.8, ENTRANCE.arrives - 100),
    ...spray([fleck], room.god, room.unit * 1.7, ENTRANCE.arrives, 14),
  ]
}
