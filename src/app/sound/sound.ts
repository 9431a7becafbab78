import type { CueName } from '../../ui/audio/cues'
import type { Manner, Sound } from '../../ui/audio/sounds'
import { watch } from '../../ui/audio/follow'
import { createSpeaker, type Speaker } from '../../ui/audio/speaker'
import type { AppActor } from '../machine/machine'
import { GESTURES } from './activation'
import { followGame, placeOf } from './follow'

/** A card in the hand has sounds of its own. */
const CONTROLS = 'button:not([data-zone=hand] *), summary, input[type=radio], input[type=checkbox]'

/** Gives the game its sound, until the app stops. Call it only after a gesture. */
export function startSound(app: AppActor): void {
  const running = new AbortController()
  const { signal } = running
  let speaker: Speaker | undefined
  let heard: Sound[] = []
  let due = false

  function end(): void {
    running.abort()
    speaker?.close()
  }

  function sound(cues: readonly Sound[]): void {
    const state = app.getSnapshot()
    const { settings } = state.context
    const wanted = !settings.muted && settings.soundVolume + settings.musicVolume > 0
    // Until the save has been read, the settings are not the player's own.
    if (!wanted || document.hidden || state.matches({ screen: 'loading' })) return speaker?.silence()
    speaker ??= createSpeaker()
    speaker.tune(settings, placeOf(state))
    if (settings.soundVolume > 0) speaker.play(cues)
  }

  /** All that one action sets off is weighed together, outside the machines, where a failure can harm nothing. */
  function update(): void {
    if (due) return
    due = true
    queueMicrotask(() => {
      const cues = heard
      heard = []
      due = false
      try {
        if (!signal.aborted) sound(cues)
      } catch {
        end()
      }
    })
  }

  function hear(cue: CueName | null, manner?: Manner): void {
    if (cue === null) return
    heard.push({ cue, ...manner })
    update()
  }

  followGame(app, hear, update)
  watch(
    app,
    ({ context }) => context.settings.soundVolume,
    () => hear('guard'),
  )
  app.subscribe({ next: update, error: end, complete: end })
  document.addEventListener('visibilitychange', update, { signal })
  // Safari lets a context start, or go on after a telephone call, only within a gesture.
  for (const type of GESTURES) addEventListener(type, update, { capture: true, signal })
  addEventListener(
    'click',
    ({ target }) => hear(target instanceof Element && target.closest(CONTROLS) ? 'press' : null),
    { signal },
  )
  update()
}
