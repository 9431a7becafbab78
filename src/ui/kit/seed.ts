/** As it came in the address or from a past run: nothing in it has been checked. */
export interface Suggestion {
  readonly seed: string
  readonly hero?: string
  readonly level?: number | string
  readonly start?: string
  readonly modifiers?: readonly string[]
  readonly challenge?: string
  /** The date of a daily run. */
  readonly daily?: string
  /** The score to beat. */
  readonly beat?: string
}

/** Chat programs escape a query twice, or write `&` as HTML does. */
function fieldsIn(search: string): [name: string, value: string][] {
  const query = search.includes('=') ? search : ([...new URLSearchParams(search).keys()][0] ?? '')
  return [...new URLSearchParams(query)].map(([name, value]) => [
    name.replace(/^(amp;)+/i, '').toLowerCase(),
    value,
  ])
}

/** Without what a link picks up: unseen marks, a sentence's punctuation, a second query. A seed may hold any of them. */
function tidied(value: string): string {
  return value
    .slice(0, 2000)
    .replace(/\p{Cf}|\?\w+=.*/gu, '')
    .replace(/[\s.,;:!?)\]>"'’”*_`…/]+$/, '')
    .trim()
    .toLowerCase()
}

export function suggestionIn(search: string): Suggestion {
  const fields = fieldsIn(search)
  const all = (...names: string[]): string[] =>
    fields.flatMap(([name, value]) => (names.includes(name) ? [value] : []))
  const given = (['hero', 'level', 'start', 'challenge', 'daily', 'beat'] as const).flatMap((name) => {
    const value = tidied(all(name)[0] ?? '')
    return value === '' ? [] : [[name, value] as const]
  })
  const modifiers = all('modifiers', 'modifier')
    .flatMap((list) => list.split(/[,\s]|%2c/i).map(tidied))
    .filter((id) => id !== '')
  return {
    seed: all('seed')[0] ?? '',
    ...Object.fromEntries(given),
    ...(modifiers.length > 0 && { modifiers }),
  }
}

let suggestion: Suggestion | undefined
let isFromAddress = true

/** What the next new game is pre-filled with: at first, what the address asks for. */
export function suggested(): Suggestion {
  return (suggestion ??= suggestionIn(location.search))
}

export function suggest(next: Suggestion): void {
  suggestion = next
  isFromAddress = false
}

/** The address's seed, until it has been used. It is for either mode, unlike a seed that a past run suggests. */
export function linkedSeed(): string {
  return isFromAddress ? suggested().seed : ''
}
