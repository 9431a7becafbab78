import { expect, test } from 'vitest'
import {
  DECK_LIST_LIMIT,
  explainListProblem,
  manaCurve,
  readDeckList,
  startDuel,
  writeDeckList,
} from '../../../src/engine/duel'
import { catalogue } from '../../support/duel'

const cards = catalogue.decks[0]?.cards ?? []
const list = writeDeckList(catalogue, { name: null, cards })

function read(text: string): readonly string[] {
  const reading = readDeckList(catalogue, text)
  return reading.ok ? reading.deck.cards.toSorted() : reading.problems.map(explainListProblem)
}

test.each([
  ['as written', list],
  ['a BOM and CRLF', `\ufeff${list.replaceAll('\n', '\r\n')}`],
  ['blank lines and stray spaces', list.replaceAll('\n', ' \n\n\t').replaceAll(' ', ' \u00a0')],
  ['a terminal’s colours', list.replace(/^(\d) (.*)/gm, '\x1b[1;32m$1\x1b[0m \x1b[36m$2\x1b[m')],
  ['a Markdown fence', `\`\`\`text\n# Mine\n${list}\`\`\``],
  ['a title', `My deck\n${list}`],
  ['a title with a number', `7 Seals\n${list}`],
  ['a card’s name for a title', `Pew Bearer\n${list}`],
  ['capitals and straight apostrophes', list.toUpperCase().replaceAll('’', "'")],
  ['2x Name', list.replace(/^(\d) /gm, '$1x ')],
  ['Name x2', list.replace(/^(\d) (.*)/gm, '$2 x$1')],
  ['a line for each copy', list.replace(/^2 (.*)/gm, '$1\n$1')],
])('a list reads the same with %s', (_form, text) => {
  expect(read(text)).toEqual(cards.toSorted())
})

test('a deck keeps its name', () => {
  const text = writeDeckList(catalogue, { name: '2 Pew Bearer', cards })
  expect(readDeckList(catalogue, text)).toMatchObject({ deck: { name: '2 Pew Bearer' } })
})

test.each([
  ['colours', '\x1b[38;5;196m# Red\x1b[0m Gate\x1b(B\x1b[K'],
  ['one-byte codes', '\x9b31mRed Gate\x9b0m'],
  ['a terminal’s link', '\x1b]8;;file:///deck\x1b\\Red Gate\x1b]8;;\x07'],
  ['other controls', '\x00Red\x07\x7f\x85Gate\x08'],
  ['invisible marks', '\u202eRe\u00add Ga\u061cte\u2069\ud800'],
])('a title is read without %s', (_form, title) => {
  expect(readDeckList(catalogue, `${title}\n${list}`)).toMatchObject({ deck: { name: 'Red Gate' } })
})

test.each(['[32m] Gate', 'Café 门', '👩\u200d🔬', 'می\u200cروم'])('the title %s is kept whole', (name) => {
  expect(readDeckList(catalogue, `# ${name}\n${list}`)).toMatchObject({ deck: { name } })
})

test.each([
  [
    `\n${list.replace('Lent Halo', 'Lnet Halo')}`,
    'Line 2: There is no card “Lnet Halo”. The nearest is Lent Halo.',
  ],
  [list.replace('1 Chart the Dark', 'Lent Halo'), 'Line 5: A deck may hold at most 2 copies of Lent Halo.'],
  [
    list.replace('Lent Halo', 'Votive Wisp'),
    'Line 1: Votive Wisp is only ever summoned, and cannot be in a deck.',
  ],
  [`1 Updraught\n${list}`, 'Line 14: This deck has 25 cards, and a deck needs exactly 24.'],
  ['2 Updraught', 'Line 1: This deck has 2 cards, and a deck needs exactly 24.'],
  [`${list}0 Updraught`, 'Line 14: A line needs at least 1 copy.'],
  [' \n', 'There are no cards in this list.'],
  ['x'.repeat(DECK_LIST_LIMIT + 1), 'A deck list has at most 4000 characters.'],
])('bad list %# is reported', (text, report) => {
  expect(read(text)).toEqual([report])
})

test('the curve counts creatures and spells by cost', () => {
  expect(manaCurve(catalogue, ['lent-halo', 'rubble-imp', 'rubble-imp'])[0]).toEqual({
    cost: 1,
    creatures: 2,
    spells: 1,
  })
})

test('a duel does not start with a bad deck', () => {
  expect(() => startDuel(catalogue, { seed: '', decks: [cards, cards.slice(1)] })).toThrow('23 cards')
})
