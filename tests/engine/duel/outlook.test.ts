import { expect, test } from 'vitest'
import { duelCatalogue as catalogue } from '../../../src/content/duel'
import {
  apply,
  arrivalBonus,
  type DuelEvent,
  forecastTurn,
  laneAt,
  legalCommands,
  startDuel,
  viewOf,
} from '../../../src/engine/duel'
import { pickOne } from '../../../src/engine/shared/pick'
import { rollsOf } from '../../../src/engine/shared/stream'
import { resolveDuelCard } from '../../../src/text/duel/cards'
import { narrate } from '../../../src/text/duel/narrate'

function* randomSteps() {
  for (let game = 0; game < 40; game++) {
    const roll = rollsOf(String(game), 'outlook')
    const decks = [pickOne(roll, catalogue.decks).cards, pickOne(roll, catalogue.decks).cards] as const
    for (let duel = startDuel(catalogue, { seed: String(game), decks }); duel.result === null;) {
      const command = pickOne(roll, legalCommands(catalogue, duel))
      const { state, events } = apply(catalogue, duel, command)
      yield { before: duel, command, after: state, events }
      duel = state
    }
  }
}

test('the outlook of End turn is what the attack and the end then do', () => {
  let selfHarm = 0
  for (const { before, command, after, events } of randomSteps()) {
    if (command.type !== 'attack') continue
    const ended = after.result
      ? { state: after, events: [] }
      : apply(catalogue, after, { type: 'end', side: command.side })
    const blows = [...events, ...ended.events].filter(
      ({ type, at }) => type === 'damaged' && at.kind === 'hero' && at.side === command.side,
    )
    const loss = blows.reduce((sum, { amount }) => sum + amount, 0)
    expect(forecastTurn(catalogue, viewOf(before, command.side))).toEqual({
      loss,
      result: ended.state.result,
    })
    selfHarm += loss
  }
  expect(selfHarm).toBeGreaterThan(0)
})

test('a creature in hand shows the numbers that it arrives with, Chorus aside', () => {
  let raised = 0
  for (const { before, events } of randomSteps()) {
    const arrival = events.find((event) => event.type === 'arrived' && event.summoner === null)
    if (arrival === undefined) continue
    const { attack, chorus, hp, card, keywords } = arrival.creature
    const face = resolveDuelCard(
      catalogue,
      { instance: 1, card },
      arrivalBonus(before, arrival.at, keywords),
    ).stats
    expect([face.attack, face.health]).toEqual([attack - chorus, hp])
    raised += face.health - face.printedHealth
  }
  expect(raised).toBeGreaterThan(0)
})

test('events are told from the reader’s side, and a draw is never told', () => {
  const imp = { instance: 1, card: 'rubble-imp' }
  const blow = { type: 'damaged', source: imp, target: null, at: { kind: 'hero', side: 0 }, amount: 3 }
  const events = [
    { type: 'played', side: 1, card: imp, at: laneAt(1, 2), spell: false, mana: 0 },
    blow,
    { ...blow, source: null },
    { type: 'drew', side: 1, instance: 2, card: 'rubble-imp' },
    { type: 'duel-ended', result: { winner: 1, reason: 'slain' } },
  ] as DuelEvent[]
  expect(events.map((event) => narrate(catalogue, 0, event))).toEqual([
    'The rival plays Rubble Imp in lane 3.',
    'Rubble Imp deals 3 to you.',
    'Fatigue deals 3 to you.',
    null,
    'The rival wins.',
  ])
  expect(narrate(catalogue, 1, events[0])).toBe('You play Rubble Imp in lane 3.')
})
