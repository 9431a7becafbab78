import { expect, test } from 'vitest'
import { duelCatalogue as catalogue } from '../../../src/content/duel'
import { explainListProblem, readDeckList, writeDeckList } from '../../../src/text/duel/deck-list/list'

const { cards } = catalogue.decks[0]
const BARE = writeDeckList(catalogue, { name: null, cards })
const LINES = BARE.split('\n').length

function read(text: string) {
  const reading = readDeckList(catalogue, text)
  return reading.ok ? [reading.deck.name, reading.deck.hero] : reading.problems.map(explainListProblem)
}

test.each([null, 'Mine', 'Hero: The Assayer'])(
  'a deck named %j keeps any hero, or none, through its text',
  (name) => {
    for (const hero of [undefined, ...catalogue.heroes.map(({ id }) => id)])
      expect(read(writeDeckList(catalogue, { name, cards, hero }))).toEqual([name, hero])
  },
)

test.each(['hero:chandler', '- **Hero:** the CHANDLER.', 'Hero: Chandler,'])(
  '%j names a hero under a title',
  (line) => {
    expect(read(`Mine\n${line}\n${BARE}`)).toEqual(['Mine', 'chandler'])
  },
)

test('a first line is a title whatever it says, as it was in 0.1.0, and a comment is still skipped', () => {
  expect(read(`Hero: Me\n${BARE}// Hero: The Chandler`)).toEqual(['Hero: Me', undefined])
})

test('an unknown hero and a second one are reported by line', () => {
  expect(read(`${BARE}Hero: The Bishop\nHero: The Chandler`)).toEqual([
    expect.stringContaining(`Line ${LINES}: There is no hero “The Bishop”. The heroes are The Portress, `),
    `Line ${LINES + 1}: A deck has only one hero.`,
  ])
})
