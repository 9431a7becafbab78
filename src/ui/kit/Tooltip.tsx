import { createEffect, createSignal, onCleanup, Show, type JSX } from 'solid-js'
import { closest, listen } from './dom'
import './Tooltip.css'

const MARGIN = 8

/** Spread on any element to have it explain itself on hover, focus and tap. */
export function tip(title: string, text: string): { 'data-tip-title': string; 'data-tip': string } {
  return { 'data-tip-title': title, 'data-tip': text }
}

function place(bubble: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = bubble
  const left = Math.max(MARGIN, Math.min(innerWidth - width - MARGIN, anchor.x + (anchor.width - width) / 2))
  const above = anchor.top - height - MARGIN
  bubble.style.translate = `${Math.round(left)}px ${Math.round(above >= MARGIN ? above : anchor.bottom + MARGIN)}px`
}

/** The page's one tooltip. */
export function Tooltip(): JSX.Element {
  const [anchor, setAnchor] = createSignal<HTMLElement | null>(null, { equals: false })
  const [bubble, setBubble] = createSignal<HTMLElement>()
  const anchorAt = (target: EventTarget | null): HTMLElement | null => closest(target, '[data-tip]')
  listen('pointerover', ({ target, buttons, pointerType }) =>
    setAnchor(buttons === 0 || pointerType === 'touch' ? anchorAt(target) : null),
  )
  listen('focusin', ({ target }) => closest(target, ':focus-visible') && setAnchor(anchorAt(target)))
  listen('keydown', () => setAnchor(null), { capture: true })
  createEffect(() => {
    const [element, shown] = [anchor(), bubble()]
    if (element === null || !shown?.isConnected) return
    shown.showPopover()
    place(shown, element.getBoundingClientRect())
    // It must neither outlive what it explains nor keep an old number.
    const observer = new MutationObserver((records) => {
      if (!element.isConnected) setAnchor(null)
      else if (records.some(({ target }) => target === element)) setAnchor(anchorAt(element))
    })
    observer.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ['data-tip', 'data-tip-title'],
    })
    onCleanup(() => observer.disconnect())
  })
  return (
    <Show when={anchor() !== null}>
      <div ref={setBubble} class="tooltip panel" role="tooltip" popover="manual">
        <strong>{anchor()?.dataset.tipTitle}</strong>
        {anchor()?.dataset.tip}
      </div>
    </Show>
  )
}
