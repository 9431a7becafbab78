import { type Catalogue, isUnfinished } from '../../engine/climb'
import { firstAttempt } from '../../profile/dailies'
import type { Profile } from '../../profile/profile'
import { type Archive, BLANK_ARCHIVE, MOST_SLOTS, type SetAside, type Slot } from '../save/save'
import { DEFAULT_SETTINGS, type Settings } from '../save/settings'
import { mergeDuels } from './merge-duels'
import { alike, larger, withoutRoom } from './merging'

/** Joins two players' progress. Merging the same file again changes nothing, and nothing is dropped. */

/** Whose run goes on, where both have one in progress. */
export type Keeper = 'own' | 'other'

function mergeDailies(own: Profile['dailies'] = {}, other: Profile['dailies'] = {}): Profile['dailies'] {
  const theirs = Object.entries(other).map(
    ([date, attempt]) => [date, firstAttempt(own[date] ?? attempt, attempt)] as const,
  )
  return { ...own, ...Object.fromEntries(theirs) }
}

export function mergeProfiles(own: Profile, other: Profile): Profile {
  const both = (field: 'cards' | 'items' | 'enchantments' | 'feats'): string[] => [
    ...new Set([own, other].flatMap((side) => side[field] ?? [])),
  ]
  const optional = {
    enchantments: both('enchantments'),
    summits: larger(own.summits ?? {}, other.summits ?? {}),
    heights: larger(own.heights ?? {}, other.heights ?? {}),
    challenges: larger(own.challenges ?? {}, other.challenges ?? {}),
    dailies: mergeDailies(own.dailies, other.dailies),
    feats: both('feats'),
    bests: larger(own.bests ?? {}, other.bests ?? {}),
    advances: own.advances ?? other.advances,
  } satisfies Partial<Profile>
  return {
    cards: both('cards'),
    items: both('items'),
    enemies: larger(own.enemies, other.enemies),
    levels: larger(own.levels, other.levels),
    ...Object.fromEntries(Object.entries(optional).filter(([, held = {}]) => Object.keys(held).length > 0)),
    ...((own.unproven ?? other.unproven) && { unproven: true }),
    tutored: own.tutored || other.tutored,
  }
}

/** What the player has set on this device stays. */
function mergeSettings(own: Settings, other: Settings): Settings {
  const chosen = Object.entries(own).filter(
    ([key, value]) => !alike(value, DEFAULT_SETTINGS[key as keyof Settings]),
  )
  return { ...other, ...Object.fromEntries(chosen) }
}

function knowsEndOf({ run, history }: Archive, id: string): boolean {
  return history.some((record) => record.id === id) || (run?.id === id && !isUnfinished(run))
}

/** A side's run goes on unless the other side has since seen it end. */
function goesOn(side: Archive, other: Archive): boolean {
  return isUnfinished(side.run) && (!knowsEndOf(other, side.run.id) || knowsEndOf(side, side.run.id))
}

export function bothHaveRuns(own: Archive, other: Archive): boolean {
  return goesOn(own, other) && goesOn(other, own) && !alike(own.run, other.run)
}

/**
 * The merged snapshot, with the slots, history and set-aside sections of both. An unfinished run that does not
 * go on becomes one more slot.
 */
export function mergeArchives(
  catalogue: Catalogue,
  own: Archive,
  other: Archive,
  now: number,
  keeper: Keeper = 'own',
): Archive {
  const sides = keeper === 'own' ? ([own, other] as const) : ([other, own] as const)
  const kept =
    sides.find((side) => goesOn(side, side === own ? other : own)) ??
    sides.find(({ run }) => run !== null && !isUnfinished(run)) ??
    BLANK_ARCHIVE
  const spared = sides.flatMap((side) => {
    const { run, log, journal } = side
    const name = side === own ? 'Before the merge' : 'From another save'
    return isUnfinished(run) && !alike(run, kept.run)
      ? { index: 0, name, savedAt: now, run, log, journal }
      : []
  })
  const { duels, setAside } = mergeDuels(catalogue.duel, own.duels, other.duels)
  return {
    run: kept.run,
    log: kept.log,
    journal: kept.journal,
    profile: mergeProfiles(own.profile, other.profile),
    settings: mergeSettings(own.settings, other.settings),
    duels,
    slots: [...own.slots, ...other.slots, ...spared],
    history: [...own.history, ...other.history],
    recordings: [...own.recordings, ...other.recordings],
    setAside: [...own.setAside, ...other.setAside, ...setAside],
  }
}

/** Gives each newcomer its own slot if that is free, or else the first that is, even beyond the usual few. */
export function placeSlots(
  held: readonly Slot[],
  newcomers: readonly Slot[],
): { placed: Slot[]; setAside: SetAside[] } {
  const placed: Slot[] = []
  const isFree = (index: number): boolean => ![...held, ...placed].some((slot) => slot.index === index)
  const displaced: Slot[] = []
  for (const slot of newcomers) {
    if (held.some(({ run }) => alike(run, slot.run))) continue
    if (isFree(slot.index)) placed.push(slot)
    else displaced.push(slot)
  }
  const setAside = displaced.flatMap((slot) => {
    const index = [...Array(MOST_SLOTS).keys()].find(isFree)
    if (index === undefined) return withoutRoom('slot', 'slots', slot, 'every slot is in use')
    placed.push({ ...slot, index })
    return []
  })
  return { placed, setAside }
}
