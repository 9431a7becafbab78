import { For, Show, type JSX } from 'solid-js'
import type { Point } from '../input/drag-machine'
import { Burst } from './Burst'
import './Flyers.css'

/** The longest of the flights, with its wait. */
export const FLIGHT_MS = 850

/** A card on its way somewhere. It is only a picture: the card itself is already there. */
export interface Flyer {
  /** Null for a card seen from the back. */
  readonly likeness: HTMLElement | null
  readonly from: Point
  /** Where a played card is held up on its way. */
  readonly via: Point | null
  /** Null for one that burns away. */
  readonly to: Point | null
  /** In pixels. */
  readonly width: number
  /** How many leave before it. */
  readonly turn: number
}

export function centreOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 2 }
}

const offset = ({ x, y }: Point): string => `${Math.round(x)}px, ${Math.round(y)}px`

export function Flyers(props: { readonly flyers: readonly Flyer[] }): JSX.Element {
  return (
    <div class="flyers" aria-hidden="true">
      <For each={props.flyers}>
        {({ likeness, from, via, to, width, turn }) => (
          <div
            class="flyer"
            classList={{ shown: via !== null, back: likeness === null }}
            data-fx={to === null ? 'burn' : 'flight'}
            style={{
              '--from': offset(from),
              '--via': offset(via ?? from),
              '--to': offset(to ?? via ?? from),
              '--flyer-width': `${width}px`,
              '--turn': turn,
            }}
          >
            <div>{likeness}</div>
            <Show when={to === null}>
              <Burst kind="embers" />
            </Show>
          </div>
        )}
      </For>
    </div>
  )
}
