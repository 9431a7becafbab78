import { pickOne } from '../../shared/pick'
import { rollsOf } from '../../shared/stream'
import type { DuelCatalogue, ReadyDeck } from '../definitions/catalogue'
import type { Puzzle } from '../definitions/puzzle'
import type { DuelLevel } from '../definitions/rival'
import { type Duel, type Side, SIDES } from '../definitions/state'
import { startDuel } from './start'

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

/** The computer's deck: one of the ready ones, and never the one that the player has taken. */
export function dealRival({ decks }: DuelCatalogue, seed: string, taken: string): ReadyDeck {
  return pickOne(
    rollsOf(seed, 'duel rival'),
    decks.filter(({ id }) => id !== taken),
  )
}

/** Without whatever else a ready or saved deck has. */
function contenderOf({ name, cards, hero, rules }: Contender): Contender {
  return { name, cards, ...(hero && { hero }), ...(rules && { rules }) }
}

/** The seed tosses for the first turn, unless `seat` says who has it. */
export function startMatch(
  catalogue: DuelCatalogue,
  { seed, level, own, rival, gauntletRival }: MatchSetup,
  seat: Side = pickOne(rollsOf(seed, 'duel toss'), SIDES),
): Match {
  const [first, second] = seat === 0 ? [own, rival] : [rival, own]
  const duel = startDuel(catalogue, {
    seed,
    decks: [first.cards, second.cards],
    heroes: [first.hero ?? null, second.hero ?? null],
    rules: [first.rules ?? [], second.rules ?? []],
  })
  return {
    level,
    own: contenderOf(own),
    rival: contenderOf(rival),
    ...(gauntletRival && { gauntletRival }),
    seat,
    duel,
    log: [],
  }
}
