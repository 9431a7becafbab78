import { CUES, RANK, type CueName } from './cues'
import type { Synth, Voice } from './synth'
import { pitchOf, type Theme } from './themes'
import { note, type Tone } from './tones'

/** Of the cues that come together, this many are heard, this many seconds apart. */
const AT_ONCE = 3
const APART = 0.035
/** A cue is not struck again within this many seconds. A blow may wait a little for its turn. */
const REST = 0.04
const PATIENCE = 0.05
/** A blow silences the last of its kind in this many seconds, so that a flurry stays distinct. */
const CHOKE_SECONDS = 0.04
/** A cue is dropped if this many are sounding, by its rank: the last places are kept for what matters. */
const VOICES = [4, 6, 10, 12]
/** The most by which a pitch strays, as a ratio. Fanfares keep in tune with the music. */
const STRAY = 0.03
/** Time for the audio thread to hear of a sound before its attack is due. */
const LEAD = 0.01
/** A blow that weighs more than this has a second, deeper sound under it. */
const HEFTY = 0.3
/** So few seconds after the last, that sound has less body, or the blows would run into one roar. */
const FLURRY = { within: 0.06, body: 0.3 }

/** How a cue is played this time. */
export interface Manner {
  /** Of a blow, from 0 to 1. A heavier one is lower, longer and louder. */
  readonly weight?: number
  /** How many blows of the same run came before it. Each is higher than the last. */
  readonly nth?: number
  /** Moves the cue from the keynote to this degree of the music's scale. */
  readonly degree?: number
  /** Notes to play over the cue, given the pitch of each degree. */
  readonly air?: (hzOf: (degree: number) => number) => Tone[]
}

export type Sound = Manner & { readonly cue: CueName }

export interface Effects {
  /** Plays the most telling of these sounds, which have come together, in the key of this theme. */
  readonly play: (sounds: readonly Sound[], theme: Theme) => void
  readonly stop: () => void
}

const rankOf = ({ cue }: Sound): number => CUES[cue].rank

/** In the order given. Details are heard only when nothing else is. */
function mostTelling(sounds: readonly Sound[]): Sound[] {
  const weighty = sounds.filter((sound) => rankOf(sound) > RANK.detail)
  const ranked = (weighty.length > 0 ? weighty : sounds).toSorted((a, b) => rankOf(b) - rankOf(a))
  return sounds.filter((sound) => ranked.slice(0, AT_ONCE).includes(sound))
}

/** One of each cue: its heaviest, or else its latest. */
function distinct(sounds: readonly Sound[]): Sound[] {
  const kept = new Map<CueName, Sound>()
  for (const sound of sounds)
    if ((sound.weight ?? 0) >= (kept.get(sound.cue)?.weight ?? 0)) kept.set(sound.cue, sound)
  return [...kept.values()]
}

/** The ratio to the pitch at which the cue is written. */
function shiftOf(sound: Sound, theme: Theme): number {
  const { weight, nth = 0, degree } = sound
  if (degree !== undefined) return pitchOf(theme, degree) / note(-12)
  const stray = rankOf(sound) === RANK.moment || nth > 0 ? 0 : STRAY * (Math.random() * 2 - 1)
  // In octaves. A plain Strike is as written, and a run closes in on the octave above its first blow.
  const octaves = weight === undefined ? 0 : 0.2 - 0.9 * weight + (1 - 0.9 ** nth)
  return (1 + stray) * 2 ** octaves
}

export function createEffects(context: BaseAudioContext, synth: Synth, bus: AudioNode): Effects {
  const voices = new Set<Voice>()
  const last = new Map<CueName, { readonly start: number; readonly voice: Voice }>()
  const freeAt = (cue: CueName): number => (last.get(cue)?.start ?? -Infinity) + REST

  function play(tones: readonly Tone[], start: number, pitch: number, gain: number): Voice {
    const voice = synth(tones, bus, { start, pitch, gain, onEnd: () => voices.delete(voice) })
    voices.add(voice)
    return voice
  }

  function strike(cue: CueName, start: number, pitch: number, gain: number): boolean {
    const { rank, tones } = CUES[cue]
    const earlier = last.get(cue)?.voice
    if (rank === RANK.blow && earlier && voices.has(earlier)) earlier.fade(start, CHOKE_SECONDS)
    else if (voices.size >= (VOICES[rank] ?? 0)) return false
    last.set(cue, { start, voice: play(tones, start, pitch, gain) })
    return true
  }

  return {
    play(sounds, theme) {
      const now = context.currentTime + LEAD
      const rested = distinct(sounds).filter(
        (sound) => freeAt(sound.cue) <= now + (rankOf(sound) === RANK.blow ? PATIENCE : 0),
      )
      mostTelling(rested).forEach((sound, at) => {
        const { cue, weight, air } = sound
        const start = rankOf(sound) === RANK.blow ? Math.max(now, freeAt(cue)) : now + at * APART
        const pitch = shiftOf(sound, theme)
        if (!strike(cue, start, pitch, weight === undefined ? 1 : 0.75 + 0.3 * weight)) return
        const body = start - freeAt('heft') < FLURRY.within ? FLURRY.body : 1
        if (weight !== undefined && weight > HEFTY) strike('heft', start, pitch, weight ** 2 * body)
        const notes = air?.((degree) => pitchOf(theme, degree))
        if (notes) play(notes, start, 1, 1)
      })
    },
    stop: () => voices.forEach(({ cut }) => cut()),
  }
}
