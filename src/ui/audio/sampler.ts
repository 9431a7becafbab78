import { CUES, type CueName } from './cues'
import { createSynth, type Synth, voiceOf } from './synth'
import { after, endOf } from './tones'

/** The cues of nearly every play. */
const FREQUENT = (
  [
    'lift',
    'draw',
    'discard',
    'play',
    'swing',
    'hit',
    'heft',
    'wound',
    'drain',
    'blocked',
    'poison',
    'guard',
    'shimmer',
    'relic',
    'ember',
  ] satisfies CueName[]
).map((name) => CUES[name].tones)

/** Each has a stretch of the recording this many seconds long. */
const SLOT = 0.8

/**
 * A synth that plays the frequent cues from one recording, which takes two nodes instead of up to a dozen.
 * As on a tape, a lower pitch also lasts longer.
 */
export async function withSamples(context: BaseAudioContext, synth: Synth): Promise<Synth> {
  const { sampleRate } = context
  const studio = new OfflineAudioContext(1, FREQUENT.length * SLOT * sampleRate, sampleRate)
  const all = FREQUENT.flatMap((tones, slot) => after(slot * SLOT, tones))
  createSynth(studio)(all, studio.destination, { start: 0, pitch: 1, gain: 1, onEnd: () => undefined })
  const buffer = await studio.startRendering()

  return (tones, into, playing) => {
    const slot = FREQUENT.indexOf(tones)
    if (slot < 0) return synth(tones, into, playing)
    const { start, pitch, gain, onEnd } = playing
    const lasts = Math.max(...tones.map(endOf))
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch })
    const output = new GainNode(context, { gain })
    source.connect(output).connect(into)
    source.start(start, slot * SLOT, lasts)
    return voiceOf([source], [source], output, start + lasts / pitch, onEnd)
  }
}
