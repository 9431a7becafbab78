import { describe, expect, test } from 'vitest'
import { greedySolves, isThreatened } from '../../../src/bots/duel/puzzles/trials'
import { solve } from '../../../src/bots/duel/solve'
import { MANA_LIMIT, PUZZLE_GRADES, puzzleVerdict, startPuzzle } from '../../../src/engine/duel'
import { catalogue } from '../../support/duel'
import { verdictOf } from '../../support/puzzles'

const { puzzles } = catalogue

/** For each grade: the fewest plays that win, the most winning positions, and the fewest positions in all. */
const DEMANDS = {
  lesson: { plays: 1, wins: 1, positions: 2 },
  easy: { plays: 2, wins: 1, positions: 10 },
  middling: { plays: 3, wins: 3, positions: 100 },
  hard: { plays: 3, wins: 1, positions: 250 },
  'very-hard': { plays: 3, wins: 1, positions: 900 },
} as const

/** A search of this many commands takes well under a second, so a hint comes at once. */
const QUICK = 12_000

test('there are 24, five lessons first, and the grades never fall', () => {
  const ranks = puzzles.map(({ grade }) => PUZZLE_GRADES.indexOf(grade))
  expect(ranks.join('')).toBe('000001111122222333334444')
})

test('no two share an id, a name or a picture, and every hero is played', () => {
  for (const each of [
    puzzles.map(({ id }) => id),
    puzzles.map(({ name }) => name),
    puzzles.map(({ hand }) => hand[0]),
  ])
    expect(new Set(each).size).toBe(puzzles.length)
  const played = puzzles.map(({ own }) => own.hero)
  expect(catalogue.heroes.filter(({ id }) => !played.includes(id))).toEqual([])
})

describe.each(puzzles)('$name', (puzzle) => {
  const start = startPuzzle(catalogue, puzzle)

  test('is won by few of all the ways to play it, and the engine agrees with the shortest', () => {
    const { line, exhaustive, positions, wins } = solve(catalogue, start, { countAll: true, budget: QUICK })
    const demands = DEMANDS[puzzle.grade]
    expect([exhaustive, verdictOf(puzzle, line ?? [])]).toEqual([true, 'solved'])
    expect(line?.filter(({ type }) => type !== 'attack').length).toBeGreaterThanOrEqual(demands.plays)
    expect(wins).toBeLessThanOrEqual(demands.wins)
    expect(positions).toBeGreaterThanOrEqual(demands.positions)
  })

  test('is lost by only ending the turn, and so is the duel', () => {
    expect([puzzleVerdict(start), verdictOf(puzzle, [{ type: 'attack', side: 0 }])]).toEqual([null, 'failed'])
    expect(isThreatened(catalogue, puzzle)).toBe(true)
  })

  test('hides no card, needs no more mana than a duel gives, and has a text that fits a phone', () => {
    const [own, rival] = start.players
    expect([own.deck, rival.hand]).toEqual([[], []])
    expect(puzzle.mana).toBeLessThanOrEqual(MANA_LIMIT)
    expect(puzzle.text.length).toBeLessThanOrEqual(220)
  })
})

test('the greedy bot solves the first puzzle, and none after the lessons', () => {
  const solved = puzzles.filter((puzzle) => greedySolves(catalogue, puzzle))
  expect(solved[0]).toBe(puzzles[0])
  expect(solved.filter(({ grade }) => grade !== 'lesson')).toEqual([])
})
