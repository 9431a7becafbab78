import { For, untrack, type JSX } from 'solid-js'
import type { Side } from '../../../../engine/duel'
import { Picture } from '../../../../ui/art/Picture'
import { isStill } from '../../../../ui/kit/motion'
import { useTransients } from '../../../../ui/kit/transient'
import type { OnShown } from './places'
import './TurnCall.css'

const CALL_MS = 1100

/** A ribbon across the lanes as the player's turn begins. Play does not wait for it. */
export function TurnCall(props: { readonly seat: Side; readonly onShown: OnShown }): JSX.Element {
  const [calls, call] = useTransients<object>(CALL_MS)
  const onShown = untrack(() => props.onShown)
  onShown((event) => event.type === 'turn-began' && event.side === props.seat && !isStill() && call(event))
  return (
    <For each={calls()}>
      {() => (
        <p
          class="turn-call"
          data-fx="turn"
          aria-hidden="true"
          style={{ 'animation-duration': `${CALL_MS}ms` }}
        >
          <Picture kind="ornaments" id="wing" />
          <span class="gilt">Your turn</span>
          <Picture kind="ornaments" id="wing" />
        </p>
      )}
    </For>
  )
}
