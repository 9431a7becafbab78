import type { AppActor } from '../../machines/app'

/** The events that a browser counts as leave to make sound. */
export const GESTURES = ['pointerup', 'keydown'] as const

/** Loads and starts the sound at the first gesture. If that fails, the game goes on in silence. */
export function soundAfterGesture(app: AppActor): void {
  const waiting = new AbortController()
  function load(event: Event): void {
    if (!event.isTrusted) return
    waiting.abort()
    import('./sound').then(({ startSound }) => startSound(app)).catch(() => undefined)
  }
  for (const type of GESTURES) addEventListener(type, load, { capture: true, signal: waiting.signal })
}
