import { createMemo, type Accessor } from 'solid-js'
import { useSize } from './dom'

const FOCUSABLE = 'button:enabled, input:enabled, a[href], [tabindex="0"]'

/**
 * The `tabindex` of a box that may scroll. While it does, and holds nothing to focus, it must take the focus
 * itself for the keys to scroll it. After that it leaves the tab order, but keeps any focus that it has.
 */
export function useScrollerTabIndex(box: Accessor<HTMLElement | undefined>): Accessor<number | undefined> {
  const size = useSize(box)
  const tabIndex = createMemo((before: number | undefined) => {
    const element = box()
    if (element === undefined || size().height === 0) return before
    if (element.scrollHeight > element.clientHeight && element.querySelector(FOCUSABLE) === null) return 0
    return before === undefined ? undefined : -1
  })
  return tabIndex
}
