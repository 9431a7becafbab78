import { createSignal, onCleanup, onMount, type Accessor } from 'solid-js'

type PageEvents = WindowEventMap & DocumentEventMap

/** Listens on the window, which the document's events bubble to, for as long as the component lives. */
export function listen<Type extends keyof PageEvents>(
  type: Type,
  listener: (event: PageEvents[Type]) => void,
  { capture = false } = {},
): void {
  window.addEventListener(type, listener as EventListener, { capture })
  onCleanup(() => window.removeEventListener(type, listener as EventListener, { capture }))
}

export function closest(target: EventTarget | null, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null
}

/** The value of a data attribute that is either there or not. */
export function flag(present: unknown): 'true' | undefined {
  return present ? 'true' : undefined
}

export interface Size {
  readonly width: number
  readonly height: number
}

/** An element's size in layout, which transforms do not change. It is known before the first paint. */
export function useSize(element: Accessor<Element | undefined>): Accessor<Size> {
  const [size, setSize] = createSignal<Size>({ width: 0, height: 0 })
  const observer = new ResizeObserver(([entry]) => {
    if (entry) setSize({ width: entry.contentRect.width, height: entry.contentRect.height })
  })
  onMount(() => {
    const observed = element()
    if (observed) observer.observe(observed)
  })
  onCleanup(() => observer.disconnect())
  return size
}

export function useMedia(query: string): Accessor<boolean> {
  const list = matchMedia(query)
  const [matches, setMatches] = createSignal(list.matches)
  const update = (): boolean => setMatches(list.matches)
  list.addEventListener('change', update)
  onCleanup(() => list.removeEventListener('change', update))
  return matches
}
