import type { AppActor } from '../../machines/app'
import { GESTURES } from './activation'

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
