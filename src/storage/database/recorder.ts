import { finishedMatches } from '../../profile/duel-progress'
import { recordOf } from '../../profile/record'
import { duelBilling } from '../../profile/recording/billing'
import { duelRecordingId } from '../../profile/recording/digest'
import { packRecording } from '../recording/pack'
import type { StoredRecording } from '../save/recordings'
import type { Snapshot } from '../save/save'
import type { Transaction } from './connection'
import { enterInHistory } from './history'
import type { Quarantine } from './quarantine'
import { putRecording } from './recordings'

/** Keeps the games that a snapshot has finished. Each stays in the autosave until the next begins, and is packed once. */
export class Recorder {
  private run: { readonly tape: string; readonly data: Uint8Array } | undefined
  private knownDuels: readonly (string | undefined)[] = []

  /** Its duels are stored already, or the player has since deleted them. */
  know(snapshot: Snapshot | null): void {
    if (snapshot) this.knownDuels = finishedMatches(snapshot.duels).map(({ tape }) => tape)
  }

  /** Gives the work for the autosave's transaction, which could not wait for the packing. */
  async prepare(
    snapshot: Snapshot,
    now: number,
    quarantine: Quarantine,
  ): Promise<(transaction: Transaction) => Promise<void>> {
    const { run, journal } = snapshot
    const ended = run && !run.practice ? recordOf(run, now) : null
    const own = ended && journal?.run === ended.id ? journal : undefined
    const data = own?.tape === undefined ? null : await this.packRun(own.tape)
    const duels = await this.newDuels(snapshot, now)
    return async (transaction) => {
      const record = ended && own ? { ...ended, chronicle: own.chronicle } : ended
      const entered = record && (await enterInHistory(transaction, quarantine, record))
      if (entered && data) await putRecording(transaction, { id: record.id, endedAt: now, data })
      for (const duel of duels) await putRecording(transaction, duel)
    }
  }

  private async packRun(tape: string): Promise<Uint8Array> {
    if (this.run?.tape !== tape) this.run = { tape, data: await packRecording({ mode: 'climb', tape }) }
    return this.run.data
  }

  private async newDuels({ duels }: Snapshot, endedAt: number): Promise<StoredRecording[]> {
    const packed: StoredRecording[] = []
    for (const match of finishedMatches(duels)) {
      const { tape } = match
      if (tape === undefined || this.knownDuels.includes(tape)) continue
      const data = await packRecording({ mode: 'duel', tape })
      packed.push({ id: duelRecordingId(tape), endedAt, duel: duelBilling(match), data })
    }
    return packed
  }
}
