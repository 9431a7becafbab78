import type { DuelCardDefinition } from '../cards/card'
import { deckCards, type DuelCatalogue } from '../catalogue'

/** A name without what people type differently: case, apostrophes, hyphens and spacing. An id folds the same. */
export function foldName(name: string): string {
  return name
    .toLowerCase()
    .replace(/['’‘ʼ`´′]/g, '')
    .replace(/[\s\p{Pd}]+/gu, ' ')
    .trim()
}

export function cardNamed({ cards }: DuelCatalogue, name: string): DuelCardDefinition | undefined {
  const folded = foldName(name)
  return cards.find((card) => foldName(card.name) === folded)
}

/** Levenshtein's distance, a row at a time. */
function editsBetween(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, at) => at)
  for (let i = 0; i < a.length; i++) {
    const above = row
    let left = i + 1
    row = above.map((up, j) => {
      const diagonal = above[j - 1]
      if (diagonal !== undefined) left = Math.min(left + 1, up + 1, diagonal + Number(a[i] !== b[j - 1]))
      return left
    })
  }
  return row[b.length] ?? 0
}

export interface Nearest {
  readonly name: string
  /** Near enough to be a slip of the hand. */
  readonly close: boolean
}

export function nearestCard(catalogue: DuelCatalogue, name: string): Nearest | null {
  const typed = foldName(name)
  const ranked = deckCards(catalogue).map((card) => {
    const known = foldName(card.name)
    // Part of a name, such as its last word, is nearer than its missing letters suggest.
    const edits = typed.length > 3 && known.includes(typed) ? 1 : editsBetween(typed, known)
    return { name: card.name, edits, close: edits <= known.length / 4 }
  })
  return ranked.sort((a, b) => a.edits - b.edits)[0] ?? null
}
