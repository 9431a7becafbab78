import { createContext, useContext } from 'solid-js'
import type { BattleEvent, UnitId } from '../../../engine/climb'
import type { BattleActor } from './machine'
import { paced } from '../../../ui/table/playback'
import { untilCleanup } from '../../../ui/kit/actor'
import { isStill } from '../../../ui/kit/motion'

/** The playback, as the table's effects follow it. Each listener lasts as long as its component. */
export interface Stage {
  readonly onShown: (listener: (event: BattleEvent) => void) => void
  readonly onWindUp: (listener: (unit: UnitId, weight: number) => void) => void
  /** Whether this is the blow that decides the battle. */
  readonly isLastBlow: (event: BattleEvent) => boolean
  /** What an effect's duration is multiplied by. At 0 there is to be no effect at all. */
  readonly pace: () => number
}

export function stageOf(actor: BattleActor): Stage {
  return {
    onShown: (listener) => untilCleanup(actor.on('shown', ({ event }) => listener(event))),
    onWindUp: (listener) => untilCleanup(actor.on('wound-up', ({ unit, weight }) => listener(unit, weight))),
    isLastBlow: (event) => event === actor.getSnapshot().context.lastBlow,
    pace: () => (isStill() ? 0 : paced(1, actor.getSnapshot().context.speed)),
  }
}

const IN_THE_WINGS: Stage = {
  onShown: () => undefined,
  onWindUp: () => undefined,
  isLastBlow: () => false,
  pace: () => 0,
}

export const StageContext = createContext(IN_THE_WINGS)

export const useStage = (): Stage => useContext(StageContext)
