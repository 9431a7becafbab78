import type { Run } from '../../engine/climb'
import { isUndecided } from '../../engine/duel'
import type { DuelProgress } from '../../profile/duel-progress'
import type { Bundle } from './bundle'
import type { AppContext, AppEvent } from './types'

/** Which mode an event leads into, and whether its code has arrived. */

/** It has a screen to come back to, if only a won run's closing narration. */
export function canContinue(run: Run | null): boolean {
  return run !== null && run.scene.kind !== 'ended'
}

/** A won run can be climbed on from until another is begun, even if the page has been closed since. */
export function canClimbOn(run: Run | null): boolean {
  return run?.scene.kind === 'ended' && run.scene.ending.result === 'won'
}

export function canDuelOn({ match, gauntlet }: DuelProgress): boolean {
  return isUndecided(match) || gauntlet !== undefined
}

export function modeToContinue({ modes, run, duels }: AppContext): Bundle<unknown> | null {
  if (canContinue(run)) return modes.climb
  return canDuelOn(duels) ? modes.duel : null
}

/** The mode that an event leads into, if it has yet to be fetched. */
export function missingFor(context: AppContext, { type }: AppEvent): Bundle<unknown> | null {
  const mode =
    type === 'continue' ? modeToContinue(context) : context.modes[type === 'duel' ? 'duel' : 'climb']
  return mode?.value() === undefined ? mode : null
}
