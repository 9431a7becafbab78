import { bell, glass, harp, type Instrument } from './tones'

/** What the composer is given for a place. Pitches are semitones from the keynote; degrees count from 0. */
export interface Theme {
  readonly tonic: number
  readonly mode: readonly number[]
  /** The degrees on which a chord may stand, besides the tonic. */
  readonly chords: readonly number[]
  /** Seconds to a beat. A bar has eight. */
  readonly beat: number
  readonly melody: Instrument
  /** The melody's octave above the choir's. */
  readonly octave: number
  /** The chance of a note on a beat. */
  readonly density: number
  /** The drum's weight on each beat of a bar. */
  readonly drum: readonly number[]
}

const IONIAN = [0, 2, 4, 5, 7, 9, 11]
const DORIAN = [0, 2, 3, 5, 7, 9, 10]
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10]
const LYDIAN = [0, 2, 4, 6, 7, 9, 11]
const MIXOLYDIAN = [0, 2, 4, 5, 7, 9, 10]
const AEOLIAN = [0, 2, 3, 5, 7, 8, 10]

const CALM = { octave: 1, density: 0.35, drum: [] }

const NAVE: Theme = { ...CALM, tonic: -12, mode: DORIAN, chords: [2, 3, 6], beat: 0.9, melody: bell }

const ACTS: Readonly<Record<string, Theme>> = {
  'fallen-nave': NAVE,
  'drowned-cloister': {
    ...CALM,
    tonic: -5,
    mode: AEOLIAN,
    chords: [3, 5],
    beat: 1.1,
    melody: glass,
  },
  'broken-orrery': {
    ...CALM,
    tonic: -7,
    mode: LYDIAN,
    chords: [1, 4, 5],
    beat: 0.55,
    melody: glass,
    density: 0.7,
  },
}

const PLACES = {
  title: { ...CALM, tonic: -12, mode: IONIAN, chords: [3, 4, 5], beat: 1, melody: bell, octave: 2 },
  shop: { ...CALM, tonic: -7, mode: MIXOLYDIAN, chords: [3, 4, 6], beat: 0.42, melody: harp, density: 0.75 },
  campfire: { ...CALM, tonic: -9, mode: IONIAN, chords: [3, 5], beat: 1.05, melody: harp, density: 0.45 },
  duel: {
    tonic: -10,
    mode: DORIAN,
    chords: [2, 4, 6],
    beat: 0.52,
    melody: harp,
    octave: 1,
    density: 0.6,
    drum: [0.7, 0, 0, 0, 0.4, 0, 0, 0.25],
  },
} satisfies Record<string, Theme>

/** A fight keeps its act's key, and gains a pulse. */
const FIGHTS = {
  battle: { beat: 0.46, density: 0.45, drum: [1, 0, 0, 0.5, 0, 0, 0.6, 0] },
  boss: {
    mode: PHRYGIAN,
    chords: [1, 3, 6],
    beat: 0.34,
    melody: bell,
    octave: 0,
    density: 0.4,
    drum: [1.2, 0, 0.5, 0.9, 0, 0.5, 1, 0.6],
  },
} satisfies Record<string, Partial<Theme>>

export type Place =
  | { readonly kind: keyof typeof PLACES; readonly act?: never }
  | {
      readonly kind: 'act' | keyof typeof FIGHTS
      readonly act: string
    }

export function themeOf(place: Place): Theme {
  if (place.act === undefined) return PLACES[place.kind]
  const act = ACTS[place.act] ?? NAVE
  return place.kind === 'act' ? act : { ...act, ...FIGHTS[place.kind] }
}
