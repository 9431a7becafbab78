import type { Catalogue } from '../engine'
import { openDocument, type JsonDocument } from './document'
import { attempt, described, escapeUnits, Fault, refuse, type Refused } from './fault'
import { conform } from './format/conform'
import { positive } from './format/values'
import { FORMAT } from './migrations'
import { readArchive } from './pieces'
import type { Archive } from './vault'

const GAME = 'halofall'

/** Pure ASCII, so that no editor's choice of encoding can change a seed or a name. */
export function writeSaveFile({ run, profile, settings, duels, slots, history }: Archive): string {
  const fields = { game: GAME, format: FORMAT, settings, profile, run, duels, slots, history }
  // A line for each run keeps the file small and still lets a line number mean something.
  const lines = Object.entries(fields).map(([name, value]) =>
    Array.isArray(value) && value.length > 0
      ? `  "${name}": [\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(',\n')}\n  ]`
      : `  "${name}": ${JSON.stringify(value)}`,
  )
  return `{\n${lines.join(',\n')}\n}\n`.replace(/[\u007f-\uffff]+/g, escapeUnits)
}

/** Trims ids and keywords, in place. In a seed, a slot's name or a run's id, a space is meant. */
function trimWords(value: unknown): void {
  if (typeof value !== 'object' || value === null) return
  const holder = value as Record<string | number, unknown>
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const entry = holder[key]
    const verbatim = key === 'seed' || key === 'name' || (key === 'id' && 'seed' in holder)
    if (typeof entry !== 'string') trimWords(entry)
    else if (!verbatim) holder[key] = entry.trim()
  }
}

export function archiveIn(catalogue: Catalogue, { kind, fields }: JsonDocument): Archive {
  if (kind === 'policy') throw new Fault('This file is a reward policy, not a save.')
  trimWords(fields)
  const { game, format: stated, ...contents } = fields
  if (game === undefined) throw new Fault(`This is not a Halofall save: it lacks "game": "${GAME}".`)
  if (game !== GAME) refuse('game', `a Halofall save has "${GAME}" here, but this is ${described(game)}`)
  if (stated === undefined) refuse('', '“format” is missing')
  const format = conform(positive, stated, 'format')
  if (format > FORMAT) {
    throw new Fault(
      `This save is in format ${format}, from a newer version of Halofall. ` +
        `This version reads up to format ${FORMAT}. Update the game to open it.`,
    )
  }
  return readArchive(catalogue, contents, format)
}

export function readSaveFile(
  catalogue: Catalogue,
  bytes: Uint8Array,
): { ok: true; archive: Archive } | Refused {
  return attempt(() => ({ archive: archiveIn(catalogue, openDocument(bytes)) }))
}
