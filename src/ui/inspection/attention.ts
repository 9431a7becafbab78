import { closest, listen } from '../kit/dom'

interface Attention {
  /** What F would inspect. */
  readonly element: () => Element | null
  readonly forget: () => void
}

/** Follows whichever the player used last: the pointer, or a deliberate move of the focus. */
export function trackAttention(): Attention {
  let pointer: { x: number; y: number } | null = null
  let follows: 'pointer' | 'focus' = 'focus'
  let pressing = false
  let focusBeforeDialog: EventTarget | null = null

  function point({ clientX: x, clientY: y }: PointerEvent): void {
    // The browser also reports a pointer that lies still while the page moves under it.
    if (x !== pointer?.x || y !== pointer.y) follows = 'pointer'
    pointer = { x, y }
  }

  listen('pointermove', point, { capture: true })
  listen(
    'pointerdown',
    (event) => {
      point(event)
      follows = 'pointer'
      pressing = true
    },
    { capture: true },
  )
  for (const type of ['pointerup', 'pointercancel'] as const)
    listen(type, () => (pressing = false), { capture: true })
  listen('focusin', ({ target, relatedTarget }) => {
    if (closest(target, '[data-inspection]')) {
      focusBeforeDialog ??= relatedTarget
      return
    }
    // Neither a click's focus nor the focus that a closing panel hands back is the player's doing.
    if (!pressing && target !== focusBeforeDialog && closest(target, '[data-card]')) follows = 'focus'
    focusBeforeDialog = null
  })

  return {
    element: () =>
      follows === 'pointer' && pointer
        ? document.elementFromPoint(pointer.x, pointer.y)
        : document.activeElement,
    forget: () => {
      pointer = null
      follows = 'focus'
      pressing = false
    },
  }
}
