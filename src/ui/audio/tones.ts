/** Every sound, from a click to a minute of music, is a list of tones. These are the instruments. */

export type Wave = 'sine' | 'triangle' | 'choir' | 'clang' | 'noise'

/** Times are in seconds. */
export interface Tone {
  readonly wave: Wave
  /** For noise, the middle of its band. */
  readonly hz: number
  /** The ratio by which the pitch has moved when the tone ends. */
  readonly glide: number
  readonly gain: number
  readonly at: number
  readonly attack: number
  readonly hold: number
  readonly decay: number
}

export function endOf({ at, attack, hold, decay }: Tone): number {
  return at + attack + hold + decay
}

/** The pitch that many semitones above the D over middle C, which is the whole game's keynote. */
export function note(semitones: number): number {
  return 293.66 * 2 ** (semitones / 12)
}

type Shape = Partial<Pick<Tone, 'glide' | 'attack' | 'hold'>>

export function tone(wave: Wave, hz: number, gain: number, decay: number, shape: Shape = {}): Tone[] {
  return [{ wave, hz, gain, decay, glide: 1, at: 0, attack: 0.004, hold: 0, ...shape }]
}

export function after(seconds: number, tones: readonly Tone[]): Tone[] {
  return tones.map((each) => ({ ...each, at: each.at + seconds }))
}

/** One sound for each value, that many seconds apart. */
export function series(values: readonly number[], apart: number, play: (value: number) => Tone[]): Tone[] {
  return values.flatMap((value, index) => after(index * apart, play(value)))
}

export type Instrument = (hz: number, gain: number, rings: number) => Tone[]

/** The strike's overtones die away before the note does. */
export const bell: Instrument = (hz, gain, rings) => [
  ...tone('sine', hz, gain, rings),
  ...tone('clang', hz, gain * 0.7, rings * 0.55),
]

/** 2.76 is the first overtone of a free bar, and belongs to no scale. */
export const glass: Instrument = (hz, gain, rings) => [
  ...tone('sine', hz, gain, rings),
  ...tone('sine', hz * 2.76, gain * 0.35, rings * 0.3),
]

export const harp: Instrument = (hz, gain, rings) => tone('triangle', hz, gain * 1.2, rings)

/** The grit is what a telephone's small speaker can play of it. */
export const stone: Instrument = (hz, gain, rings) => [
  ...tone('triangle', hz, gain, rings, { glide: 0.45 }),
  ...tone('noise', hz * 5, gain * 0.9, rings * 0.55, { glide: 0.4 }),
]

/** Two singers, a little out of tune with each other. */
export function choir(hz: number, gain: number, attack: number, hold: number, decay: number): Tone[] {
  return [0.996, 1.004].flatMap((drift) => tone('choir', hz * drift, gain / 2, decay, { attack, hold }))
}

/** Moving air, from one pitch to another. */
export function breath(from: number, to: number, gain: number, lasts: number): Tone[] {
  return tone('noise', from, gain * 1.7, lasts * 0.65, { attack: lasts * 0.35, glide: to / from })
}

/** Falling fragments of a pane. */
export function shards(hz: number, gain: number): Tone[] {
  return [
    ...tone('noise', hz * 2, gain * 1.6, 0.3),
    ...series([1.31, 1, 1.73, 1.17, 0.83, 1.49], 0.04, (ratio) => tone('sine', hz * ratio, gain * 0.6, 0.22)),
  ]
}
