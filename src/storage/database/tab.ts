import type { RunRecord } from '../../engine'
import { FORMAT } from '../migrations'
import type { PieceReader, Readers } from '../pieces'
import {
  SLOT_COUNT,
  snapshotOf,
  type Archive,
  type Loaded,
  type OnGap,
  type Slot,
  type Snapshot,
  type Written,
} from '../vault'
import {
  enterInHistory,
  fetchAutosave,
  judgeAutosave,
  NO_KNOWLEDGE,
  putAutosave,
  refuseNewerAutosave,
  restartBackups,
} from './autosave'
import { clearNote, findNotes, follows, leaveNote, withdrawNote, type FoundNote } from './closing-notes'
import { Connection, type Transaction } from './connection'
import {
  isNewer,
  numberIn,
  refuseNewer,
  seal,
  serialised,
  stampOf,
  unseal,
  writerOf,
  type Submission,
} from './envelope'
import { ReadersMissing } from './late-readers'
import { Quarantine } from './quarantine'
import { flatMapInSlices } from './slices'
import { NEWER_DATA, NewerData, newerFormatIn, problemWith } from './trouble'

const SAVED: Written = { status: 'saved' }
const STALE: Written = { status: 'stale' }
const A_SLOT = 'A slot'
const A_RECORD = 'An entry of the history'

function fetchSlots(transaction: Transaction<'readonly'>): Promise<unknown[]> {
  const store = transaction.objectStore('slots')
  return Promise.all(Array.from({ length: SLOT_COUNT }, (_, index) => store.get(index)))
}

/** One tab's dealings with the database. Its methods throw, and must be called one at a time. */
export class Tab {
  private readonly connection: Connection
  readonly quarantine: Quarantine
  // `randomUUID` is missing on a plain http address other than localhost.
  private readonly writer = crypto.getRandomValues(new Uint32Array(2)).join('-')
  private sequence = 0
  private noteSequence = Infinity
  private known = NO_KNOWLEDGE
  private knownSlots: unknown[] = []
  /** The format that the last load was refused for. */
  private newer: number | null = null

  constructor(
    private readonly readers: Readers,
    private readonly now: () => number,
    timeout: number,
  ) {
    this.connection = new Connection(timeout)
    this.quarantine = new Quarantine(this.connection, now)
  }

  submit(snapshot: Snapshot): Submission {
    return { ...seal(snapshotOf(snapshot)), writer: this.writer, sequence: ++this.sequence }
  }

  /** Signed as another tab's, so that one which lands after it was given up on is not half overwritten. */
  submitImport(archive: Archive): Submission {
    return { ...this.submit(archive), writer: `${this.writer}-import` }
  }

  leaveNote(snapshot: Snapshot): void {
    if (this.newer !== null) return
    leaveNote({ ...this.submit(snapshot), basedOn: stampOf(this.known.current) })
    this.noteSequence = this.sequence
  }

  async load(): Promise<Loaded> {
    try {
      // Notes first: one that is found later could be based on a write that this load did not see.
      const notes = findNotes()
      const [stored, slots] = await this.connection.transact('readonly', (transaction) =>
        Promise.all([fetchAutosave(transaction), fetchSlots(transaction)]),
      )
      for (const found of [stored.current, ...slots, ...notes.map(({ note }) => note)]) refuseNewer(found)
      const { loaded, known } = judgeAutosave(this.readers, this.quarantine, stored)
      this.newer = null
      this.known = known
      this.knownSlots = slots
      return (await this.settleNotes(notes)) ?? loaded
    } catch (error) {
      if (error instanceof ReadersMissing) throw error
      this.newer = newerFormatIn(error)
      if (this.newer !== null) return { status: 'newer', format: this.newer }
      return { status: 'unavailable', problem: problemWith(error) }
    }
  }

  /** Adopts the closing note that follows the autosave, if one does, and clears all that are dealt with. */
  private async settleNotes(notes: readonly FoundNote[]): Promise<Loaded | null> {
    const read = notes.map((found) => ({
      found,
      snapshot: this.readable([found.note], this.readers.snapshot, 'The save made on closing')[0],
    }))
    const heir = read.find(({ found, snapshot }) => snapshot && follows(found.note, this.known.current))
    const filed = await this.quarantine.file()
    for (const entry of read) if (entry !== heir && (entry.snapshot || filed)) clearNote(entry.found)
    if (!heir?.snapshot) return null
    const { found, snapshot } = heir
    const submission = {
      ...seal(snapshot),
      writer: writerOf(found.note),
      sequence: numberIn(found.note, 'sequence'),
    }
    // If the write fails, the note stays and is still the latest progress.
    const written = await this.save(submission, snapshot).catch(() => null)
    if (written !== null) clearNote(found)
    return written === STALE ? this.load() : { status: 'ok', snapshot }
  }

