import { type DuelCatalogue, type GauntletStage, isUndecided } from '../../engine/duel'
import {
  type DuelProgress,
  type PastGauntlet,
  SAVED_DECK_LIMIT,
  type SavedDeck,
  type SavedGauntlet,
} from '../../profile/duel-progress'
import { playAlike } from '../../profile/duels/decks'
import { honoured } from '../../profile/duels/honours'
import { DECK_NAME_LIMIT } from '../../text/duel/deck-list/names'
import type { SetAside } from '../save/save'
import { alike, larger, withoutRoom } from './merging'

const MERGED = ' (merged)'

/** A deck that was edited on both sides is kept in both forms, under names that tell them apart. */
export function addDecks(
  catalogue: DuelCatalogue,
  own: readonly SavedDeck[],
  others: readonly SavedDeck[],
): { decks: SavedDeck[]; setAside: SetAside[] } {
  const decks = [...own]
  const setAside: SetAside[] = []
  for (const deck of others) {
    const twin = `${deck.name.slice(0, DECK_NAME_LIMIT - MERGED.length)}${MERGED}`
    const isCopy = (held: SavedDeck): boolean =>
      [deck.name, twin].includes(held.name) && playAlike(held, deck)
    if (own.some(isCopy)) continue
    const name = own.some((held) => held.name === deck.name) ? twin : deck.name
    const taken = new Set([...catalogue.decks, ...decks].map(({ id }) => id))
    let { id } = deck
    for (let copy = 2; taken.has(id); copy++) id = `${deck.id.slice(0, 100)}-${copy}`
    if (decks.length < SAVED_DECK_LIMIT) decks.push({ ...deck, id, name })
    else
      setAside.push(withoutRoom('deck', 'duels.decks', deck, `there are ${SAVED_DECK_LIMIT} decks already`))
  }
  return { decks, setAside }
}

/** Oldest first, and each once: the first ending that is given stands, unless it was deleted. */
export function joinGauntlets(gauntlets: readonly PastGauntlet[]): PastGauntlet[] {
  const firsts = new Map<string, PastGauntlet>()
  for (const past of gauntlets) {
    const first = firsts.get(past.id)
    if (first === undefined || (first.deleted && !past.deleted)) firsts.set(past.id, past)
  }
  return [...firsts.values()].sort((a, b) => a.endedAt - b.endedAt)
}

/** As they follow one another between two bouts. */
const STAGES: readonly GauntletStage['kind'][] = ['hero', 'draft', 'spoils', 'boon', 'ladder', 'duel']

function milestones({ bouts, deck, stage }: SavedGauntlet): number[] {
  const steps = stage.kind === 'duel' ? stage.match.log.length : stage.kind === 'spoils' ? -stage.swaps : 0
  return [bouts.length, deck.length, STAGES.indexOf(stage.kind), steps]
}

/** Of two saves of one Gauntlet. */
function furthest(own: SavedGauntlet, other: SavedGauntlet): SavedGauntlet {
  const theirs = milestones(other)
  const lead = milestones(own).map((ours, at) => ours - (theirs[at] ?? 0))
  return (lead.find((gap) => gap !== 0) ?? 0) < 0 ? other : own
}

export function mergeDuels(
  catalogue: DuelCatalogue,
  own: DuelProgress,
  other: DuelProgress,
): { duels: DuelProgress; setAside: SetAside[] } {
  const { decks, setAside } = addDecks(catalogue, own.decks, other.decks)
  const match = isUndecided(own.match) || !isUndecided(other.match) ? (own.match ?? other.match) : other.match
  if (isUndecided(other.match) && !alike(match?.duel, other.match.duel))
    setAside.push(withoutRoom('match', 'duels.match', other.match, 'another duel is in progress'))

  const gauntlets = joinGauntlets([...(own.gauntlets ?? []), ...(other.gauntlets ?? [])])
  const [first, second] = [own.gauntlet, other.gauntlet].filter(
    (held) => held !== undefined && !gauntlets.some(({ id }) => id === held.id),
  )
  const gauntlet = first && second?.id === first.id ? furthest(first, second) : first
  if (second && second.id !== gauntlet?.id)
    setAside.push(withoutRoom('gauntlet', 'duels.gauntlet', second, 'another Gauntlet is in progress'))

  const place = own.place ?? other.place
  const joined: DuelProgress = {
    match,
    decks,
    record: larger(own.record, other.record),
    ...(gauntlet && { gauntlet }),
    ...(gauntlets.length > 0 && { gauntlets }),
    ...(own.honours && { honours: own.honours }),
    ...(place && { place }),
  }
  const duels = (['puzzles', 'vows', 'feats'] as const).reduce(
    (progress, list) => honoured(progress, list, other.honours?.[list] ?? []),
    joined,
  )
  return { duels, setAside }
}
