import { createMemo, createSignal, Index, Show, untrack, type JSX } from 'solid-js'
import { createActor } from 'xstate'
import type { Run } from '../../engine'
import { isUnfinished } from '../../machines/app-setup'
import { savesMachine, type SavesTask } from '../../machines/saves'
import { FILE_SIZE_LIMIT, readSaveFile, SLOT_COUNT, type Slot } from '../../storage'
import { useCatalogue, useGame } from '../game'
import { useActor, useSnapshot } from '../kit/actor'
import { Button } from '../kit/Button'
import { Dialog } from '../kit/Dialog'
import { exportSave, exportSetAside } from './export'
import { SlotRow } from './SlotRow'
import { TaskQuestion } from './TaskQuestion'
import './saves.css'

export function SavesDialog(): JSX.Element {
  const { app, state: appState } = useGame()
  const catalogue = useCatalogue()
  const run = (): Run | null => {
    const current = appState().context.run
    return isUnfinished(current) ? current : null
  }
  const input = untrack(() => ({ vault: appState().context.vault, host: app, runAtStake: run() !== null }))
  const actor = useActor(createActor(savesMachine, { input }))
  const state = useSnapshot(actor)
  const [picker, setPicker] = createSignal<HTMLInputElement>()
  const request = (task: SavesTask): void => actor.send({ type: 'request', task })
  const slots = (): readonly Slot[] | null => state().context.slots
  const autosaveActor = untrack(() => appState().children.autosave)
  const autosave = autosaveActor && useSnapshot(autosaveActor)
  const trouble = (): string | null => state().context.trouble ?? autosave?.().context.problem ?? null
  const problem = createMemo(() => state().context.problem)

  async function importFrom(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0]
    if (file === undefined) return
    try {
      // One byte past the limit is enough for the reader to refuse a file of any size.
      const read = readSaveFile(
        catalogue,
        new Uint8Array(await file.slice(0, FILE_SIZE_LIMIT + 1).arrayBuffer()),
      )
      if (read.ok) request({ kind: 'import', archive: read.archive })
      else actor.send({ type: 'report', problem: `Nothing was imported. ${read.problem}` })
    } catch {
      actor.send({ type: 'report', problem: 'Nothing was imported: the browser could not read that file.' })
    }
    field.value = ''
  }

  return (
    <>
      <Dialog heading="Saves" size="medium" data-saves onDismiss={() => app.send({ type: 'close' })}>
        {/* It takes the focus, which would otherwise go to a name and raise a phone's keyboard. */}
        <p class={trouble() ? 'problem' : 'lore'} role="status" tabindex="-1" autofocus>
          {trouble() ?? 'The game saves after every move. A slot keeps a run to come back to.'}
        </p>
        <Index each={Array(SLOT_COUNT)}>
          {(_, index) => (
            <SlotRow
              index={index}
              slot={slots()?.find((slot) => slot.index === index)}
              known={slots() !== null}
              busy={!state().matches('browsing')}
              run={run()}
              onRequest={request}
            />
          )}
        </Index>
        <Show when={state().context.setAside.length > 0}>
          <p class="lore" data-set-aside>
            Some damaged data has been set aside. It is not part of an exported save.
          </p>
        </Show>
        <div class="actions save-files">
          <Button onClick={() => void exportSave(appState().context)}>Export save</Button>
          <Button onClick={() => picker()?.click()}>Import save</Button>
          <Show when={state().context.setAside.length > 0}>
            <Button onClick={() => exportSetAside(state().context.setAside)}>Export damaged data</Button>
          </Show>
          <input
            ref={setPicker}
            type="file"
            accept=".json,application/json,text/plain"
            hidden
            onChange={(event) => void importFrom(event.currentTarget)}
          />
        </div>
        <Show when={problem()} keyed>
          {(text) => (
            <p
              class="problem"
              role="alert"
              ref={(element) => queueMicrotask(() => element.scrollIntoView({ block: 'nearest' }))}
            >
              {text}
            </p>
          )}
        </Show>
      </Dialog>
      <Show when={state().matches('confirming') && state().context.task} keyed>
        {(task) => (
          <TaskQuestion
            task={task}
            slots={slots() ?? []}
            onConfirm={() => actor.send({ type: 'confirm' })}
            onCancel={() => actor.send({ type: 'cancel' })}
          />
        )}
      </Show>
      <Show when={state().matches('importing')}>
        <Dialog heading="Importing…" data-importing>
          <p role="status">
            {state().context.trouble ?? 'Storing the file.'} All of it will be imported, or none.
          </p>
        </Dialog>
      </Show>
    </>
  )
}
