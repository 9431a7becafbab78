import { isUndecided, kindOf, type Match, puzzleVerdict } from '../../engine/duel'
import type { DuelProgress } from '../duel-progress'
import { honoured } from './honours'

function withGauntletMatch(progress: DuelProgress, match: Match): DuelProgress | null {
  const { gauntlet } = progress
  if (gauntlet?.stage.kind !== 'duel' || kindOf(match) !== 'gauntlet') return null
  if (gauntlet.stage.match.duel.seed !== match.duel.seed) return null
  return { ...progress, gauntlet: { ...gauntlet, stage: { kind: 'duel', match } } }
}

function scored({ match: before, record }: DuelProgress, match: Match): DuelProgress['record'] {
  const { duel, level, seat } = match
  if (!isUndecided(before) || duel.result === null || level === null || kindOf(match) !== 'computer')
    return record
  const column = duel.result.winner === seat ? 'wins' : 'losses'
  return { ...record, [level]: { ...record[level], [column]: record[level][column] + 1 } }
}

/** Notes what Continue should lead to. */
export function leftOff(progress: DuelProgress, inGauntlet: boolean): DuelProgress {
  const { place = {} } = progress
  return (place.inGauntlet ?? false) === inGauntlet
    ? progress
    : { ...progress, place: { ...place, inGauntlet } }
}

/** Puts a match that has moved on where its kind is kept, and counts it on the one step that decides it. */
export function withMove(progress: DuelProgress, match: Match): DuelProgress {
  const { duel, seat, level, puzzle } = match
  if (puzzle) return puzzleVerdict(duel) === 'solved' ? honoured(progress, 'puzzles', [puzzle.id]) : progress
  const bout = withGauntletMatch(progress, match)
  const kept = leftOff(bout ?? { ...progress, match, record: scored(progress, match) }, bout !== null)
  const { hero } = duel.players[seat]
  const isVowKept = level !== null && duel.result?.reason === 'vow' && duel.result.winner === seat
  return isVowKept && hero !== null ? honoured(kept, 'vows', [hero]) : kept
}
