import type { DuelCatalogue, Puzzle } from '../../../engine/duel'
import { pickOne } from '../../../engine/shared/pick'
import { rollsOf } from '../../../engine/shared/stream'

/** The same for everyone on one UTC date, given as YYYY-MM-DD. */
export function dailyPuzzle(catalogue: DuelCatalogue, date: string): Puzzle {
  return { ...pickOne(rollsOf(date, 'daily puzzle'), catalogue.puzzles), id: `daily-${date}` }
}
