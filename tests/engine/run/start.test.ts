import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isSeed } from '../../../src/engine'
import { newRun, times } from '../../support/scenario'

test('a run starts at its narration, with 100 health, 50 gold and 11 cards', () => {
  const game = newRun()
  expect(game.run).toMatchObject({ hp: 100, maxHp: 100, gold: 50, items: [], practice: false })
  expect(game.deck).toEqual([
    ...times(4, 'strike'),
    ...times(3, 'defend'),
    ...['poison-dagger', 'expose', 'bandage', 'inner-focus'],
  ])
  expect([game.scene('narration').part, game.proceed().at]).toEqual(['opening', 'map'])
})

test.each([
  ['letters', 'a'],
  ['emoji', '😇'],
  ['joined emoji', '👨‍👩‍👧‍👦'],
  ['letters with combining accents', 'e\u0301'],
])('a seed is up to 64 %s', (_, character) => {
  expect([0, 64, 65, 100_000].map((length) => isSeed(character.repeat(length)))).toEqual([
    true,
    true,
    false,
    false,
  ])
})

test('any such text gives a game, and the same one each time', () => {
  const examples: [string][] = [[''], [' '], ['\0'], ['__proto__'], ['\ud800']]
  const firstBattle = (seed: string) => newRun(seed).proceed().travel()
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', maxLength: 64, size: 'max' }), (seed) => {
      expect(isSeed(seed)).toBe(true)
      expect(firstBattle(seed).pile('hand')).toHaveLength(5)
      expect(JSON.parse(JSON.stringify(firstBattle(seed).run))).toEqual(firstBattle(seed).run)
    }),
    { seed: 1, numRuns: 40, examples },
  )
})

test('every character of a seed counts', () => {
  const seeds = Array.from({ length: 65 }, (_, at) =>
    times(64, 'a').map((letter, i) => (i === at ? 'A' : letter)),
  )
  expect(new Set(seeds.map((seed) => JSON.stringify(newRun(seed.join('')).run.map))).size).toBe(65)
})
