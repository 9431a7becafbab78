import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus'

/** The saved state of one random generator: four 32-bit words. */
export type Stream = readonly number[]

/** Gives the next number in [0, 1). Tests pass a scripted one. */
export type Roll = () => number

const WORD_SALTS = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344]

function hashWord(text: string, salt: number): number {
  let hash = salt
  // Two passes, so that the last character is stirred in as thoroughly as the first.
  for (let at = 0; at < text.length * 2; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at % text.length), 0x9e3779b1)
    hash ^= hash >>> 15
  }
  return hash
}

/** Hashes the seed with the stream's name, so that no stream says anything about another. */
export function deriveStream(seed: string, name: string): Stream {
  const text = `${name}\0${seed}`
  return WORD_SALTS.map((salt) => hashWord(text, salt))
}

export function openStream(stream: Stream): { roll: Roll; save: () => Stream } {
  const generator = xoroshiro128plusFromState(stream)
  return { roll: () => uniformFloat64(generator), save: () => generator.getState() }
}

/** For a stream that is used up within one command, and so needs no saving. */
export function rollsOf(seed: string, name: string): Roll {
  return openStream(deriveStream(seed, name)).roll
}
