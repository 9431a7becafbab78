import { quoted } from './text/printable'

/** What is wrong with some data, and where. Thrown within the readers, and a value once it leaves them. */
export class Fault extends Error {}

export interface Refused {
  readonly ok: false
  /** The place and the cause, for the player. */
  readonly problem: string
}

export function refuse(place: string, cause: string): never {
  throw new Fault(`At ${place || 'the top level'}: ${cause}.`)
}

export function attempt<Read extends object>(read: () => Read): ({ readonly ok: true } & Read) | Refused {
  try {
    return { ok: true, ...read() }
  } catch (error) {
    if (error instanceof Fault) return { ok: false, problem: error.message }
    throw error
  }
}

/** The place of a field or of a list's entry, as in `run.deck[3].card`. */
export function within(place: string, key: string | number): string {
  if (typeof key === 'number') return `${place}[${key}]`
  if (!/^[\w-]{1,60}$/.test(key)) return `${place}[${quoted(key)}]`
  return place === '' ? key : `${place}.${key}`
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function described(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`
  if (Array.isArray(value)) return 'a list'
  return isRecord(value) ? 'an object' : String(value)
}
