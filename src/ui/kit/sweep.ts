// The compositor plays an effect by itself, but each end of one wakes the page for a frame or three, in which
// every other animation is restyled. So effects hold their last pose, and are swept away together.
import { isStill } from './motion'

const SWEEP_MS = 950

/** When each thing may go, by the function that takes it away. */
const waiting = new Map<() => void, number>()
let timer: number | undefined

function sweep(): void {
  for (const [clear, due] of waiting) {
    if (due > performance.now()) continue
    waiting.delete(clear)
    clear()
  }
  timer = waiting.size > 0 ? window.setTimeout(sweep, SWEEP_MS) : undefined
}

/** Calls `clear` in the first sweep after that many milliseconds. Gives a function that calls it off. */
export function sweepAfter(milliseconds: number, clear: () => void): () => void {
  waiting.set(clear, performance.now() + milliseconds)
  timer ??= window.setTimeout(sweep, SWEEP_MS)
  return () => void waiting.delete(clear)
}

/** A keyframe that says when it comes, in milliseconds from the start. */
export type Moment = readonly [at: number, pose: Keyframe]

const playing = new WeakMap<Element, Animation>()

/** Plays the moments in place of the element's last effect, unless motion is reduced. End on its resting pose. */
export function playOnce(
  element: Element | null | undefined,
  moments: readonly Moment[],
): Animation | undefined {
  const last = moments.at(-1)
  if (!element || !last || isStill()) return undefined
  const [end, rest] = last
  const duration = end + 2 * SWEEP_MS
  const keyframes = moments.map(([at, pose]) => ({ easing: 'ease-out', ...pose, offset: at / duration }))
  playing.get(element)?.cancel()
  const animation = element.animate([...keyframes, { ...rest, offset: 1 }], duration)
  playing.set(element, animation)
  // A story that has paused it keeps it.
  sweepAfter(end, () => animation.playState === 'running' && animation.cancel())
  return animation
}
