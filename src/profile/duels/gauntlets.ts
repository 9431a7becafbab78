import { candlesOf, type DuelCatalogue, findRival, winsOf } from '../../engine/duel'
import { counted } from '../../text/shared/words'
import type { DuelProgress, PastGauntlet, SavedGauntlet } from '../duel-progress'
import { leftOff } from './matches'

/** As the History has it. Null for one that goes on. */
export function pastOf({ stage, ...gauntlet }: SavedGauntlet, endedAt: number): PastGauntlet | null {
  return stage.kind === 'ended' ? { ...gauntlet, result: stage.result, endedAt } : null
}

/** Keeps the Gauntlet as it now stands. One that has ended goes into the History, once. */
export function withGauntlet(progress: DuelProgress, gauntlet: SavedGauntlet, now: number): DuelProgress {
  const past = pastOf(gauntlet, now)
  if (past === null) return leftOff({ ...progress, gauntlet }, true)
  const { gauntlet: _, gauntlets = [], ...rest } = progress
  const isEntered = gauntlets.some(({ id }) => id === past.id)
  return leftOff({ ...rest, gauntlets: isEntered ? gauntlets : [...gauntlets, past] }, false)
}

export function listedGauntlets({ gauntlets = [] }: DuelProgress): PastGauntlet[] {
  return gauntlets.filter(({ deleted }) => !deleted)
}

/** Takes one out of the History, and keeps of it only what feats are counted from. */
export function withoutGauntlet(progress: DuelProgress, id: string): DuelProgress {
  const gauntlets = progress.gauntlets?.map((past) =>
    past.id === id ? { ...past, deck: [], boons: [], recordings: [], deleted: true } : past,
  )
  return gauntlets ? { ...progress, gauntlets } : progress
}

export function rivalName(catalogue: DuelCatalogue, id: string): string {
  return findRival(catalogue, id)?.name ?? 'An unknown rival'
}

/** How it ended, in a sentence. */
export function fateOfGauntlet(catalogue: DuelCatalogue, gauntlet: PastGauntlet): string {
  const { result, ladder, bouts } = gauntlet
  if (result === 'won')
    return `Beat all ${ladder.length} rivals, with ${counted(candlesOf(gauntlet), 'candle')} still burning.`
  const beaten = `${winsOf(gauntlet)} of ${ladder.length} rivals beaten`
  const last = bouts.at(-1)
  if (last === undefined) return 'Turned back before the first duel.'
  return result === 'lost'
    ? `${rivalName(catalogue, last.rival)} put out the last candle, with ${beaten}.`
    : `Turned back, with ${beaten}.`
}
