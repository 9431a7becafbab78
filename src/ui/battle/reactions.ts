import type { Accessor } from 'solid-js'
import { HERO_ID, type BattleEvent, type UnitId } from '../../engine'
import { useAnimate } from '../kit/motion'
import { useTransients } from '../kit/transient'
import { cuesOf, type Cue } from './cues'

const FLOAT_MS = 900

/** Calls its listener with each event as playback shows it, for as long as the component lives. */
export type OnShown = (listener: (event: BattleEvent) => void) => void

export interface Floater extends Cue {
  /** Cues that are up together take different lines. */
  readonly line: number
}

/** Makes a figure lunge and flinch with the playback, and gives the numbers that float from it. */
export function useReactions(
  unit: UnitId,
  figure: Accessor<HTMLElement | undefined>,
  onShown: OnShown,
): Accessor<readonly Floater[]> {
  const animate = useAnimate()
  const [floaters, addFloater] = useTransients<Floater>(FLOAT_MS)
  const forward = unit === HERO_ID ? 1 : -1
  const sway = (duration: number, ...steps: number[]): void =>
    animate(
      figure(),
      { transform: [0, ...steps, 0].map((rem) => `translateX(${rem * forward}rem)`) },
      { duration },
    )

  function float(cue: Cue): void {
    const lines = floaters().map(({ line }) => line)
    addFloater({ ...cue, line: [0, 1, 2, 3].find((line) => !lines.includes(line)) ?? 0 })
  }

  onShown((event) => {
    cuesOf(event)
      .filter((cue) => cue.unit === unit)
      .forEach(float)
    if (event.type === 'damaged' && event.source === unit) sway(0.26, 2.2, 2.2)
    if (!('unit' in event) || event.unit !== unit) return
    if (event.type === 'enemy-moved') sway(0.2, -0.6)
    if (event.type === 'phase-began') animate(figure(), { scale: [1, 1.18, 1] }, { duration: 0.7 })
    if (event.type === 'damaged' && event.lost > 0) {
      sway(0.3, -1, 0.4, -0.3)
      animate(figure(), { filter: ['brightness(3)', 'brightness(1)'] }, { duration: 0.25 })
    }
  })
  return floaters
}
