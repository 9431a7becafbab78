import type { Puzzle } from './puzzle'
import type { DuelLevel } from './rival'
import type { Duel, Side } from './state'

export interface NamedDeck {
  readonly name: string
  /** One id for each copy. */
  readonly cards: readonly string[]
  readonly hero?: string
}

/** All that one side brings to a duel. */
export interface Contender extends NamedDeck {
  readonly rules?: readonly string[]
}

export interface MatchSetup {
  readonly seed: string
  /** The bot that plays the other side. Null if there is none. */
  readonly level: DuelLevel | null
  /** Between two players, this is the first one's. */
  readonly own: Contender
  readonly rival: Contender
  /** In the Gauntlet, the id of whom the bot plays as. */
  readonly gauntletRival?: string
}

/** What one command of a duel did, as the player was told it. */
export interface DuelLogEntry {
  readonly own: boolean
  readonly round: number
  /** The card that was played, if one was. */
  readonly card: string | null
  readonly text: string
}

/** A duel, and who is playing it. */
export interface Match extends Omit<MatchSetup, 'seed'> {
  /** The side that has the deck `own`. */
  readonly seat: Side
  readonly duel: Duel
  /** Oldest first. */
  readonly log: readonly DuelLogEntry[]
  /** Its recording so far, from its first command on. */
  readonly tape?: string
  /** A puzzle's match is neither saved nor recorded. */
  readonly puzzle?: Puzzle
}

export type MatchKind = 'computer' | 'two-players' | 'gauntlet' | 'puzzle'

export function kindOf({ level, gauntletRival, puzzle }: Match): MatchKind {
  if (puzzle !== undefined) return 'puzzle'
  if (gauntletRival !== undefined) return 'gauntlet'
  return level === null ? 'two-players' : 'computer'
}

export function isUndecided(match: Match | null): match is Match {
  return match !== null && match.duel.result === null
}
