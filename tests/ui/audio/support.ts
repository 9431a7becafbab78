import { expect, onTestFinished, vi } from 'vitest'

/** The audio thread answers in its own time. */
export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 20_000 })

/** Keeps track of the nodes that are connected to anything, and of the sources that have been started. */
export function watchNodes() {
  const connected = new Set<AudioNode>()
  const started: AudioScheduledSourceNode[] = []
  const tap = (prototype: object, method: string, note: (node) => unknown) => {
    const real = prototype[method]
    vi.spyOn(prototype as never, method as never).mockImplementation(function (...args) {
      note(this)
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
