import type { InstanceId } from '../../shared/cards'
import { shuffled } from '../../shared/pick'
import { rollsOf } from '../../shared/stream'
import type { DuelCommandOf } from '../definitions/commands'
import type { Duel } from '../definitions/state'
import type { Ruling } from './draft'
import { draw } from './piles'

/** The new cards are drawn before the old ones are shuffled in, so none comes straight back. */
export function mulligan(duel: Duel, { side, cards }: DuelCommandOf<'mulligan'>): Ruling {
  const { hand, mayRedraw } = duel.players[side]
  if (!mayRedraw) return { code: 'no-mulligan' }
  if (!Array.isArray(cards)) return { code: 'unknown-command' }
  const returned = hand.filter(({ instance }) => cards.includes(instance))
  if (returned.length !== cards.length) return { code: 'not-in-hand' }
  return (draft) => {
    const player = draft.duel.players[side]
    player.mayRedraw = false
    player.hand = hand.filter((copy) => !returned.includes(copy))
    draft.events.push({ type: 'redrew', side, returned })
    if (returned.length === 0) return
    draw(draft, side, returned.length)
    const roll = rollsOf(duel.seed, `duel mulligan ${side}`)
    player.deck = shuffled(roll, [...player.deck, ...returned.map(({ card }) => card)])
  }
}

/** Every choice of cards to put back, keeping the hand first. */
export function mulligansOf(duel: Duel): DuelCommandOf<'mulligan'>[] {
  const side = duel.active
  const { hand, mayRedraw } = duel.players[side]
  if (!mayRedraw) return []
  let choices: InstanceId[][] = [[]]
  for (const { instance } of hand) choices = [...choices, ...choices.map((cards) => [...cards, instance])]
  return choices.map((cards) => ({ type: 'mulligan', side, cards }))
}
