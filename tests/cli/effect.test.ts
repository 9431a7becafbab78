import { expect, test } from 'vitest'
import { effectOf } from '../../src/cli/sim/effect'
import { countIn, emptyTally } from '../../src/cli/sim/tally'

type Side = [runs: number, wins: number]

/** By stratum: the runs to which the card is new, those without it, and those that had it already. */
function effect(strata: Record<string, [Side, Side, Side?]>) {
  const tally = emptyTally()
  for (const [key, [fresh, without, earlier = [0, 0]]] of Object.entries(strata)) {
    tally.arrivals[key] = {
      games: fresh[0] + without[0] + earlier[0],
      wins: fresh[1] + without[1] + earlier[1],
    }
    countIn(tally.takers, 'card/x', key, fresh[0])
    countIn(tally.takerWins, 'card/x', key, fresh[1])
    countIn(tally.holders, 'card/x', key, fresh[0] + earlier[0])
    countIn(tally.holderWins, 'card/x', key, fresh[1] + earlier[1])
  }
  return effectOf(tally, 'card/x')
}

const EARLY = 'greedy/warden/0/nave/5'
const LATE = 'greedy/warden/0/orrery/5'
const OTHER = 'search/warden/0/nave/5'
const near = (value: number) => expect.closeTo(value, 3)

// prettier-ignore
const BETTER: [Side, Side] = [[50, 30], [50, 20]]

test('one stratum gives the plain difference, and leaves earlier holders out', () => {
  // The variance is 50 × 50 / (100 × 99) × (1/50 + 1/50) = 1/99, and 1.96 × √(1/99) = 0.197.
  expect(effect({ [EARLY]: [...BETTER, [40, 40]] })).toEqual({
    difference: near(0.2),
    interval: [near(0.003), near(0.397)],
    with: 50,
    without: 50,
  })
})

test('a card that is merely found late has no effect', () => {
  // Its takers win 82 of 120 and the others 106 of 920, but at each stage they win alike.
  // prettier-ignore
  expect(effect({ [EARLY]: [[20, 2], [900, 90]], [LATE]: [[100, 80], [20, 16]] })?.difference).toBeCloseTo(0)
})

test('strata are weighed by their size', () => {
  // (25 × 0.2 + 5 × -0.4) / 30
  // prettier-ignore
  expect(effect({ [EARLY]: BETTER, [OTHER]: [[10, 2], [10, 6]] })?.difference).toBeCloseTo(0.1)
})

test('controls that two checkpoints may share count once', () => {
  // Apart, the variance halves to 1/198. Shared, only the takers' half does: 1/396 + 1/198 = 1/132.
  expect(effect({ [EARLY]: BETTER, [OTHER]: BETTER })).toMatchObject({
    without: 100,
    interval: [near(0.0607), near(0.3393)],
  })
  expect(effect({ [EARLY]: BETTER, [LATE]: BETTER })).toMatchObject({
    without: 50,
    interval: [near(0.0294), near(0.3706)],
  })
})

test('a bot that never wins does not water the effect down', () => {
  // prettier-ignore
  expect(effect({ [EARLY]: BETTER, [OTHER]: [[500, 0], [500, 0]] })).toEqual(effect({ [EARLY]: BETTER }))
})

test.each([
  [29, 30, false],
  [30, 29, false],
  [30, 30, true],
])('%i runs against %i are enough: %s', (takers, others, shown) => {
  // prettier-ignore
  expect(effect({ [EARLY]: [[takers, 20], [others, 10]] }) !== null).toBe(shown)
})
