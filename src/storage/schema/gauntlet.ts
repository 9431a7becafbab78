import * as v from 'valibot'
import type { Bout, GauntletStage, Match } from '../../engine/duel'
import type { PastGauntlet, SavedGauntlet } from '../../profile/duel-progress'
import { match } from './duel'
import { exactly, type Schema } from './exactly'
import { count, flag, health, id, listOf, moment, MOST_ENTRIES, positive, text } from './values'

const ids = listOf(id, MOST_ENTRIES)
const offers = listOf(id, MOST_ENTRIES, 1)
const result = v.picklist(['won', 'lost', 'abandoned'])

const bout = exactly<Bout>()(v.strictObject({ rival: id, won: flag, turns: count, hp: health }))

/** As it is saved, which a puzzle's match never is. */
type SavedStage = Exclude<GauntletStage, { kind: 'duel' }> | { kind: 'duel'; match: Omit<Match, 'puzzle'> }

const stage: Schema<GauntletStage> = exactly<SavedStage>()(
  v.variant('kind', [
    v.strictObject({ kind: v.literal('hero'), offers }),
    v.strictObject({ kind: v.literal('draft'), offers: listOf(listOf(id, 2, 2), MOST_ENTRIES, 1) }),
    v.strictObject({ kind: v.literal('ladder') }),
    v.strictObject({ kind: v.literal('duel'), match }),
    v.strictObject({ kind: v.literal('spoils'), offers: ids, swaps: positive }),
    v.strictObject({ kind: v.literal('boon'), offers }),
    v.strictObject({ kind: v.literal('ended'), result }),
  ]),
)

const course = {
  id,
  seed: text(1024),
  hero: v.nullable(id),
  deck: ids,
  boons: ids,
  ladder: ids,
  bouts: listOf(bout, MOST_ENTRIES),
  recordings: ids,
}

export const gauntlet = exactly<SavedGauntlet>()(v.strictObject({ ...course, stage }))

export const pastGauntlet = exactly<PastGauntlet>()(
  v.strictObject({ ...course, result, endedAt: moment, deleted: v.optional(flag) }),
)
