import { pickOne, shuffled } from '../shared/pick'
import { rollsOf } from '../shared/stream'
import { deckCards, type DuelCatalogue } from './definitions/catalogue'
import type { Duel, Player, Side } from './definitions/state'
import { BARE_PLAYER } from './setup/start'
import type { DuelView } from './view'

/** The highest instance id that is in use. */
function lastInstance({ players }: DuelView): number {
  const copies = players.flatMap(({ hand, lanes, grounds, discard }) => [
    ...hand,
    ...lanes,
    ...grounds,
    ...discard,
  ])
  return Math.max(0, ...copies.map((copy) => copy?.instance ?? 0))
}

/**
 * A duel that looks like the view, with all that is hidden made up from `guess`: the side's own deck is
 * shuffled, and the rival's hand and deck are any cards at all. It takes commands like the real one.
 */
export function imagineDuel(catalogue: DuelCatalogue, view: DuelView, guess: string): Duel {
  const roll = rollsOf(guess, 'hidden cards')
  const pool = deckCards(catalogue)
  const anyCard = (): string => pickOne(roll, pool).id
  const imagine = (side: Side): Player => {
    const { deckSize, hand, ...open } = view.players[side]
    return {
      // First, so that every side has its fields in one order, which keeps the bots' searches quick.
      ...BARE_PLAYER,
      ...open,
      deck: side === view.side ? shuffled(roll, view.deck) : Array.from({ length: deckSize }, anyCard),
      hand: hand.map(({ instance, card }) => ({ instance, card: card ?? anyCard() })),
    }
  }
  const { turn, active, phase, result } = view
  const players = [imagine(0), imagine(1)] as const
  return { seed: guess, turn, active, phase, players, nextInstance: lastInstance(view) + 1, result }
}
