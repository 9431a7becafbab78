import { For, type JSX } from 'solid-js'
import { disclose, type Discovery } from '../../engine'
import type { Reference } from '../../machines/app-setup'
import { useGame } from '../game'
import { Button } from '../kit/Button'
import { prefetch } from './screens'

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
  const discovery = (): Discovery => {
    const { catalogue, profile, revealed } = app.getSnapshot().context
    return disclose(catalogue, profile, revealed)
  }
  const returning = cameFrom
  cameFrom = null
  return (
    <For each={REFERENCES}>
      {({ name, reference }) => (
        <Button
          // After the menu has put the focus on its own first choice.
          ref={(button) => reference === returning && queueMicrotask(() => button.focus())}
          onPointerEnter={() => prefetch(reference, discovery)}
          onFocus={() => reference !== returning && prefetch(reference, discovery)}
          onClick={() => app.send({ type: 'look-up', reference })}
        >
          {name}
        </Button>
      )}
    </For>
  )
}
