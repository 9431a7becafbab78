import { expect, test } from 'vitest'
import {
  chooseDuelCommand,
  DUEL_BOTS,
  expert,
  greedy,
  playDuel,
  random,
  search,
  SEARCH_NODES,
  type DuelBot,
} from '../../../src/bots/duel'
import { think } from '../../../src/bots/duel/search'
import { deliberate, EXPERT_NODES } from '../../../src/bots/duel/expert'
import { chancesOf } from '../../../src/bots/duel/expert/chances'
import { WEIGHT_COUNT } from '../../../src/bots/duel/expert/network'
import WEIGHTS from '../../../src/bots/duel/expert/weights.json'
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

test.each([search, expert])('a win that takes two plays is found %#', (bot) => {
  const { duel } = table(
    { mana: 5, hand: ['usher-of-gales', 'star-splinter', 'loose-keystone'] },
    { hp: 7, lanes: ['5/5'] },
  )
  expect(playDuel(catalogue, duel, [bot, greedy]).duel).toMatchObject({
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

test.each([search, expert])('a bot that sees itself lost still plays its cards %#', (bot) => {
  const { duel } = table(
    { hp: 2, mana: 6, hand: ['marble-caryatid', 'gilt-squire'] },
    { lanes: ['9/9', '9/9', '9/9', '9/9'] },
  )
  const plays: string[] = []
  const played = playDuel(catalogue, duel, [bot, greedy], {
    onStep: ({ command }) => command.side === 0 && plays.push(command.type),
  })
  expect(played.duel.result?.winner).toBe(1)
  expect(plays).toEqual(['play', 'play', 'attack', 'end'])
})

test('the expert’s weights fit its features, and judge plain cases rightly', () => {
  const chances = (mine: object, theirs: object) => chancesOf(catalogue, table(mine, theirs).duel, 0)
  const strong = { lanes: ['toppling-saint', 'sickle-angel'] }
  expect(WEIGHTS).toHaveLength(WEIGHT_COUNT)
  expect(chances(strong, { hp: 8 })).toBeGreaterThan(0.8)
  expect(chances({ hp: 8 }, strong)).toBeLessThan(0.2)
})

test('the expert stops within one round of trials of its budget', () => {
  const spent: number[] = []
  const metered: DuelBot = (situation) => {
    const { command, nodes } = deliberate(situation)
    spent.push(nodes)
    return command
  }
  playDuel(catalogue, readyDuel(1), [metered, metered])
  expect(Math.max(...spent)).toBeLessThan(EXPERT_NODES * 1.5)
})
