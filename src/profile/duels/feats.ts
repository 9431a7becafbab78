import type { DuelCatalogue, DuelFeat, DuelMeasure } from '../../engine/duel'
import type { DuelProgress } from '../duel-progress'
import { dailyPuzzleId, honoured, NO_HONOURS } from './honours'

/** Where a player stands with each of the Duel's feats. */

export interface DuelStanding {
  readonly feat: DuelFeat
  readonly done: number
  readonly needed: number
  readonly earned: boolean
}

/** How many the player has, and how many there are to have. */
type Count = readonly [done: number, all: number]

function countsOf(catalogue: DuelCatalogue, progress: DuelProgress): Readonly<Record<DuelMeasure, Count>> {
  const { honours = NO_HONOURS, gauntlets = [], gauntlet, record } = progress
  const among = (things: readonly { readonly id: string }[], ids: readonly (string | null)[]): Count => [
    things.filter(({ id }) => ids.includes(id)).length,
    things.length,
  ]
  const won = gauntlets.filter(({ result }) => result === 'won')
  const bouts = [...gauntlets, ...(gauntlet ? [gauntlet] : [])].flatMap((each) => each.bouts)
  const lessons = catalogue.puzzles.filter(({ grade }) => grade === 'lesson')
  const champions = won.map(({ hero }) => hero)
  const beaten = bouts.flatMap((bout) => (bout.won ? bout.rival : []))
  return {
    lessons: among(lessons, honours.puzzles),
    puzzles: among(catalogue.puzzles, honours.puzzles),
    'daily-puzzles': [honours.puzzles.filter((id) => id.startsWith(dailyPuzzleId(''))).length, 1],
    gauntlets: [won.length, 1],
    'flawless-gauntlets': [won.filter((each) => each.bouts.every((bout) => bout.won)).length, 1],
    heroes: among(catalogue.heroes, champions),
    rivals: among(catalogue.rivals, beaten),
    vows: among(catalogue.heroes, honours.vows),
    'expert-wins': [record.expert.wins, 1],
  }
}

/** A feat is earned as soon as the counts reach it, so merged saves need no second look. */
export function duelStandings(catalogue: DuelCatalogue, progress: DuelProgress): DuelStanding[] {
  const counts = countsOf(catalogue, progress)
  return (catalogue.feats ?? []).map((feat) => {
    const [done, all] = counts[feat.of]
    const needed = feat.least ?? all
    const earned = done >= needed || (progress.honours?.feats.includes(feat.id) ?? false)
    return { feat, done: earned ? needed : done, needed, earned }
  })
}

export function duelFeatsEarned(catalogue: DuelCatalogue, progress: DuelProgress): DuelFeat[] {
  return duelStandings(catalogue, progress).flatMap(({ feat, earned }) => (earned ? [feat] : []))
}

/** Writes down what the counts have earned, so that it stays earned if a later version asks for more. */
export function withDuelFeatsKept(catalogue: DuelCatalogue, progress: DuelProgress): DuelProgress {
  const earned = duelFeatsEarned(catalogue, progress).map(({ id }) => id)
  return honoured(progress, 'feats', earned)
}
