import type { DuelCatalogue } from '../catalogue'
import { DECK_SIZE } from '../limits'
import { copiesProblem, deckEntries, explainDeckProblem, type DeckProblem } from './deck'
import { cardNamed, nearestCard, withoutControls } from './names'

/** In characters. A real list needs under 1,000. */
export const DECK_LIST_LIMIT = 4000
/** A longer title is cut to this many characters, and so is an unknown name in a report. */
export const DECK_NAME_LIMIT = 40

export interface DeckList {
  readonly name: string | null
  /** One id for each copy. */
  readonly cards: readonly string[]
}

/** `line` is from 1, and null for what is wrong with the text as a whole. */
export type ListProblem = (DeckProblem | Readonly<{ code: 'too-long' | 'empty' | 'no-copies' }>) & {
  readonly line: number | null
}

export type ListReading =
  | { readonly ok: true; readonly deck: DeckList }
  | { readonly ok: false; readonly problems: readonly ListProblem[] }

interface Entry {
  readonly line: number
  readonly text: string
  readonly name: string
  /** Null if the line gives none, which means one copy. */
  readonly count: number | null
}

const COUNT_FIRST = /^(?<count>\d{1,6})(?: ?[x×])? (?<name>.+)$/i
const COUNT_LAST = /^(?<name>.+) [x×] ?(?<count>\d{1,6})$/i

function tidy(text: string): string {
  return withoutControls(text).replace(/\s+/g, ' ').trim()
}

function clipped(text: string): string {
  return Array.from(text).slice(0, DECK_NAME_LIMIT).join('').trim()
}

function entryOf(raw: string, index: number): Entry {
  const text = tidy(raw)
  const { count, name = text } = (COUNT_FIRST.exec(text) ?? COUNT_LAST.exec(text))?.groups ?? {}
  return { line: index + 1, text, name, count: count === undefined ? null : Number(count) }
}

function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((size, { count }) => size + (count ?? 1), 0)
}

const isRemark = ({ text }: Entry): boolean => text.startsWith('#')

/** A list that is copied from a chat may bring its Markdown fence along. */
const saysNothing = ({ text }: Entry): boolean => /^(`{3,}\w*)?$/.test(text)

/** A first line may look like a card ("7 Seals") or be named after one. The size of the rest then decides. */
function isTitle(catalogue: DuelCatalogue, first: Entry, rest: readonly Entry[]): boolean {
  if (isRemark(first)) return true
  const likeCard = cardNamed(catalogue, first.name) ?? nearestCard(catalogue, clipped(first.name))?.close
  const restIsWhole = sizeOf(rest) === DECK_SIZE
  if (!likeCard) return first.count === null || restIsWhole
  return first.count === null && restIsWhole && rest.some(({ count }) => count !== null)
}

function readEntries(
  catalogue: DuelCatalogue,
  entries: readonly Entry[],
): { cards: string[]; problems: ListProblem[] } {
  const cards: string[] = []
  const problems: ListProblem[] = []
  for (const { line, name, count } of entries) {
    const card = cardNamed(catalogue, name)
    const copies = count ?? 1
    if (card === undefined) {
      const nearest = nearestCard(catalogue, clipped(name))?.name ?? null
      problems.push({ line, code: 'unknown-card', name: clipped(name), nearest })
      continue
    }
    const held = cards.filter((id) => id === card.id).length
    const problem = copies === 0 ? ({ code: 'no-copies' } as const) : copiesProblem(card, held + copies)
    if (problem === null) cards.push(...Array<string>(copies).fill(card.id))
    else problems.push({ line, ...problem })
  }
  return { cards, problems }
}

/** A long list is faulted where it passes the size, and a short one at its last line. */
function sizeProblems(entries: readonly Entry[]): ListProblem[] {
  const size = sizeOf(entries)
  if (size === DECK_SIZE) return []
  let reached = 0
  const culprit = entries.find(({ count }) => (reached += count ?? 1) > DECK_SIZE) ?? entries.at(-1)
  return [culprit ? { line: culprit.line, code: 'wrong-size', size } : { line: null, code: 'empty' }]
}

/** Gives a whole legal deck, in the order of `deckEntries`, or everything that is wrong with the text. */
export function readDeckList(catalogue: DuelCatalogue, text: string): ListReading {
  if (text.length > DECK_LIST_LIMIT) return { ok: false, problems: [{ line: null, code: 'too-long' }] }
  const lines = text
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map(entryOf)
    .filter((entry) => !saysNothing(entry))
  const [first] = lines
  const rest = lines.slice(1).filter((entry) => !isRemark(entry))
  const titled = first === undefined || isTitle(catalogue, first, rest)
  const entries = titled ? rest : [first, ...rest]
  const { cards, problems } = readEntries(catalogue, entries)
  problems.push(...sizeProblems(entries))
  if (problems.length > 0) return { ok: false, problems }
  const title = titled ? clipped(first?.text.replace(/^# ?/, '') ?? '') : ''
  const ordered = deckEntries(catalogue, cards).flatMap(({ card, copies }) =>
    Array<string>(copies).fill(card.id),
  )
  return { ok: true, deck: { name: title === '' ? null : title, cards: ordered } }
}

/** The title is marked with `#`, so that no name can be read back as a card. */
export function writeDeckList(catalogue: DuelCatalogue, { name, cards }: DeckList): string {
  const title = clipped(tidy(name ?? ''))
  const lines = deckEntries(catalogue, cards).map(({ card, copies }) => `${copies} ${card.name}\n`)
  return (title === '' ? '' : `# ${title}\n`) + lines.join('')
}

function reasonOf(problem: ListProblem): string {
  switch (problem.code) {
    case 'too-long':
      return `A deck list has at most ${DECK_LIST_LIMIT} characters.`
    case 'empty':
      return 'There are no cards in this list.'
    case 'no-copies':
      return 'A line needs at least 1 copy.'
    default:
      return explainDeckProblem(problem)
  }
}

/** The sentence that the player reads. */
export function explainListProblem(problem: ListProblem): string {
  return problem.line === null ? reasonOf(problem) : `Line ${problem.line}: ${reasonOf(problem)}`
}
