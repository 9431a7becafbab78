const REVERB_SECONDS = 1.8
/** How much of each bus goes to the reverb. */
const WET = { effects: 0.45, music: 0.9 }
/** The limiter takes a sum this many times full scale before it has to cut it off. */
const HEADROOM = 4
const CEILING = 0.95
/** As long as the picture holds on a battle's last blow. */
const HUSH_SECONDS = 0.45

export interface Mixer {
  readonly effects: GainNode
  readonly music: GainNode
  /** Where the music goes in, ahead of its volume. */
  readonly score: AudioNode
  /** Drops the music out for a beat. */
  readonly hush: () => void
}

/** A stone hall's echo: noise that dies away, and grows duller as it does. */
function hallOf({ sampleRate }: BaseAudioContext): AudioBuffer {
  const length = Math.round(sampleRate * REVERB_SECONDS)
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 })
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    let smoothed = 0
    for (let at = 0; at < length; at++) {
      const left = 1 - at / length
      smoothed += (Math.random() * 2 - 1 - smoothed) * (0.1 + 0.5 * left)
      samples[at] = smoothed * left * left * left
    }
  }
  return buffer
}

/** Leaves quiet sound as it is, and bends loud sound so that no sum of voices can clip. */
function limiterCurve(): Float32Array<ArrayBuffer> {
  const half = 512
  return Float32Array.from(
    { length: 2 * half + 1 },
    (_, at) => CEILING * Math.tanh((at / half - 1) * HEADROOM),
  )
}

/** The nodes that last as long as the page: two buses, whose gains are the volumes, a reverb and a limiter. */
export function createMixer(context: BaseAudioContext): Mixer {
  const sum = new GainNode(context, { gain: 1 / HEADROOM })
  const reverb = new ConvolverNode(context, { buffer: hallOf(context) })
  reverb.connect(sum)
  sum.connect(new WaveShaperNode(context, { curve: limiterCurve() })).connect(context.destination)

  function bus(wet: number): GainNode {
    const volume = new GainNode(context)
    volume.connect(sum)
    volume.connect(new GainNode(context, { gain: wet })).connect(reverb)
    return volume
  }
  const music = bus(WET.music)
  const score = new GainNode(context)
  score.connect(music)

  function hush(): void {
    const now = context.currentTime
    score.gain.setTargetAtTime(0, now, 0.008).setTargetAtTime(1, now + HUSH_SECONDS, 0.3)
  }
  return { effects: bus(WET.effects), music, score, hush }
}
