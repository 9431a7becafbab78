import type { Catalogue } from '../../engine/climb'
import { placeSlots } from '../reading/merge'
import { SectionReader } from '../reading/read-archive'
import type { Sections } from '../reading/sections'
import { revive } from '../reading/revive'
import { TOO_LARGE } from '../save/decode'
import { described, Fault, refuse } from '../save/fault'
import { nextTask } from '../save/next-task'
import { isGzip } from '../save/recordings'
import { type Archive, FILE_SIZE_LIMIT, FORMAT, type OnProgress } from '../save/save'
import { conform } from '../schema/conform'
import { positive } from '../schema/values'
import { type JsonDocument, openDocument } from './document'
import { GAME } from './save-text'

/** How many runs of a history are read between two reports of progress. */
const BATCH = 100

function openSave({ kind, fields }: JsonDocument): { format: number; contents: Record<string, unknown> } {
  if (kind === 'policy') throw new Fault('This file is a reward policy, not a save.')
  if (fields.kind === 'recording')
    throw new Fault(
      'This is a recording that has been unpacked, not a save. Only its packed file can be opened.',
    )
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
  return { format, contents }
}

/** Yields the runs read and their total as it goes, so that a page can paint in between. */
export function* readArchive(
  catalogue: Catalogue,
  document: JsonDocument,
  now: number,
): Generator<Parameters<OnProgress>, Archive> {
  const { format, contents } = openSave(document)
  const rest = new SectionReader(catalogue, format, { ...contents, history: [], recordings: [] }).archive()
  const reader = new SectionReader(catalogue, format)
  const lists = {
    history: reader.listAt('history', contents.history),
    recordings: reader.listAt('recordings', contents.recordings),
  }
  function* inBatches<Kind extends 'record' | 'recording'>(
    kind: Kind,
    place: keyof typeof lists,
  ): Generator<Parameters<OnProgress>, Sections[Kind][]> {
    const [entries, read] = [lists[place], [] as Sections[Kind][]]
    for (let first = 0; first < entries.length; first += BATCH) {
      yield [first, entries.length]
      read.push(...reader.many(kind, place, entries.slice(first, first + BATCH), first))
    }
    return read
  }
  const history = yield* inBatches('record', 'history')
  const recordings = yield* inBatches('recording', 'recordings')
  const all = revive(
    catalogue,
    { ...rest, history, recordings, setAside: [...rest.setAside, ...reader.setAside] },
    now,
  )
  const { placed, setAside } = placeSlots([], all.slots)
  return { ...all, slots: placed, setAside: [...all.setAside, ...setAside] }
}

export function archiveIn(catalogue: Catalogue, document: JsonDocument): Archive {
  const reading = readArchive(catalogue, document, 0)
  for (;;) {
    const step = reading.next()
    if (step.done) return step.value
  }
}

/** For Import. It rejects with a `Fault` if the file is no save at all. */
export async function readSaveFile(
  catalogue: Catalogue,
  file: Blob,
  now: number,
  onProgress: OnProgress,
): Promise<Archive> {
  if (file.size > FILE_SIZE_LIMIT) throw new Fault(TOO_LARGE)
  const bytes = new Uint8Array(await file.arrayBuffer())
  if (isGzip(bytes))
    throw new Fault(
      'This file is compressed. If it is a recording, open it from the History. If it is a save, unpack it first.',
    )
  const reading = readArchive(catalogue, openDocument(bytes), now)
  for (;;) {
    const step = reading.next()
    if (step.done) return step.value
    onProgress(...step.value)
    await nextTask()
  }
}
