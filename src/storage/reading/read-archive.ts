import type { Catalogue } from '../../engine/climb'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../profile/duel-progress'
import { NO_HONOURS } from '../../profile/duels/honours'
import { NEW_PROFILE } from '../../profile/profile'
import { described, Fault, faultOr, isRecord, UnknownContent, within } from '../save/fault'
import { parseSection } from '../save/json'
import { type Archive, FORMAT, type SectionKind, type SetAside } from '../save/save'
import { DEFAULT_SETTINGS } from '../save/settings'
import * as schemas from '../schema/archive'
import { conform } from '../schema/conform'
import { addDecks, joinGauntlets } from './merge-duels'
import { migrate } from './migrations'
import { readSection, type Sections } from './sections'

type Fields = Record<string, unknown>

/** Set aside, a section lies deeper in the next export. One that would pass the limit there is kept as text. */
function shallow(value: unknown = null): unknown {
  const text = JSON.stringify(value)
  return faultOr(() => parseSection(text)) instanceof Fault ? text : value
}

/** Those entries of a list or a table that would pass if each were the only one. */
function soundEntriesOf(value: unknown, isSound: (trial: unknown) => boolean): unknown {
  if (Array.isArray(value)) return value.filter((entry) => isSound([entry]))
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).filter(([key, entry]) => isSound({ [key]: entry })))
}

/** Reads the sections of one save, each alone, and keeps those that it cannot use. */
export class SectionReader {
  readonly setAside: SetAside[] = []
  /** The kinds of which a section was unsound, and not merely from another version of the content. */
  readonly damaged = new Set<SectionKind>()

  constructor(
    private readonly catalogue: Catalogue,
    private readonly format: number,
    private readonly save: Fields = {},
  ) {}

  keep(section: SectionKind, place: string, value: unknown, fault: Fault): void {
    const { format } = this
    this.setAside.push({
      section,
      place: fault.place ?? place,
      cause: fault.reason,
      format,
      value: shallow(value),
    })
    if (!(fault instanceof UnknownContent)) this.damaged.add(section)
  }

  one<Kind extends keyof Sections>(kind: Kind, place: string, value: unknown): Sections[Kind] | null {
    const read = readSection(this.catalogue, kind, { value, format: this.format, place }, this.save)
    if (!(read instanceof Fault)) return read
    this.keep(kind, place, value, read)
    return null
  }

  /** A list that is missing is an empty one. */
  listAt(place: string, value: unknown = []): readonly unknown[] {
    if (Array.isArray(value)) return value
    this.keep('text', place, value, new Fault(`expected a list, but found ${described(value)}`))
    return []
  }

  /** `first` is the place in the whole list of the first of these. */
  many<Kind extends keyof Sections>(kind: Kind, place: string, values: unknown, first = 0): Sections[Kind][] {
    return this.listAt(place, values)
      .map((value, index) => this.one(kind, within(place, first + index), value))
      .filter((section) => section !== null)
  }

  /** If the whole cannot be read, each field and each entry that is sound is still taken. */
  fields<Kind extends 'profile' | 'settings' | 'duel-record' | 'honours'>(
    kind: Kind,
    place: string,
    value: unknown,
    blank: Sections[Kind],
  ): Sections[Kind] {
    const whole = this.one(kind, place, value)
    const migrated = faultOr(() => migrate(kind, value, this.format, this.save))
    if (whole !== null || !isRecord(migrated)) return whole ?? blank
    const readWith = (fields: Fields): Sections[Kind] | Fault =>
      readSection(this.catalogue, kind, { value: { ...blank, ...fields }, format: FORMAT, place })
    // A blank has none of the optional fields.
    const sound = Object.keys({ ...blank, ...migrated }).flatMap((key): [string, unknown][] => {
      const isSound = (trial: unknown): boolean => !(readWith({ [key]: trial }) instanceof Fault)
      const left = isSound(migrated[key]) ? migrated[key] : soundEntriesOf(migrated[key], isSound)
      return isSound(left) ? [[key, left]] : []
    })
    const read = readWith(Object.fromEntries(sound))
    return read instanceof Fault ? blank : read
  }

  strays(place: string, fields: Fields): void {
    for (const [key, value] of Object.entries(fields))
      this.keep('text', within(place, key), value, new Fault('this is not a field that belongs here'))
  }

  duels(value: unknown): DuelProgress {
    if (!isRecord(value)) {
      this.keep(
        'text',
        'duels',
        value,
        new Fault(`expected an object, but found ${described(value ?? null)}`),
      )
      return NEW_DUEL_PROGRESS
    }
    const { match = null, decks, record, gauntlet = null, gauntlets, honours, place, ...strays } = value
    this.strays('duels', strays)
    const added = addDecks(this.catalogue.duel, [], this.many('deck', 'duels.decks', decks))
    this.setAside.push(...added.setAside)
    const current = gauntlet === null ? null : this.one('gauntlet', 'duels.gauntlet', gauntlet)
    const past = joinGauntlets(this.many('past-gauntlet', 'duels.gauntlets', gauntlets))
    const leftAt = place === undefined ? null : this.one('duel-place', 'duels.place', place)
    return {
      match: match === null ? null : this.one('match', 'duels.match', match),
      decks: added.decks,
      record: this.fields('duel-record', 'duels.record', record, NEW_DUEL_PROGRESS.record),
      ...(current && { gauntlet: current }),
      ...(past.length > 0 && { gauntlets: past }),
      ...(honours !== undefined && { honours: this.fields('honours', 'duels.honours', honours, NO_HONOURS) }),
      ...(leftAt && { place: leftAt }),
    }
  }

  /** It waits with a run that has been set aside, so that the two come back together. */
  journal(value: unknown, waits: boolean): Archive['journal'] {
    if (value === undefined || value === null) return undefined
    if (!waits) return this.one('journal', 'journal', value) ?? undefined
    this.keep('journal', 'journal', value, new UnknownContent('its run has been set aside'))
    return undefined
  }

  /** The whole save, with what its file had set aside still unread. */
  archive(): Archive {
    const {
      run = null,
      log = [],
      journal,
      profile,
      settings,
      duels,
      slots,
      history,
      recordings,
      setAside,
      ...strays
    } = this.save
    const read = run === null ? null : this.one('run', 'run', run)
    const sound = {
      run: read,
      log: read === null ? [] : (this.one('log', 'log', log) ?? []),
      journal: this.journal(journal, run !== null && read === null),
      profile: this.fields('profile', 'profile', profile, NEW_PROFILE),
      settings: this.fields('settings', 'settings', settings, DEFAULT_SETTINGS),
      duels: this.duels(duels),
      slots: this.many('slot', 'slots', slots),
      history: this.many('record', 'history', history),
      recordings: this.many('recording', 'recordings', recordings),
    }
    this.strays('', strays)
    const earlier = this.listAt('setAside', setAside).flatMap((entry, index) => {
      const place = within('setAside', index)
      const kept = faultOr(() => conform(schemas.setAside, entry, place))
      if (kept instanceof Fault) this.keep('text', place, entry, kept)
      return kept instanceof Fault ? [] : [kept]
    })
    return { ...sound, setAside: [...this.setAside, ...earlier] }
  }
}
