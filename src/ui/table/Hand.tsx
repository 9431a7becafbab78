import { createMemo, createSignal, type JSX } from 'solid-js'
import type { InstanceId } from '../../engine'
import { Card } from '../card/Card'
import { EachCopy, type Copies } from '../card/EachCopy'
import { flag, useMedia, useSize } from '../kit/dom'
import { placeInFan, rowsFor } from './fan'
import './Hand.css'

interface HandProps<Copy> extends Copies<Copy> {
  readonly selected?: InstanceId
  readonly dragged?: InstanceId
  /** Why a card cannot be played now, or null if it can. */
  readonly whyNot: (instance: InstanceId) => string | null
  /** A word for the extra part that a card would do if it were played now, or null. */
  readonly primed?: (instance: InstanceId) => string | null
  readonly onPick: (instance: InstanceId, event: MouseEvent) => void
  readonly onPress?: (instance: InstanceId, event: PointerEvent) => void
}

export function cardInHand(instance: InstanceId | undefined): HTMLElement | null {
  return document.querySelector<HTMLElement>(`[data-zone=hand] [data-instance="${instance ?? ''}"]`)
}

export function Hand<Copy extends { readonly instance: InstanceId }>(props: HandProps<Copy>): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>()
  const size = useSize(element)
  const touch = useMedia('(any-pointer: coarse)')
  const rows = createMemo(() => rowsFor(props.copies.length, size().width, touch()))
  return (
    <div
      ref={setElement}
      class="hand"
      data-zone="hand"
      data-rows={rows()}
      role="group"
      aria-label="Your hand"
    >
      <EachCopy copies={props.copies} resolve={props.resolve}>
        {(card, instance, index) => {
          const place = createMemo(() => placeInFan(index(), props.copies.length, rows()))
          const whyNot = createMemo(() => props.whyNot(instance))
          const primed = createMemo(() => (whyNot() === null ? props.primed?.(instance) : null) ?? undefined)
          return (
            <Card
              card={card()}
              note={whyNot() ?? primed()?.concat(' is ready.')}
              aria-pressed={props.selected === instance}
              data-selected={flag(props.selected === instance)}
              data-dragged={flag(props.dragged === instance)}
              data-unplayable={flag(whyNot())}
              data-primed={primed()}
              style={{
                '--centre': place().centre,
                '--lean': place().lean,
                '--row': place().row,
                '--primed': JSON.stringify(primed()),
              }}
              onPick={(event) => props.onPick(instance, event)}
              onPointerDown={(event) => props.onPress?.(instance, event)}
            />
          )
        }}
      </EachCopy>
    </div>
  )
}
