import { expect, test } from 'vitest'
import { recordOf, scoreOf, type NodeKind, type RunRecord } from '../../../src/engine'
import { newRun } from '../../support/scenario'

function scored(kinds: NodeKind[], rest: Partial<RunRecord>) {
  const trail = kinds.map((kind, at) => ({ act: 'any', floor: at + 1, lane: 0, kind, hp: 1 }))
  return scoreOf({ ...recordOf(newRun().do({ type: 'abandon' }).run, 0)!, trail, gold: 0, ...rest })
}

test('a win scores floors, elites, trials, gods, gold and health, and a tenth more for each level', () => {
  const score = scored(['battle', 'elite', 'shop', 'boss'], {
    ending: { result: 'won' },
    trials: 1,
    gold: 129,
    hp: 33,
    level: 3,
  })
  // 225 in all, of which three tenths are 67.5.
  expect(score.lines.map(({ points }) => points)).toEqual([20, 20, 40, 100, 12, 33, 68])
  expect(score.total).toBe(293)
})

test('a defeat scores nothing for the floor on which it came', () => {
  expect(scored(['battle', 'boss'], { ending: { result: 'lost', enemies: [] }, hp: 0 })).toEqual({
    lines: [{ label: 'Floors cleared', points: 5 }],
    total: 5,
  })
})

test('giving up at once scores nothing, health included', () => {
  expect(scored([], { level: 5 })).toEqual({ lines: [], total: 0 })
})
