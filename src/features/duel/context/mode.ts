import type { ActorRef, Snapshot } from 'xstate'
import type {
  DuelCatalogue,
  DuelCommand,
  DuelEvent,
  DuelRefusal,
  Match,
  MatchSetup,
  Puzzle,
} from '../../../engine/duel'
import type { DuelProgress, SavedDeck, SavedGauntlet } from '../../../profile/duel-progress'
import type { ReplayRequest, Speed } from '../../../storage'
import type { Host } from '../../../ui/kit/host'
import type { Think } from '../rival/rival'
import type { Choices } from './choices'

/** What the Duel asks of the app. */
export type DuelRequest =
  | { type: 'duels-changed'; duels: DuelProgress }
  | { type: 'open'; overlay: 'pause' | 'hint' }
  | { type: 'replay'; request: ReplayRequest }
  | { type: 'to-title' }

export interface ModeInput {
  readonly catalogue: DuelCatalogue
  readonly host: Host<DuelRequest>
  readonly think: Think
  readonly progress: DuelProgress
  readonly speed: Speed
  /** The clock, in milliseconds since 1970. A replay has no use for one. */
  readonly now?: () => number
  /** Continue was pressed, which leads to whatever was being played. */
  readonly resuming?: boolean
}

export interface ModeContext extends ModeInput {
  readonly now: () => number
  readonly choices: Choices
  /** The deck in the editor. An empty one enters the progress at its first change. */
  readonly draft: SavedDeck | null
  readonly paused: boolean
  /** The match that is being played, of any kind. */
  readonly onTable: Match | null
  /** What Undo can go back to, the latest last. It is never saved. */
  readonly undo: readonly Match[]
}

export type DuelModeEvent =
  | DuelCommandEvent
  | GauntletChanged
  | { type: 'choose'; choices: Partial<Choices> }
  | { type: 'begin'; setup: MatchSetup }
  | { type: 'continue' }
  | { type: 'rematch'; seed: string }
  | { type: 'concede' }
  | { type: 'undo' }
  | { type: 'hint' }
  /** Leaves a Gauntlet's duel that has its result. */
  | { type: 'settle' }
  | { type: 'solve'; puzzle: Puzzle }
  | { type: 'solve-daily' }
  | { type: 'retry' }
  | { type: 'next-puzzle' }
  | { type: 'to-puzzles' }
  | { type: 'to-gauntlet' }
  | { type: 'to-two-players' }
  | { type: 'to-lobby' }
  | { type: 'edit'; deck: SavedDeck }
  /** From a link, on any screen. */
  | { type: 'keep-deck'; deck: SavedDeck }
  /** From the History, which opens over the pause menu. */
  | { type: 'duels-changed'; duels: DuelProgress }
  | { type: 'change-deck'; deck: SavedDeck }
  | { type: 'delete-deck'; id: string }
  | { type: 'speed-changed'; speed: Speed }
  | { type: 'pause-changed'; paused: boolean }

/** The Duel's machine as its screens know it. */
export type DuelModeRef = ActorRef<
  Snapshot<unknown> & { readonly context: ModeContext },
  DuelModeEvent,
  DuelModeEmitted
>

export interface DuelModeEmitted {
  readonly type: 'refused'
  readonly refusal: DuelRefusal
}

export interface GauntletChanged {
  readonly type: 'gauntlet-changed'
  readonly gauntlet: SavedGauntlet
}

export interface DuelCommandEvent {
  readonly type: 'command'
  readonly command: DuelCommand
}

export interface DuelApplied {
  readonly type: 'applied'
  readonly match: Match
  readonly events: readonly DuelEvent[]
}

export interface DuelRewound {
  readonly type: 'rewound'
  readonly match: Match
}
