import { recordOf, type Run } from '../../engine'
import type { Readers } from '../pieces'
import type { Loaded } from '../vault'
import type { Transaction } from './connection'
import {
  isNewer,
  numberIn,
  refuseNewer,
  seal,
  serialised,
  stampOf,
  unseal,
  writerOf,
  type Autosave,
  type Submission,
} from './envelope'
import type { Quarantine } from './quarantine'

const CURRENT = 'current'
/** Saves go out unchecked, so the one before may be damaged too. `verified` has passed the reader. */
const BACKUPS = ['previous', 'verified'] as const
type Backup = (typeof BACKUPS)[number]

export interface Stored {
  readonly current: unknown
  readonly backups: readonly unknown[]
}

/** What one tab knows of the autosave. It changes only once a transaction has been committed. */
export interface Knowledge {
  /** Undefined until something has been loaded or saved, so a tab that could not load overwrites nothing. */
  readonly current: unknown
  readonly highestRevision: number
  /** What the next write will put by. */
  readonly backup: { readonly key: Backup; readonly envelope: unknown } | null
}

export const NO_KNOWLEDGE: Knowledge = { current: undefined, highestRevision: 0, backup: null }

export async function fetchAutosave(transaction: Transaction<'readonly'>): Promise<Stored> {
  const store = transaction.objectStore('autosave')
  const [current, ...backups] = await Promise.all([CURRENT, ...BACKUPS].map((key) => store.get(key)))
  return { current, backups: backups.filter((backup) => backup !== undefined) }
}

export function judgeAutosave(
  readers: Readers,
  quarantine: Quarantine,
  { current, backups }: Stored,
): { loaded: Loaded; known: Knowledge } {
  const highestRevision = Math.max(...[current, ...backups].map((stored) => numberIn(stored, 'revision')))
  const knowing = (envelope?: unknown): Knowledge => ({
    current,
    highestRevision,
    backup: envelope === undefined ? null : { key: 'verified', envelope },
  })
  let problem = 'The autosave is missing.'
  if (current !== undefined) {
    const read = unseal(current, readers.snapshot)
    if (read.ok) return { loaded: { status: 'ok', snapshot: read.piece }, known: knowing(current) }
    problem = read.problem
    quarantine.add('The autosave', current, problem)
  } else if (backups.length === 0) {
    return { loaded: { status: 'ok', snapshot: null }, known: knowing() }
  }
  for (const backup of backups.toSorted((a, b) => numberIn(b, 'revision') - numberIn(a, 'revision'))) {
    const read = unseal(backup, readers.snapshot)
    if (read.ok)
      return { loaded: { status: 'damaged', problem, lastGood: read.piece }, known: knowing(backup) }
  }
  return { loaded: { status: 'damaged', problem, lastGood: null }, known: knowing() }
}

export async function refuseNewerAutosave(transaction: Transaction): Promise<void> {
  refuseNewer(await transaction.objectStore('autosave').get(CURRENT))
}

function mayReplace(readers: Readers, stored: unknown, known: Knowledge, writer: string): boolean {
  // The browser has cleared the store, and there is nothing to lose.
  if (stored === undefined) return true
  if (stampOf(stored) === stampOf(known.current)) return serialised(stored) === serialised(known.current)
  // The tab's own: a write that landed after it was given up on, or its closing note, adopted by another tab.
  return writerOf(stored) === writer && unseal(stored, readers.snapshot).ok
}

/** Null if another tab has saved since `known`, in which case nothing is written. */
export async function putAutosave(
  readers: Readers,
  transaction: Transaction,
  known: Knowledge,
  submission: Submission,
): Promise<Knowledge | null> {
  const store = transaction.objectStore('autosave')
  const stored = await store.get(CURRENT)
  refuseNewer(stored)
  if (!mayReplace(readers, stored, known, submission.writer)) return null
  const overtaken =
    writerOf(stored) === submission.writer && numberIn(stored, 'sequence') > submission.sequence
  if (overtaken) return known
  const revision = Math.max(known.highestRevision, numberIn(stored, 'revision')) + 1
  const current: Autosave = { ...submission, revision }
  if (known.backup) await store.put(known.backup.envelope, known.backup.key)
  await store.put(current, CURRENT)
  return { current, highestRevision: revision, backup: { key: 'previous', envelope: current } }
}

/** After an import, what came before is no longer this player's last good snapshot. */
export async function restartBackups(transaction: Transaction, current: unknown): Promise<void> {
  const store = transaction.objectStore('autosave')
  await store.delete('previous')
  await store.put(current, 'verified')
}

function isAbandonment(readers: Readers, stored: unknown): boolean {
  if (isNewer(stored)) return false
  const read = unseal(stored, readers.record)
  return read.ok && read.piece.ending.result === 'abandoned'
}

/** The first ending stands, except that a run once given up can still be finished from a slot. */
export async function enterInHistory(
  readers: Readers,
  transaction: Transaction,
  run: Run | null,
  now: number,
): Promise<void> {
  const record = run && !run.practice ? recordOf(run, now) : null
  if (record === null) return
  const store = transaction.objectStore('history')
  const stored = await store.get(record.id)
  if (stored === undefined || (record.ending.result !== 'abandoned' && isAbandonment(readers, stored))) {
    await store.put(seal(record), record.id)
  }
}
