import type { Match } from '../../engine/duel'
import { endingOf, heightOf, type Ending, type Run } from '../../engine/climb/run/state'
import { scoreOf } from '../score'

/** How a recorded game came out, in the few words that can be shown without opening it. */

export interface RunBilling extends Pick<Run, 'hero' | 'level' | 'seed'> {
  readonly mode: 'climb'
  /** A run that stops short of its end counts as abandoned. */
  readonly result: Ending['result']
  readonly floor: number
  readonly score: number
}

/** Between two players, a result is the first one's. */
export const TWO_PLAYERS = 'two-players'

export interface DuelBilling {
  readonly mode: 'duel'
  readonly result: Ending['result']
  readonly round: number
  /** The computer's level, a Gauntlet rival's id or `TWO_PLAYERS`, and then the names of the two decks. */
  readonly rival: string
  readonly decks: readonly [own: string, rival: string]
}

export type Billing = RunBilling | DuelBilling

export function runBilling(run: Run): RunBilling {
  const { hero, level, seed } = run
  const result = endingOf(run)?.result ?? 'abandoned'
  const score = scoreOf(run, result === 'won').total
  return { mode: 'climb', result, floor: heightOf(run), score, hero, level, seed }
}

export function duelBilling({ duel, seat, level, gauntletRival, own, rival }: Match): DuelBilling {
  const result = duel.result === null ? 'abandoned' : duel.result.winner === seat ? 'won' : 'lost'
  return {
    mode: 'duel',
    result,
    round: Math.ceil(duel.turn / 2),
    rival: gauntletRival ?? level ?? TWO_PLAYERS,
    decks: [own.name, rival.name],
  }
}
