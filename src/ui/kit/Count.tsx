import { createEffect, createMemo, createSignal, on, type JSX } from 'solid-js'
import { type Moment, playOnce } from './sweep'

const JUMP: readonly Moment[] = [
  [0, { transform: 'scale(1.45)' }],
  [220, { transform: 'scale(1)' }],
]

/** A number that jumps when it changes. It always has a transform, since gaining one costs a layout. */
export function Count(props: { readonly value: number }): JSX.Element {
  const [element, setElement] = createSignal<HTMLElement>()
  const value = createMemo(() => props.value)
  createEffect(on(value, () => playOnce(element(), JUMP), { defer: true }))
  return (
    <b ref={setElement} style={{ transform: 'scale(1)' }}>
      {value()}
    </b>
  )
}
