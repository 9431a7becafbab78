import * as v from 'valibot'
import type { Profile } from '../../engine'
import { FULL_VOLUME, SPEEDS, TEXT_SIZES } from '../settings'
import { SLOT_COUNT, SLOT_NAME_LIMIT, type Archive, type Slot, type Snapshot } from '../vault'
import { duelBook } from './duel'
import { exactly } from './exactly'
import { record, run } from './run'
import { count, flag, id, listOf, moment, MOST_CARDS, notAList, text, whole } from './values'

const profile = exactly<Profile>()(
  v.strictObject({
    cards: listOf(id, MOST_CARDS),
    items: listOf(id, MOST_CARDS),
    enemies: notAList(v.record(v.string(), v.strictObject({ met: count, slain: count, defeats: count }))),
    levels: notAList(v.record(v.string(), count)),
  }),
)

const settings = v.strictObject({
  speed: v.picklist(SPEEDS),
  reduceMotion: flag,
  shake: flag,
  flashes: flag,
  textSize: v.picklist(TEXT_SIZES),
  muted: flag,
  soundVolume: whole(0, FULL_VOLUME),
  musicVolume: whole(0, FULL_VOLUME),
})

const current = {
  run: v.nullable(run),
  profile,
  settings,
  duels: duelBook,
}

export const snapshot = exactly<Snapshot>()(v.strictObject(current))

export const slot = exactly<Slot>()(
  v.strictObject({
    index: whole(0, SLOT_COUNT - 1),
    // One character, as a person counts them, can take many UTF-16 units.
    name: text(SLOT_NAME_LIMIT * 16),
    savedAt: moment,
    run,
  }),
)

export const archive = exactly<Archive>()(
  v.strictObject({ ...current, slots: listOf(slot, SLOT_COUNT), history: v.array(record) }),
)
