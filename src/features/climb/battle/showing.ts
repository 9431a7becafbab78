import { type Battle, type BattleEvent, type BattleView, type UnitId, viewOf } from '../../../engine/climb'
import { atEnd, nextBeat, type Playback } from '../../../ui/table/playback'
import { attackerBetween, BATTLE_SCRIPT } from './beats'
import { type Chain, chainAfter, isLink, lastBlowIn, NO_CHAIN, quickening, weightOfBlow } from './blows'
import type { RunInBattle } from './selection'

/** A battle's playback, and what it keeps count of on the way. */
export interface Showing extends Playback<BattleView, BattleEvent> {
  /** The enemies that have been seen to move in this round. */
  readonly moved: readonly UnitId[]
  readonly chain: Chain | null
  /** What the chain came to after each command, by the moment that it led to. */
  readonly chains: Readonly<Record<string, Chain | null>>
  readonly lastBlow: BattleEvent | null
}

export function opening(battle: Battle): Omit<Showing, 'speed'> {
  return {
    shown: viewOf(battle),
    pending: [],
    beat: 0,
    moved: [],
    chain: NO_CHAIN,
    chains: {},
    lastBlow: null,
  }
}

/** Names a moment of the battle, to which Undo or a replay may come back. */
const momentOf = ({ scene: { battle } }: RunInBattle): string =>
  [battle.round, battle.plays, battle.tally.dealt].join()

/** Takes in the events that led to this run. The playback must have caught up. */
export function queued(
  { chain, chains }: Showing,
  run: RunInBattle,
  pending: readonly BattleEvent[],
): Partial<Showing> {
  const reached = { ...chains, [momentOf(run)]: pending.reduce(chainAfter, chain) }
  return { pending, chains: reached, lastBlow: lastBlowIn(pending) }
}

/** For a table that was set afresh, as by Undo. At a moment that was never shown, a chain starts over. */
export function restored({ chains }: Showing, run: RunInBattle): Partial<Showing> {
  return { shown: viewOf(run.scene.battle), chain: chains[momentOf(run)] ?? NO_CHAIN }
}

export function hurried(showing: Showing): Partial<Showing> {
  return { ...atEnd(BATTLE_SCRIPT, showing), chain: showing.pending.reduce(chainAfter, showing.chain) }
}

interface Advance extends Partial<Showing> {
  readonly played: readonly BattleEvent[]
  /** Who draws back for the next blow, and how heavy that will be. */
  readonly windUp: { readonly unit: UnitId; readonly weight: number } | null
}

/** One beat further. */
export function advanced(showing: Showing): Advance {
  const { played, pending, shown, beat } = nextBeat(BATTLE_SCRIPT, showing)
  // A very long playback passes over its first events, and their hits count too.
  const passed = showing.pending.slice(0, showing.pending.length - pending.length)
  const chain = passed.reduce(chainAfter, showing.chain)
  const movers = played.flatMap((event) => (event.type === 'enemy-moved' ? [event.unit] : []))
  const last = played.at(-1)
  const attacker = last ? attackerBetween(last, pending[0]) : null
  const quickens = isLink(last) && attacker === null && last !== showing.lastBlow
  return {
    played,
    pending,
    shown,
    chain,
    beat: quickens && chain ? beat * quickening(chain) : beat,
    moved: [...showing.moved, ...movers],
    windUp: attacker === null ? null : { unit: attacker, weight: weightOfBlow(pending[0]) },
  }
}
