import { Garbled } from './dictionary'

type Fields = Readonly<Record<string, unknown>>

const hasParts = (value: unknown): value is Fields => typeof value === 'object' && value !== null

/** As JSON sees them: the order of fields makes no difference, and an undefined one is a missing one. */
export function alike(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (!hasParts(a) || !hasParts(b) || Array.isArray(a) !== Array.isArray(b)) return false
  for (const key in a) if (!alike(a[key], b[key])) return false
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false
  return true
}

/** A list that has lost or shifted its entries is shorter to write anew. */
function canBeMended(from: Fields, to: Fields): boolean {
  if (!Array.isArray(from) || !Array.isArray(to)) return Array.isArray(from) === Array.isArray(to)
  const moved = from.filter((entry, index) => !alike(entry, to[index])).length
  return from.length > 0 && to.length >= from.length && moved <= 2
}

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value)
const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value)

/** What a list has gained at its end, if that is all that has happened to it. */
function addedTo(from: unknown, to: unknown): readonly unknown[] {
  const hasGrown = isList(from) && isList(to) && from.length > 0 && alike(from, to.slice(0, from.length))
  return hasGrown ? to.slice(from.length) : []
}

/**
 * What turns one value into another: `[value]` replaces, `[]` removes, a number adds, `[null, …entries]` appends, and an
 * object has a patch for each part. Counts and lists mostly grow in the same few ways, so those patches repeat.
 */
export function patchBetween(from: unknown, to: unknown): unknown {
  if (to === undefined) return []
  if (isWhole(from) && isWhole(to) && to > from && isWhole(to - from)) return to - from
  const added = addedTo(from, to)
  if (added.length > 0) return [null, ...added]
  if (!hasParts(from) || !hasParts(to) || from.kind !== to.kind || !canBeMended(from, to)) return [to]
  const changed = Object.keys({ ...from, ...to }).filter((key) => !alike(from[key], to[key]))
  return Object.fromEntries(changed.map((key) => [key, patchBetween(from[key], to[key])]))
}

/** What the patch leaves alone is shared with the old value. */
export function patched(from: unknown, patch: unknown): unknown {
  if (isWhole(from) && isWhole(patch)) return from + patch
  if (isList(patch) && patch.length < 2) return patch[0]
  if (isList(patch)) {
    if (!isList(from)) throw new Garbled()
    return from.concat(patch.slice(1))
  }
  if (!hasParts(from) || !hasParts(patch)) throw new Garbled()
  const parts = new Map(Object.entries(from))
  for (const [key, inner] of Object.entries(patch)) {
    const part = patched(parts.get(key), inner)
    if (part === undefined) parts.delete(key)
    else parts.set(key, part)
  }
  return Array.isArray(from) ? [...parts.values()] : Object.fromEntries(parts)
}
