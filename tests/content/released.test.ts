import { expect, test } from 'vitest'
import { catalogue, content } from '../../src/content'
import { allChoicesIn } from '../../src/engine/climb'
import { fixture } from '../storage/playing'

const { heroes, cards, items, enemies, events, acts, blessings, resources, enchantments, services } =
  catalogue
const { trials, modifiers, challenges, starts, feats } = catalogue
const { duel } = content
const shipped = {
  ...Object.fromEntries(
    Object.entries({
      ...{ heroes, cards, items, enemies, events, acts, blessings, resources, enchantments, services },
      ...{ trials, modifiers, challenges, starts, feats },
    }).map(([kind, { all }]) => [kind, all]),
  ),
  duelCards: duel.cards,
  duelDecks: duel.decks,
  duelHeroes: duel.heroes,
  duelRivals: duel.rivals,
  duelBoons: duel.boons,
  duelPuzzles: duel.puzzles,
  duelFeats: duel.feats,
}
const released: Record<string, string[]> = JSON.parse(fixture('released-ids.json'))

test.each(Object.entries(shipped))('a save can still name all of the released %s', (kind, definitions) => {
  const ids = new Set(definitions.map(({ id }) => id))
  expect(released[kind].length).toBeGreaterThan(0)
  expect(released[kind].filter((id) => !ids.has(id))).toEqual([])
})

const parts: Record<'moves' | 'choices' | 'pages', Record<string, string>> & {
  phases: Record<string, number>
} = JSON.parse(fixture('released-parts.json'))

test.each([
  ['moves', (id: string) => catalogue.enemies.get(id).moves],
  ['choices', (id: string) => allChoicesIn(catalogue.events.get(id))],
  ['pages', (id: string) => Object.keys(catalogue.events.get(id).pages ?? {}).map((page) => ({ id: page }))],
] as const)('a save can still name all of the released %s', (kind, partsOf) => {
  const lost = Object.entries(parts[kind]).flatMap(([owner, names]) =>
    names
      .split(' ')
      .filter((name) => !partsOf(owner).some(({ id }) => id === name))
      .map((name) => `${owner} ${name}`),
  )
  expect(lost).toEqual([])
})

test('a saved enemy can still be in any of its released phases', () => {
  const lost = Object.entries(parts.phases).filter(
    ([id, count]) => (catalogue.enemies.get(id).phases?.length ?? 0) < count,
  )
  expect(lost).toEqual([])
})
