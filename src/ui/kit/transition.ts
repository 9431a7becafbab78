/** Long enough for the next screen to have faded in over it. */
const LINGER_MS = 400

let clear: (() => void) | undefined

/** Leaves a copy of a departing screen's backdrop under the next screen, so that one place dissolves into another. */
export function leaveAfterimage(screen: HTMLElement): void {
  clear?.()
  const backdrop = screen.querySelector(':scope > .backdrop')
  if (backdrop === null || document.documentElement.hasAttribute('data-still')) return
  const afterimage = document.body.appendChild(backdrop.cloneNode(true) as Element)
  const timer = setTimeout(() => clear?.(), LINGER_MS)
  clear = () => {
    clearTimeout(timer)
    afterimage.remove()
    clear = undefined
  }
}
