import { For, Show, type JSX } from 'solid-js'
import { useGame, useRun } from '../game'
import { Button } from '../kit/Button'
import { Dialog } from '../kit/Dialog'
import { ReferenceButtons } from '../reference/ReferenceButtons'
import { TABLE_KEYS } from '../table/keys'
import './PauseDialog.css'

export function PauseDialog(): JSX.Element {
  const { app } = useGame()
  const { run, whyNot } = useRun()
  const resume = (): void => app.send({ type: 'close' })
  return (
    <Dialog heading="Paused" size="medium" data-pause dismissAs={null} onDismiss={resume}>
      <div class="pause">
        <nav aria-label="Pause menu">
          <Button tone="primary" onClick={resume}>
            Resume
          </Button>
          <ReferenceButtons />
          <Button onClick={() => app.send({ type: 'open', overlay: 'saves' })}>Saves</Button>
          <Button onClick={() => app.send({ type: 'open', overlay: 'settings' })}>Settings</Button>
          <Button onClick={() => app.send({ type: 'to-title' })}>Quit to title</Button>
          <Show when={whyNot({ type: 'abandon' }) === null}>
            <Button tone="quiet" onClick={() => app.send({ type: 'open', overlay: 'abandon' })}>
              Abandon run
            </Button>
          </Show>
        </nav>
        <section aria-label="Keys">
          <dl>
            <For each={TABLE_KEYS}>
              {([keys, does]) => (
                <>
                  <dt>
                    <kbd>{keys}</kbd>
                  </dt>
                  <dd>{does}</dd>
                </>
              )}
            </For>
          </dl>
          <p class="lore">A right click or a long press inspects a card too.</p>
          <p class="pause-seed">
            Seed: <bdi data-seed>{run().seed}</bdi>
          </p>
        </section>
      </div>
    </Dialog>
  )
}
