import type { DuelLevel, Gauntlet, GauntletResult, Match, NamedDeck } from '../engine/duel'

// The title screen loads this file, so what is done with these is in `duels/`.

export const SAVED_DECK_LIMIT = 50

/** What a deck's link has after the page's address. */
export const DECK_LINK_PREFIX = '#deck='

/** A deck from the editor. It may be unfinished, and then cannot be played. */
export interface SavedDeck extends NamedDeck {
  readonly id: string
}

export interface WinsAndLosses {
  readonly wins: number
  readonly losses: number
}

export interface SavedGauntlet extends Gauntlet {
  /** One seed can be played many times. */
  readonly id: string
  /** The id of each bout's recording. */
  readonly recordings: readonly string[]
}

/** As the History has it. It may name content that this version does not have. */
export interface PastGauntlet extends Omit<SavedGauntlet, 'stage'> {
  readonly result: GauntletResult
  /** Milliseconds since 1970, UTC. */
  readonly endedAt: number
  /** It has left the History. Its hero and its bouts still count towards feats. */
  readonly deleted?: boolean
}

/** Lists of ids, which only ever grow. */
export interface Honours {
  /** Those solved, the days' among them. */
  readonly puzzles: readonly string[]
  /** The heroes whose vow has beaten the computer. */
  readonly vows: readonly string[]
  readonly feats: readonly string[]
}

/** Where the player left off. */
export interface DuelPlace {
  /** The id of the deck that was last taken into a duel. */
  readonly deck?: string
  /** The last move was made in the Gauntlet. */
  readonly inGauntlet?: boolean
}

/** All that a player keeps of the Duel. An optional field is left out until it holds something. */
export interface DuelProgress {
  /** Against the computer or between two players. The Gauntlet holds its own. */
  readonly match: Match | null
  readonly decks: readonly SavedDeck[]
  readonly record: Readonly<Record<DuelLevel, WinsAndLosses>>
  /** The one in progress. */
  readonly gauntlet?: SavedGauntlet
  /** Those that have ended, oldest first. */
  readonly gauntlets?: readonly PastGauntlet[]
  readonly honours?: Honours
  readonly place?: DuelPlace
}

const NO_SCORE: WinsAndLosses = { wins: 0, losses: 0 }

export const NEW_DUEL_PROGRESS: DuelProgress = {
  match: null,
  decks: [],
  record: { random: NO_SCORE, greedy: NO_SCORE, search: NO_SCORE, expert: NO_SCORE },
}

/** A duel is over but still held until another takes its place, or until the Gauntlet moves on. */
export function finishedMatches({ match, gauntlet }: DuelProgress): Match[] {
  const held = [match, gauntlet?.stage.kind === 'duel' ? gauntlet.stage.match : null]
  return held.filter((each): each is Match => Boolean(each?.duel.result))
}
