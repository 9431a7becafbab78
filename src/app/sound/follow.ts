import { followClimb, placeInClimb } from '../../features/climb/sound/run'
import { followDuels, placeInDuel } from '../../features/duel/sound'
import { eachChild, type Hear } from '../../ui/audio/follow'
import type { Place } from '../../ui/audio/themes'
import type { AppActor, AppSnapshot } from '../machine/machine'
import type { Staged } from '../machine/types'

/** Whose music plays. */
export function placeOf({ context }: AppSnapshot): Place | null {
  const { climb, duel } = context.replay ? context.staged : context
  if (climb) return placeInClimb(climb.getSnapshot())
  return duel ? placeInDuel(duel) : { kind: 'title' }
}

/** Hears what the machines announce, so that no component needs to know about sound. */
export function followGame(app: AppActor, hear: Hear, onChange: () => void): void {
  const own = ({ context }: AppSnapshot): Staged => context
  const staged = ({ context }: AppSnapshot): Staged => context.staged
  for (const modesOf of [own, staged]) {
    eachChild(
      app,
      (state) => modesOf(state).duel,
      (duel) => followDuels(duel, hear),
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
