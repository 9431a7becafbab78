import type { Catalogue } from '../engine'
import { openDocument, type JsonDocument } from './document'
import { attempt, described, Fault, refuse, type Refused } from './fault'
import { conform } from './format/conform'
import { positive } from './format/values'
import { FORMAT } from './migrations'
import { readArchive } from './pieces'
import { GAME } from './save-text'
import type { Archive } from './vault'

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
