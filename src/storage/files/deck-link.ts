import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js'
import * as v from 'valibot'
import {
  DECK_SIZE,
  deckProblems,
  type DuelCatalogue,
  findCard,
  findHero,
  type NamedDeck,
} from '../../engine/duel'
import { digestOf } from '../../profile/recording/digest'
import { clipped, tidy } from '../../text/duel/deck-list/names'
import { explainDeckProblem } from '../../text/duel/refusals'
import { counted, listOfWords } from '../../text/shared/words'
import { id, listOf, text, whole } from '../schema/values'

/**
 * A deck as the end of a link: `LENGTH.DIGEST.BODY`. The body is JSON in base 64, and names cards by their ids, so
 * that it outlasts new ones. Its length tells a link that was cut from one that was altered.
 */

const PARTS = /^(\d+)\.([\w-]+)\.([\w-]*)/
const CUT = 'This link has been cut short. Ask for it again, and copy all of it.'
const ALTERED = 'This link has been altered, and no longer holds the deck that was shared.'
const MOST_NAMED = 5

const contents = v.object({
  name: text(1024),
  hero: v.optional(id),
  cards: listOf(v.tuple([id, whole(1, DECK_SIZE)]), DECK_SIZE, 1),
})

export type DeckLinkReading =
  { readonly ok: true; readonly deck: NamedDeck } | { readonly ok: false; readonly problem: string }

export function writeDeckLink({ name, hero, cards }: NamedDeck): string {
  const counts = [...new Set(cards)].map((card) => [card, cards.filter((other) => other === card).length])
  const body = toBase64url(new TextEncoder().encode(JSON.stringify({ name, hero, cards: counts })))
  return `${body.length}.${digestOf(body)}.${body}`
}

function unpacked(body: string): NamedDeck | null {
  try {
    const { name, hero, cards } = v.parse(contents, JSON.parse(new TextDecoder().decode(fromBase64url(body))))
    const copies = cards.flatMap(([card, count]) => Array<string>(count).fill(card))
    return { name: clipped(tidy(name)), ...(hero !== undefined && { hero }), cards: copies }
  } catch {
    return null
  }
}

function problemWith(catalogue: DuelCatalogue, { hero, cards }: NamedDeck): string | null {
  const named = (unknown: string): string => `“${clipped(tidy(unknown))}”`
  const unknown = [...new Set(cards)].filter((card) => findCard(catalogue, card) === undefined).map(named)
  const more = unknown.length > MOST_NAMED ? [`${unknown.length - MOST_NAMED} more`] : []
  if (unknown.length > 0)
    return `This deck has ${counted(unknown.length, 'card')} that this version of Halofall does not: ${listOfWords([...unknown.slice(0, MOST_NAMED), ...more])}.`
  if (hero !== undefined && findHero(catalogue, hero) === undefined)
    return `This deck has a hero that this version of Halofall does not: ${named(hero)}.`
  // An unfinished deck can be shared, as it can be kept.
  const problem = deckProblems(catalogue, cards).find(
    ({ code }) => code !== 'wrong-size' || cards.length > DECK_SIZE,
  )
  return problem ? explainDeckProblem(problem) : null
}

/** Whatever a link picks up after its end, such as a sentence's full stop, does no harm. */
export function readDeckLink(catalogue: DuelCatalogue, link: string): DeckLinkReading {
  const [, length, digest, rest] = PARTS.exec(link) ?? []
  if (rest === undefined) return { ok: false, problem: /^\d*(\.[\w-]{0,15})?$/.test(link) ? CUT : ALTERED }
  if (rest.length < Number(length)) return { ok: false, problem: link.endsWith(rest) ? CUT : ALTERED }
  const body = rest.slice(0, Number(length))
  const deck = digestOf(body) === digest ? unpacked(body) : null
  if (deck === null) return { ok: false, problem: ALTERED }
  const problem = problemWith(catalogue, deck)
  return problem === null ? { ok: true, deck } : { ok: false, problem }
}
