import type { Roll } from './stream'

/** A whole number from `least` to `most`, both included. */
export function between(roll: Roll, least: number, most: number): number {
  return least + Math.floor(roll() * (most - least + 1))
}

export function pickOne<T>(roll: Roll, options: readonly T[]): T {
  const picked = options[Math.floor(roll() * options.length)]
  if (picked === undefined) throw new RangeError('There is nothing to pick from.')
  return picked
}

export function shuffled<T>(roll: Roll, items: readonly T[]): T[] {
  const result = [...items]
  for (let last = result.length - 1; last > 0; last--) {
    const other = between(roll, 0, last)
    ;[result[last], result[other]] = [result[other] as T, result[last] as T]
  }
  return result
}

/** Divides by a power of two: the ratios stay exact, and the sum of huge weights stays finite. */
export function summable(weights: readonly number[]): number[] {
  const scale = 2 ** Math.min(1023, Math.floor(Math.log2(Math.max(...weights))))
  return weights.map((weight) => weight / scale)
}

/** Each option owns a half-open range of the roll, in order. At least one weight must be positive. */
export function pickWeighted<T>(roll: Roll, options: readonly T[], weightOf: (option: T) => number): T {
  const possible = options.filter((option) => weightOf(option) > 0)
  const weights = summable(possible.map(weightOf))
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  const point = roll()
  let reached = 0
  const picked = possible[weights.findIndex((weight) => point < (reached += weight) / total)]
  if (picked === undefined) throw new RangeError('No option has a positive weight.')
  return picked
}