  private readable<Piece>(stored: readonly unknown[], read: PieceReader<Piece>, source: string): Piece[] {
    return stored.flatMap((envelope) => {
      if (envelope === undefined || isNewer(envelope)) return []
      const result = unseal(envelope, read)
      if (!result.ok) this.quarantine.add(source, envelope, result.problem)
      return result.ok ? [result.piece] : []
    })
  }

  /** For what is about to be overwritten: it must not be newer, and if it is damaged a copy is kept. */
  private release(stored: readonly unknown[], read: PieceReader<unknown>, source: string): void {
    stored.forEach(refuseNewer)
    this.readable(stored, read, source)
  }

  private write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    if (this.newer !== null) throw new NewerData(this.newer)
    return this.quarantine.write(work)
  }

  private async commit(
    submission: Submission,
    alongside: (transaction: Transaction, current: unknown) => Promise<void>,
  ): Promise<Written> {
    const known = await this.write(async (transaction) => {
      const next = await putAutosave(this.readers, transaction, this.known, submission)
      if (next !== null) await alongside(transaction, next.current)
      return next
    })
    if (known === null) return STALE
    this.known = known
    if (submission.writer === this.writer && submission.sequence > this.noteSequence) {
      withdrawNote(this.writer)
      this.noteSequence = Infinity
    }
    return SAVED
  }

  save(submission: Submission, { run }: Snapshot): Promise<Written> {
    return this.commit(submission, (transaction) =>
      enterInHistory(this.readers, transaction, run, this.now()),
    )
  }

  async replaceAll(submission: Submission, archive: Archive): Promise<Written> {
    const slotsAfter: unknown[] = []
    for (const slot of archive.slots) slotsAfter[slot.index] = seal(slot)
    const written = await this.commit(submission, async (transaction, current) => {
      const slots = transaction.objectStore('slots')
      const history = transaction.objectStore('history')
      this.release(await slots.getAll(), this.readers.slot, A_SLOT)
      this.release(await history.getAll(), this.readers.record, A_RECORD)
      await Promise.all([slots.clear(), history.clear()])
      await restartBackups(transaction, current)
      await Promise.all([
        ...archive.slots.map(async ({ index }) => slots.put(slotsAfter[index], index)),
        ...archive.history.map(async (record) => history.put(seal(record), record.id)),
      ])
    })
    if (written === SAVED) this.knownSlots = slotsAfter
    return written
  }

  async slots(onGap: OnGap): Promise<Slot[]> {
    // If they cannot be read, a full one must not be overwritten unseen.
    this.knownSlots = []
    this.knownSlots = await this.connection.transact('readonly', fetchSlots)
    if (this.knownSlots.some(isNewer)) onGap(NEWER_DATA)
    const slots = this.readable(this.knownSlots, this.readers.slot, A_SLOT)
    await this.quarantine.file()
    return slots
  }

  /** Null empties the slot. A slot has its own check, so that a stale tab can still put its run by. */
  async putSlot(index: number, slot: Slot | null): Promise<Written> {
    const envelope = slot ? seal(this.readers.slot(slot, FORMAT)) : undefined
    const written = await this.write(async (transaction) => {
      await refuseNewerAutosave(transaction)
      const store = transaction.objectStore('slots')
      const stored = await store.get(index)
      this.release([stored], this.readers.slot, A_SLOT)
      if (stored !== undefined && serialised(stored) !== serialised(this.knownSlots[index])) return STALE
      await (envelope ? store.put(envelope, index) : store.delete(index))
      return SAVED
    })
    if (written === SAVED) this.knownSlots[index] = envelope
    return written
  }

  async history(onGap: OnGap): Promise<RunRecord[]> {
    const stored = await this.connection.transact('readonly', (transaction) =>
      transaction.objectStore('history').getAll(),
    )
    if (stored.some(isNewer)) onGap(NEWER_DATA)
    const records = await flatMapInSlices(stored, (entry) =>
      this.readable([entry], this.readers.record, A_RECORD),
    )
    await this.quarantine.file()
    return records.sort((a, b) => b.endedAt - a.endedAt)
  }
}
