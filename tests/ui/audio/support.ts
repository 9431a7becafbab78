import { expect, onTestFinished, vi } from 'vitest'
import { SAMPLE_RATE } from '../../../src/ui/audio/speaker'
import { createSynth } from '../../../src/ui/audio/synth'

/** The audio thread answers in its own time. */
export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 })

/** Keeps track of the nodes that are connected to anything, and of the sources that have been started. */
export function watchNodes(within: typeof BaseAudioContext = BaseAudioContext) {
  const connected = new Set<AudioNode>()
  const started: AudioScheduledSourceNode[] = []
  const tap = (prototype: object, method: string, note: (node) => unknown) => {
    const real = prototype[method]
    vi.spyOn(prototype as never, method as never).mockImplementation(function (...args) {
      if (this.context instanceof within) note(this)
      return real.apply(this, args)
    })
  }
  tap(AudioNode.prototype, 'connect', (node) => connected.add(node))
  tap(AudioNode.prototype, 'disconnect', (node) => connected.delete(node))
  tap(AudioScheduledSourceNode.prototype, 'start', (node) => started.push(node))
  tap(AudioBufferSourceNode.prototype, 'start', (node) => started.push(node))
  onTestFinished(() => void vi.restoreAllMocks())
  return { connected, started, sounding: () => started.filter((source) => connected.has(source)) }
}

export const peakOf = (samples: Float32Array) =>
  samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0)

export const between = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE))

export const loudnessOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, each) => sum + each * each, 0) / samples.length)

/** The strongest pitch in a range, to the nearest hertz. */
export function pitchIn(samples: Float32Array, lowest: number, highest: number): number {
  const strengths = Array.from({ length: highest - lowest }, (_, above) => {
    const turn = 2 * Math.cos((2 * Math.PI * (lowest + above)) / SAMPLE_RATE)
    let [last, before] = [0, 0]
    for (const sample of samples) [last, before] = [sample + turn * last - before, last]
    return last * last + before * before - turn * last * before
  })
  return lowest + strengths.indexOf(Math.max(...strengths))
}

export function studio(seconds: number) {
  const context = new OfflineAudioContext(1, SAMPLE_RATE * seconds, SAMPLE_RATE)
  const render = async () => (await context.startRendering()).getChannelData(0)
  /** Acts when the rendering has come to this time. */
  const at = (time: number, act: () => void) =>
    void context.suspend(time).then(() => (act(), context.resume()))
  return { context, synth: createSynth(context), render, at }
}
