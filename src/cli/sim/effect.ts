import { keyOf, type Tally } from './tally'

/** Each act's boss is a checkpoint too. */
export const CHECKPOINT_FLOORS: readonly number[] = [5, 9]
const LEAST_SAMPLE = 30

export const EFFECT_METHOD = [
  `Effect: at floors ${CHECKPOINT_FLOORS.join(' and ')} and at the boss of each act, runs that had just gained a card or relic are compared`,
  'with runs of the same bot, hero and level that got as far without it. The differences in win rate are pooled with',
  'Mantel–Haenszel weights, leaving out groups that all won or all lost, and given in points with a 95% interval.',
  `Nothing is shown for fewer than ${LEAST_SAMPLE} runs on either side. It is observational: bots choose what they take, so a`,
  'difference need not be caused by it, and about one interval in twenty misses zero by chance.',
]

export interface Effect {
  /** The win rate with it, less the win rate without: from -1 to 1. */
  readonly difference: number
  readonly interval: readonly [number, number]
  /** The runs compared. One without it may serve at several checkpoints, so `without` is a lower bound. */
  readonly with: number
  readonly without: number
}

/** The runs of one bot, hero and level at one checkpoint. */
interface Stratum {
  readonly entrant: string
  readonly takers: number
  readonly takerWins: number
  readonly others: number
  readonly otherWins: number
}

function strataOf(tally: Tally, prize: string): Stratum[] {
  // In a fixed order, because a sum of fractions depends on it.
  return Object.entries(tally.takers[prize] ?? {})
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, takers]) => ({
      entrant: keyOf(...key.split('/').slice(0, 3)),
      takers,
      takerWins: tally.takerWins[prize]?.[key] ?? 0,
      others: (tally.arrivals[key]?.games ?? 0) - (tally.holders[prize]?.[key] ?? 0),
      otherWins: (tally.arrivals[key]?.wins ?? 0) - (tally.holderWins[prize]?.[key] ?? 0),
    }))
}

function isTelling({ takers, takerWins, others, otherWins }: Stratum): boolean {
  return others > 0 && takerWins + otherWins > 0 && takerWins + otherWins < takers + others
}

/** Null if too few runs can be compared. */
export function effectOf(tally: Tally, prize: string): Effect | null {
  const sums = { takers: 0, weight: 0, difference: 0, variance: 0 }
  const controls = new Map<string, { runs: number; deviation: number }>()
  for (const { entrant, takers, takerWins, others, otherWins } of strataOf(tally, prize).filter(isTelling)) {
    const runs = takers + others
    const wins = takerWins + otherWins
    const weight = (takers * others) / runs
    // From both sides together, so that a side of one run still has a spread.
    const spread = (wins * (runs - wins)) / (runs * (runs - 1))
    sums.takers += takers
    sums.weight += weight
    sums.difference += weight * (takerWins / takers - otherWins / others)
    sums.variance += (weight ** 2 * spread) / takers
    // An entrant's checkpoints share their controls, so those errors add up in full, not in squares.
    const control = controls.get(entrant) ?? { runs: 0, deviation: 0 }
    controls.set(entrant, {
      runs: Math.max(control.runs, others),
      deviation: control.deviation + weight * Math.sqrt(spread / others),
    })
  }
  const without = [...controls.values()].reduce((sum, { runs }) => sum + runs, 0)
  if (Math.min(sums.takers, without) < LEAST_SAMPLE) return null
  const variance = [...controls.values()].reduce((sum, { deviation }) => sum + deviation ** 2, sums.variance)
  const difference = sums.difference / sums.weight
  const reach = (1.96 * Math.sqrt(variance)) / sums.weight
  return {
    difference,
    interval: [Math.max(-1, difference - reach), Math.min(1, difference + reach)],
    with: sums.takers,
    without,
  }
}
