import { described, Fault, isRecord } from './fault'
import { decodeText } from './text/decode'
import { parseJson } from './text/json'

export type FileKind = 'save' | 'policy'

export interface JsonDocument {
  /** Null if nothing in it says which it is meant to be. */
  readonly kind: FileKind | null
  readonly fields: Record<string, unknown>
}

function kindOf(fields: Record<string, unknown>): FileKind | null {
  const has = (pattern: RegExp): boolean => Object.keys(fields).some((key) => pattern.test(key))
  if (has(/^(game|run|slots|history)$/i)) return 'save'
  return has(/^(normal|elite)$/i) ? 'policy' : null
}

/** The first step in reading any file: from bytes to its top-level fields. */
export function openDocument(bytes: Uint8Array): JsonDocument {
  const fields = parseJson(decodeText(bytes))
  if (isRecord(fields)) return { kind: kindOf(fields), fields }
  throw new Fault(`The file holds ${described(fields)}, but a save or a reward policy is an object, in { }.`)
}
