import { type Accessor, type Component, createContext, createMemo, useContext } from 'solid-js'
import { type BattleEvent, type BattleView, positionOf, type Run } from '../../../engine/climb'
import { type GodId, isGod } from './great-moves'

export interface SpectacleProps {
  readonly god: GodId
  readonly shown: BattleView
  /** The event that the playback will show next. */
  readonly coming: BattleEvent | undefined
  readonly entering: boolean
}

/** What is shown around a god. It is handed in, so that a first battle need not wait for its code. */
export interface Gods {
  readonly Arena: Component<{ readonly god: GodId; readonly shown: BattleView }>
  readonly Spectacle: Component<SpectacleProps>
  /** `roomless` leaves the screen its own backdrop. */
  readonly Freed: Component<{ readonly god: GodId; readonly roomless?: boolean }>
}

export const GodsContext = createContext<Accessor<Gods | undefined>>(() => undefined)

/** The god that is being fought, or has just been freed. */
export function godOf(run: Run): GodId | undefined {
  const { scene } = run
  if (scene.kind === 'battle') return scene.battle.enemies.map(({ enemy }) => enemy).find(isGod)
  const freed =
    scene.kind === 'victory'
      ? scene.engagement.tier === 'boss' && positionOf(run)?.kind === 'boss'
      : scene.kind === 'narration' && scene.part !== 'opening'
  return freed ? run.boss.find(isGod) : undefined
}

/** The god of this scene, with the parts that show it. */
export function useGod(run: Accessor<Run>): Accessor<(Gods & { readonly id: GodId }) | undefined> {
  const gods = useContext(GodsContext)
  const id = createMemo(() => godOf(run()))
  const god = createMemo(() => {
    const [parts, found] = [gods(), id()]
    return parts && found && { ...parts, id: found }
  })
  return god
}
