import { followClimb, placeInClimb } from '../../features/climb/sound/run'
import type * as DuelSound from '../../features/duel/sound'
import { eachChild, type Hear } from '../../ui/audio/follow'
import type { Place } from '../../ui/audio/themes'
import type { AppActor, AppSnapshot } from '../machine/machine'
import type { Staged } from '../machine/types'

/** It is loaded with the first duel, so that a Climb need not wait for it. */
let duelSound: typeof DuelSound | undefined

/** Whose music plays. */
export function placeOf({ context }: AppSnapshot): Place | null {
  const { climb, duel } = context.replay ? context.staged : context
  if (climb) return placeInClimb(climb.getSnapshot())
  return duel ? { kind: 'duel', layers: duelSound?.layersInDuel(duel) } : { kind: 'title' }
}

/** Hears what the machines announce, so that no component needs to know about sound. */
export function followGame(app: AppActor, hear: Hear, onChange: () => void): void {
  const own = ({ context }: AppSnapshot): Staged => context
  const staged = ({ context }: AppSnapshot): Staged => context.staged
  for (const modesOf of [own, staged]) {
    eachChild(
      app,
      (state) => modesOf(state).duel,
      (duel) =>
        void import('../../features/duel/sound')
          .then((loaded) => (duelSound = loaded).followDuels(duel, hear))
          .catch(() => undefined),
    )
    eachChild(
      app,
      (state) => modesOf(state).climb,
      (climb) => {
        // A replay starts a new Climb wherever it jumps to, and that is no arrival.
        followClimb(climb, hear, onChange, modesOf === own)
        climb.subscribe({ next: onChange, error: () => undefined })
      },
    )
  }
}
