import { expect, test } from 'vitest'
import { duelCatalogue as catalogue } from '../../src/content/duel'
import { freeName } from '../../src/profile/duels/decks'
import { readDeckLink, writeDeckLink } from '../../src/storage/files/deck-link'

const DECK = { name: '<b>Żółć</b> & 🕯', hero: 'chandler', cards: catalogue.decks[0].cards }
const LINK = writeDeckLink(DECK)
const problemIn = (link: string) => {
  const reading = readDeckLink(catalogue, link)
  return reading.ok ? null : reading.problem
}

test.each(['', '.', ').', '%20and', '_'])('a link followed by %j gives its deck back', (tail) => {
  expect(readDeckLink(catalogue, LINK + tail)).toEqual({ ok: true, deck: DECK })
})

test('a link says that it is cut wherever it is cut, and is refused whichever character is changed', () => {
  for (let at = 0; at < LINK.length; at++) {
    expect(problemIn(LINK.slice(0, at))).toContain('cut short')
    const changed = LINK.slice(0, at) + (LINK[at] === 'x' ? 'y' : 'x') + LINK.slice(at + 1)
    expect(problemIn(changed)).toContain('altered')
  }
})

test.each([
  [
    { cards: ['moon', 'moon', 'pew-bearer', 'sun'] },
    'This deck has 2 cards that this version of Halofall does not: “moon” and “sun”.',
  ],
  [{ cards: [...'abcdefg'] }, '“d”, “e” and 2 more.'],
  [{ hero: 'bishop' }, 'a hero that this version of Halofall does not: “bishop”.'],
  [{ cards: Array(3).fill('pew-bearer') }, 'at most 2 copies of'],
  [{ cards: ['votive-wisp'] }, 'only ever summoned'],
  [
    {
      cards: [
        ...DECK.cards,
        catalogue.cards.find(({ id, summoned }) => !summoned && !DECK.cards.includes(id))!.id,
      ],
    },
    'has 25 cards',
  ],
])('a sound link to %j says what is wrong with its deck', (change, problem) => {
  expect(problemIn(writeDeckLink({ ...DECK, ...change }))).toContain(problem)
})

test('an unfinished deck can be shared, and a name is cleaned and cut to length', () => {
  const link = writeDeckLink({ name: `\x1b[31m\u202e${'n'.repeat(99)}`, cards: ['pew-bearer'] })
  expect(readDeckLink(catalogue, link)).toEqual({
    ok: true,
    deck: { name: 'n'.repeat(40), cards: ['pew-bearer'] },
  })
})

test('a name that is taken gets the first number that is free, within the limit', () => {
  const decks = ['My deck', 'My deck 2', 'n'.repeat(40)].map((name) => ({ name, cards: [] }))
  expect(['Other', 'My deck', 'n'.repeat(40)].map((name) => freeName(decks, name))).toEqual([
    'Other',
    'My deck 3',
    `${'n'.repeat(38)} 2`,
  ])
})
