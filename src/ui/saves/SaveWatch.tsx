import { Show, untrack, type JSX } from 'solid-js'
import type { AutosaveActor } from '../../machines/autosave'
import { Icon } from '../art/Picture'
import { useGame } from '../game'
import { useSnapshot } from '../kit/actor'
import { Button } from '../kit/Button'
import { Dialog } from '../kit/Dialog'
import { listen } from '../kit/dom'
import { exportSave } from './export'
import './saves.css'

/** Speaks up when progress is not being kept, and gets the last move out when the page is closing. */
export function SaveWatch(props: { readonly autosave: AutosaveActor }): JSX.Element {
  const { app, state: appState } = useGame()
  const autosave = untrack(() => props.autosave)
  const state = useSnapshot(autosave)
  const exportNow = (): void => void exportSave(appState().context)
  listen('pagehide', () => autosave.send({ type: 'closing' }))
  // A phone may end a hidden page without another word.
  listen('visibilitychange', () => document.hidden && autosave.send({ type: 'closing' }))
  return (
    <>
      <Show when={state().context.problem}>
        <div class="save-warning" role="alert" data-save-warning>
          <Icon id="warning" />
          <p>
            <strong>Progress is not being saved.</strong> {state().context.problem}
          </p>
          <Button onClick={() => app.send({ type: 'save-now' })}>Retry</Button>
          <Button onClick={exportNow}>Export</Button>
        </div>
      </Show>
      <Show when={state().matches('stale') && !appState().matches({ screen: 'loading' })}>
        <Dialog
          heading="Another tab is ahead"
          role="alertdialog"
          data-stale
          actions={
            <>
              <Button onClick={exportNow}>Export</Button>
              <Button tone="primary" autofocus onClick={() => app.send({ type: 'load-again' })}>
                Load newer progress
              </Button>
            </>
          }
        >
          <p>
            There is newer progress, saved by another tab, that this one has not seen. This tab has stopped
            saving, to leave it whole.
          </p>
        </Dialog>
      </Show>
    </>
  )
}
