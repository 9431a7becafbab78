import { onCleanup } from 'solid-js'
import { untilCleanup } from '../../../ui/kit/actor'
import { useCatalogue } from '../../../ui/kit/context'
import { isStill } from '../../../ui/kit/motion'
import { paced } from '../../../ui/table/playback'
import { useClimb } from '../context/climb'
import { ARRIVAL_MS, fireRelic } from './firing'
import { runFirings } from './run-firings'

/** Fires the relics that act between battles, on the screen that the command leads to. */
export function useRunFirings(): void {
  const { climb, state } = useClimb()
  const catalogue = useCatalogue()
  let timer: number | undefined
  onCleanup(() => clearTimeout(timer))
  untilCleanup(
    climb.on('applied', (step) => {
      const pace = isStill() ? 0 : paced(1, state().speed)
      const firings = pace === 0 || step.before.scene.kind === 'battle' ? [] : runFirings(catalogue, step)
      if (firings.length === 0) return
      clearTimeout(timer)
      timer = window.setTimeout(() => {
        for (const [item, place] of firings) fireRelic(item, () => place, pace)
      }, ARRIVAL_MS)
    }),
  )
}
