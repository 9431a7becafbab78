import * as v from 'valibot'
import {
  DECK_SIZE,
  DUEL_KEYWORDS,
  DUEL_LEVELS,
  HAND_LIMIT,
  HERO_HEALTH,
  LANES,
  MANA_LIMIT,
  type Match,
  SIDES,
  SPARE_LIMIT,
  TURN_BOUND,
} from '../../engine/duel'
import type { DuelPlace, DuelProgress, Honours, SavedDeck } from '../../profile/duel-progress'
import { DECK_NAME_LIMIT, withoutControls } from '../../text/duel/deck-list/names'
import { tape } from './chronicle'
import { exactly } from './exactly'
import {
  count,
  each,
  flag,
  health,
  id,
  listOf,
  maxHealth,
  MOST_CARDS,
  MOST_ENTRIES,
  notAList,
  positive,
  text,
  whole,
} from './values'

const side = v.picklist(SIDES)
const copy = { instance: positive, card: id }

// One character, as a person counts them, can take many UTF-16 units.
const deckName = v.pipe(text(DECK_NAME_LIMIT * 16), v.transform(withoutControls))
const rules = listOf(id, MOST_CARDS)
const deck = { name: deckName, cards: listOf(id, DECK_SIZE), hero: v.optional(id), rules: v.optional(rules) }

const creature = v.strictObject({
  ...copy,
  attack: health,
  chorus: health,
  hp: health,
  maxHp: maxHealth,
  keywords: listOf(v.picklist(DUEL_KEYWORDS), DUEL_KEYWORDS.length),
  sick: flag,
})

const player = v.strictObject({
  hero: v.nullable(id),
  rules,
  hp: whole(0, HERO_HEALTH),
  mana: whole(0, MANA_LIMIT),
  maxMana: whole(0, MANA_LIMIT),
  spare: whole(0, SPARE_LIMIT),
  vow: count,
  powerUsed: flag,
  mayRedraw: flag,
  fatigue: health,
  deck: listOf(id, DECK_SIZE),
  hand: listOf(v.strictObject(copy), HAND_LIMIT),
  discard: listOf(v.strictObject(copy), MOST_CARDS),
  lanes: listOf(v.nullable(creature), LANES.length, LANES.length),
  grounds: listOf(v.nullable(v.strictObject(copy)), LANES.length, LANES.length),
})

const duel = v.strictObject({
  seed: text(1024),
  turn: whole(1, TURN_BOUND),
  active: side,
  phase: v.picklist(['act', 'end']),
  players: v.strictTuple([player, player]),
  nextInstance: positive,
  result: v.nullable(
    v.strictObject({
      winner: side,
      reason: v.picklist(['slain', 'fatigue', 'both-slain', 'conceded', 'vow']),
    }),
  ),
})

const logEntry = v.strictObject({ own: flag, round: count, card: v.nullable(id), text: v.string() })

export const match = exactly<Omit<Match, 'puzzle'>>()(
  v.strictObject({
    level: v.nullable(v.picklist(DUEL_LEVELS)),
    gauntletRival: v.optional(id),
    own: v.strictObject(deck),
    rival: v.strictObject(deck),
    seat: side,
    duel,
    log: listOf(logEntry, MOST_ENTRIES),
    tape,
  }),
)

/** Beside a whole deck, it may hold cards that only another version has. */
export const savedDeck = exactly<SavedDeck>()(
  v.strictObject({ id, name: deckName, cards: listOf(id, MOST_ENTRIES), hero: v.optional(id) }),
)

export const duelRecord = exactly<DuelProgress['record']>()(
  v.strictObject(each(DUEL_LEVELS, v.strictObject({ wins: count, losses: count }))),
)

/** A daily puzzle can be solved every day, so that list has no bound. */
export const honours = exactly<Honours>()(
  v.strictObject({ puzzles: v.array(id), vows: listOf(id, MOST_CARDS), feats: listOf(id, MOST_CARDS) }),
)

export const duelPlace = notAList(
  exactly<DuelPlace>()(v.strictObject({ deck: v.optional(id), inGauntlet: v.optional(flag) })),
)
