import * as v from 'valibot'
import {
  CARD_STATS,
  CONDITIONS,
  DURATIONS,
  HOOKS,
  MEASURES,
  SELECTORS,
  STATS,
  STATUS_IDS,
  type CardCopy,
  type Effect,
  type Modifier,
  type Trigger,
} from '../../engine'
import { isRecord } from '../fault'
import { exactly, type Schema } from './exactly'
import { count, flag, id, listOf, positive, signed, whole } from './values'

const to = v.picklist(SELECTORS)
const computed = v.strictObject({ base: count, each: count, per: v.picklist(MEASURES) })
// Unlike a union, this reports what is wrong within the form that was meant.
const amount = v.lazy((input) => (isRecord(input) ? computed : count))

export const turns = whole(1, 100)

export const effects: Schema<readonly Effect[]> = listOf(
  v.lazy(() => effect),
  100,
)

export const trigger = exactly<Trigger>()(
  v.strictObject({ on: v.picklist(HOOKS), every: v.exactOptional(positive), effects }),
)

export const modifier = exactly<Modifier>()(
  v.strictObject({
    stat: v.picklist(STATS),
    add: v.exactOptional(signed),
    times: v.exactOptional(v.pipe(v.number(), v.minValue(0), v.maxValue(10))),
  }),
)

const cardModifier = v.strictObject({
  stat: v.picklist(CARD_STATS),
  change: signed,
  lasts: v.picklist(DURATIONS),
})

export const cardCopy = exactly<CardCopy>()(
  v.strictObject({ instance: positive, card: id, upgraded: flag, modifiers: listOf(cardModifier, 50) }),
)

export const effect: Schema<Effect> = exactly<Effect>()(
  v.variant('kind', [
    v.strictObject({ kind: v.literal('damage'), to, amount, hits: whole(1, 100), pierce: flag }),
    v.strictObject({ kind: v.picklist(['lose-health', 'heal', 'block', 'armour', 'sunder']), to, amount }),
    v.strictObject({ kind: v.literal('status'), to, status: v.picklist(STATUS_IDS), amount: signed }),
    v.strictObject({ kind: v.literal('poison'), to, amount: count, turns }),
    v.strictObject({ kind: v.literal('prolong-poison'), to, turns }),
    v.strictObject({ kind: v.literal('cleanse'), to }),
    v.strictObject({ kind: v.literal('energy'), amount: count }),
    v.strictObject({ kind: v.picklist(['draw', 'discard']), count: positive }),
    v.strictObject({ kind: v.literal('create-card'), card: id }),
    v.strictObject({
      kind: v.literal('modify-cards'),
      cards: v.picklist(['this', 'hand']),
      modifier: cardModifier,
    }),
    v.strictObject({ kind: v.literal('when'), condition: v.picklist(CONDITIONS), effects }),
    v.strictObject({ kind: v.literal('later'), turns, effects }),
    v.strictObject({ kind: v.literal('power'), trigger }),
  ]),
)
