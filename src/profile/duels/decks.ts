import {
  type DuelCatalogue,
  type DuelHero,
  findCard,
  findHero,
  likeliestHero,
  type NamedDeck,
} from '../../engine/duel'
import { DECK_NAME_LIMIT } from '../../text/duel/deck-list/names'
import { type DuelProgress, SAVED_DECK_LIMIT, type SavedDeck } from '../duel-progress'

/** The deck less the cards that this version does not have. */
export function visibleDeck(catalogue: DuelCatalogue, deck: SavedDeck): SavedDeck {
  return { ...deck, cards: deck.cards.filter((id) => findCard(catalogue, id) !== undefined) }
}

/** The hero that it names, if this version has that one, and otherwise the one that suits its cards. */
export function leaderOf(catalogue: DuelCatalogue, { hero = '', cards }: NamedDeck): DuelHero | undefined {
  return findHero(catalogue, hero) ?? likeliestHero(catalogue, cards)
}

/** The same cards under the same hero, whatever the two are called. */
export function playAlike(one: NamedDeck, other: NamedDeck): boolean {
  return one.hero === other.hero && one.cards.toSorted().join() === other.cards.toSorted().join()
}

/** The name that is wanted, or the first that is free of “Name 2”, “Name 3”… */
export function freeName(decks: readonly NamedDeck[], wanted: string): string {
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` ${copy}`
    const name =
      Array.from(wanted)
        .slice(0, DECK_NAME_LIMIT - suffix.length)
        .join('') + suffix
    if (!decks.some((deck) => deck.name === name)) return name
  }
}

export const isShelfFull = ({ decks }: DuelProgress): boolean => decks.length >= SAVED_DECK_LIMIT

/** Replaces the deck with that id, or adds it. The cards that the editor could not show stay in it. */
export function withDeck(catalogue: DuelCatalogue, progress: DuelProgress, deck: SavedDeck): DuelProgress {
  const old = progress.decks.find(({ id }) => id === deck.id)
  if (old === undefined)
    return isShelfFull(progress) ? progress : { ...progress, decks: [...progress.decks, deck] }
  const cards = [...deck.cards, ...old.cards.filter((id) => findCard(catalogue, id) === undefined)]
  return { ...progress, decks: progress.decks.map((other) => (other === old ? { ...deck, cards } : other)) }
}

export function withoutDeck(progress: DuelProgress, id: string): DuelProgress {
  return { ...progress, decks: progress.decks.filter((deck) => deck.id !== id) }
}
