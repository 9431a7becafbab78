import type { Catalogue } from '../catalogue'
import { openStream, type Roll } from '../chance/stream'
import type { Effect } from '../effects/vocabulary'
import type { BattleEvent } from './events'
import { copyBattle } from './copy'
import type { Battle, BattleStream, Origin, Step } from './state'

/** Far above any real chain of triggers, and low enough that a loop of them ends at once. */
const TRIGGER_LIMIT = 1000

/** The work in progress of one command, on a private copy of the battle. */
export interface Resolution {
  readonly catalogue: Catalogue
  readonly battle: Battle
  readonly events: BattleEvent[]
  /** A forecast's dry run leaves out new intents, and which cards the next round draws. */
  readonly dry: boolean
  /** The round in which the command was given. */
  readonly firstRound: number
  /** The number of events that came before anything hidden was read. Null while nothing has been. */
  revealedAt: number | null
  /** Triggers that the current step set off. They run next, in the order gained. */
  raised: Step[]
  triggersLeft: number
}

export function beginResolution(catalogue: Catalogue, battle: Battle, dry = false): Resolution {
  return {
    catalogue,
    battle: copyBattle(battle),
    events: [],
    dry,
    firstRound: battle.round,
    revealedAt: null,
    raised: [],
    triggersLeft: TRIGGER_LIMIT,
  }
}

export function reveal(resolution: Resolution): void {
  resolution.revealedAt ??= resolution.events.length
}

/** The only way to chance in a battle, so that no roll can escape undo and forecasts. */
export function withRolls<T>(resolution: Resolution, name: BattleStream, use: (roll: Roll) => T): T {
  const { battle } = resolution
  const { roll, save } = openStream(battle.streams[name])
  reveal(resolution)
  const result = use(roll)
  battle.streams = { ...battle.streams, [name]: save() }
  return result
}

export function effectSteps(effects: readonly Effect[], origin: Origin): Step[] {
  return effects.map((effect) => ({ kind: 'effect', effect, origin }))
}

export function doNext({ battle }: Resolution, steps: readonly Step[]): void {
  battle.queue.unshift(...steps)
}

/** Whether a dry run has reached the next round, whose cards it cannot know. */
export function looksAhead({ dry, battle, firstRound }: Resolution): boolean {
  return dry && battle.round > firstRound
}
