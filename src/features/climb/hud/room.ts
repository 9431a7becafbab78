import { type Catalogue, positionOf, type Run, topOf } from '../../../engine/climb'
import { SCENERY } from '../../../ui/art/scenery'

const ROOMS = 3

/** The backdrop of the hero's floor. An act's floors below its god are shared evenly among its rooms. */
export function roomOf(catalogue: Catalogue, run: Run): string {
  const { backdrop } = catalogue.acts.get(run.act)
  const share = (positionOf(run)?.floor ?? 0) / (topOf(run.map) - 1)
  const room = `${backdrop}-${Math.min(ROOMS, Math.ceil(share * ROOMS))}`
  return room in SCENERY ? room : backdrop
}
