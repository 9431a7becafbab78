import { type Component, createSignal } from 'solid-js'
import type { BattleEvent, BattleView } from '../../../engine/climb'

export interface FlourishProps {
  readonly shown: BattleView
  /** The events that the playback has yet to show. */
  readonly coming: readonly BattleEvent[]
  /** The ids of all that the hero carries. */
  readonly items: readonly string[]
  /** How many cards have been played this turn. */
  readonly plays: number
  /** Whether the battle has only just been laid out. */
  readonly opening: boolean
}

/** The effects of rare cards and of relics' rules. Undefined until a run has needed them, and they have come. */
export const [flourishes, setFlourishes] = createSignal<Component<FlourishProps>>()
