import { describe, expect, test } from 'vitest'
import { damage } from '../../../../src/engine/climb/definitions/builders'
import { weightOf } from '../../../../src/ui/table/weight'
import { BIG_TURNS } from '../../../support/big-turns'
import { card, DUMMY, foe } from '../../../support/scenario'
import { table } from './table'

type Table = ReturnType<typeof table>

function play(game: Table, id: string, target?: number): void {
  game.send({ type: 'play', held: game.held(id), target })
}

/** When each event of that type was shown, to the next 10 ms. */
function timesOf(game: Table, type: string): number[] {
  const times: number[] = []
  for (let now = 0; now < 5000; now += 10) {
    while (times.length < game.log.shown.filter((shown) => shown === type).length) times.push(now)
    game.wait(10)
  }
  return times
}

test('each doubling of a blow adds the same weight, from 3 damage to 60', () => {
  expect([0, 3, 60, 999].map(weightOf)).toEqual([0, 0, 1, 1])
  // log 2 / log 20
  expect([6, 12, 24].map((amount) => weightOf(amount).toFixed(3))).toEqual(['0.231', '0.463', '0.694'])
})

describe('the chain', () => {
  const hand = ['strike', 'strike+', 'defend', 'poison-dagger']

  test('counts the hits of a turn as they are shown, with a kill’s whole damage and none that Block took', () => {
    const game = table({
      hand,
      enemies: [
        { is: DUMMY, block: 4 },
        { is: DUMMY, hp: 2 },
      ],
    })
    play(game, 'strike', 1)
    expect(game.context().chain).toEqual({ hits: 0, damage: 0 })
    game.wait(200)
    expect(game.context().chain).toEqual({ hits: 1, damage: 2 })
    play(game, 'defend')
    play(game, 'strike', 2)
    game.send({ type: 'hurry' })
    expect(game.context().chain).toEqual({ hits: 2, damage: 14 })
  })

  test('steps back with Undo, even from a play that was overtaken', () => {
    const game = table({ hand })
    play(game, 'strike', 1)
    play(game, 'strike', 1)
    const undone = () => (game.send({ type: 'undo' }), game.context().chain)
    expect([undone(), undone()]).toEqual([
      { hits: 1, damage: 6 },
      { hits: 0, damage: 0 },
    ])
  })

  test('ends with the turn, and neither Poison nor the enemy adds to it', () => {
    const game = table({ hand, enemies: ['lesser-shade'] })
    play(game, 'poison-dagger', 1)
    game.send({ type: 'end-turn' })
    game.wait(5000)
    expect(game.log.shown.filter((type) => type === 'damaged')).toHaveLength(3)
    expect(game.context().chain).toEqual({ hits: 0, damage: 0 })
  })

  test('counts no hit twice when a replay goes back to a moment and on again', () => {
    const game = table({ hand })
    play(game, 'strike', 1)
    const earlier = { ...game.log.run, scene: { ...game.log.run.scene, undo: [] } }
    play(game, 'strike', 1)
    game.send({ type: 'applied', run: earlier, events: [{ type: 'table-reset', reason: 'undo' }] })
    expect(game.context().chain).toEqual({ hits: 1, damage: 6 })
  })

  test('does not count what answers the enemies in their own turn', () => {
    const game = table({ items: ['thorn-crown'], enemies: ['lesser-shade'] })
    game.send({ type: 'end-turn' })
    while (game.context().shown.enemies[0].hp === 24) game.wait(10)
    expect(game.context().chain).toBeNull()
  })

  test('quickens, down to two fifths of the first pause', () => {
    const game = table({ hand: [card('flurry', [damage(1, { hits: 14 })])] })
    play(game, 'flurry', 1)
    const times = timesOf(game, 'damaged')
    const pauses = times.slice(1).map((time, at) => time - times[at])
    expect([pauses[0], pauses[1], pauses.at(-1)]).toEqual([150, 140, 60])
    expect(pauses).toEqual(pauses.toSorted((a, b) => b - a))
  })
})

describe('the pause on a blow', () => {
  const twice = (amount: number) => card('twice', [damage(amount, { hits: 2 })])

  test.each([
    [3, 150],
    [60, 370],
  ])('of %i damage is %i ms', (amount, pause) => {
    const game = table({ hand: [twice(amount)] })
    play(game, 'twice', 1)
    expect(timesOf(game, 'damaged')).toEqual([200, 200 + pause])
  })

  test.each([
    ['normal', [DUMMY], 350],
    ['normal', [], 650],
    ['instant', [], 0],
  ])('that kills at %s speed, with %j left, lets the enemy fall at %i ms', (speed, others, fall) => {
    const game = table({ hand: [twice(3)], enemies: [{ is: DUMMY, hp: 1 }, ...others] }, speed)
    play(game, 'twice', 1)
    expect(timesOf(game, 'died')).toEqual([fall])
  })

  test('that kills the hero holds too, and any input ends it', () => {
    const game = table({ hp: 1, enemies: [foe('brute', [damage(3)])] })
    game.send({ type: 'end-turn' })
    while (game.context().shown.hero.hp > 0) game.wait(10)
    expect(game.context().beat).toBe(450)
    game.send({ type: 'hurry' })
    expect(game.turn()).toBe('aftermath')
  })

  test('is left out between the enemies that one sweep kills', () => {
    const sweep = card('sweep', [damage(3, { to: 'foes' })], { target: 'All Enemies' })
    const game = table({ hand: [sweep], enemies: [{ is: DUMMY, hp: 1 }, { is: DUMMY, hp: 1 }, DUMMY] })
    play(game, 'sweep')
    expect(timesOf(game, 'damaged')).toEqual([200, 260, 320])
    expect(game.log.woundUp).toEqual([0])
  })
})

test.each(Object.entries(BIG_TURNS))('the %s’s big turn is won by its last card', (_, deal) => {
  const { hand } = deal().battle.piles
  const last = hand.reduce(
    (game, { instance }) =>
      game.do({ type: 'play', card: instance, target: game.battle.enemies.find(({ hp }) => hp > 0).id }),
    deal(),
  )
  expect(last.run.scene.kind).toBe('victory')
})
