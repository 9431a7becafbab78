import { expect, test } from 'vitest'
import { random, type Bot } from '../../src/bots'
import { playBatch, type ClimbSetup } from '../../src/cli/sim/climb'
import { seedOfGame } from '../../src/cli/sim/games'
import { progressBar } from '../../src/cli/sim/progress'
import { formatFaults } from '../../src/cli/sim/report'
import { summarise, winInterval, type Summary } from '../../src/cli/sim/summary'
import { addTally, emptyTally, FAULTS_LISTED, type Tally } from '../../src/cli/sim/tally'
import { catalogue } from '../../src/content'
import { isSeed } from '../../src/engine'

const setup: ClimbSetup = { seed: 'test', bot: 'random', hero: 'warden', maxCommands: 5000 }

function play(first: number, end: number, bot: Bot = random, changes: Partial<ClimbSetup> = {}): Tally {
  return playBatch(catalogue, bot, { ...setup, ...changes, first, end })
}

function summaryOf(tally: Tally): Summary {
  return summarise({ ...setup, games: tally.games, workers: 1 }, tally, 1)
}

const breaking: Bot = () => {
  throw new Error('Broken')
}

test('batches add up to the same in any order', () => {
  const total = play(4, 6)
  addTally(total, play(0, 4))
  expect(total).toEqual(play(0, 6))
})

test('a game is replayed by its own seed', () => {
  const seed = seedOfGame('x'.repeat(64), 7)
  const { digest, ...outcome } = play(7, 8, random, { seed: 'x'.repeat(64) })
  expect(isSeed(seed)).toBe(true)
  expect(play(0, 1, random, { seed })).toMatchObject(outcome)
})

test('refusals and errors are counted apart, each with its seed', () => {
  const refused = summaryOf(play(0, 2, () => ({ type: 'rest' })))
  expect(refused).toMatchObject({ refusals: 2, errors: 0, wins: 0 })
  expect(formatFaults(refused)).toContain(`seed "${seedOfGame('test', 1)}": refused`)
  expect(summaryOf(play(0, 1, breaking))).toMatchObject({ refusals: 0, errors: 1 })
  expect(summaryOf(play(0, 1, random, { hero: 'nobody' })).faults).toMatchObject([
    { kind: 'threw', seed: 'test' },
  ])
})

test('only the earliest faults are kept', () => {
  const summary = summaryOf(play(0, FAULTS_LISTED + 5, breaking))
  expect(summary.faults.map(({ game }) => game)).toEqual([...Array(FAULTS_LISTED).keys()])
  expect(formatFaults(summary)).toContain('and 5 more')
})

test('the median length of a battle comes from its histogram', () => {
  const { battles } = summaryOf({ ...emptyTally(), games: 1, rounds: { boss: { 12: 2, 2: 1, 9: 2 } } })
  expect(battles).toEqual({ boss: { count: 5, medianRounds: 9 } })
})

test('the interval of a win rate is Wilson’s', () => {
  expect(winInterval(50, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)])
  expect(winInterval(0, 100)).toEqual([expect.closeTo(0, 9), expect.closeTo(0.037, 4)])
})

test('progress shows on a terminal only', () => {
  const drawn = (isTTY: boolean): string => {
    let text = ''
    const bar = progressBar({ isTTY, write: (more) => (text += more) }, 20)
    bar.show(10)
    bar.clear()
    return text
  }
  expect(drawn(true)).toContain('50% of 20 games')
  expect(drawn(false)).toBe('')
})
