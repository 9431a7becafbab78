import type { Catalogue, RunRecord } from '../engine'
import { within } from './fault'
import * as schemas from './format/archive'
import { conform } from './format/conform'
import { record as recordSchema } from './format/run'
import { checkDuelBook } from './integrity/duel'
import { checkDistinct, checkKnown, checkLevel, checkSet, forEachAt } from './integrity/ids'
import { checkRecord, checkRun } from './integrity/run'
import { migrate } from './migrations'
import type { Archive, Slot, Snapshot } from './vault'

/** The one way in, from a file or from the database: migrations, the schema, then integrity. Throws a `Fault`. */
export type PieceReader<Piece> = (value: unknown, format: number) => Piece

/** A reader for each piece that the database holds. */
export interface Readers {
  readonly snapshot: PieceReader<Snapshot>
  readonly slot: PieceReader<Slot>
  readonly record: PieceReader<RunRecord>
}

function checkSnapshot(catalogue: Catalogue, { run, profile, duels }: Snapshot): void {
  checkDuelBook(catalogue.duel, duels, 'duels')
  if (run !== null) checkRun(catalogue, run, 'run')
  checkSet(catalogue, 'card', profile.cards, 'profile.cards')
  checkSet(catalogue, 'item', profile.items, 'profile.items')
  for (const id of Object.keys(profile.enemies))
    checkKnown(catalogue, 'enemy', id, within('profile.enemies', id))
  for (const [hero, level] of Object.entries(profile.levels)) {
    checkKnown(catalogue, 'hero', hero, within('profile.levels', hero))
    checkLevel(catalogue, level, within('profile.levels', hero))
  }
}

function readSnapshot(catalogue: Catalogue, value: unknown, format: number): Snapshot {
  const snapshot = conform(schemas.snapshot, migrate('archive', value, format), '')
  checkSnapshot(catalogue, snapshot)
  return snapshot
}

function readSlot(catalogue: Catalogue, value: unknown, format: number): Slot {
  const slot = conform(schemas.slot, migrate('slot', value, format), 'slot')
  checkRun(catalogue, slot.run, 'slot.run')
  return slot
}

function readRecord(catalogue: Catalogue, value: unknown, format: number): RunRecord {
  const record = conform(recordSchema, migrate('record', value, format), 'record')
  checkRecord(catalogue, record, 'record')
  return record
}

export function readArchive(catalogue: Catalogue, value: unknown, format: number): Archive {
  const archive = conform(schemas.archive, migrate('archive', value, format), '')
  checkSnapshot(catalogue, archive)
  forEachAt(archive.slots, 'slots', ({ run }, at) => checkRun(catalogue, run, `${at}.run`))
  forEachAt(archive.history, 'history', (record, at) => checkRecord(catalogue, record, at))
  const indices = archive.slots.map(({ index }) => index)
  const ids = archive.history.map(({ id }) => id)
  checkDistinct(indices, 'slots', 'slot index')
  checkDistinct(ids, 'history', 'run id')
  return archive
}

export function readersOf(catalogue: Catalogue): Readers {
  return {
    snapshot: (value, format) => readSnapshot(catalogue, value, format),
    slot: (value, format) => readSlot(catalogue, value, format),
    record: (value, format) => readRecord(catalogue, value, format),
  }
}
