import type { Run } from '../../engine/climb'
import type { Journal } from '../../profile/chronicle/chronicle'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../profile/duel-progress'
import { NEW_PROFILE, type Profile } from '../../profile/profile'
import type { RunRecord } from '../../profile/record'
import type { RecordingLabel, StoredRecording } from './recordings'
import { DEFAULT_SETTINGS, type Settings } from './settings'

/** The format that this version writes. Each rise has its migration. */
export const FORMAT = 2

/** Room for 8,000 recorded runs, and within the longest text that a browser can hold. */
export const FILE_SIZE_LIMIT = 480 * 1024 * 1024

/** The slots that are always shown. A merge opens more, for the runs that these have no room for. */
export const SLOT_COUNT = 3
export const MOST_SLOTS = 30
export const SLOT_NAME_LIMIT = 40

/** What has happened lately in a run: the sentences that tell each action, oldest first. */
export type RunLog = readonly (readonly string[])[]

/** What is autosaved after every command. */
export interface Snapshot {
  readonly run: Run | null
  readonly profile: Profile
  readonly settings: Settings
  readonly duels: DuelProgress
  readonly log: RunLog
  /** The run's chronicle and recording so far. A run from an earlier release has none until its next move. */
  readonly journal?: Journal | undefined
}

export const BLANK_SNAPSHOT: Snapshot = {
  run: null,
  profile: NEW_PROFILE,
  settings: DEFAULT_SETTINGS,
  duels: NEW_DUEL_PROGRESS,
  log: [],
  journal: undefined,
}

/** The snapshot alone, out of something that holds more, such as an archive. */
export function snapshotOf({ run, profile, settings, duels, log, journal }: Snapshot): Snapshot {
  return { run, profile, settings, duels, log, journal }
}

/** A run that the player has put by under a name. */
export interface Slot {
  /** From 0. */
  readonly index: number
  readonly name: string
  /** Milliseconds since 1970, UTC. */
  readonly savedAt: number
  readonly run: Run
  readonly log: RunLog
  readonly journal?: Journal | undefined
}

/** What is read alone. A `text` is whatever could not be told apart into the others. */
export const SECTION_KINDS = [
  'run',
  'log',
  'journal',
  'profile',
  'settings',
  'match',
  'deck',
  'duel-record',
  'gauntlet',
  'past-gauntlet',
  'honours',
  'duel-place',
  'slot',
  'record',
  'recording',
  'text',
] as const
export type SectionKind = (typeof SECTION_KINDS)[number]

/** A section that could not be read, or that there was no room for. It is kept as it is until it can be used. */
export interface SetAside {
  readonly section: SectionKind
  readonly place: string
  readonly cause: string
  readonly format: number
  readonly value: unknown
}

/** Everything that a player has, as an exported file holds it. */
export interface Archive extends Snapshot {
  readonly slots: readonly Slot[]
  readonly history: readonly RunRecord[]
  readonly recordings: readonly StoredRecording[]
  readonly setAside: readonly SetAside[]
}

export const BLANK_ARCHIVE: Archive = {
  ...BLANK_SNAPSHOT,
  slots: [],
  history: [],
  recordings: [],
  setAside: [],
}

/** What a load could not use of the autosave. */
export interface Damage {
  readonly sections: readonly SetAside[]
  /** An earlier save stands in for the run. */
  readonly rolledBack: boolean
}

export type Loaded = Readonly<
  /** `snapshot` is null on a first visit. */
  | { status: 'ok'; snapshot: Snapshot | null }
  /** Part of the autosave has been set aside. It is reported on each load until something is saved over it. */
  | { status: 'damaged'; snapshot: Snapshot; damage: Damage }
  /** Written by a later version. It is left untouched, and every write is refused. */
  | { status: 'newer'; format: number }
  | { status: 'unavailable'; problem: string }
>

export type Written = Readonly<
  | { status: 'saved' }
  /** Another tab has saved since this one loaded. Nothing was written; `load` catches up. */
  | { status: 'stale' }
  | { status: 'failed'; problem: string }
>

/** Told why, if a list lacks entries that could not be fetched or that a newer version wrote. */
export type OnGap = (problem: string) => void

/** Told how many runs of a history have been dealt with. */
export type OnProgress = (done: number, total: number) => void

/** Where a player's data is kept. No method rejects: trouble comes back as a value. */
export interface SaveStore {
  /** Also brings back whatever was set aside and can now be used. */
  readonly load: () => Promise<Loaded>
  /** Also enters a run that has ended into the history, once, unless it is practice, and keeps a finished game's recording. */
  readonly save: (snapshot: Snapshot) => Promise<Written>
  /** For a page that is closing before `save` has finished: returns at once, and the next `load` finds it. */
  readonly saveBeforeClosing: (snapshot: Snapshot) => void
  /** Replaces everything but what is set aside, in one transaction. */
  readonly replaceAll: (archive: Archive, onProgress?: OnProgress) => Promise<Written>
  /** Saves the archive's snapshot, and adds its slots, history and recordings to those stored, in one transaction. */
  readonly addAll: (archive: Archive, onProgress?: OnProgress) => Promise<Written>
  readonly slots: (onGap?: OnGap) => Promise<readonly Slot[]>
  /** `shown` is what the player was last shown in that slot. If it holds another run now, the write is stale. */
  readonly saveSlot: (slot: Omit<Slot, 'savedAt'>, shown?: Slot) => Promise<Written>
  readonly deleteSlot: (shown: Slot) => Promise<Written>
  /** Newest first. */
  readonly history: (onGap?: OnGap, onProgress?: OnProgress) => Promise<readonly RunRecord[]>
  /** Newest first. */
  readonly recordings: (onGap?: OnGap) => Promise<readonly RecordingLabel[]>
  /** The bytes of one, or null if it is not to be had. */
  readonly recording: (id: string, onGap?: OnGap) => Promise<Uint8Array | null>
  readonly allRecordings: (onGap?: OnGap, onProgress?: OnProgress) => Promise<readonly StoredRecording[]>
  /** Deletes a recording, and for `run` its entry in the history too. */
  readonly forget: (id: string, what: 'run' | 'recording') => Promise<Written>
  readonly setAside: (onGap?: OnGap) => Promise<readonly SetAside[]>
  /** Asks the browser to keep the data until the player deletes it, and says whether it will. */
  readonly persist: () => Promise<boolean>
}
