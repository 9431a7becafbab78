import { compose } from './compose'
import { type Layer, LAYERS } from './layers'
import type { Synth, Voice } from './synth'
import { BEATS, themeOf, type Place, type Theme } from './themes'
import { series, tone, type Tone } from './tones'

/** Room for the last place's music to fade, and for an arrival's own sound. */
const ENTRY_SECONDS = 0.6
/** The next phrase is composed this many seconds before it is due, so that the beat is kept. */
const NOTICE = 1

export interface MusicPlayer {
  /** Plays this place's music from now on, or lets it fade for null. Layers come and go at the next bar. */
  readonly moveTo: (place: Place | null) => void
  readonly stop: () => void
}

interface Phrase {
  readonly theme: Theme
  readonly roots: readonly number[]
  /** On the audio clock. */
  readonly start: number
  /** Null for a layer that is waiting for the next phrase. */
  readonly layers: Map<Layer, Voice | null>
}

/** There is no timer: a silent note, on the audio clock, ends when the next phrase has to be composed. */
export function createMusic(context: BaseAudioContext, synth: Synth, bus: AudioNode): MusicPlayer {
  const voices = new Set<Voice>()
  let fading: Voice[] = []
  let place: Place | null = null
  let phrase: Phrase | null = null

  function play(tones: readonly Tone[], start: number, then?: () => void): Voice {
    const onEnd = (): void => {
      if (voices.delete(voice)) then?.()
    }
    const voice = synth(tones, bus, { start, pitch: 1, gain: 1, onEnd })
    voices.add(voice)
    return voice
  }

  function arrange({ theme, roots, start, layers }: Phrase): void {
    const wanted = place?.layers ?? []
    const bar = theme.beat * BEATS
    const next = Math.max(0, Math.ceil((context.currentTime - start) / bar))
    const at = start + next * bar
    for (const [layer, voice] of layers) {
      if (wanted.includes(layer)) continue
      voice?.fade(at)
      layers.delete(layer)
    }
    for (const layer of wanted) {
      if (layers.has(layer)) continue
      const tones = series(roots.slice(next), bar, (root) => LAYERS[layer](theme, root))
      layers.set(layer, tones.length > 0 ? play(tones, at) : null)
    }
  }

  function begin(theme: Theme, due: number): void {
    const start = Math.max(due, context.currentTime)
    const { roots, tones } = compose(theme, Math.random)
    const lasts = roots.length * theme.beat * BEATS
    play(tones, start)
    play(tone('sine', 1, 0, 0, { hold: lasts - NOTICE }), start, () => begin(theme, start + lasts))
    arrange((phrase = { theme, roots, start, layers: new Map() }))
  }

  function moveTo(next: Place | null): void {
    const stays = next?.kind === place?.kind && next?.act === place?.act
    place = next
    if (stays) return phrase ? arrange(phrase) : undefined
    for (const voice of fading) voice.cut()
    fading = [...voices]
    voices.clear()
    for (const voice of fading) voice.fade(context.currentTime)
    phrase = null
    if (next !== null) begin(themeOf(next), context.currentTime + ENTRY_SECONDS)
  }

  return {
    moveTo,
    stop() {
      moveTo(null)
      for (const voice of fading) voice.cut()
    },
  }
}
