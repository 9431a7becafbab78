import { expect, test } from 'vitest'
import { solve } from '../../../src/bots/duel/solve'
import { type Duel, heroAt } from '../../../src/engine/duel'
import { catalogue, foe, table } from '../../support/duel'

const ATTACK = { type: 'attack', side: 0 }

/** The Splinter can be kept, thrown at the hero for 2, or thrown at the blocker to let 5 through. */
const blocked = (hp: number): Duel =>
  table({ hand: ['star-splinter'], lanes: ['5/5'] }, { hp, lanes: ['1/2'] }).duel

test('finds the one way to win among three', () => {
  expect(solve(catalogue, blocked(5), { countAll: true })).toMatchObject({
    line: [{ type: 'play', card: 1, at: foe(0) }, ATTACK],
    exhaustive: true,
    positions: 3,
    wins: 1,
  })
})

test('proves that there is no way', () => {
  expect(solve(catalogue, blocked(6))).toMatchObject({ line: null, exhaustive: true, positions: 3, wins: 0 })
})

test('claims no proof when the budget runs out', () => {
  // The first position costs an attack, an end and its two plays.
  expect(solve(catalogue, blocked(5), { budget: 1 })).toEqual({
    line: null,
    exhaustive: false,
    positions: 1,
    wins: 0,
    nodes: 4,
  })
})

test('gives the shortest way, with no attack after a win', () => {
  const { duel } = table({ hand: ['star-splinter', 'star-splinter', 'loose-keystone'] }, { hp: 4 })
  expect(solve(catalogue, duel).line).toEqual([{ type: 'play', side: 0, card: 3, at: heroAt(1) }])
})

test('counts a position once, whatever the order that leads to it, and shows how each ends', () => {
  const { duel } = table({ hand: ['star-splinter', 'loose-keystone'] }, { hp: 20 })
  const endings: string[] = []
  solve(catalogue, duel, {
    onEnding: ({ players }, plays) => endings.push(`${plays.length}: ${players[1].hp}`),
  })
  expect(endings).toEqual(['0: 20', '1: 18', '1: 15', '2: 13'])
})

test('counts a win at Vespers', () => {
  const { duel } = table({ lanes: ['precentor-of-dusk'] }, { hp: 1, lanes: ['rood-screen'] })
  expect(solve(catalogue, duel).line).toEqual([ATTACK])
})

test('does not play a card that it draws on the way', () => {
  const { duel } = table({ hand: ['chart-the-dark'], deck: ['star-splinter', 'star-splinter'] }, { hp: 2 })
  expect(solve(catalogue, duel).line).toBeNull()
})
