import { expect, test } from 'vitest'
import { endTurn, playOut } from '../../src/bots/duel/review/lines'
import { healthByTurn } from '../../src/profile/recording/duel-health'
import { catalogue, table } from '../support/duel'

test('fatigue counts in the turn that it opens, though the command before deals it', () => {
  const { duel } = table({ lanes: ['3/1'] }, { hp: 4, deck: [] })
  expect(healthByTurn({ duel }, playOut(catalogue, duel, endTurn(0)))).toEqual([
    { turn: 0, side: null, hp: [20, 4] },
    { turn: 15, side: 0, hp: [20, 1] },
    { turn: 16, side: 1, hp: [20, 0] },
  ])
})
