import type { Music } from '../../engine/shared/music'
import type { Layer } from './layers'
import { bell, glass, harp, type Instrument, note } from './tones'

/** In a bar. */
export const BEATS = 8

/** What the composer is given for a place. Pitches are semitones from the keynote; degrees count from 0. */
export interface Theme {
  readonly tonic: number
  readonly mode: readonly number[]
  /** The degrees on which a chord may stand, besides the tonic. */
  readonly chords: readonly number[]
  /** Seconds to a beat. */
  readonly beat: number
  readonly melody: Instrument
  /** The melody's octave above the choir's. */
  readonly octave: number
  /** The chance of a note on a beat. */
  readonly density: number
  /** The drum's weight on each beat of a bar. */
  readonly drum: readonly number[]
}

const MODES: Readonly<Record<Music['mode'], readonly number[]>> = {
  ionian: [0, 2, 4, 5, 7, 9, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  aeolian: [0, 2, 3, 5, 7, 8, 10],
}

const INSTRUMENTS: Readonly<Record<Music['melody'], Instrument>> = { bell, glass, harp }

const CALM = { octave: 1, density: 0.35, drum: [] }

const PLACES = {
  title: { ...CALM, tonic: -12, mode: MODES.ionian, chords: [3, 4, 5], beat: 1, melody: bell, octave: 2 },
  shop: {
    ...CALM,
    tonic: -7,
    mode: MODES.mixolydian,
    chords: [3, 4, 6],
    beat: 0.42,
    melody: harp,
    density: 0.75,
  },
  campfire: {
    ...CALM,
    tonic: -9,
    mode: MODES.ionian,
    chords: [3, 5],
    beat: 1.05,
    melody: harp,
    density: 0.45,
  },
  duel: {
    tonic: -10,
    mode: MODES.dorian,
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
    mode: MODES.phrygian,
    chords: [1, 3, 6],
    beat: 0.34,
    melody: bell,
    octave: 0,
    density: 0.4,
    drum: [1.2, 0, 0.5, 0.9, 0, 0.5, 1, 0.6],
  },
} satisfies Record<string, Partial<Theme>>

export type Place = { readonly layers?: readonly Layer[] } & (
  | { readonly kind: keyof typeof PLACES; readonly act?: never }
  | {
      readonly kind: 'act' | keyof typeof FIGHTS
      readonly act: string
      /** Without it, the act has the title's key. */
      readonly music?: Music
    }
)

export function themeOf(place: Place): Theme {
  if (place.act === undefined) return PLACES[place.kind]
  const { music } = place
  const act = music
    ? { ...CALM, ...music, mode: MODES[music.mode], melody: INSTRUMENTS[music.melody] }
    : PLACES.title
  return place.kind === 'act' ? act : { ...act, ...FIGHTS[place.kind] }
}

export function pitchOf({ tonic, mode }: Theme, degree: number): number {
  const octave = Math.floor(degree / mode.length)
  return note(tonic + 12 * octave + (mode[degree - octave * mode.length] ?? 0))
}
