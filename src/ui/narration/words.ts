import type { CardCopy, Catalogue } from '../../engine'

const LIST = new Intl.ListFormat('en-GB')

export const listed = (parts: readonly string[]): string => LIST.format(parts)

export function cardName(catalogue: Catalogue, { card, upgraded }: CardCopy): string {
  return catalogue.cards.get(card).name + (upgraded ? '+' : '')
}

export const RESETS = { undo: 'You take back your play.', console: 'The console changes the table.' } as const

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)
