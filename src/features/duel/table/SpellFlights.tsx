import { type JSX, untrack } from 'solid-js'
import type { InstanceId } from '../../../engine/shared/cards'
import { likenessOf } from '../../../ui/card/likeness'
import type { Point } from '../../../ui/input/drag-machine'
import { isStill } from '../../../ui/kit/motion'
import { useTransients } from '../../../ui/kit/transient'
import { centreOf, FLIGHT_MS, type Flyer, Flyers } from '../../../ui/table/Flyers'
import { cardInHand } from '../../../ui/table/Hand'
import type { OnShown } from './board/places'

interface SpellFlightsProps {
  readonly droppedAt: (instance: InstanceId) => Point | null
  readonly onShown: OnShown
}

/** A spell rises from the hand and burns away. A creature needs no flight: it is seen to land. */
export function SpellFlights(props: SpellFlightsProps): JSX.Element {
  const [flyers, launch] = useTransients<Flyer>(FLIGHT_MS)
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    if (event.type !== 'played' || !event.spell || isStill()) return
    const card = cardInHand(event.card.instance)
    if (card === null) return
    const { top, width } = card.getBoundingClientRect()
    const from = props.droppedAt(event.card.instance) ?? centreOf(card)
    const via = { x: from.x, y: Math.min(from.y, top + width / 2) }
    launch({ likeness: likenessOf(card), from, via, to: null, width, turn: 0 })
  })
  return <Flyers flyers={flyers()} />
}
