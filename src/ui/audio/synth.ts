import { endOf, type Tone, type Wave } from './tones'

/** An exponential fall never reaches nothing: it is cut at this share of its height. */
const INAUDIBLE = 0.003
const FADE_SECONDS = 1.2
/** A pitch is read once a block, so it is set this many seconds early, or its tone would begin with a click. */
const TUNING = 0.008

/** The strength of each harmonic, by its number. */
const VOWEL = { 1: 1, 2: 0.55, 3: 0.5, 4: 0.28, 5: 0.14, 6: 0.06, 7: 0.03, 11: 0.02, 12: 0.025, 13: 0.015 }
/** A bell's overtones are no harmonics of its note, but they are of a tenth of it. */
const CLANG = { 12: 0.35, 15: 0.3, 20: 1, 25: 0.3, 30: 0.55, 42: 0.4, 54: 0.2, 67: 0.1 }
const CLANG_ROOT = 0.1

/** One sound under way. */
export interface Voice {
  /** Lets it die away, from this time on the audio clock. */
  readonly fade: (from: number, seconds?: number) => void
  /** Ends it now. */
  readonly cut: () => void
}

export interface Playing {
  /** On the audio clock. */
  readonly start: number
  /** Multiplies every pitch. */
  readonly pitch: number
  readonly gain: number
  /** Called once, when it has ended or been cut and its nodes are disconnected. */
  readonly onEnd: () => void
}

export type Synth = (tones: readonly Tone[], into: AudioNode, playing: Playing) => Voice

interface Lane {
  readonly wave: Wave
  readonly tones: Tone[]
  ends: number
}

interface Source {
  readonly source: AudioScheduledSourceNode
  readonly outlet: AudioNode
  readonly frequency: AudioParam
}

/** Tones of one wave that never overlap share an oscillator, so a minute of music needs only a score of them. */
function lanesOf(tones: readonly Tone[]): Lane[] {
  const lanes: Lane[] = []
  for (const tone of tones.toSorted((a, b) => a.at - b.at)) {
    const lane = lanes.find(({ wave, ends }) => wave === tone.wave && ends + TUNING < tone.at)
    if (lane === undefined) lanes.push({ wave: tone.wave, tones: [tone], ends: endOf(tone) })
    else {
      lane.tones.push(tone)
      lane.ends = endOf(tone)
    }
  }
  return lanes
}

function waveOf(context: BaseAudioContext, harmonics: Readonly<Record<number, number>>): PeriodicWave {
  const length = Math.max(...Object.keys(harmonics).map(Number)) + 1
  return new PeriodicWave(context, { imag: Array.from({ length }, (_, at) => harmonics[at] ?? 0) })
}

function noiseOf({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate })
  const samples = buffer.getChannelData(0)
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1
  return buffer
}

function shape(gain: AudioParam, tone: Tone, start: number): void {
  const [peak, end] = [start + tone.at + tone.attack, start + endOf(tone)]
  gain.setValueAtTime(0, start + tone.at).linearRampToValueAtTime(tone.gain, peak)
  // What is sung fades evenly, and what is struck rings away.
  if (tone.hold > 0) gain.setValueAtTime(tone.gain, peak + tone.hold).linearRampToValueAtTime(0, end)
  else gain.exponentialRampToValueAtTime(tone.gain * INAUDIBLE, end).setValueAtTime(0, end)
}

/** The voice of sources that have been started, and that all stop at `end`. */
export function voiceOf(
  sources: readonly AudioScheduledSourceNode[],
  nodes: readonly AudioNode[],
  output: GainNode,
  end: number,
  onEnd: () => void,
): Voice {
  const connected = new Set([...nodes, output])

  function cut(): void {
    if (connected.size === 0) return
    for (const source of sources) {
      source.onended = null
      source.stop()
    }
    for (const node of connected) node.disconnect()
    connected.clear()
    onEnd()
  }

  function fade(from: number, seconds = FADE_SECONDS): void {
    output.gain.setTargetAtTime(0, from, seconds / 5)
    end = Math.min(end, from + seconds)
    for (const source of sources) source.stop(end)
  }

  if (sources[0]) sources[0].onended = cut
  return { fade, cut }
}

/** Turns tones into Web Audio nodes. The whole of a sound is scheduled at once. */
export function createSynth(context: BaseAudioContext): Synth {
  const waves = { choir: waveOf(context, VOWEL), clang: waveOf(context, CLANG) }
  const noise = noiseOf(context)

  function sourceOf(wave: Wave): Source {
    if (wave === 'noise') {
      const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true })
      const outlet = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 })
      source.connect(outlet)
      return { source, outlet, frequency: outlet.frequency }
    }
    const options = wave === 'choir' || wave === 'clang' ? { periodicWave: waves[wave] } : { type: wave }
    const source = new OscillatorNode(context, options)
    return { source, outlet: source, frequency: source.frequency }
  }

  return (tones, into, { start, pitch, gain, onEnd }) => {
    const end = start + Math.max(...tones.map(endOf))
    const output = new GainNode(context, { gain })
    const nodes: AudioNode[] = []
    const sources = lanesOf(tones).map((lane) => {
      const { source, outlet, frequency } = sourceOf(lane.wave)
      const envelope = new GainNode(context, { gain: 0 })
      // Once a block is often enough to move a pitch, and far cheaper than once a sample.
      frequency.automationRate = 'k-rate'
      for (const tone of lane.tones) {
        const hz = tone.hz * pitch * (tone.wave === 'clang' ? CLANG_ROOT : 1)
        frequency.setValueAtTime(hz, Math.max(0, start + tone.at - TUNING))
        if (tone.glide !== 1) frequency.exponentialRampToValueAtTime(hz * tone.glide, start + endOf(tone))
        shape(envelope.gain, tone, start)
      }
      outlet.connect(envelope).connect(output)
      nodes.push(source, outlet, envelope)
      source.start(start)
      source.stop(end)
      return source
    })

    output.connect(into)
    return voiceOf(sources, nodes, output, end, onEnd)
  }
}
