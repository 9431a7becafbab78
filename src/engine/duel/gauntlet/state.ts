import type { Match } from '../definitions/match'

/** Each pick of the draft adds two cards, so that twelve make a deck. */
export const DRAFT_PICKS = 12
/** How many heroes, pairs or boons there are to choose among. */
export const GAUNTLET_OFFERS = 3
/** A boon follows each win that clears a tier. */
export const RIVALS_PER_TIER = 2
/** A lost duel puts one out, and the same rival is faced again. */
export const CANDLES = 2
export const SPOILS = 5
export const SWAPS = 3

export type GauntletResult = 'won' | 'lost' | 'abandoned'

export type GauntletStage = Readonly<
  | { kind: 'hero'; offers: readonly string[] }
  | { kind: 'draft'; offers: readonly (readonly string[])[] }
  | { kind: 'ladder' }
  /** The duel's own commands go to the Duel's `apply`, and what they lead to is put back with `withMatch`. */
  | { kind: 'duel'; match: Match }
  /** Cards to swap into the deck, mostly the beaten rival's. */
  | { kind: 'spoils'; offers: readonly string[]; swaps: number }
  | { kind: 'boon'; offers: readonly string[] }
  | { kind: 'ended'; result: GauntletResult }
>

/** One duel that has been fought. */
export interface Bout {
  readonly rival: string
  readonly won: boolean
  /** Counting both sides' turns. */
  readonly turns: number
  /** What the player's hero had left. */
  readonly hp: number
}

/** One JSON value. Every offer comes from the seed and from how far it has come, so a reload rerolls nothing. */
export interface Gauntlet {
  readonly seed: string
  /** Null until one is chosen. */
  readonly hero: string | null
  readonly deck: readonly string[]
  readonly boons: readonly string[]
  /** The rivals' ids, the first to be faced first. */
  readonly ladder: readonly string[]
  readonly bouts: readonly Bout[]
  readonly stage: GauntletStage
}

export type GauntletCommand = Readonly<
  /** One of the heroes, pairs or boons on offer, by its place from 0. */
  | { type: 'choose'; offer: number }
  | { type: 'fight' }
  /** Leaves a duel that has its result. */
  | { type: 'settle' }
  | { type: 'swap'; take: string; drop: string }
  /** Leaves the rest of the spoils. */
  | { type: 'go-on' }
  | { type: 'abandon' }
>

export interface GauntletRefusal {
  readonly code: 'not-now' | 'not-offered' | 'not-in-deck' | 'too-many-copies'
}

/** Also the place on the ladder of the rival who is next. */
export const winsOf = ({ bouts }: Pick<Gauntlet, 'bouts'>): number => bouts.filter(({ won }) => won).length

export const candlesOf = ({ bouts }: Pick<Gauntlet, 'bouts'>): number =>
  CANDLES - bouts.filter(({ won }) => !won).length

export function withMatch(gauntlet: Gauntlet, match: Match): Gauntlet {
  return { ...gauntlet, stage: { kind: 'duel', match } }
}
