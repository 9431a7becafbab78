/** Long enough for the next screen to have faded in over it. */
const LINGER_MS = 400

let clear: (() => void) | undefined

function linger(backdrop: Element): void {
  clear?.()
  // A screen that does not fade in would only hide it, at the cost of painting both.
  if (document.querySelector('[data-screen]:not([data-abrupt])') === null) return
  const afterimage = document.body.appendChild(backdrop.cloneNode(true) as Element)
  const timer = setTimeout(() => clear?.(), LINGER_MS)
  clear = () => {
    clearTimeout(timer)
    afterimage.remove()
    clear = undefined
  }
}

/** Leaves a copy of a departing screen's backdrop under the next screen, so that one place dissolves into another. */
export function leaveAfterimage(screen: HTMLElement): void {
  const backdrop = screen.querySelector(':scope > .backdrop')
  if (backdrop !== null && !document.documentElement.hasAttribute('data-still'))
    queueMicrotask(() => linger(backdrop))
}
