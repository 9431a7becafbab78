import { startDuel } from '../../../src/api/engine-duel'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { deckEntries, manaCurve } from '../../../src/engine/duel'
import { copies } from '../../../src/engine/duel/definitions/builders'
import {
  DECK_LIST_LIMIT,
  explainListProblem,
  readDeckList,
  writeDeckList,
} from '../../../src/text/duel/deck-list/list'
import { catalogue } from '../../support/duel'

/** No ready deck, because the cases count its lines and those are retuned. */
const cards = copies({
  'stair-lamplighter': 2,
  'lent-halo': 2,
  'pew-bearer': 2,
  'gilt-squire': 2,
  'threshold-lancer': 2,
  'lock-the-wings': 1,
  'chart-the-dark': 1,
  'marble-caryatid': 2,
  'dusk-infirmarian': 2,
  'halo-smith': 2,
  'wardens-writ': 2,
  'wheel-of-eyes': 2,
  'the-last-doorkeeper': 2,
})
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
  ['capitals and straight apostrophes', list.toUpperCase().replaceAll('’', "'")],
  ['2x Name', list.replace(/^(\d) /gm, '$1x ')],
  ['Name x2', list.replace(/^(\d) (.*)/gm, '$2 x$1')],
  ['a line for each copy', list.replace(/^2 (.*)/gm, '$1\n$1')],
])('a list reads the same with %s', (_form, text) => {
  expect(read(text)).toEqual(cards.toSorted())
})

/** The deck with each line after a pattern, in which N is the count, @ the name, $ the cost and % the line's number. */
function written(pattern: string): string[] {
  return deckEntries(catalogue, cards).map(({ card, copies }, index) =>
    pattern.replace(/[N@$%]/g, (mark) =>
      String({ N: copies, '@': card.name, $: card.cost, '%': index + 1 }[mark]),
    ),
  )
}

const lines = (...parts: (string | string[])[]): string => parts.flat().join('\n')
const plain = written('N @')
const [top, bottom] = [plain.slice(0, 6), plain.slice(6)]
const copyByCopy = list
  .replace(/^2 (.*)/gm, '$1\n$1')
  .replace(/^1 /gm, '')
  .trim()
  .split('\n')

// prettier-ignore
test.each([
  '- Nx @', '* N @', '• @ xN', '•\tN @', '– N × @', '> N @', '- [x] N @', '  + @ (N)', '🔹 N @', '-N @',
  '%. Nx @', '%) @ xN', '%.\tN @', '%. @ (N)', '% Nx @', '1. N @', 'N. @', 'N) @', 'N.\t@',
  'xN @', 'N x @', 'Nx@', 'N - @', 'N: @', '(N) @', '[Nx] @', 'N * @', 'N copies of @',
  '@ N', '@ Nx', '@ ×N', '@×N', '@ (N)', '@ (xN)', '@ [N]', '@: N', '@:N', '@ - N', '@ — xN', '@ = N', '@ ... N',
  '@ (N copies)', '@（N）', '**N** @', 'Nx **@**', '`N @`', 'N "@"', 'N @,', 'N @.',
  'N @ // good, or Updraught', 'N @ # costs $', 'N @ (Guardian)', 'N @ ($ mana)', 'Nx @ ($)', 'Nx ($) @',
  '@ xN - keep it, always', '@ (N) [foil]',
  '@\tN', 'N\t@', '@,N', 'N,@', '@, N', '@;N', 'N;@;', '"@","N"', '"@";N,00', '@\tN.0', '\t@\tN\t', '@\txN', '| @ | N |',
  '@,$,N', '%\t@\tN\t$', 'N,@,"Cheap, and ""good"""', '@,N,"Two\nlines"', '"Goes with\nUpdraught"\t@\tN', 'Guardian;@;N',
])('lines like %j are read', (pattern) => {
  expect(read(lines(written(pattern)))).toEqual(cards.toSorted())
})

