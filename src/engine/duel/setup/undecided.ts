import type { Match } from './match'

/** The title screen asks this. Beside `startMatch`, it would bring all of the rules into the first download. */
export function isUndecided(match: Match | null): match is Match {
  return match !== null && match.duel.result === null
}
