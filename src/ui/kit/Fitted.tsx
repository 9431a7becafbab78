import { createEffect, createSignal, on, type JSX } from 'solid-js'
import { useSize } from './dom'
import { fontEpoch, largestFit } from './fit'

const SMALLEST_SHARE = 0.5

/** Text that shrinks, all at one size, until it fits the box that its class gives it. */
export function Fitted(props: { readonly text: string; readonly class: string }): JSX.Element {
  const [box, setBox] = createSignal<HTMLElement>()
  const [label, setLabel] = createSignal<HTMLElement>()
  const size = useSize(box)
  createEffect(
    on([label, size, () => props.text, fontEpoch], ([element, { width, height }]) => {
      if (element === undefined || width === 0) return
      const resize = (percent: number): void => element.style.setProperty('font-size', `${percent}%`)
      const fits = (percent: number): boolean => {
        resize(percent)
        return element.scrollWidth <= Math.ceil(width) && element.offsetHeight <= Math.ceil(height)
      }
      resize(largestFit(fits, SMALLEST_SHARE * 100, 100).size)
    }),
  )
  return (
    <span
      ref={setBox}
      class={props.class}
      style={{ display: 'grid', 'align-content': 'center', contain: 'size' }}
    >
      <span ref={setLabel} style={{ 'min-width': 0 }}>
        {props.text}
      </span>
    </span>
  )
}
