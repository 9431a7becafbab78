import { expect, test } from 'vitest'
import { tellCostly, tellEstimate } from '../../src/text/climb/findings'

const IDLE = { plays: [], won: false, hp: 11, cost: 19, block: 0, healed: 0, dealt: 0, slain: [] }

test('a line that saves health by healing says so', () => {
  expect(tellCostly({ ...IDLE, plays: ['Bandage', 'Defend'], cost: 6, block: 5, healed: 8 }, IDLE)).toBe(
    'Playing Bandage, then Defend would have cost 6 health instead of 19, with 5 more Block and 8 more healed.',
  )
})

test.each([
  ['Take Bodkin', 'Take the gold', 'take Bodkin than the gold'],
  ['Rest', 'Upgrade Strike', 'rest than upgrade Strike'],
])('an estimate that prefers “%s” to “%s” says each verb once', (preferred, played, words) => {
  expect(tellEstimate(preferred, played, 9, 72)).toBe(
    `An estimate: with 9 of 72 health, the bot would rather ${words}.`,
  )
})
