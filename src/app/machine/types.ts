import type { ClimbDialog, ClimbRequest } from '../../features/climb/context/climb'
import type { ClimbActor } from '../../features/climb/machine'
import type { CompendiumPage } from '../../features/compendium/Compendium'
import type { DuelRequest } from '../../features/duel/context/mode'
import type { DuelModeActor } from '../../features/duel/machine'
import type { SavesRequest } from '../../features/saves/context'
import type { Profile } from '../../profile/profile'
import type { Damage, RecordingSource, ReplayRequest, SaveStore, Settings, Snapshot } from '../../storage'
import type { Modes } from './bundle'

export type Overlay =
  | ClimbDialog
  | 'pause'
  | 'console'
  | 'saves'
  | 'settings'
  | 'credits'
  | 'concede'
  | 'recovery'
  | 'hint'
  | 'share'
  | 'deck-link'

export interface AppInput {
  readonly modes: Modes
  readonly store: SaveStore
  /** The clock, in milliseconds since 1970. */
  readonly now: () => number
}

export type Staged = Partial<Pick<AppContext, 'climb' | 'duel'>>

export interface AppContext extends AppInput, Snapshot {
  /** The mode that is being played. It is spawned, and not invoked, because its code arrives on demand. */
  readonly climb: ClimbActor | undefined
  readonly duel: DuelModeActor | undefined
  /** The open dialogs, the topmost last. */
  readonly overlays: readonly Overlay[]
  /** What had to be set aside, of the autosave. */
  readonly damage: Damage | null
  /** The console has opened the whole Library and Bestiary. Never saved. */
  readonly revealed: boolean
  readonly fault: string | null
  /** The recording that is on show. The screen and the compendium wait underneath, untouched. */
  readonly replay: ReplayRequest | null
  /** The replay's own machine, which is only listened to. */
  readonly staged: Staged
  /** What the Share dialog is for. */
  readonly sharing: RecordingSource | null
  /** What follows the prefix, in the last link to a deck that was opened. */
  readonly deckLink: string
}

export type AppEvent =
  | ClimbRequest
  | DuelRequest
  | SavesRequest
  | { type: 'new-run'; kind?: 'daily' | 'custom' }
  | { type: 'climb-on' }
  | { type: 'duel' }
  | { type: 'open'; overlay: Overlay }
  | { type: 'toggle'; overlay: Overlay }
  | { type: 'look-up'; page: CompendiumPage }
  | { type: 'back' }
  | { type: 'deck-link'; text: string }
  | { type: 'leave-replay' }
  | { type: 'staged'; staged: Staged }
  | { type: 'run-deleted'; id: string }
  | { type: 'reveal' }
  | { type: 'change-settings'; settings: Partial<Settings> }
  | { type: 'save-settled' }
  /** XState's word that the history has been searched for feats. */
  | { type: 'xstate.done.actor.prove'; output: Profile }
  /** XState's word that a mode's machine has thrown. */
  | { type: 'xstate.error.actor.mode'; error: unknown }
