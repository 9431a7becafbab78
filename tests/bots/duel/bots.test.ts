import { expect, test } from 'vitest'
import {
  chooseDuelCommand,
  DUEL_BOTS,
  greedy,
  playDuel,
  random,
  search,
  SEARCH_NODES,
  type DuelBot,
} from '../../../src/bots/duel'
import { think } from '../../../src/bots/duel/search'
import { rivalOf, viewOf } from '../../../src/engine/duel'
import { catalogue, readyDuel, table } from '../../support/duel'

test.each(Object.entries(DUEL_BOTS))('%s chooses the same whatever is hidden', (_name, bot) => {
  const { fault } = playDuel(catalogue, readyDuel(6), [bot, bot], {
    onStep: ({ before, command }) => {
      const other = { ...structuredClone(before), seed: 'other' }
      const [mine, theirs] = [other.players[other.active], other.players[rivalOf(other.active)]]
      mine.deck = mine.deck.toReversed()
      theirs.deck = theirs.deck.map(() => 'throne-eater')
      theirs.hand = theirs.hand.map(({ instance }) => ({ instance, card: 'loose-keystone' }))
      const view = viewOf(other, other.active)
      expect(view).toEqual(viewOf(before, before.active))
      expect(chooseDuelCommand(catalogue, view, bot)).toEqual(command)
    },
  })
  expect(fault).toBeNull()
})

test('a bot has nothing to say out of turn', () => {
  expect(chooseDuelCommand(catalogue, viewOf(readyDuel(0), 1), random)).toBeNull()
})

test('a bot cannot concede for its rival', () => {
  const usurper: DuelBot = ({ view }) => ({ type: 'concede', side: rivalOf(view.side) })
  expect(playDuel(catalogue, readyDuel(0), [usurper, greedy])).toMatchObject({
    duel: { result: null },
    fault: { kind: 'refused' },
  })
})

test('search finds a win that takes two plays', () => {
  const { duel } = table(
    { mana: 5, hand: ['usher-of-gales', 'star-splinter', 'loose-keystone'] },
    { hp: 7, lanes: ['5/5'] },
  )
  expect(playDuel(catalogue, duel, [search, greedy]).duel).toMatchObject({
    turn: duel.turn,
    result: { winner: 0 },
  })
})

test('search keeps to its budget', () => {
  const spent: number[] = []
  const metered: DuelBot = (situation) => {
    const { command, nodes } = think(situation)
    spent.push(nodes)
    return command
  }
  playDuel(catalogue, readyDuel(1), [metered, metered])
  expect(Math.max(...spent)).toBeLessThan(SEARCH_NODES * 1.25)
})
