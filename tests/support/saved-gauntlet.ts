import { duelCatalogue as catalogue } from '../../src/content/duel'
import {
  apply,
  applyInGauntlet,
  DRAFT_PICKS,
  type GauntletCommand,
  rivalOf,
  startGauntlet,
} from '../../src/engine/duel'
import type { PastGauntlet, SavedGauntlet } from '../../src/profile/duel-progress'
import { pastOf } from '../../src/profile/duels/gauntlets'
import { required } from './game'

/** Gauntlets at each of their stages, reached through the engine. A duel is decided by a concession. */

export function given(gauntlet: SavedGauntlet, ...commands: GauntletCommand[]): SavedGauntlet {
  return commands.reduce((before, command) => {
    const outcome = applyInGauntlet(catalogue, before, command)
    if (!outcome.ok) throw new Error(outcome.refusal.code)
    return { ...before, ...outcome.state }
  }, gauntlet)
}

export const begun = (id = 'vespers'): SavedGauntlet => ({
  ...startGauntlet(catalogue, id),
  id,
  recordings: [],
})

/** With a hero, and that many pairs. */
export function drafted(picks = DRAFT_PICKS, id?: string): SavedGauntlet {
  const choices = Array.from({ length: 1 + picks }, () => ({ type: 'choose', offer: 0 }) as const)
  return given(begun(id), ...choices)
}

/** In its next duel, with spoils left behind and the first boon taken. */
export function fighting(gauntlet: SavedGauntlet): SavedGauntlet {
  const { kind } = gauntlet.stage
  if (kind === 'spoils') return fighting(given(gauntlet, { type: 'go-on' }))
  return kind === 'boon'
    ? fighting(given(gauntlet, { type: 'choose', offer: 0 }))
    : given(gauntlet, { type: 'fight' })
}

/** Its next duel has a result, and has yet to be settled. */
export function decided(gauntlet: SavedGauntlet, won: boolean): SavedGauntlet {
  const next = fighting(gauntlet)
  if (next.stage.kind !== 'duel') throw new Error('No duel has begun.')
  const { match } = next.stage
  const outcome = apply(catalogue, match.duel, {
    type: 'concede',
    side: won ? rivalOf(match.seat) : match.seat,
  })
  if (!outcome.ok) throw new Error(outcome.refusal.code)
  return { ...next, stage: { kind: 'duel', match: { ...match, duel: outcome.state } } }
}

/** After duels that went as the letters say, such as `WLW`. */
export function after(results: string, id?: string): SavedGauntlet {
  return Array.from(results).reduce(
    (gauntlet, result) => given(decided(gauntlet, result === 'W'), { type: 'settle' }),
    drafted(DRAFT_PICKS, id),
  )
}

export function finished(results: string, id?: string, endedAt = 1_750_000_000_000): PastGauntlet {
  return required(pastOf(after(results, id), endedAt), 'ended Gauntlet')
}
