import { Fault, isRecord } from './fault'

type Fields = Record<string, unknown>

/** Takes each part from one format to the next. A part that has not changed is left out. */
export type Migration = Readonly<
  Partial<Record<'run' | 'profile' | 'settings' | 'duels' | 'slot' | 'record', (old: Fields) => Fields>>
>

/** The first takes format 1 to 2, and so on. Add to the end, and never change one that has been released. */
export const MIGRATIONS: readonly Migration[] = []

export const FORMAT = MIGRATIONS.length + 1

/** What is stored or exported as one piece. A snapshot is an archive without slots and history. */
export type Piece = 'archive' | 'slot' | 'record'

/** The data is not checked until it is up to date, so what has the wrong shape is passed on as it is. */
function advance(migration: Migration, part: Piece | keyof Migration, value: unknown): unknown {
  if (!isRecord(value)) return value
  if (part !== 'archive') {
    const next = migration[part]?.(value) ?? value
    return part === 'slot' ? { ...next, run: advance(migration, 'run', next.run) } : next
  }
  const next = { ...value }
  for (const key of ['run', 'profile', 'settings', 'duels'] as const) {
    if (key in next) next[key] = advance(migration, key, next[key])
  }
  if (Array.isArray(next.slots)) next.slots = next.slots.map((slot) => advance(migration, 'slot', slot))
  if (Array.isArray(next.history)) next.history = next.history.map((old) => advance(migration, 'record', old))
  return next
}

export function migrate(piece: Piece, value: unknown, format: number, chain = MIGRATIONS): unknown {
  return chain.slice(format - 1).reduce((old, migration, step) => {
    try {
      return advance(migration, piece, old)
    } catch {
      throw new Fault(`The data is damaged: it could not be brought up from format ${format + step}.`)
    }
  }, value)
}
