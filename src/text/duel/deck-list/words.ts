import { RARITIES, SCHOOLS } from '../../../engine/shared/cards'

// The words that people write around the cards of a list.

export const NAME_COLUMN = /^(?:card|name|card[ _]?name)s?$/i
export const COUNT_COLUMN = /^(?:count|copies|qty|quantity|amount|(?:number|no|#) of copies|in deck)$/i
/** Columns of numbers that are not counts. */
export const OTHER_COLUMN = /cost|mana|attack|health|\b(?:atk|hp|id|row|index)\b/i

export const HERO_LINE = /^[-*_• ]*hero[*_ ]*:[*_ ]*/i

export const SIDEBOARD = /^\W*(?:side(?: ?board| deck)?|sb|maybe ?board)\W*$/i
export const MAIN_DECK = /^\W*(?:deck(?: ?list)?|main(?: ?board| ?deck)?)\W*$/i

const GROUPS = [
  'card',
  'creature',
  'spell',
  'ground',
  'other',
  'mana',
  'cost',
  'drop',
  'total',
  ...RARITIES,
  ...SCHOOLS,
]
const GROUP = new RegExp(String.raw`^\W*(?:(?:${GROUPS.join('|')})s?\b\W*)+$`, 'i')

export function isSectionName(name: string): boolean {
  return [SIDEBOARD, MAIN_DECK, GROUP].some((words) => words.test(name))
}
