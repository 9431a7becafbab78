import { CLIMB } from './climb'
import { DUEL } from './duel'
import { DUEL_TABLE } from './duel-table'
import { GOALS } from './goals'
import type { Leg } from './leg'
import { MENUS } from './menus'
import { MISHAPS } from './mishaps'
import { REPLAYS } from './replays'
import { ROOMS } from './rooms'
import { RULES } from './rules'

export { walk, type Leg } from './leg'
export { STAGED_ERROR } from './mishaps'

/** Every screen and dialog of both modes, each reached from a prepared save. */
export const TOUR: readonly Leg[] = [
  ...CLIMB,
  ...RULES,
  ...ROOMS,
  ...DUEL,
  ...DUEL_TABLE,
  ...MENUS,
  ...REPLAYS,
  ...GOALS,
  ...MISHAPS,
]
