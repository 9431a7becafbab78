import { type DuelLevel, type DuelLogEntry, isUndecided, type Match, type NamedDeck } from '../engine/duel'
import { type DuelCatalogue, findCard } from '../engine/duel/definitions/catalogue'
import type { Duel } from '../engine/duel/definitions/state'

export const SAVED_DECK_LIMIT = 50

/** A deck from the editor. It may be unfinished, and then cannot be played. */
export interface SavedDeck extends NamedDeck {
  readonly id: string
}

export interface WinsAndLosses {
  readonly wins: number
  readonly losses: number
}

/** All that a player keeps of the Duel. */
export interface DuelProgress {
  readonly match: Match | null
  readonly decks: readonly SavedDeck[]
  readonly record: Readonly<Record<DuelLevel, WinsAndLosses>>
}

const NO_SCORE: WinsAndLosses = { wins: 0, losses: 0 }

export const NEW_DUEL_PROGRESS: DuelProgress = {
  match: null,
  decks: [],
  record: { random: NO_SCORE, greedy: NO_SCORE, search: NO_SCORE, expert: NO_SCORE },
}

/** Moves the match on, and scores it on the one step that decides it. */
export function withDuel(
  progress: DuelProgress,
  duel: Duel,
  told: readonly DuelLogEntry[] = [],
): DuelProgress {
  const { match, record } = progress
  if (!isUndecided(match)) return progress
  const next = { ...progress, match: { ...match, duel, log: [...match.log, ...told] } }
  if (duel.result === null || match.level === null) return next
  const column = duel.result.winner === match.seat ? 'wins' : 'losses'
  const score = record[match.level]
  return { ...next, record: { ...record, [match.level]: { ...score, [column]: score[column] + 1 } } }
}

/** The deck less the cards that this version does not have. */
export function visibleDeck(catalogue: DuelCatalogue, deck: SavedDeck): SavedDeck {
  return { ...deck, cards: deck.cards.filter((id) => findCard(catalogue, id) !== undefined) }
}

/** Replaces the deck with that id, or adds it. The cards that the editor could not show stay in it. */
export function withDeck(catalogue: DuelCatalogue, progress: DuelProgress, deck: SavedDeck): DuelProgress {
  const old = progress.decks.find(({ id }) => id === deck.id)
  if (old === undefined)
    return progress.decks.length >= SAVED_DECK_LIMIT
      ? progress
      : { ...progress, decks: [...progress.decks, deck] }
  const cards = [...deck.cards, ...old.cards.filter((id) => findCard(catalogue, id) === undefined)]
  return { ...progress, decks: progress.decks.map((other) => (other === old ? { ...deck, cards } : other)) }
}

export function withoutDeck(progress: DuelProgress, id: string): DuelProgress {
  return { ...progress, decks: progress.decks.filter((deck) => deck.id !== id) }
}