test.each([
  ['a header', null, lines('Name\tCount', written('@\tN'))],
  ['a header over more columns', null, lines('Cost,Qty,Card,Goes with', written('$,N,@,Updraught'))],
  ['a header that starts with #', null, lines('#;Card name;Owned;Copies', written('%;@;2;N'))],
  ['a header in another language', null, lines('Name;Anzahl', written('@;N'))],
  [
    'a column of costs and no counts',
    null,
    lines(
      'Name,Cost',
      copyByCopy.map((name) => `${name},2`),
    ),
  ],
  [
    'a sheet’s title and total',
    'Gate',
    lines('sep=,', 'Gate,', ',', 'Card,Count', written('@,N'), 'Total,24'),
  ],
  ['a Markdown table', 'Gate', lines('## Gate', '| **Copies** | Card |', '|--:|:--|', written('| N | @ |'))],
  [
    'sections',
    'Gate',
    lines('Gate', 'Deck', '// first half', top, '', 'The rest (12)', bottom, '', 'Sideboard'),
  ],
  ['sections and no title', null, lines('Creatures (12)', top, '12 Spells', bottom, '24 cards')],
  ['Markdown headings', null, lines('## Creatures', top, '---', '**Late game**', bottom)],
  ['headings by cost', null, lines('1-drops', top, '2 mana:', bottom, 'Total: 24')],
  ['headings among counts in brackets', 'Gate', lines('Gate', 'Early (24)', written('@ (N)'))],
  ['a heading above single copies', 'Gate', lines('Gate', '', 'Early game', copyByCopy)],
  ['a numbered line for each copy', null, lines(copyByCopy.map((name, at) => `${at + 1}. ${name}`))],
  ['a sideboard', null, lines(plain, '', 'Sideboard (3)', '2 Updraught', 'Spells', '1 Fireball')],
  ['a sideboard first', null, lines('// Sideboard', '2 Updraught', 'Main deck:', plain)],
  ['a sideboard line', null, lines(plain, 'SB: 2 Updraught')],
  ['a sideboard column', null, lines(written('@,N,Main'), 'Updraught,2,Sideboard')],
  ['one line', null, plain.join(', ')],
  ['a line for each section', null, lines(`Creatures: ${top.join(', ')}`, `Spells: ${bottom.join('; ')}`)],
  ['words around it', 'Gate', lines('Deck: Gate', plain, '', 'Have fun, all!')],
  ['a title that ends in a number', 'Gate 2', lines('Gate 2', plain)],
  ['part of a card’s name for a title', 'Vigils', lines('Vigils', plain)],
  ['a title that holds a card’s name', 'Lent Halo rush', lines('Lent Halo rush', plain)],
  ...catalogue.decks.map(({ name }) => [`the title ${name}`, name, lines(name, plain)]),
])('a list with %s is read, and named %s', (_form, name, text) => {
  const reading = readDeckList(catalogue, text)
  expect(read(text)).toEqual(cards.toSorted())
  expect(reading).toMatchObject({ deck: { name } })
})

const HAS_25 = 'Line 14: This deck has 25 cards, and a deck needs exactly 24.'
const OR_TITLE = 'Line 1: This was counted as a card. If it is the title, put # before it.'
const NO_COUNT = 'This row needs a whole number of copies, in the same column as the others.'
const TWO_COUNTS =
  'More than one number here could be the count. Write it as “2x”, or head its column “Count”.'
const unknown = (line: number, name: string) =>
  expect.stringContaining(`Line ${line}: There is no card “${name}”.`)

test.each([
  ['a 25th card at the top', lines('Orrery Tender', plain), [HAS_25, OR_TITLE]],
  ['the same, mistyped', lines('Orery Tender', plain), [unknown(1, 'Orery Tender'), HAS_25, OR_TITLE]],
  ['an unknown card at the top', lines('1 Fireball', plain), [unknown(1, 'Fireball'), HAS_25]],
  ['an unknown card at the end', lines(plain, 'Fireball x1'), [unknown(14, 'Fireball'), HAS_25]],
  ['an unknown card in brackets', lines(written('@ (N)'), 'Fireball (1)'), [unknown(14, 'Fireball'), HAS_25]],
  ['an unknown row', lines(written('@,N'), 'Fireball,1'), [unknown(14, 'Fireball'), HAS_25]],
  ['a count in words', lines(plain, 'Updraught (two)'), [unknown(14, 'Updraught (two)'), HAS_25]],
  ['a fraction', lines(plain, '0.5 Updraught'), [unknown(14, '0.5 Updraught'), HAS_25]],
  ['an unknown single copy', lines(copyByCopy.with(5, 'Fireball')), [unknown(6, 'Fireball')]],
  ['two numbers', lines(plain.with(0, '2 Lent Halo (1)')), [`Line 1: ${TWO_COUNTS}`]],
  ['two columns that could be counts', 'Lent Halo,2,1', [`Line 1: ${TWO_COUNTS}`]],
  ['an empty count', lines('Name,Count', written('@,N'), 'Updraught,'), [`Line 15: ${NO_COUNT}`]],
  ['a negative count', lines('Name,Count', 'Updraught,-1', written('@,N')), [`Line 2: ${NO_COUNT}`]],
  ['a word for a count, with no header', lines(written('@,N'), 'Updraught,two'), [`Line 14: ${NO_COUNT}`]],
  [
    'tables side by side',
    'Lent Halo\t2\tUpdraught\t2',
    ['Line 1: This row names more than one card. Give each a row of its own.'],
  ],
  [
    'a deck that needs its sideboard',
    lines(plain.slice(1), 'Sideboard', plain[0]),
    [
      'Line 12: This deck has 22 cards, and a deck needs exactly 24.',
      'Line 14: This card is in the sideboard, which is not counted.',
    ],
  ],
])('%s is refused, with the line and the cause', (_form, text, reports) => {
  expect(read(text)).toEqual(reports)
})

test('any name is read back as it was written', () => {
  const pieces = [
    'Sideboard',
    'Deck',
    'Name',
    'Count',
    'Pew Bearer',
    '2',
    '#',
    '//',
    ',',
    '|',
    '"',
    '*',
    ':',
    ' ',
  ]
  const names = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim())
    .filter((name) => name !== '')
  fc.assert(
    fc.property(names, (name) => {
      const text = writeDeckList(catalogue, { name, cards })
      expect(readDeckList(catalogue, text)).toMatchObject({ deck: { name } })
    }),
    { numRuns: 500, seed: 1 },
  )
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
  ['x'.repeat(DECK_LIST_LIMIT + 1), 'A deck list has at most 10000 characters.'],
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
