import { type Accessor, createComputed, createMemo, createSignal, on, onCleanup } from 'solid-js'
import { closest, listen } from './events'

/** For this long a new view takes no pointer input, so that the tail of the last gesture cannot land on it. */
const SETTLE_MS = 250

/** Until the page's first gesture, there is no tail to wait for. */
let untouched = false

/** Has the views that open before the player does anything take input at once. */
export function awaitFirstGesture(): void {
  untouched = true
  for (const type of ['pointerdown', 'keydown', 'click'] as const)
    listen(type, () => (untouched = false), { capture: true })
}

function drop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** The press now in progress has done its work, so the click that ends it is dropped. */
export function swallowClick(): void {
  const controller = new AbortController()
  const options = { capture: true, signal: controller.signal }
  const swallow = (event: MouseEvent): void => {
    // A click made with the keyboard has no detail, and belongs to no press.
    if (event.detail === 0) return
    drop(event)
    controller.abort()
  }
  window.addEventListener('click', swallow, options)
  window.addEventListener('pointerdown', (event) => event.isPrimary && controller.abort(), options)
}

/** The later clicks of a double click count only on the control that took the first. */
export function guardMultipleClicks(): void {
  let first: WeakRef<Element> | undefined
  listen(
    'click',
    (event) => {
      const control = closest(event.target, 'button')
      if (event.detail === 1) first = control ? new WeakRef(control) : undefined
      if (event.detail <= 1 || control === null || control === first?.deref()) return
      // Quick play is a run of clicks on one spot of the hand, and that is meant.
      if (closest(control, '[data-zone=hand]') && !closest(first?.deref() ?? null, 'dialog')) return
      drop(event)
    },
    { capture: true },
  )
}

/** True for a moment at first, and again whenever `view` changes. Goes with `data-settling`. */
export function useSettling(view: Accessor<unknown> = () => null): Accessor<boolean> {
  const [settling, setSettling] = createSignal(true)
  const current = createMemo(view)
  createComputed(
    on(current, () => {
      setSettling(!untouched)
      const timer = setTimeout(() => setSettling(false), SETTLE_MS)
      onCleanup(() => clearTimeout(timer))
    }),
  )
  return settling
}

/** For the button that a new view focuses: the second of two quick Enters was not meant for it. */
export function onceSettled(action: () => void): (click: MouseEvent) => void {
  return ({ isTrusted, target }) => {
    if (!isTrusted || closest(target, '[data-settling]') === null) action()
  }
}
