import { deriveStream } from '../../engine/shared/stream'
import { isRecord } from '../save/fault'
import { printable } from '../save/printable'
import type { SectionKind, SetAside } from '../save/save'

/** Format 1 set whole texts aside, as `{ at, problem, text }`. Null for anything else. */
export function setAsideInFormat1(entry: unknown): SetAside | null {
  if (!isRecord(entry) || typeof entry.problem !== 'string' || typeof entry.text !== 'string') return null
  return { section: 'text', place: 'autosave', cause: entry.problem, format: 1, value: entry.text }
}

/** A hash of the contents, so that the same section is kept once however often it is met. */
export function keyOf({ section, value }: SetAside): string {
  return deriveStream(JSON.stringify(value), section).join()
}

export const SECTION_NAMES: Readonly<Record<SectionKind, string>> = {
  run: 'A run',
  log: 'A run’s log',
  journal: 'A run’s chronicle and recording',
  profile: 'Part of the discoveries and levels',
  settings: 'Part of the settings',
  match: 'A duel',
  deck: 'A Duel deck',
  'duel-record': 'The Duel’s wins and losses',
  gauntlet: 'A Gauntlet',
  'past-gauntlet': 'A finished Gauntlet',
  honours: 'Part of the Duel’s puzzles and feats',
  'duel-place': 'The Duel’s last choices',
  slot: 'A slot’s run',
  record: 'An entry of the history',
  recording: 'A recording',
  text: 'Some damaged data',
}

/** The place and the cause, as a sentence that is safe to print. */
export function explainSetAside({ place, cause }: Pick<SetAside, 'place' | 'cause'>): string {
  return printable(`At ${place.slice(0, 200)}: ${cause.slice(0, 400).replace(/\.$/, '')}.`)
}
