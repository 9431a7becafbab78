import { type DuelCommand, type Puzzle, puzzleVerdict, startPuzzle } from '../../src/engine/duel'
import { catalogue, Table } from './duel'

/** Gives the commands to the engine, and ends the turn if they finish with an attack that settles nothing. */
export function verdictOf(puzzle: Puzzle, line: readonly DuelCommand[]): ReturnType<typeof puzzleVerdict> {
  const game = new Table(startPuzzle(catalogue, puzzle))
  for (const command of line) game.give(command)
  if (game.duel.result === null && game.duel.phase === 'end') game.give({ type: 'end', side: 0 })
  return puzzleVerdict(game.duel)
}
