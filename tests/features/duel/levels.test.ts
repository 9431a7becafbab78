import { expect, test } from 'vitest'
import { allowsHints } from '../../../src/features/duel/context/levels'

test.each([
  [{ level: 'greedy' }, true],
  [{ level: 'search' }, false],
  [{ level: null }, false],
  [{ level: 'greedy', gauntletRival: 'beadle' }, false],
])('whether %j has hints', (match, expected) => {
  expect(allowsHints(match)).toBe(expected)
})
