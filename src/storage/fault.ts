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

export function escapeUnits(text: string): string {
  return text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
}

/** Spells out whatever could steer a terminal, reorder a line, or pass unseen. Joiners are left to emoji. */
export function printable(text: string): string {
  return text.replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu, escapeUnits)
}

/** A text from a file, made safe and short enough for a message. */
export function quoted(text: string, limit = 60): string {
  return `“${printable(text.slice(0, limit))}${text.length > limit ? '…' : ''}”`
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function described(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`
  if (Array.isArray(value)) return 'a list'
  return isRecord(value) ? 'an object' : String(value)
}
