import { BEATS, pitchOf, type Theme } from './themes'
import { after, choir, stone, tone, type Tone } from './tones'

/** About how long a phrase is. Script runs only between two of them. */
const PHRASE_SECONDS = 56
const TRIAD = [0, 2, 4]
const STEPS = [-2, -1, -1, 1, 1, 2]
const LEVEL = { choir: 0.035, bass: 0.04, melody: 0.075, drum: 0.13 }

/** Gives a number from 0 up to 1. */
type Chance = () => number

interface Composition {
  /** The degree on which each bar's chord stands. */
  readonly roots: readonly number[]
  readonly tones: readonly Tone[]
}

function pick(values: readonly number[], chance: Chance): number {
  return values[Math.floor(chance() * values.length)] ?? 0
}

/** A bar's melody, in degrees above its chord's root, with null for a rest. It leans on the chord's own notes. */
function motifOf({ density }: Theme, chance: Chance): (number | null)[] {
  let degree = 0
  return Array.from({ length: BEATS }, (_, beat) => {
    if (beat > 0 && chance() >= density) return null
    degree = beat % 4 === 0 ? pick(TRIAD, chance) : degree + pick(STEPS, chance)
    return degree
  })
}

/** Each voice stays within one octave, so that the choir moves by small steps. */
function harmonyOf(theme: Theme, root: number): Tone[] {
  const bar = theme.beat * BEATS
  const [attack, hold, decay] = [bar * 0.3, bar * 0.68, bar * 0.34]
  return [
    ...TRIAD.flatMap((third) =>
      choir(pitchOf(theme, (root + third) % theme.mode.length), LEVEL.choir, attack, hold, decay),
    ),
    ...tone('sine', pitchOf(theme, root) / 2, LEVEL.bass, decay, { attack, hold }),
  ]
}

function barOf(theme: Theme, root: number, motif: readonly (number | null)[], chance: Chance): Tone[] {
  const { beat, melody, octave, drum } = theme
  const tune = motif.flatMap((degree, at) => {
    if (degree === null) return []
    const gain = LEVEL.melody * (0.6 + 0.4 * chance())
    return after(at * beat, melody(pitchOf(theme, root + degree) * 2 ** octave, gain, beat * 3.9))
  })
  const pulse = drum.flatMap((weight, at) =>
    weight > 0 ? after(at * beat, stone(105, LEVEL.drum * weight, 0.32)) : [],
  )
  return [...harmonyOf(theme, root), ...tune, ...pulse]
}

/** A new phrase: lines of four bars that start from the tonic, in which a motif is stated, repeated and answered. */
export function compose(theme: Theme, chance: Chance): Composition {
  const bar = theme.beat * BEATS
  const bars = 4 * Math.round(PHRASE_SECONDS / bar / 4)
  const motif = motifOf(theme, chance)
  let root = 0
  const roots = Array.from({ length: bars }, (_, index) => {
    const others = theme.chords.filter((chord) => chord !== root)
    root = index % 4 === 0 || index === bars - 1 ? 0 : pick(others, chance)
    return root
  })
  const tones = roots.flatMap((chord, index) =>
    after(index * bar, barOf(theme, chord, index % 4 < 2 ? motif : motifOf(theme, chance), chance)),
  )
  return { roots, tones }
}
