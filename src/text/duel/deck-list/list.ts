import { type DuelCatalogue, findHero } from '../../../engine/duel/definitions/catalogue'
import { copiesProblem, deckEntries, type DeckProblem } from '../../../engine/duel/definitions/deck'
import { DECK_SIZE } from '../../../engine/duel/definitions/limits'
import { listOfWords } from '../../shared/words'
import { explainDeckProblem } from '../refusals'
import { entriesOf, type Entry, type EntryDoubt } from './entries'
import { cardNamed, clipped, heroNamed, nearestCard, tidy } from './names'
import { type Outline, outlineOf, sizeOf } from './outline'
import { type Row, rowsOf } from './rows'
import { HERO_LINE } from './words'

/** In characters. A plain list needs under 1,000, and a table with each card's text a few thousand. */
export const DECK_LIST_LIMIT = 10_000

export interface DeckList {
  readonly name: string | null
  /** One id for each copy. */
  readonly cards: readonly string[]
  readonly hero?: string
}

type ListFault =
  'too-long' | 'empty' | 'no-copies' | 'card-or-title' | 'sideboard' | 'second-hero' | EntryDoubt

/** `line` is from 1, and null for what is wrong with the text as a whole. */
export type ListProblem = (
  | DeckProblem
  | Readonly<{ code: ListFault } | { code: 'unknown-hero'; name: string; heroes: readonly string[] }>
) & { readonly line: number | null }

export type ListReading =
  | { readonly ok: true; readonly deck: DeckList }
  | { readonly ok: false; readonly problems: readonly ListProblem[] }

function readEntries(
  catalogue: DuelCatalogue,
  entries: readonly Entry[],
): { cards: string[]; problems: ListProblem[] } {
  const cards: string[] = []
  const problems: ListProblem[] = []
  for (const { row, name, count, doubt } of entries) {
    const { line } = row
    const card = cardNamed(catalogue, name)
    const copies = count ?? 1
    if (card === undefined) {
      const nearest = nearestCard(catalogue, clipped(name))?.name ?? null
      problems.push({ line, code: 'unknown-card', name: clipped(name), nearest })
      continue
    }
    if (doubt !== null) {
      problems.push({ line, code: doubt })
      continue
    }
    const held = cards.filter((id) => id === card.id).length
    const problem = copies === 0 ? ({ code: 'no-copies' } as const) : copiesProblem(card, held + copies)
    if (problem === null) cards.push(...Array<string>(copies).fill(card.id))
    else problems.push({ line, ...problem })
  }
  return { cards, problems }
}

function readHero(
  catalogue: DuelCatalogue,
  rows: readonly Row[],
): { hero?: string; problems: ListProblem[] } {
  const [row, ...others] = rows
  if (row === undefined) return { problems: [] }
  const name = row.text.replace(HERO_LINE, '').replace(/[\s*_,;|.]+$/, '')
  const hero = heroNamed(catalogue, name)?.id
  const problems = others.map(({ line }): ListProblem => ({ line, code: 'second-hero' }))
  if (hero !== undefined) return { hero, problems }
  const heroes = catalogue.heroes.map((each) => each.name)
  return { problems: [{ line: row.line, code: 'unknown-hero', name: clipped(name), heroes }, ...problems] }
}

/** A long list is faulted where it passes the size, and a short one at its last line. */
function sizeProblems({ title, cards, sideboard }: Outline): ListProblem[] {
  const size = sizeOf(cards)
  if (size === DECK_SIZE || cards.some(({ doubt }) => doubt !== null)) return []
  let reached = 0
  const culprit = cards.find(({ count }) => (reached += count ?? 1) > DECK_SIZE) ?? cards.at(-1)
  const problems: ListProblem[] = [
    culprit ? { line: culprit.row.line, code: 'wrong-size', size } : { line: null, code: 'empty' },
  ]
  const [first] = cards
  if (size === DECK_SIZE + 1 && title === '' && first?.count === null) {
    problems.push({ line: first.row.line, code: 'card-or-title' })
  }
  if (size < DECK_SIZE && sideboard !== null) problems.push({ line: sideboard, code: 'sideboard' })
  return problems
}

/** Gives a whole legal deck, in the order of `deckEntries`, or everything that is wrong with the text. */
export function readDeckList(catalogue: DuelCatalogue, text: string): ListReading {
  if (text.length > DECK_LIST_LIMIT) return { ok: false, problems: [{ line: null, code: 'too-long' }] }
  const rows = rowsOf(text)
  // The first line is never the hero's, because a title may say anything.
  const heroRows = rows.slice(1).filter((row) => HERO_LINE.test(row.text))
  const { hero, problems: heroProblems } = readHero(catalogue, heroRows)
  const listed = rows.filter((row) => !heroRows.includes(row))
  const outline = outlineOf(catalogue, entriesOf(catalogue, listed))
  const { cards, problems } = readEntries(catalogue, outline.cards)
  problems.push(...sizeProblems(outline), ...heroProblems)
  if (problems.length > 0) return { ok: false, problems }
  const ordered = deckEntries(catalogue, cards).flatMap(({ card, copies }) =>
    Array<string>(copies).fill(card.id),
  )
  return {
    ok: true,
    deck: { name: outline.title === '' ? null : outline.title, cards: ordered, ...(hero && { hero }) },
  }
}

/** The title is marked with `#`, so that no name can be read back as a card. */
export function writeDeckList(catalogue: DuelCatalogue, { name, cards, hero = '' }: DeckList): string {
  const title = clipped(tidy(name ?? ''))
  const lines = deckEntries(catalogue, cards).map(({ card, copies }) => `${copies} ${card.name}\n`)
  const leader = findHero(catalogue, hero)
  return (title === '' ? '' : `# ${title}\n`) + lines.join('') + (leader ? `Hero: ${leader.name}\n` : '')
}

function reasonOf(problem: ListProblem): string {
  switch (problem.code) {
    case 'too-long':
      return `A deck list has at most ${DECK_LIST_LIMIT} characters.`
    case 'empty':
      return 'There are no cards in this list.'
    case 'no-copies':
      return 'A line needs at least 1 copy.'
    case 'no-count':
      return 'This row needs a whole number of copies, in the same column as the others.'
    case 'several-counts':
      return 'More than one number here could be the count. Write it as “2x”, or head its column “Count”.'
    case 'several-cards':
      return 'This row names more than one card. Give each a row of its own.'
    case 'card-or-title':
      return 'This was counted as a card. If it is the title, put # before it.'
    case 'sideboard':
      return 'This card is in the sideboard, which is not counted.'
    case 'unknown-hero':
      return `There is no hero “${problem.name}”. The heroes are ${listOfWords(problem.heroes)}.`
    case 'second-hero':
      return 'A deck has only one hero.'
    default:
      return explainDeckProblem(problem)
  }
}

/** The sentence that the player reads. */
export function explainListProblem(problem: ListProblem): string {
  return problem.line === null ? reasonOf(problem) : `Line ${problem.line}: ${reasonOf(problem)}`
}
