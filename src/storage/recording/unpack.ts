import * as v from 'valibot'
import { digestOf } from '../../profile/recording/digest'
import { Fault, faultOr, isRecord } from '../save/fault'
import { parseJson } from '../save/json'
import { isGzip, RECORDING_EXTENSION } from '../save/recordings'
import { FORMAT } from '../save/save'
import { conform } from '../schema/conform'
import { positive, text } from '../schema/values'
import type { Packed } from './pack'

/** In bytes, packed or unpacked. It is above the longest tape. */
export const RECORDING_LIMIT = 8_000_000

/** A stream inflates a whole chunk at once, and this much can become no more than 4 MB. */
const SLICE = 4096

export type Carrier = 'file' | 'link'

export const damaged = (carrier: Carrier): Fault =>
  new Fault(`This ${carrier} is damaged. It has been cut short or altered.`)

export const oversized = (carrier: Carrier): Fault =>
  new Fault(`This ${carrier} holds far more than any recording does, so it was not opened.`)

export function refuseNewer(format: number, carrier: Carrier): void {
  if (format > FORMAT)
    throw new Fault(`This ${carrier} comes from a newer version of Halofall. Update the game to open it.`)
}

/** It stops as soon as the limit is passed, however much more there would be. */
async function gunzipped(bytes: Uint8Array, carrier: Carrier): Promise<string> {
  let fed = 0
  const slices = new ReadableStream<BufferSource>({
    pull: (source) =>
      fed < bytes.length ? source.enqueue(bytes.slice(fed, (fed += SLICE))) : source.close(),
  })
  const reader = slices.pipeThrough(new DecompressionStream('gzip')).getReader()
  const chunks: Uint8Array<ArrayBuffer>[] = []
  for (let size = 0; size <= RECORDING_LIMIT;) {
    const { value } = await reader.read().catch(() => Promise.reject(damaged(carrier)))
    if (value === undefined) return new Blob(chunks).text()
    chunks.push(value)
    size += value.length
  }
  void reader.cancel().catch(() => undefined)
  throw oversized(carrier)
}

export async function unpackJson(bytes: Uint8Array, carrier: Carrier): Promise<unknown> {
  if (bytes.length > RECORDING_LIMIT) throw oversized(carrier)
  const unpacked = await gunzipped(bytes, carrier)
  const json = faultOr(() => parseJson(unpacked))
  return json instanceof Fault ? null : json
}

const NOT_A_RECORDING = 'This is not a Halofall recording.'

const file = v.object({
  mode: v.picklist(['climb', 'duel']),
  fault: v.optional(v.object({ kind: v.picklist(['refused', 'threw', 'unfinished']), detail: v.string() })),
  digest: text(40),
  tape: v.string(),
})

/** A file's tape, still unread. It rejects with a `Fault`. */
export async function unpackRecording(bytes: Uint8Array): Promise<Packed & { readonly format: number }> {
  if (!isGzip(bytes))
    throw new Fault(
      `${NOT_A_RECORDING} That is a packed file whose name ends in ${RECORDING_EXTENSION}. A save is opened with Import save.`,
    )
  const fields = await unpackJson(bytes, 'file')
  if (!isRecord(fields) || fields.kind !== 'recording')
    throw new Fault(`${NOT_A_RECORDING} If it is a save that has been compressed, unpack it first.`)
  const format = conform(positive, fields.format, 'format')
  refuseNewer(format, 'file')
  const { digest, ...packed } = conform(file, fields, '')
  if (digest !== digestOf(packed.tape)) throw damaged('file')
  return { ...packed, format }
}
