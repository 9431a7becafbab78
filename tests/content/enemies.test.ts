import { describe, expect, test } from 'vitest'
import { catalogue } from '../../src/content'
import type { Unit } from '../../src/engine'
import { damage } from '../../src/engine/effects/builders'
import { battle, card, DUMMY, type Game } from '../support/scenario'

type Marks = Partial<Pick<Unit, 'hp' | 'block' | 'armour' | 'statuses' | 'poisons'>>

/** What a move has left by the next turn on the hero (who had 100 health and 2 Armour), itself and an ally. */
type Aftermath = { hits?: number[]; hero?: Marks; self?: Marks; ally?: Marks }

const hurt = (hp: number, rest: Marks = {}): Marks => ({ hp, armour: 0, ...rest })

const CASES: Record<string, { health: number; moves: Record<string, Aftermath> }> = {
  'lesser-shade': {
    health: 24,
    moves: {
      claw: { hits: [6], hero: hurt(96) },
      chill: { hits: [4], hero: hurt(98, { statuses: { feeble: 1 } }) },
    },
  },
  'bone-crawler': {
    health: 30,
    moves: {
      bite: { hits: [5], hero: hurt(95, { poisons: [{ amount: 2, turns: 1 }] }) },
      knit: { self: { armour: 6 } },
      rake: { hits: [3, 3, 3], hero: hurt(93) },
    },
  },
  'dark-acolyte': {
    health: 34,
    moves: {
      litany: { self: { statuses: { strength: 2 } }, ally: { statuses: { strength: 2 } } },
      reap: { hits: [7], hero: hurt(95) },
      denounce: { hits: [3], hero: hurt(99, { statuses: { vulnerable: 1 } }), self: { block: 5 } },
    },
  },
  'tomb-guardian': {
    health: 72,
    moves: {
      slam: { hits: [10], hero: hurt(92) },
      brace: { self: { block: 12, statuses: { strength: 2 } } },
      entomb: { hits: [17], hero: hurt(83) },
    },
  },
  'void-knight': {
    health: 46,
    moves: {
      challenge: { hero: { statuses: { vulnerable: 1 } }, self: { block: 10 } },
      rend: { hits: [16], hero: hurt(86) },
      'void-step': { hits: [4, 4], hero: { hp: 92 } },
    },
  },
  'hollow-sun': {
    health: 150,
    moves: {
      glare: { hits: [14], hero: hurt(88) },
      veil: { hero: { statuses: { feeble: 2 } }, self: { block: 12 } },
      chains: { hits: [6, 6], hero: hurt(90) },
      flare: { hits: [4, 4, 4], hero: hurt(90) },
      blight: { hits: [8], hero: hurt(91, { poisons: [{ amount: 3, turns: 2 }] }) },
      gather: { self: { block: 10, statuses: { strength: 2 } } },
      totality: { hits: [24], hero: hurt(78) },
    },
  },
}

const marksOn = ({ hp, block, armour, statuses, poisons }: Unit): Marks => ({
  hp,
  block,
  armour,
  statuses,
  poisons,
})

function intentsOf(game: Game, turns: number): string[] {
  return turns === 0 ? [] : [game.enemy.intent, ...intentsOf(game.endTurn(), turns - 1)]
}

test('every enemy and every move has a case', () => {
  const covered = Object.entries(CASES).flatMap(([id, { moves }]) =>
    Object.keys(moves).map((move) => `${id} ${move}`),
  )
  const shipped = catalogue.enemies.all.flatMap(({ id, moves }) => moves.map((move) => `${id} ${move.id}`))
  expect(covered.sort()).toEqual(shipped.sort())
})

describe.each(Object.entries(CASES))('%s', (id, { health, moves }) => {
  test.each(Object.entries(moves))('%s', (intent, { hits = [], hero, self, ally }) => {
    const before = battle({ hero: { armour: 2 }, enemies: [{ is: id, intent, armour: 0 }, DUMMY] })
    const after = before.endTurn()
    const untouched = { hp: 100, block: 0, armour: 0, statuses: {}, poisons: [] }
    expect(before.turnForecast.intents[0]?.hits).toEqual(hits)
    expect([after.hero, ...after.battle.enemies].map(marksOn)).toEqual([
      { ...untouched, armour: 2, ...hero },
      { ...untouched, hp: health, ...self },
      { ...untouched, ...ally },
    ])
  })
})

test.each([
  ['bone-crawler', ['bite', 'knit', 'rake']],
  ['tomb-guardian', ['slam', 'brace', 'entomb']],
  ['void-knight', ['challenge', 'rend', 'void-step']],
  ['hollow-sun', ['chains', 'veil', 'glare']],
])('%s goes round %j', (id, cycle) => {
  expect(intentsOf(battle({ maxHp: 500, enemies: [id] }), 6)).toEqual([...cycle, ...cycle])
})

test.each([
  ['lesser-shade', 'claw', { claw: 3 / 5, chill: 2 / 5 }],
  ['dark-acolyte', 'litany', { reap: 4 / 7, denounce: 2 / 7, litany: 1 / 7 }],
])('%s opens with %s, and then picks by weight', (id, first, shares) => {
  const battles = Array.from({ length: 400 }, (_, seed) => battle({ seed: `${seed}`, enemies: [id] }))
  expect(new Set(battles.map(({ enemy }) => enemy.intent))).toEqual(new Set([first]))
  const seconds = battles.map((game) => game.endTurn().enemy.intent)
  for (const [move, share] of Object.entries(shares)) {
    // The standard deviation is at most 0.025.
    expect(Math.abs(seconds.filter((second) => second === move).length / 400 - share)).toBeLessThan(0.075)
  }
})

test('the Tomb Guardian starts with 10 Armour, and its Entomb sunders 6', () => {
  expect(battle({ enemies: ['tomb-guardian'] }).enemy.armour).toBe(10)
  const game = battle({ hero: { armour: 30 }, enemies: [{ is: 'tomb-guardian', intent: 'entomb' }] })
  expect(game.endTurn().hero.armour).toBe(7)
})

test('the Void Knight’s challenge makes its next blow 24', () => {
  expect(battle({ enemies: ['void-knight'] }).endTurn().turnForecast.loss).toBe(24)
})

describe('the Hollow Sun', () => {
  const poisons = [{ amount: 1, turns: 9 }]
  const struck = (hp: number, phase: number) =>
    battle({
      maxHp: 500,
      hand: [card('tap', [damage(1)])],
      enemies: [{ is: 'hollow-sun', hp: hp + 1, phase, poisons, statuses: { feeble: 9 } }],
    }).play('tap')

  test('burns from 100 health: 1 Strength, 8 Armour and a new round of moves', () => {
    expect(struck(101, 0).enemy.phase).toBe(0)
    expect(struck(100, 0).enemy).toMatchObject({
      phase: 1,
      armour: 8,
      statuses: { strength: 1, feeble: 9 },
      poisons,
    })
    expect(intentsOf(struck(100, 0), 4)).toEqual(['blight', 'flare', 'glare', 'blight'])
  })

  test('is eclipsed from 50 health: cleansed, 8 Armour and a new round of moves', () => {
    expect(struck(51, 1).enemy.phase).toBe(1)
    expect(marksOn(struck(50, 1).enemy)).toEqual({ hp: 50, block: 0, armour: 8, statuses: {}, poisons: [] })
    expect(intentsOf(struck(50, 1), 4)).toEqual(['gather', 'totality', 'flare', 'gather'])
  })
})
