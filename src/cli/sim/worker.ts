import { BOTS } from '../../bots'
import { catalogue } from '../../content'
import { playBatch, type Batch } from './climb'
import type { Tally } from './tally'

export default function work(batch: Batch): Tally {
  return playBatch(catalogue, BOTS[batch.bot], batch)
}
