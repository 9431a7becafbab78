import type { Catalogue } from '../../engine/climb'
import { counted } from '../../text/shared/words'
import { RESULTS } from '../endings'
import { type Billing, type DuelBilling, TWO_PLAYERS } from './billing'

export function verdictOf({ result, rival }: DuelBilling): string {
  if (rival !== TWO_PLAYERS || result === 'abandoned') return RESULTS[result]
  return result === 'won' ? 'Player 1 won' : 'Player 2 won'
}

export const describeDuelBilling = (billing: DuelBilling): string =>
  `${verdictOf(billing)} in round ${billing.round}: ${billing.decks.join(' against ')}`

/** “Defeat on floor 12, with 340 points: The Warden at level 2”. */
export function describeBilling({ heroes }: Catalogue, billing: Billing): string {
  if (billing.mode === 'duel') return describeDuelBilling(billing)
  const { result, floor, score, hero, level } = billing
  const name = heroes.has(hero) ? heroes.get(hero).name : 'An unknown hero'
  return `${RESULTS[result]} on floor ${floor}, with ${counted(score, 'point')}: ${name} at level ${level}`
}
