import { expect, test } from 'vitest'
import { dailyPuzzle } from '../../../src/bots/duel/puzzles/daily'
import { greedySolves, isThreatened } from '../../../src/bots/duel/puzzles/trials'
import { solve } from '../../../src/bots/duel/solve'
import { cardOf, heroAt, type Puzzle, startPuzzle } from '../../../src/engine/duel'
import { wordsForDaily } from '../../../src/text/duel/daily-puzzle'
import { catalogue } from '../../support/duel'
import { verdictOf } from '../../support/puzzles'

const DATES = ['2025-06-01', '2028-02-29']

test('each day has a new puzzle of three plays or more, with few ways to win and none that is greedy', () => {
  const found = DATES.map((date) => dailyPuzzle(catalogue, date))
  expect(found.map(({ id }) => id)).toEqual(['daily-2025-06-01', 'daily-2028-02-29'])
  const hands = [...found, ...catalogue.puzzles].map(({ hand }) => hand.join())
  expect(new Set(hands).size).toBe(hands.length)
  for (const puzzle of found) {
    const { line, wins, positions } = solve(catalogue, startPuzzle(catalogue, puzzle), { countAll: true })
    const plays = line?.filter(({ type }) => type !== 'attack').length
    expect(verdictOf(puzzle, line ?? [])).toBe('solved')
    expect([greedySolves(catalogue, puzzle), isThreatened(catalogue, puzzle)]).toEqual([false, true])
    expect(plays).toBeGreaterThanOrEqual(3)
    expect(puzzle.hint).toContain(`in ${plays} plays`)
    expect(wins).toBeLessThanOrEqual(2)
    expect(positions / wins).toBeGreaterThanOrEqual(50)
  }
  expect(dailyPuzzle(structuredClone(catalogue), '2025-06-01')).toEqual(found[0])
})

test('a hard puzzle stands in when the search finds none', () => {
  const harmless = { ...catalogue, cards: [cardOf(catalogue, 'rood-screen')] }
  expect(dailyPuzzle(harmless, '2025-06-01')).toMatchObject({ id: 'daily-2025-06-01', grade: 'hard' })
})

test('its words name the dearest enemy, warn of fatigue, and say what the line uses', () => {
  const puzzle: Puzzle = {
    ...catalogue.puzzles[0],
    hand: ['star-splinter', 'sidelong-wind'],
    own: { hp: 5 },
    rival: { hp: 5, lanes: ['myrrh-asp', 'the-green-lion'] },
  }
  const at = heroAt(1)
  const [splinter, wind] = [1, 2].map((card) => ({ type: 'play', side: 0, card, at }) as const)
  expect(wordsForDaily(catalogue, () => 0, puzzle, [splinter, { type: 'power', side: 0, at }])).toEqual({
    name: 'Concerning the Green Lion',
    text: 'There will not be another turn. Your deck is empty, so a draw costs health instead: 1, then 2, then 3.',
    hint: 'There is a way in 2 plays, with your hero’s power. It leaves Sidelong Wind in your hand.',
  })
  expect(wordsForDaily(catalogue, () => 0, puzzle, [splinter, wind]).hint).toBe(
    'There is a way in 2 plays, without your hero’s power. It uses every card.',
  )
})
