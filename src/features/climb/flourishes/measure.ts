import type { UnitId } from '../../../engine/climb'
import { placeOfUnit, PLACES } from '../hud/places'
import type { Spot, Table } from './pieces'
import type { Place } from './recipe'

/** Measures the table under `layer`. What is not on it, such as a wheel, is stood in for by the hero. */
export function measure(layer: Element, target: UnitId | undefined): Table {
  const { left, top, width, height } = layer.getBoundingClientRect()
  const boxesOf = (selector: string): DOMRect[] =>
    [...(layer.closest('.battle')?.querySelectorAll(selector) ?? [])].map((each) =>
      each.getBoundingClientRect(),
    )

  function spotOf(boxes: readonly DOMRect[], down = 0.5): Spot {
    const [from, to] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))]
    const middle = boxes.reduce((sum, box) => sum + box.top + box.height * down, 0) / boxes.length
    return { middle: [(from + to) / 2 - left, middle - top], width: to - from }
  }

  function spots(place: Place): Spot[] {
    const named = place === 'each' || place === 'target' ? 'foes' : place
    const found = boxesOf(place === 'target' && target !== undefined ? placeOfUnit(target) : PLACES[named])
    // The last enemy may have fallen to this very card.
    const boxes =
      found.length > 0 ? found : boxesOf(named === 'foes' ? '[data-enemy] .unit-body' : PLACES.hero)
    if (place === 'each') return boxes.map((box) => spotOf([box]))
    // Along the top of the hand, so that the cards can still be read. A phone's hero is small, and beside the played card.
    const down = place === 'hand' ? 0 : place === 'hero' && height > width ? -0.25 : 0.5
    return [spotOf(place === 'target' ? boxes.slice(0, 1) : boxes, down)]
  }

  return {
    width,
    top: (boxesOf('.hud')[0]?.bottom ?? top) - top,
    bottom: height,
    figure: Math.min(height * 0.36, width * 0.42),
    spots,
  }
}
