import type { Catalogue } from '../../engine/climb'
import { NEW_DUEL_PROGRESS } from '../../profile/duel-progress'
import { Fault, faultOr, isRecord } from '../save/fault'
import { parseSection } from '../save/json'
import { type Archive, BLANK_ARCHIVE, FORMAT, type SetAside } from '../save/save'
import { mergeArchives } from './merge'
import { SectionReader } from './read-archive'
import { readSection, type Sections } from './sections'

/** Where each kind of section belongs in a save. */
const HOMES: { readonly [Kind in keyof Sections]: (section: Sections[Kind]) => Partial<Archive> } = {
  run: (run) => ({ run }),
  log: () => ({}),
  journal: (journal) => ({ journal }),
  profile: (profile) => ({ profile }),
  settings: (settings) => ({ settings }),
  match: (match) => ({ duels: { ...NEW_DUEL_PROGRESS, match } }),
  deck: (deck) => ({ duels: { ...NEW_DUEL_PROGRESS, decks: [deck] } }),
  'duel-record': (record) => ({ duels: { ...NEW_DUEL_PROGRESS, record } }),
  gauntlet: (gauntlet) => ({ duels: { ...NEW_DUEL_PROGRESS, gauntlet } }),
  'past-gauntlet': (past) => ({ duels: { ...NEW_DUEL_PROGRESS, gauntlets: [past] } }),
  honours: (honours) => ({ duels: { ...NEW_DUEL_PROGRESS, honours } }),
  'duel-place': (place) => ({ duels: { ...NEW_DUEL_PROGRESS, place } }),
  slot: (slot) => ({ slots: [slot] }),
  record: (record) => ({ history: [record] }),
  recording: (recording) => ({ recordings: [recording] }),
}

/** A text may be a whole autosave, a slot or a record, which can then be taken apart. */
function readText(catalogue: Catalogue, { value, format }: SetAside): Archive | null {
  const fields = typeof value === 'string' ? faultOr(() => parseSection(value)) : null
  if (fields instanceof Fault || !isRecord(fields)) return null
  if ('profile' in fields) return new SectionReader(catalogue, format, fields).archive()
  const reader = new SectionReader(catalogue, format)
  if ('savedAt' in fields)
    return { ...BLANK_ARCHIVE, slots: reader.many('slot', 'slots', [fields]), setAside: reader.setAside }
  if ('endedAt' in fields)
    return {
      ...BLANK_ARCHIVE,
      history: reader.many('record', 'history', [fields]),
      setAside: reader.setAside,
    }
  return null
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it ties a section to its own home
function homeOf<Kind extends keyof Sections>(
  catalogue: Catalogue,
  kind: Kind,
  kept: SetAside,
): Archive | null {
  const section = readSection(catalogue, kind, kept)
  return section instanceof Fault ? null : { ...BLANK_ARCHIVE, ...HOMES[kind](section) }
}

/** Null if no run is waiting for it. */
function withJournal(archive: Archive, { journal }: Archive): Archive | null {
  const waits = (holder: Pick<Archive, 'run' | 'journal'>): boolean =>
    holder.journal === undefined && holder.run?.id === journal?.run
  if (waits(archive)) return { ...archive, journal }
  const index = archive.slots.findLastIndex(waits)
  const slots = archive.slots.map((slot, at) => (at === index ? { ...slot, journal } : slot))
  return index === -1 ? null : { ...archive, slots }
}

/** Tries each section that was set aside again, and merges in those that this version can use. */
export function revive(catalogue: Catalogue, archive: Archive, now: number): Archive {
  const unread: SetAside[] = []
  let merged: Archive = { ...archive, history: [], setAside: [] }
  const history = [...archive.history]
  // A journal goes back to its run, which must be back first.
  const isJournal = ({ section }: SetAside): number => Number(section === 'journal')
  for (const kept of archive.setAside.toSorted((a, b) => isJournal(a) - isJournal(b))) {
    const { section, format } = kept
    const read =
      format > FORMAT
        ? null
        : section === 'text'
          ? readText(catalogue, kept)
          : homeOf(catalogue, section, kept)
    const next =
      read &&
      (section === 'journal'
        ? withJournal(merged, read)
        : mergeArchives(catalogue, merged, { ...read, history: [] }, now))
    if (next === null) unread.push(kept)
    else merged = next
    history.push(...(read?.history ?? []))
  }
  return { ...merged, history, setAside: [...unread, ...merged.setAside] }
}
