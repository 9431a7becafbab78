import { type DuelCatalogue, kindOf, type Match, type Side, SIDES } from '../../../engine/duel'
import type { DuelFindingKind } from '../../../text/duel/findings'
import { progressThrough, type ReviewProgress } from '../../shared/progress'
import type { DuelBot } from '../bot'
import { expert } from '../expert'
import { estimateAt } from './estimates'
import type { DuelFinding } from './finding'
import { type Fork, forksIn, type ReviewedStep } from './forks'
import { missedWin, wayOut } from './sure'

/** For each side. A review is of use only while it is short. */
const MOST: Readonly<Record<DuelFindingKind, number>> = {
  'missed-win': 2,
  'way-out': 1,
  'doubtful-turn': 2,
  'beat-the-bot': 1,
}

export interface ReviewedDuel {
  readonly steps: readonly ReviewedStep[]
  /** Whose turns are judged. */
  readonly sides: readonly Side[]
}

type MatchStep = Omit<ReviewedStep, 'before' | 'after'> & { readonly before: Match; readonly after: Match }

/** What there is to review in a recording: the player's turns, or between two players all of them. */
export function reviewedIn({
  first,
  steps,
}: {
  readonly first: Match
  readonly steps: readonly MatchStep[]
}): ReviewedDuel {
  return {
    steps: steps.map((step) => ({ ...step, before: step.before.duel, after: step.after.duel })),
    sides: kindOf(first) === 'two-players' ? SIDES : [first.seat],
  }
}

/** The most that can be said of one turn, if anything can. What is sure comes before any estimate. */
function reviewTurn(forks: readonly Fork[], bot: DuelBot): DuelFinding | null {
  for (const judge of [missedWin, wayOut, estimateAt])
    for (const fork of forks) {
      const finding = judge(fork, bot)
      if (finding) return finding
    }
  return null
}

function fewOf(all: readonly DuelFinding[]): DuelFinding[] {
  const kept: DuelFinding[] = []
  for (const finding of all.toSorted((a, b) => b.weight - a.weight || a.at - b.at)) {
    const alike = kept.filter(({ kind, side }) => kind === finding.kind && side === finding.side)
    if (alike.length < MOST[finding.kind]) kept.push(finding)
  }
  return kept.sort((a, b) => a.at - b.at)
}

/** Goes over a duel from its end, where the most is at stake, and yields after each turn. */
export function reviewDuel(
  catalogue: DuelCatalogue,
  { steps, sides }: ReviewedDuel,
  bot: DuelBot = expert,
): Generator<ReviewProgress<DuelFinding>> {
  const turns = new Set(steps.flatMap(({ before }) => (sides.includes(before.active) ? before.turn : [])))
  const tasks = [...turns].reverse().map((turn) => () => reviewTurn(forksIn(catalogue, steps, turn), bot))
  return progressThrough(tasks, fewOf)
}

export function duelFindingsIn(
  catalogue: DuelCatalogue,
  duel: ReviewedDuel,
  bot?: DuelBot,
): readonly DuelFinding[] {
  return [...reviewDuel(catalogue, duel, bot)].at(-1)?.findings ?? []
}
