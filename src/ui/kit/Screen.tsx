import { createEffect, createSignal, type JSX, onCleanup, onMount, Show, splitProps } from 'solid-js'
import { Backdrop } from '../art/Backdrop'
import { listen } from '../input/events'
import { useSettling } from '../input/gestures'
import { useAside } from './aside'
import { flag } from './dom'
import { topModal } from './modal'
import { leaveAfterimage } from './transition'
import './Screen.css'

export interface ScreenProps extends JSX.HTMLAttributes<HTMLElement> {
  readonly name: string
  /** What a screen reader and the browser's tab call it, where `name` will not do. */
  readonly label?: string
  /** Null where one of its children is the backdrop. */
  readonly backdrop: string | null
  /** Its pages hide most of the backdrop, whose sides and air would only slow the opening. */
  readonly covering?: boolean
  /** False while the screen takes no game input. */
  readonly ready?: boolean
  /** Changes when the screen swaps its controls for others. */
  readonly view?: unknown
}

/** Puts the focus on the screen's first choice if it has fallen to the page. */
function catchFocus(screen: HTMLElement): void {
  const focused = document.activeElement
  const lost = focused === null || focused === document.body || focused.matches(':disabled')
  if (topModal() !== undefined || !(lost || focused === screen)) return
  const first = screen.querySelector<HTMLElement>('[data-first]:enabled') ?? screen
  first.focus({ preventScroll: true })
}

/** The browser's own guess carries over from a focused button that was then clicked. */
function watchForKeyboard(): void {
  const mark = (typing: boolean): boolean => document.documentElement.toggleAttribute('data-keyboard', typing)
  listen('keydown', () => mark(true), { capture: true })
  listen('pointerdown', () => mark(false), { capture: true })
}

/** The one current screen, over its backdrop. */
export function Screen(props: ScreenProps): JSX.Element {
  const [own, rest] = splitProps(props, [
    'name',
    'label',
    'backdrop',
    'covering',
    'ready',
    'view',
    'class',
    'children',
  ])
  const [element, setElement] = createSignal<HTMLElement>()
  // The replay that shows it is the screen, as far as the page's attributes go.
  const watched = useAside() === 'watching'
  const settling = useSettling(() => own.view)
  const label = (): string =>
    own.label ?? own.name.replace(/^./, (initial) => initial.toUpperCase()).replaceAll('-', ' ')
  createEffect(() => {
    document.title = ['title', 'loading'].includes(own.name) ? 'Halofall' : `${label()} · Halofall`
  })
  watchForKeyboard()
  onMount(() => {
    const screen = element()
    // In a replay the focus belongs to its controls.
    if (screen === undefined || watched) return
    const observer = new MutationObserver(() => catchFocus(screen))
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] })
    catchFocus(screen)
    onCleanup(() => {
      observer.disconnect()
      leaveAfterimage(screen)
    })
  })
  return (
    <main
      aria-label={label()}
      {...rest}
      ref={setElement}
      class={`screen ${own.class ?? ''}`}
      tabindex="-1"
      data-scene={own.name}
      data-screen={watched ? undefined : own.name}
      data-ready={flag(!watched && (own.ready ?? true) && !settling())}
      data-settling={flag(settling())}
    >
      <Show when={own.backdrop}>{(id) => <Backdrop id={id()} farOnly={own.covering} />}</Show>
      {own.children}
    </main>
  )
}
