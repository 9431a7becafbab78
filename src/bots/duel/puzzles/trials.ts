import { type Duel, type DuelCatalogue, type Puzzle, startPuzzle, viewOf } from '../../../engine/duel'
import { chooseDuelCommand } from '../bot'
import { greedy } from '../greedy'
import { after, afterTurn, type Thought } from '../look-ahead'

export function greedySolves(catalogue: DuelCatalogue, puzzle: Puzzle): boolean {
  const thought: Thought = { catalogue, nodes: 0 }
  for (let duel = startPuzzle(catalogue, puzzle); ;) {
    const command = chooseDuelCommand(catalogue, viewOf(duel, 0), greedy)
    if (command === null) return duel.result?.winner === 0
    duel = after(thought, duel, command)
  }
}

/** What comes of it if the player only ends the turn, and then the rival does too, as far as the player's next draw. */
export function leftAlone(catalogue: DuelCatalogue, puzzle: Puzzle): Duel {
  const thought: Thought = { catalogue, nodes: 0 }
  const passed = afterTurn(thought, startPuzzle(catalogue, puzzle))
  return afterTurn(thought, passed)
}

/** Whether what is on the table would then win for the rival. */
export function isThreatened(catalogue: DuelCatalogue, puzzle: Puzzle): boolean {
  const { result } = leftAlone(catalogue, puzzle)
  return result?.winner === 1 && result.reason !== 'fatigue'
}
