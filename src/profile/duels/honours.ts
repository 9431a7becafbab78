import type { DuelProgress, Honours } from '../duel-progress'

export const NO_HONOURS: Honours = { puzzles: [], vows: [], feats: [] }

export const dailyPuzzleId = (date: string): string => `daily-${date}`

export function hasSolved({ honours = NO_HONOURS }: DuelProgress, puzzle: string): boolean {
  return honours.puzzles.includes(puzzle)
}

/** Gives back the same progress if it has them all already. */
export function honoured(progress: DuelProgress, list: keyof Honours, ids: readonly string[]): DuelProgress {
  const { honours = NO_HONOURS } = progress
  const added = ids.filter((id) => !honours[list].includes(id))
  return added.length === 0
    ? progress
    : { ...progress, honours: { ...honours, [list]: [...honours[list], ...added] } }
}
