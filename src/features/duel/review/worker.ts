import { reviewDuel, type ReviewedDuel } from '../../../bots/duel/review/review'
import type { DuelCatalogue } from '../../../engine/duel'

export interface ReviewJob {
  readonly catalogue: DuelCatalogue
  readonly duel: ReviewedDuel
}

addEventListener('message', ({ data: { catalogue, duel } }: MessageEvent<ReviewJob>) => {
  for (const progress of reviewDuel(catalogue, duel)) postMessage(progress)
})
