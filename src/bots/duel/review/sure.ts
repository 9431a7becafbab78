import { rivalOf } from '../../../engine/duel'
import { tellMissedWin, tellWayOut } from '../../../text/duel/findings'
import { plansBy } from '../expert'
import { type Chances, chancesOf } from '../expert/chances'
import { afterTurn, type Thought } from '../look-ahead'
import { solve } from '../solve'
import type { DuelFinding } from './finding'
import type { Fork } from './forks'
import { type Course, endTurn, isPlay, lineOf, playOut } from './lines'

// What can be proven. Each line is found on the duel as it was seen, and then played on the real one.

/** The commands that one search may try. */
const BUDGET = 20_000
const BEAM = 24

export function missedWin({ catalogue, at, view, seen, prove, played, winner }: Fork): DuelFinding | null {
  const { side, turn } = view
  if (played.end.result?.winner === side) return null
  const { line } = solve(catalogue, seen, { budget: BUDGET })
  const win = line && prove(line.filter(isPlay))
  if (win?.end.result?.winner !== side) return null
  return {
    kind: 'missed-win',
    side,
    turn,
    at,
    text: tellMissedWin(catalogue, win, played, winner),
    estimate: false,
    played: lineOf(catalogue, played),
    other: lineOf(catalogue, win),
    // The first that was missed is the turning point.
    weight: -at,
  }
}

/** A turn that lost to what lay on the table, when another line would not have. */
export function wayOut({ catalogue, at, view, seen, prove, played, fatal }: Fork): DuelFinding | null {
  if (!fatal) return null
  const { side, turn } = view
  const rival = rivalOf(side)
  const answer = playOut(catalogue, played.end, endTurn(rival))
  const threat: Course = {
    ...played,
    steps: [...played.steps, ...answer],
    end: answer.at(-1)?.after ?? played.end,
  }
  if (threat.end.result?.winner !== rival) return null

  const thought: Thought = { catalogue, nodes: 0 }
  // Any line that holds outranks all that do not.
  const holding: Chances = (_, ended) =>
    chancesOf(catalogue, ended, side) - (afterTurn(thought, ended).result?.winner === rival ? 2 : 0)
  const [plan] = plansBy(holding, thought, seen, BEAM, BUDGET)
  const way = plan && prove(plan.plays, endTurn(rival))
  if (!way || way.end.result?.winner === rival || (way.end.result === null && way.end.turn < turn + 2))
    return null
  return {
    kind: 'way-out',
    side,
    turn,
    at,
    text: tellWayOut(way, played, answer.length === 0),
    estimate: false,
    played: lineOf(catalogue, threat),
    other: lineOf(catalogue, way),
    weight: 0,
  }
}
