import {
  type DuelCatalogue,
  type DuelCommand,
  HERO_HEALTH,
  type Puzzle,
  startPuzzle,
} from '../../../engine/duel'
import { between, pickOne } from '../../../engine/shared/pick'
import { type Roll, rollsOf } from '../../../engine/shared/stream'
import { wordsForDaily } from '../../../text/duel/daily-puzzle'
import type { Thought } from '../look-ahead'
import { solve } from '../solve'
import { dealPosition } from './deal'
import { greedySolves, isThreatened, leftAlone } from './trials'

/** Commands tried for one day, and for one position. A count, not a time, so that every device finds the same. */
const DAY_NODES = 60_000
const POSITION_NODES = 6_000
const DEAL_NODES = 50

const LEAST_PLAYS = 3
const MOST_WINS = 2
/** Positions for each one that wins. */
const LEAST_ODDS = 50
const LEAST_HEALTH = 4

/** The fewest plays and the least odds for each grade above easy, hardest first. */
const GRADES = [
  ['very-hard', 5, 900],
  ['hard', 4, 250],
  ['middling', LEAST_PLAYS, 75],
] as const

interface Find {
  readonly puzzle: Puzzle
  /** Those of the shortest way to win. */
  readonly plays: readonly DuelCommand[]
  readonly odds: number
}

const withRivalAt = (puzzle: Puzzle, hp: number): Puzzle => ({ ...puzzle, rival: { ...puzzle.rival, hp } })

/** Leaves the player no more health than the rival's next attack would take. Null if that is too little. */
function endangered(catalogue: DuelCatalogue, roll: Roll, dealt: Puzzle): Puzzle | null {
  // The draw that begins the player's next turn takes 1 more, which is no part of the threat.
  const threat = HERO_HEALTH - leftAlone(catalogue, dealt).players[0].hp - 1
  if (threat < LEAST_HEALTH) return null
  return { ...dealt, own: { ...dealt.own, hp: between(roll, Math.max(LEAST_HEALTH, threat - 3), threat) } }
}

/** Gives the rival exactly as much health as the turn can take. Null unless few ways take it, and none is short. */
function fitted(thought: Thought, dealt: Puzzle): Puzzle | null {
  const plenty = 2 * HERO_HEALTH
  let most = 0
  let lengths: number[] = []
  const { exhaustive, nodes } = solve(
    thought.catalogue,
    startPuzzle(thought.catalogue, withRivalAt(dealt, plenty)),
    {
      budget: POSITION_NODES,
      countAll: true,
      onEnding: ({ players, result }, plays) => {
        const damage = plenty - players[1].hp
        if (result !== null || damage < most) return
        lengths = damage > most ? [plays.length] : [...lengths, plays.length].slice(0, MOST_WINS + 1)
        most = damage
      },
    },
  )
  thought.nodes += nodes
  const isNarrow = lengths.length <= MOST_WINS && Math.min(...lengths) >= LEAST_PLAYS
  return exhaustive && isNarrow && most >= LEAST_HEALTH && most <= HERO_HEALTH
    ? withRivalAt(dealt, most)
    : null
}

/** Searches the position as it will be played, since a hero that can fall may fall in ways not yet seen. */
function proved(thought: Thought, puzzle: Puzzle): Find | null {
  const { catalogue } = thought
  if (!isThreatened(catalogue, puzzle) || greedySolves(catalogue, puzzle)) return null
  const { line, exhaustive, positions, wins, nodes } = solve(catalogue, startPuzzle(catalogue, puzzle), {
    budget: POSITION_NODES,
    countAll: true,
  })
  thought.nodes += nodes
  const plays = line?.filter(({ type }) => type !== 'attack') ?? []
  if (!exhaustive || plays.length < LEAST_PLAYS || wins > MOST_WINS) return null
  return positions >= LEAST_ODDS * wins ? { puzzle, plays, odds: positions / wins } : null
}

/** A longer line comes first, since it leaves fewer cards idle. */
const isBetter = (find: Find, than: Find): boolean =>
  (find.plays.length - than.plays.length || find.odds - than.odds) > 0

/** The same for everyone on one UTC date, given as YYYY-MM-DD. */
export function dailyPuzzle(catalogue: DuelCatalogue, date: string): Puzzle {
  const id = `daily-${date}`
  const roll = rollsOf(date, 'daily puzzle')
  const thought: Thought = { catalogue, nodes: 0 }
  let best: Find | null = null
  // Dealing counts too, so that the search ends even if no deal is worth solving.
  for (; thought.nodes < DAY_NODES; thought.nodes += DEAL_NODES) {
    const dealt = endangered(catalogue, roll, dealPosition(catalogue, roll, id))
    const puzzle = dealt && fitted(thought, dealt)
    const find = puzzle && proved(thought, puzzle)
    if (find && (best === null || isBetter(find, best))) best = find
  }
  if (best === null) {
    const standIns = catalogue.puzzles.filter(({ grade }) => grade === 'hard')
    return { ...pickOne(roll, standIns), id }
  }
  const { puzzle, plays, odds } = best
  const grade = GRADES.find(([, length, least]) => plays.length >= length && odds >= least)?.[0] ?? 'easy'
  return { ...puzzle, grade, ...wordsForDaily(catalogue, roll, puzzle, plays) }
}
