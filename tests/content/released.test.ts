import { expect, test } from 'vitest'
import { content } from '../../src/content'
import { fixture } from '../storage/playing'

const { heroes, cards, items, enemies, events, acts, blessings, duel } = content
const shipped = { heroes, cards, items, enemies, events, acts, blessings, duelCards: duel.cards }
const released: Record<string, string[]> = JSON.parse(fixture('released-ids.json'))

test.each(Object.entries(shipped))('a save can still name all of the released %s', (kind, definitions) => {
  const ids = new Set(definitions.map(({ id }) => id))
  expect(released[kind].length).toBeGreaterThan(0)
  expect(released[kind].filter((id) => !ids.has(id))).toEqual([])
})
