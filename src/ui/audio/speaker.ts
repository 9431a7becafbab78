import { FULL_VOLUME, type Settings } from '../../storage/save/settings'
import { withSamples } from './sampler'
import { createEffects, type Sound } from './sounds'
import { createMixer } from './mixer'
import { createMusic } from './music'
import { createSynth } from './synth'
import { type Place, themeOf } from './themes'

/** Enough for the highest glass, at two thirds of the usual work. */
export const SAMPLE_RATE = 32_000

export type Volumes = Pick<Settings, 'soundVolume' | 'musicVolume'>

export interface Speaker {
  /** Makes sure that it is running, with these volumes and this place's music. */
  readonly tune: (volumes: Volumes, place: Place | null) => void
  readonly play: (sounds: readonly Sound[]) => void
  /** Ends every sound, and lets the audio thread sleep. */
  readonly silence: () => void
  readonly close: () => void
}

/** The ear hears ratios, so a slider's lower half must cover more of them. */
export function gainOf(volume: number): number {
  return (volume / FULL_VOLUME) ** 1.5
}

/** Setting a gain schedules an event, even if nothing changes. A gain is kept in single precision. */
function setVolume({ gain }: GainNode, volume: number): void {
  if (gain.value !== Math.fround(gainOf(volume))) gain.value = gainOf(volume)
}

const ignore = (): void => undefined

/** The page's one audio context, and what plays through it. */
export function createSpeaker(): Speaker {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE })
  const mixer = createMixer(context)
  let synth = createSynth(context)
  const effects = createEffects(context, (...sound) => synth(...sound), mixer.effects)
  const music = createMusic(context, synth, mixer.score)
  let here: Place | null = null
  let asleep = false
  withSamples(context, synth).then((quicker) => (synth = quicker), ignore)

  function stop(): void {
    effects.stop()
    music.stop()
  }

  return {
    tune({ soundVolume, musicVolume }, place) {
      if (asleep || context.state !== 'running') context.resume().catch(ignore)
      asleep = false
      here = place
      setVolume(mixer.effects, soundVolume)
      setVolume(mixer.music, musicVolume)
      music.moveTo(musicVolume > 0 ? place : null)
    },
    play(sounds) {
      // A context that the browser holds back would let them all out at once, later.
      if (context.state !== 'running') return
      effects.play(sounds, themeOf(here ?? { kind: 'title' }))
      if (sounds.some(({ cue }) => cue === 'last-blow')) mixer.hush()
    },
    silence() {
      if (asleep) return
      asleep = true
      stop()
      context.suspend().catch(ignore)
    },
    close() {
      context.close().catch(ignore)
    },
  }
}
