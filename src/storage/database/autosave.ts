import type { Readers } from '../reading/readers'
import {
  BLANK_SNAPSHOT,
  SECTION_KINDS,
  snapshotOf,
  type Loaded,
  type SectionKind,
  type SetAside,
  type Snapshot,
} from '../save/save'
import type { Transaction } from './connection'
import {
  numberIn,
  refuseNewer,
  serialised,
  stampOf,
  unseal,
  writerOf,
  type Autosave,
  type Submission,
} from './envelope'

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

/** A stored snapshot as far as it could be read. */
export interface Reading {
  /** Null if not even its sections could be told apart. */
  readonly snapshot: Snapshot | null
  readonly setAside: readonly SetAside[]
  readonly damaged: ReadonlySet<SectionKind>
}

export function readSnapshot(readers: Readers, stored: unknown, place: string): Reading {
  const opened = unseal(stored, place)
  if ('section' in opened) return { snapshot: null, setAside: [opened], damaged: new Set(SECTION_KINDS) }
  const reader = readers.open(opened.format, opened.fields)
  const archive = reader.archive()
  return { snapshot: snapshotOf(archive), setAside: archive.setAside, damaged: reader.damaged }
}

/** A damaged section is taken from the backup. One that only names unknown content waits for its own version. */
function repaired(readers: Readers, { snapshot, damaged }: Reading, backup: Snapshot): Snapshot {
  if (snapshot === null) return backup
  return {
    ...snapshot,
    ...(damaged.has('run') && { run: backup.run, log: backup.log, journal: backup.journal }),
    ...(damaged.has('profile') && { profile: readers.mergeProfiles(snapshot.profile, backup.profile) }),
    duels: {
      ...snapshot.duels,
      ...(damaged.has('match') && { match: backup.duels.match }),
      ...(damaged.has('gauntlet') && { gauntlet: backup.duels.gauntlet }),
    },
  }
}

const MISSING: Reading = { snapshot: null, setAside: [], damaged: new Set(SECTION_KINDS) }

/** For a database that holds an autosave or a backup. */
export function judgeAutosave(
  readers: Readers,
  { current, backups }: Stored,
): { loaded: Extract<Loaded, { snapshot: unknown }>; known: Knowledge } {
  const highestRevision = Math.max(...[current, ...backups].map((stored) => numberIn(stored, 'revision')))
  const knowing = (envelope?: unknown): Knowledge => ({
    current,
    highestRevision,
    backup: envelope === undefined ? null : { key: 'verified', envelope },
  })
  const read = current === undefined ? MISSING : readSnapshot(readers, current, 'autosave')
  if (read.snapshot !== null && read.setAside.length === 0)
    return { loaded: { status: 'ok', snapshot: read.snapshot }, known: knowing(current) }

  const damaged = (snapshot: Snapshot, rolledBack: boolean): Extract<Loaded, { status: 'damaged' }> => ({
    status: 'damaged',
    snapshot,
    damage: { sections: read.setAside, rolledBack },
  })
  for (const backup of backups.toSorted((a, b) => numberIn(b, 'revision') - numberIn(a, 'revision'))) {
    const good = readSnapshot(readers, backup, 'autosave')
    if (good.snapshot === null || good.setAside.length > 0) continue
    const snapshot = repaired(readers, read, good.snapshot)
    return {
      loaded: damaged(snapshot, read.damaged.has('run') && snapshot.run !== null),
      known: knowing(backup),
    }
  }
  return { loaded: damaged(read.snapshot ?? BLANK_SNAPSHOT, false), known: knowing() }
}

export async function refuseNewerAutosave(transaction: Transaction): Promise<void> {
  refuseNewer(await transaction.objectStore('autosave').get(CURRENT))
}

function mayReplace(stored: unknown, known: Knowledge, writer: string): boolean {
  // The browser has cleared the store, and there is nothing to lose.
  if (stored === undefined) return true
  if (stampOf(stored) === stampOf(known.current)) return serialised(stored) === serialised(known.current)
  // The tab's own: a write that landed after it was given up on, or its closing note, adopted by another tab.
  return writerOf(stored) === writer && !('section' in unseal(stored, 'autosave'))
}

/** Null if another tab has saved since `known`, in which case nothing is written. */
export async function putAutosave(
  transaction: Transaction,
  known: Knowledge,
  submission: Submission,
): Promise<Knowledge | null> {
  const store = transaction.objectStore('autosave')
  const stored = await store.get(CURRENT)
  refuseNewer(stored)
  if (!mayReplace(stored, known, submission.writer)) return null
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
