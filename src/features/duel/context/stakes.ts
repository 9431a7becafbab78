import {
  candlesOf,
  type DuelCatalogue,
  type Gauntlet,
  kindOf,
  type Match,
  rivalOf,
} from '../../../engine/duel'
import type { DuelProgress } from '../../../profile/duel-progress'
import { counted } from '../../../text/shared/words'
import { contenderOn } from './levels'

/** What losing the duel that is being fought does to a Gauntlet. */
export function costOfBout(gauntlet: Gauntlet): string {
  const left = candlesOf(gauntlet) - 1
  return left > 0
    ? `A candle goes out, and you face this rival again with ${counted(left, 'candle')} left.`
    : 'Your last candle goes out, and the Gauntlet ends.'
}

export function costOfConceding(catalogue: DuelCatalogue, { gauntlet }: DuelProgress, match: Match): string {
  const kind = kindOf(match)
  if (kind === 'gauntlet' && gauntlet) return costOfBout(gauntlet)
  if (kind !== 'two-players') return 'It will count as a loss.'
  const { active } = match.duel
  const [loser, winner] = [
    contenderOn(catalogue, match, active),
    contenderOn(catalogue, match, rivalOf(active)),
  ]
  return `${loser.name} gives up, and ${winner.name} wins. It counts for no record.`
}
