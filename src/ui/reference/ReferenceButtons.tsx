import { For, onCleanup, type JSX } from 'solid-js'
import type { Reference } from '../../machines/app-setup'
import { useGame } from '../game'
import { Button } from '../kit/Button'
import { discoveryOf } from './discovery'
import { prefetch, readyLibrary } from './screens'

export const REFERENCES = [
  { name: 'Library', reference: 'library' },
  { name: 'Bestiary', reference: 'bestiary' },
  { name: 'History', reference: 'history' },
] as const

let cameFrom: Reference | null = null

/** Has the button of that screen take the focus when its menu comes back. */
export function returnFocusTo(reference: Reference): void {
  cameFrom = reference
}

export function ReferenceButtons(): JSX.Element {
  const { app } = useGame()
  const menu = new AbortController()
  // A failure shows when the Library is asked for.
  readyLibrary(() => discoveryOf(app.getSnapshot().context), menu.signal).catch(() => undefined)
  onCleanup(() => menu.abort())
  const returning = cameFrom
  cameFrom = null
  return (
    <For each={REFERENCES}>
      {({ name, reference }) => (
        <Button
          // After the menu has put the focus on its own first choice.
          ref={(button) => reference === returning && queueMicrotask(() => button.focus())}
          onPointerEnter={() => prefetch(reference)}
          onFocus={() => reference !== returning && prefetch(reference)}
          onClick={() => app.send({ type: 'look-up', reference })}
        >
          {name}
        </Button>
      )}
    </For>
  )
}
