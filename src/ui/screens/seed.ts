/** No letters that can be mistaken for one another. */
const ALPHABET = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789'

let suggestion = new URLSearchParams(location.search).get('seed') ?? ''

export function randomText(length: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    ALPHABET.charAt(byte % ALPHABET.length),
  ).join('')
}

/** What the next new game's seed is pre-filled with: at first, the address's `?seed=`. */
export function suggestedSeed(): string {
  return suggestion
}

export function suggestSeed(seed: string): void {
  suggestion = seed
}
