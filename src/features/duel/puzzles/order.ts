import { type DuelCatalogue, type Puzzle, PUZZLE_GRADES } from '../../../engine/duel'

/** As they are listed: the easiest first. */
export function puzzlesInOrder({ puzzles }: DuelCatalogue): Puzzle[] {
  return PUZZLE_GRADES.flatMap((grade) => puzzles.filter((puzzle) => puzzle.grade === grade))
}

/** None follows the last, or a day's puzzle. */
export function puzzleAfter(catalogue: DuelCatalogue, puzzle: Puzzle | undefined): Puzzle | undefined {
  const listed = puzzlesInOrder(catalogue)
  const place = listed.findIndex(({ id }) => id === puzzle?.id)
  return place === -1 ? undefined : listed[place + 1]
}
