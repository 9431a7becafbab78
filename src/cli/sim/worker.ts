import { catalogue } from '../../content'
import { duelCatalogue } from '../../content/duel'
import { playBatch, type Batch } from './climb'
import { playDuels, type DuelSimSetup } from './duel'
import type { Games } from './games'
import type { Tally } from './tally'

export default function work(batch: Batch | (DuelSimSetup & Games)): Tally {
  return 'rival' in batch ? playDuels(duelCatalogue, batch) : playBatch(catalogue, batch)
}
