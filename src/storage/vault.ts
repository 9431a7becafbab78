import type { Profile, Run, RunRecord } from '../engine'
import type { DuelBook } from '../engine/duel'
import type { Settings } from './settings'

export const SLOT_COUNT = 3
export const SLOT_NAME_LIMIT = 40

/** What is autosaved after every command. */
export interface Snapshot {
  readonly run: Run | null
  readonly profile: Profile
  readonly settings: Settings
  readonly duels: DuelBook
}

/** The snapshot alone, out of something that holds more, such as an archive. */
export function snapshotOf({ run, profile, settings, duels }: Snapshot): Snapshot {
  return { run, profile, settings, duels }
}

/** A run that the player has put by under a name. */
export interface Slot {
  /** From 0. */
  readonly index: number
  readonly name: string
  /** Milliseconds since 1970, UTC. */
  readonly savedAt: number
  readonly run: Run
}

/** Everything that a player has, as an exported file holds it. */
export interface Archive extends Snapshot {
  readonly slots: readonly Slot[]
  readonly history: readonly RunRecord[]
}

/** Stored data that could not be read. It is kept for export, and never deleted. */
export interface SetAside {
  readonly at: number
  /** The place and the cause, for the player. */
  readonly problem: string
  readonly text: string
}

export type Loaded = Readonly<
  /** `snapshot` is null on a first visit. */
  | { status: 'ok'; snapshot: Snapshot | null }
  /** The autosave has been set aside. It is reported on each load until something is saved over it. */
  | { status: 'damaged'; problem: string; lastGood: Snapshot | null }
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

/** Where a player's data is kept. No method rejects: trouble comes back as a value. */
export interface Vault {
  readonly load: () => Promise<Loaded>
  /** Also enters a run that has ended into the history, once, unless it is practice. */
  readonly save: (snapshot: Snapshot) => Promise<Written>
  /** For a page that is closing before `save` has finished: returns at once, and the next `load` finds it. */
  readonly saveBeforeClosing: (snapshot: Snapshot) => void
  /** Replaces everything, in one transaction. */
  readonly replaceAll: (archive: Archive) => Promise<Written>
  readonly slots: (onGap?: OnGap) => Promise<readonly Slot[]>
  readonly saveSlot: (slot: Omit<Slot, 'savedAt'>) => Promise<Written>
  readonly deleteSlot: (index: number) => Promise<Written>
  /** Newest first. */
  readonly history: (onGap?: OnGap) => Promise<readonly RunRecord[]>
  readonly setAside: () => Promise<readonly SetAside[]>
}
