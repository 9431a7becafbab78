import { createEffect, createSignal, on, onCleanup, Show, type JSX } from 'solid-js'
import { explainRefusal, type Refusal } from '../../engine'
import { useGame } from '../game'
import { untilCleanup } from '../kit/actor'
import './RefusalToast.css'

const SHOWN_MS = 2600

/** Tells the player why the engine refused a command. */
export function RefusalToast(): JSX.Element {
  const { app } = useGame()
  const [refusal, setRefusal] = createSignal<Refusal | null>(null, { equals: false })
  untilCleanup(app.on('refused', (event) => setRefusal(event.refusal)))
  untilCleanup(app.on('applied', () => setRefusal(null)))
  createEffect(
    on(refusal, (shown) => {
      if (shown === null) return
      const timer = setTimeout(() => setRefusal(null), SHOWN_MS)
      onCleanup(() => clearTimeout(timer))
    }),
  )
  return (
    <div class="toast" role="status">
      <Show when={refusal()}>
        {(shown) => (
          <p class="panel" data-refusal={shown().code}>
            {explainRefusal(shown())}
          </p>
        )}
      </Show>
    </div>
  )
}
