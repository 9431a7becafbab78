import { isRecord } from '../save/fault'
import { FORMAT, type SectionKind, type SetAside } from '../save/save'

// What the merges of the Climb and of the Duel have in common.

/** The reader and the engine give the same fields in different orders. */
function withKeysSorted(_key: string, value: unknown): unknown {
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value
}

export const alike = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, withKeysSorted) === JSON.stringify(b, withKeysSorted)

export function withoutRoom(section: SectionKind, place: string, value: unknown, cause: string): SetAside {
  return { section, place, cause, format: FORMAT, value }
}

/** Both may count the same games, so a count is the larger of the two and not their sum. */
export function larger<Counts extends object>(own: Counts, other: Counts): Counts {
  const merged = new Map<string, unknown>(Object.entries(own))
  for (const [key, theirs] of Object.entries(other) as [string, unknown][]) {
    const ours = merged.get(key) ?? theirs
    merged.set(
      key,
      isRecord(ours) && isRecord(theirs) ? larger(ours, theirs) : Math.max(Number(ours), Number(theirs)),
    )
  }
  return Object.fromEntries(merged) as Counts
}
