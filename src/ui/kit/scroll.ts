import { createMemo, on, type Accessor } from 'solid-js'
import { useSize } from './dom'

const FOCUSABLE = 'button:enabled, input:enabled, a[href], [tabindex="0"]'

/** True while a box scrolls and holds nothing to focus: it must then take the focus itself, for the keys to scroll it. */
export function useUnreachableScroll(box: Accessor<HTMLElement | undefined>): Accessor<boolean> {
  return createMemo(
    on(useSize(box), ({ height }) => {
      const element = box()
      if (element === undefined || height === 0) return false
      return element.scrollHeight > element.clientHeight && element.querySelector(FOCUSABLE) === null
    }),
  )
}
