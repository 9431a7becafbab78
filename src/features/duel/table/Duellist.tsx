import { type JSX, Show, untrack } from 'solid-js'
import { heroAt, type PlayerView, type Side } from '../../../engine/duel'
import { useCatalogue } from '../../../ui/kit/context'
import { byKey } from '../../../ui/table/input'
import { contenderOn } from '../context/levels'
import { HeroPanel } from './board/HeroPanel'
import { Power, type PowerControl } from './board/Power'
import { POWER, powerOf } from './plays'
import type { Seat } from './seat'

/** One side's hero, with its power. */
export function Duellist(props: { readonly seat: Seat; readonly side: Side }): JSX.Element {
  const { duel } = useCatalogue()
  const { seat, side } = untrack(() => ({ ...props }))
  const player = (): PlayerView => seat.shown().players[side]
  const active = (): boolean => seat.shown().active === side
  const isOwn = untrack(seat.shown).side === side
  const { name, figure } = contenderOn(duel, untrack(seat.match), side)
  const control = (): PowerControl => ({
    held: seat.held() === POWER,
    whyNot: seat.whyNot(POWER),
    onPick: (event) => seat.pick(POWER, byKey(event)),
    onPress: (event) => seat.input.press(POWER, event),
  })
  return (
    <div class="duel-side" data-owner={isOwn ? 'own' : 'rival'}>
      <div class="duel-hero">
        <HeroPanel
          {...seat.targetProps(heroAt(side))}
          at={heroAt(side)}
          name={name}
          figure={figure}
          player={player()}
          active={active()}
        />
      </div>
      <Show when={powerOf(duel, player())?.card}>
        {(id) => (
          <Power
            id={id()}
            side={side}
            used={player().powerUsed && active()}
            control={isOwn ? control() : undefined}
            onShown={seat.onShown}
          />
        )}
      </Show>
    </div>
  )
}
