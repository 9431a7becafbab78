import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { content } from '../../src/content'
import { STATUS_IDS, type Content } from '../../src/engine'
import { card, foe } from '../support/scenario'

const fileOf = (picture: string) => new URL(`../../assets/${picture}.webp`, import.meta.url)

function picturesOf({ cards, duel, items, heroes, enemies, events, acts }: Content): string[] {
  return [
    ...[...cards, ...duel.cards].map(({ id }) => `cards/${id}`),
    ...items.map(({ id }) => `items/${id}`),
    ...[...heroes, ...enemies].map(({ id }) => `figures/${id}`),
    ...enemies.flatMap(({ id, phases = [] }) => phases.map((_, at) => `figures/${id}-${at + 2}`)),
    ...events.map(({ id }) => `events/${id}`),
    ...acts.map(({ backdrop }) => `backdrops/${backdrop}`),
    ...[...STATUS_IDS, 'poison'].map((id) => `icons/${id}`),
  ]
}

const missingAmong = (pictures: string[]) => pictures.filter((picture) => !existsSync(fileOf(picture)))

function repeatedAmong(pictures: string[]): string[] {
  const digests = pictures.map((picture) =>
    createHash('sha1')
      .update(readFileSync(fileOf(picture)))
      .digest('hex'),
  )
  return digests.flatMap((digest, at) => {
    const first = digests.indexOf(digest)
    return first === at ? [] : [`${pictures[at]} is ${pictures[first]}`]
  })
}

test('every card, item, hero, enemy, phase, event, act and status has a picture', () => {
  expect(missingAmong(picturesOf(content))).toEqual([])
})

test('no two of them have the same picture', () => {
  expect(repeatedAmong(picturesOf(content))).toEqual([])
})

test('the checks catch a card and a phase with no picture, and a picture used twice', () => {
  const phases = [
    { name: 'Late', atHealth: 1, entry: [], pattern: { kind: 'cycle', moves: ['act'] } },
  ] as const
  const faulty = { ...content, cards: [card('unseen', [])], enemies: [foe('lesser-shade', [], { phases })] }
  expect(missingAmong(picturesOf(faulty))).toEqual(['cards/unseen', 'figures/lesser-shade-2'])
  expect(repeatedAmong(['cards/strike', 'cards/defend', 'cards/strike'])).toEqual([
    'cards/strike is cards/strike',
  ])
})
