import { expect, test } from 'vitest'
import { type DuelStep, greedy, playDuel, random } from '../../../src/bots/duel'
import { wildContender } from '../../../src/bots/duel/contenders'
import {
  advanceView,
  eventsFor,
  forecastAttack,
  imagineDuel,
  legalCommands,
  refusalOf,
  SIDES,
  startMatch,
  TURN_BOUND,
  viewOf,
} from '../../../src/engine/duel'
import { rollsOf } from '../../../src/engine/shared/stream'
import { catalogue, readyDuel, Table } from '../../support/duel'

test('50 seeds of computer against computer end with a winner, within the bound', () => {
  for (let game = 0; game < 50; game++) {
    const { duel, fault } = playDuel(catalogue, readyDuel(game), [greedy, game % 3 ? greedy : random])
    expect(fault).toBeNull()
    expect(duel.result).not.toBeNull()
    expect(duel.turn).toBeLessThanOrEqual(TURN_BOUND)
  }
})

test.each([
  [false, 49],
  [true, 77],
])('with no plays, and full healing %s, fatigue ends turn %i', (healing, turn) => {
  const game = new Table(readyDuel(0))
  while (game.duel.result === null) {
    if (healing) for (const player of game.duel.players) player.hp = 20
    game.attack().end()
  }
  expect(game.duel).toMatchObject({ turn, result: { winner: 1, reason: 'fatigue' } })
  expect(turn).toBeLessThanOrEqual(TURN_BOUND)
})

/** Random decks, heroes and rules, so that things meet which no ready deck puts together. */
const steps: DuelStep[] = []
const starts = Array.from({ length: 60 }, (_, game) => {
  const roll = rollsOf(`${game}`, 'sides')
  const [own, rival] = SIDES.map(() => wildContender(catalogue, roll))
  const start = startMatch(catalogue, { seed: `${game}`, level: null, own, rival }).duel
  const saved = JSON.stringify(start)
  return {
    start,
    saved,
    ...playDuel(catalogue, start, [random, random], { onStep: (step) => steps.push(step) }),
  }
})

test('a duel is plain JSON, and no command alters the one given', () => {
  for (const { start, saved, duel, fault } of starts) {
    expect(fault).toBeNull()
    expect(JSON.stringify(start)).toBe(saved)
    expect(playDuel(catalogue, JSON.parse(saved), [random, random]).duel).toEqual(duel)
  }
})

test('a side’s events lead from its old view to its new one', () => {
  for (const { before, events, after } of steps) {
    for (const side of SIDES)
      expect(eventsFor(side, events).reduce(advanceView, viewOf(before, side))).toEqual(viewOf(after, side))
  }
})

test('an imagined duel looks the same, and every legal command is accepted', () => {
  for (const { before } of steps) {
    expect(viewOf(imagineDuel(catalogue, viewOf(before, 0), 'guess'), 0)).toEqual(viewOf(before, 0))
    expect(legalCommands(catalogue, before).some((command) => refusalOf(catalogue, before, command))).toBe(
      false,
    )
  }
})

test('the forecast is what then happens', () => {
  for (const { before, events, after } of steps.filter(({ command }) => command.type === 'attack')) {
    const forecast = forecastAttack(catalogue, viewOf(before, before.active))
    expect(forecast).toMatchObject({ hp: after.players.map(({ hp }) => hp), result: after.result })
    const deaths = forecast?.lanes.flatMap((lane) => [lane.attackerDies, lane.defenderDies])
    expect(deaths?.includes(true)).toBe(events.some(({ type }) => type === 'died'))
  }
})
