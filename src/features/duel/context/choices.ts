import type { DuelCatalogue, DuelLevel, Match } from '../../../engine/duel'
import type { DuelProgress, SavedDeck } from '../../../profile/duel-progress'
import { leaderOf, playAlike, visibleDeck } from '../../../profile/duels/decks'

export type LobbyDeck = SavedDeck & { readonly summary?: string }

/** A deck by its id, and a hero if another than the deck's own is to lead it. */
export interface Seating {
  readonly deck: string
  readonly hero?: string
}

/** What has been chosen for the next duel. It outlasts a visit to any other screen. */
export interface Choices {
  readonly own: Seating
  /** Between two players, the second one's. */
  readonly second: Seating
  readonly level: DuelLevel
  /** Null until the field has been touched. */
  readonly seed: string | null
}

export function decksOf(catalogue: DuelCatalogue, { decks }: DuelProgress): LobbyDeck[] {
  return [...catalogue.decks, ...decks.map((saved) => visibleDeck(catalogue, saved))]
}

/** The deck under the hero who is to lead it. The first stands in for one that has been deleted. */
export function seated(
  catalogue: DuelCatalogue,
  decks: readonly LobbyDeck[],
  { deck, hero }: Seating,
): LobbyDeck {
  const chosen = decks.find(({ id }) => id === deck)
  const [first = { id: '', name: '', cards: [] }] = decks
  const led = chosen ? { ...chosen, hero: hero ?? chosen.hero } : first
  return { ...led, hero: leaderOf(catalogue, led)?.id }
}

/** Where no id was saved, the deck is known by its name, and among namesakes by its cards. */
function seatingFor(decks: readonly LobbyDeck[], played: Match['own'], id?: string): Seating | undefined {
  const namesakes = decks.filter(({ name }) => name === played.name)
  const deck =
    decks.find((each) => each.id === id) ??
    namesakes.find((each) => playAlike({ ...each, hero: played.hero }, played)) ??
    namesakes[0]
  // A saved deck may have been given another hero since.
  return deck && { deck: deck.id, hero: deck.summary === undefined ? undefined : played.hero }
}

/** Those of the last duel. */
export function firstChoices(catalogue: DuelCatalogue, progress: DuelProgress): Choices {
  const { match, place } = progress
  const decks = decksOf(catalogue, progress)
  const nth = (index: number): Seating => ({ deck: decks[index]?.id ?? '' })
  return {
    own: (match && seatingFor(decks, match.own, place?.deck)) ?? nth(0),
    second: (match?.level === null ? seatingFor(decks, match.rival) : undefined) ?? nth(1),
    level: match?.level ?? 'greedy',
    seed: null,
  }
}
