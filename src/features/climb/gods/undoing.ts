// How a god is undone: by a phase, and at the last.
import { LAST_BLOW_MS } from '../battle/beats'
import { glory, GONE, moved, PANES, type Piece, rain, type Room, scatter, spray, times } from './pieces'
import { type GodId, STAGING } from './staging'

export const phaseChangeOf = (god: GodId, room: Room): Piece[] => [
  glory(room.god, room.unit * 4, 0),
  ...spray(PANES, room.god, room.unit * 1.6, 80, 9),
  ...rain([STAGING[god].fleck], room, 12),
]

/** The last blow is held, and the god falls for 400 ms. Arena.css then takes its figure away, and brings the morning. */
const BREAKS = LAST_BLOW_MS + 400
/** Longer than the table stays. */
const WINDOW_STANDS = 5000

/** Light cracks it open as it falls. It breaks like glass, and its window stands where it did. */
export function releaseOf(god: GodId, { god: heart, unit }: Room): Piece[] {
  const sill = moved(heart, 0, unit * 0.1)
  const cracks = times(7, (index): Piece => {
    const [time, turn] = [index * 100, index * 137 + 20]
    return {
      sprite: 'ray',
      width: unit * (1.5 + scatter(index) * 0.6),
      pivot: [100, 50],
      poses: [
        [time, heart, { turn, wide: 0.1, tall: 0.1, easing: 'ease-out' }],
        [time + 110, heart, { turn, tall: 0.3 }],
        [BREAKS, heart, { turn: turn + 6, tall: 0.55 }],
        [BREAKS + 160, heart, { ...GONE, turn: turn + 8, wide: 1.3, tall: 0.1 }],
      ],
    }
  })
  return [
    glory(heart, unit * 4.4, BREAKS - 150),
    ...cracks,
    {
      sprite: god,
      width: unit * 0.95,
      poses: [
        [BREAKS, sill, { ...GONE, scale: 0.6, easing: 'ease-out' }],
        [BREAKS + 120, sill, { scale: 0.94, easing: 'ease-out' }],
        [BREAKS + 900, sill],
        [WINDOW_STANDS, sill],
      ],
    },
    ...spray(PANES, heart, unit * 2.1, BREAKS, 21),
  ]
}
