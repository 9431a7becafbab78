import { createSignal, For, type JSX, untrack } from 'solid-js'
import {
  type AttackForecast,
  arrivalBonus,
  type DuelKeyword,
  type DuelView,
  laneAt,
  type LanePlace,
  LANES,
  type Place,
  rivalOf,
} from '../../../../engine/duel'
import type { InstanceId } from '../../../../engine/shared/cards'
import { mayShake, useAnimate } from '../../../../ui/kit/motion'
import { BLOW_TIMING } from '../../../../ui/table/timing'
import type { Aftermath } from './aftermath'
import { describeLane, LaneOutlook } from './LaneOutlook'
import { LaneSlot } from './LaneSlot'
import { TurnCall } from './TurnCall'
import type { OnShown, TargetProps } from './places'
import './Lanes.css'

/** In rem: how far one point of damage moves the board, and the most that any blow does. */
const JOLT = { each: 0.09, most: 0.6 }

interface LanesProps {
  readonly view: DuelView
  readonly forecast: AttackForecast | null
  readonly aftermath: ReadonlyMap<InstanceId, Aftermath> | null
  readonly heldKeywords: readonly DuelKeyword[]
  readonly targetProps: (at: Place) => TargetProps
  readonly onShown: OnShown
}

/** The board, which shakes with the weight of each blow. */
export function Lanes(props: LanesProps): JSX.Element {
  const animate = useAnimate()
  const [board, setBoard] = createSignal<HTMLElement>()
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    if (event.type !== 'damaged' || event.amount === 0 || !mayShake()) return
    const reach = Math.min(JOLT.most, event.amount * JOLT.each)
    const transform = [1, -0.8, 0.5, -0.25, 0].map(
      (share) => `translate(${(share * reach) / 2}rem, ${share * reach}rem)`,
    )
    animate(board(), { transform }, { duration: BLOW_TIMING.shake })
  })

  const slot = (at: LanePlace): JSX.Element => (
    <LaneSlot
      {...props.targetProps(at)}
      at={at}
      view={props.view}
      bonus={arrivalBonus(props.view, at, props.heldKeywords)}
      outlook={describeLane(props.forecast?.lanes[at.lane])}
      aftermathOf={(creature) => props.aftermath?.get(creature)}
    />
  )
  const seat = untrack(() => props.view.side)
  return (
    <div ref={setBoard} class="lanes" role="group" aria-label="Lanes">
      <For each={LANES}>
        {(lane) => (
          <div class="lane">
            {slot(laneAt(rivalOf(seat), lane))}
            <LaneOutlook forecast={props.forecast?.lanes[lane]} />
            {slot(laneAt(seat, lane))}
          </div>
        )}
      </For>
      <TurnCall seat={seat} onShown={props.onShown} />
    </div>
  )
}
