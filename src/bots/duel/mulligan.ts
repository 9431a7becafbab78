import { cardOf, type DuelCommand } from '../../engine/duel'
import type { DuelSituation } from './bot'

/** The dearest card that is worth holding from the start. */
const EARLY = 3

/** Puts back all but cheap creatures. Null once the chance has passed. */
export function redraw({ catalogue, view: { side, players } }: DuelSituation): DuelCommand | null {
  const { hand, mayRedraw } = players[side]
  if (!mayRedraw) return null
  const unwanted = hand.filter(({ card }) => {
    const definition = card === null ? null : cardOf(catalogue, card)
    return definition?.type !== 'Creature' || definition.cost > EARLY
  })
  return { type: 'mulligan', side, cards: unwanted.map(({ instance }) => instance) }
}
