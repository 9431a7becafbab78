import { expect, test } from 'vitest'
import { chooseInGauntlet, greedy, playGauntlet, random } from '../../../src/bots/duel'
import {
  apply,
  applyInGauntlet,
  candlesOf,
  deckProblems,
  type Gauntlet,
  type GauntletCommand,
  gauntletRivalOf,
  rivalOf,
  startGauntlet,
  withMatch,
} from '../../../src/engine/duel'
import { catalogue } from '../../support/duel'

function give(gauntlet: Gauntlet, command: GauntletCommand): Gauntlet {
  const outcome = applyInGauntlet(catalogue, gauntlet, command)
  if (!outcome.ok) throw new Error(outcome.refusal.code)
  return outcome.state
}

function onLadder(start: Gauntlet): Gauntlet {
  let gauntlet = start
  while (!['ladder', 'ended'].includes(gauntlet.stage.kind))
    gauntlet = give(gauntlet, chooseInGauntlet(catalogue, gauntlet))
  return gauntlet
}

function fought(gauntlet: Gauntlet, won: boolean): Gauntlet {
  const fighting = give(onLadder(gauntlet), { type: 'fight' })
  const { match } = fighting.stage
  const { state: duel } = apply(catalogue, match.duel, {
    type: 'concede',
    side: won ? rivalOf(match.seat) : match.seat,
  })
  return give(withMatch(fighting, { ...match, duel }), { type: 'settle' })
}

const START = startGauntlet(catalogue, 'seed')

test('whatever is picked, a draft gives a legal deck, and a ladder has two rivals of each tier', () => {
  const met = new Set<string>()
  for (let seed = 0; seed < 40; seed++) {
    let gauntlet = startGauntlet(catalogue, `${seed}`)
    for (let pick = 0; pick <= 12; pick++)
      gauntlet = give(gauntlet, { type: 'choose', offer: (seed * pick) % 3 })
    expect([gauntlet.stage.kind, deckProblems(catalogue, gauntlet.deck)]).toEqual(['ladder', []])
    expect(gauntlet.ladder.map((id) => gauntletRivalOf(catalogue, id).tier)).toEqual([1, 1, 2, 2, 3, 3])
    for (const id of gauntlet.ladder) met.add(id)
  }
  expect(met.size).toBe(12)
})

test('six wins win it, with spoils after five and boons after two', () => {
  const stages: string[] = []
  let gauntlet = START
  for (let win = 0; win < 6; win++) {
    gauntlet = fought(gauntlet, true)
    if (gauntlet.stage.kind === 'spoils') stages.push(give(gauntlet, { type: 'go-on' }).stage.kind)
  }
  expect(stages).toEqual(['ladder', 'boon', 'ladder', 'boon', 'ladder'])
  expect(gauntlet.stage).toEqual({ kind: 'ended', result: 'won' })
  expect([new Set(gauntlet.boons).size, deckProblems(catalogue, gauntlet.deck)]).toEqual([2, []])
})

test('a loss costs a candle and brings the same rival, newly shuffled, and a second ends it', () => {
  const once = fought(START, false)
  const [first, again] = [START, once].map((each) => give(onLadder(each), { type: 'fight' }).stage.match)
  expect([candlesOf(once), again.gauntletRival]).toEqual([1, first.gauntletRival])
  expect(again.duel.seed).not.toBe(first.duel.seed)
  expect(fought(once, false).stage).toEqual({ kind: 'ended', result: 'lost' })
})

test('three swaps end the spoils, and each takes an offer away', () => {
  let gauntlet = fought(START, true)
  const { offers } = gauntlet.stage
  const swap = (take: string) => give(gauntlet, { type: 'swap', take, drop: gauntlet.deck[0] })
  gauntlet = swap(offers[0])
  expect(gauntlet.stage).toEqual({ kind: 'spoils', offers: offers.slice(1), swaps: 2 })
  expect(() => swap(offers[0])).toThrow('not-offered')
  gauntlet = swap(offers[1])
  expect(swap(offers[2])).toMatchObject({ stage: { kind: 'ladder' }, deck: { length: 24 } })
})

test.each([
  [START, { type: 'fight' }, 'not-now'],
  [START, { type: 'choose', offer: 3 }, 'not-offered'],
  [give(onLadder(START), { type: 'fight' }), { type: 'settle' }, 'not-now'],
  [give(START, { type: 'abandon' }), { type: 'abandon' }, 'not-now'],
])('refusal %#', (gauntlet, command, code) => {
  expect(() => give(gauntlet, command)).toThrow(code)
})

test('bots play it to the end, the same from a copy', () => {
  const play = (start: Gauntlet) =>
    playGauntlet(catalogue, start, ({ seat }) => (seat === 0 ? [greedy, random] : [random, greedy]))
  const played = play(START)
  expect(played).toMatchObject({ fault: null, gauntlet: { stage: { kind: 'ended' } } })
  expect(play(JSON.parse(JSON.stringify(START)))).toEqual(played)
})
