import { Index, type JSX } from 'solid-js'
import { CANDLES, candlesOf, type Gauntlet } from '../../../engine/duel'
import { Icon } from '../../../ui/art/Picture'
import { tip } from '../../../ui/kit/Tooltip'
import { flag } from '../../../ui/kit/dom'

export function Candles(props: { readonly gauntlet: Gauntlet }): JSX.Element {
  const lit = (): number => candlesOf(props.gauntlet)
  return (
    <span
      class="candles"
      role="img"
      aria-label={`${lit()} of ${CANDLES} candles burning`}
      data-candles={lit()}
      {...tip('Candles', 'A lost duel puts one out. When the last goes out, the Gauntlet is lost.')}
    >
      <Index each={Array(CANDLES)}>
        {(_, candle) => (
          <span data-lit={flag(candle < lit())}>
            <Icon id="duel-candle" />
          </span>
        )}
      </Index>
    </span>
  )
}
