import { distance } from 'fastest-levenshtein'
import type { DuelCardDefinition } from '../../../engine/duel/definitions/card'
import { deckCards, type DuelCatalogue } from '../../../engine/duel/definitions/catalogue'
import type { DuelHero } from '../../../engine/duel/definitions/hero'

/** A terminal's colour or cursor code, or its link or title. Dropping the escape alone would leave “[32m”. */
// eslint-disable-next-line no-control-regex -- finding controls is the point
const TERMINAL_CODE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]/g
/** Joiners and tags are spared: emoji and some scripts are spelt with them. */
const INVISIBLE = /(?![\u200c\u200d]|[\u{e0020}-\u{e007f}])[\p{Cf}\p{Cs}]/gu

/** Drops terminal codes and invisible marks from a pasted text, and makes any other control a space. */
export function withoutControls(text: string): string {
  return text
    .replace(TERMINAL_CODE, '')
    .replace(INVISIBLE, '')
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
}

/** On one line, with single spaces. */
export function tidy(text: string): string {
  return withoutControls(text).replace(/\s+/g, ' ').trim()
}

/** A longer title is cut to this many characters, and so is an unknown name in a report. */
export const DECK_NAME_LIMIT = 40

export function clipped(text: string): string {
  return Array.from(text).slice(0, DECK_NAME_LIMIT).join('').trim()
}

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

/** With its “The” or without. */
export function heroNamed({ heroes }: DuelCatalogue, name: string): DuelHero | undefined {
  const bare = (text: string): string => foldName(text).replace(/^the /, '')
  return heroes.find((hero) => bare(hero.name) === bare(name))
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
    const edits = typed.length > 3 && known.includes(typed) ? 1 : distance(typed, known)
    return { name: card.name, edits, close: edits <= known.length / 4 }
  })
  return ranked.sort((a, b) => a.edits - b.edits)[0] ?? null
}
