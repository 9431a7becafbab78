import { catalogue } from '../../content'
import { duelCatalogue } from '../../content/duel'
import { playBatch, type Batch } from './climb'
import { playDuels, type DuelSimSetup } from './duel'
import type { Games } from './games'
import { playGauntlets } from './gauntlet'
import type { Tally } from './tally'

export default function work(batch: Batch | (DuelSimSetup & Games)): Tally {
  if (!('rival' in batch)) return playBatch(catalogue, batch)
  return (batch.deckSource === 'gauntlet' ? playGauntlets : playDuels)(duelCatalogue, batch)
}
