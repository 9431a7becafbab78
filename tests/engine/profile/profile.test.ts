import { expect, test } from 'vitest'
import { NEW_PROFILE, witness, type Profile } from '../../../src/engine'
import { createCard, damage, on } from '../../../src/engine/effects/builders'
import { battle, climb, DUMMY, foe, newRun, relic, times, visit, type Game } from '../../support/scenario'

type Move = (game: Game) => Game

/** The profile of a player who sees this game, and then each move. */
function after(start: Game, ...moves: Move[]): Profile {
  let game = start
  let profile = witness(game.catalogue, NEW_PROFILE, { before: null, after: game.run, events: [] })
  for (const move of moves) {
    const before = game.run
    game = move(game)
    profile = witness(game.catalogue, profile, { before, after: game.run, events: game.events })
  }
  return profile
}

const strike: Move = (game) => game.play('strike')
const frail = { is: DUMMY, hp: 6 }

test('a new run shows its deck, each card once', () => {
  const cards = ['strike', 'defend', 'poison-dagger', 'expose', 'bandage', 'inner-focus']
  expect(after(newRun())).toEqual({ cards, items: [], enemies: {} })
})

test('a victory shows its item at once, and its cards only when they are opened', () => {
  const won = visit('battle', { deck: ['strike'] }).win()
  const { item, cards } = won.scene('victory').offers
  expect(after(won)).toMatchObject({ cards: ['strike'], items: [item] })
  expect(after(won, (game) => game.do({ type: 'show-cards', showing: true })).cards).toEqual([
    'strike',
    ...cards,
  ])
})

test('a shop shows its stock, and a chest its relic', () => {
  const shop = visit('shop')
  const { cards, items } = shop.scene('shop')
  expect(after(shop).cards).toEqual(expect.arrayContaining(cards.map(({ id }) => id)))
  expect(after(shop).items).toEqual(items.map(({ id }) => id))
  expect(after(visit('treasure')).items).toEqual([visit('treasure').scene('treasure').relic])
})

test('a card that an item names is no secret', () => {
  const items = [relic('quill', { triggers: [on('battle-start', createCard('purify'))] })]
  expect(after(climb([], { deck: ['strike'], items })).cards).toEqual(['strike', 'purify'])
})

test('enemies are met once, on entering, and not again when the battle is loaded', () => {
  const foot = climb(['boss'])
  const met = after(
    foot,
    (game) => game.travel(),
    (game) => game.endTurn(),
  )
  expect(met.enemies).toEqual({ 'hollow-sun': { met: 1, slain: 0, defeats: 0 } })
  expect(after(foot.travel()).enemies).toEqual({})
})

test('each of the fallen is slain once, however often the kill was undone', () => {
  const game = battle({ hand: times(2, 'strike'), enemies: [frail, frail] })
  expect(after(game, strike, (killed) => killed.undo(), strike, strike).enemies.dummy?.slain).toBe(2)
})

test('a defeat counts once for each kind of enemy in it, and keeps its kills', () => {
  const game = battle({ hp: 1, hand: ['strike'], enemies: [frail, ...times(2, foe('brute', [damage(8)]))] })
  expect(after(game, strike, (next) => next.endTurn()).enemies).toMatchObject({
    dummy: { slain: 1, defeats: 1 },
    brute: { slain: 0, defeats: 1 },
  })
})

test('abandoning a battle is no defeat', () => {
  expect(after(battle(), (game) => game.do({ type: 'abandon' })).enemies).toEqual({})
})

test('a practice run adds nothing', () => {
  const game = battle({ hand: ['strike'], items: ['shard'], enemies: [frail] }).with({ practice: true })
  expect(after(game, strike)).toBe(NEW_PROFILE)
})

test('a step that shows nothing new gives back the same profile', () => {
  const game = newRun()
  const profile = after(game)
  expect(witness(game.catalogue, profile, { before: game.run, after: game.proceed().run, events: [] })).toBe(
    profile,
  )
})
