import { createSignal, For, Index, Show, untrack, type JSX } from 'solid-js'
import { createActor } from 'xstate'
import type { Catalogue, Run } from '../../engine'
import { isUnfinished } from '../../machines/app-setup'
import { savesMachine, type SavesTask } from '../../machines/saves'
import { FILE_SIZE_LIMIT, readSaveFile, SLOT_COUNT, summariseArchive, type Slot } from '../../storage'
import { useCatalogue, useGame } from '../game'
import { useActor, useSnapshot } from '../kit/actor'
import { Button } from '../kit/Button'
import { Confirm, Dialog } from '../kit/Dialog'
import { exportSave, exportSetAside } from './export'
import { SlotRow } from './SlotRow'
import './saves.css'

interface Question {
  readonly heading: string
  readonly confirmAs: string
  readonly lines: readonly string[]
}

function questionFor(catalogue: Catalogue, task: SavesTask, slots: readonly Slot[]): Question {
  switch (task.kind) {
    case 'save': {
      const name = slots.find(({ index }) => index === task.index)?.name ?? ''
      return { heading: 'Overwrite this slot?', confirmAs: 'Overwrite', lines: [`“${name}” will be lost.`] }
    }
    case 'delete':
      return {
        heading: 'Delete this slot?',
        confirmAs: 'Delete',
        lines: [`“${task.slot.name}” will be lost.`],
      }
    case 'load':
      return {
        heading: 'Load this slot?',
        confirmAs: 'Load',
        lines: [`“${task.slot.name}” will replace the run in progress.`],
      }
    case 'import':
      return {
        heading: 'Import this file?',
        confirmAs: 'Replace',
        lines: [
          ...summariseArchive(catalogue, task.archive),
          'It will replace your run, slots, discoveries, history and settings.',
        ],
      }
  }
}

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
  const question = (): Question | null => {
    const { task, slots } = state().context
    return task && state().matches('confirming') ? questionFor(catalogue, task, slots) : null
  }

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
        <p class="lore">Every move is saved by itself. A slot keeps a run to come back to.</p>
        <Index each={Array(SLOT_COUNT)}>
          {(_, index) => (
            <SlotRow
              index={index}
              slot={state().context.slots.find((slot) => slot.index === index)}
              run={run()}
              onRequest={request}
            />
          )}
        </Index>
        <div class="actions">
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
        <Show when={state().context.problem}>
          <p
            class="problem"
            role="alert"
            ref={(element) => queueMicrotask(() => element.scrollIntoView({ block: 'nearest' }))}
          >
            {state().context.problem}
          </p>
        </Show>
      </Dialog>
      <Show when={question()}>
        {(asked) => (
          <Confirm
            heading={asked().heading}
            confirmAs={asked().confirmAs}
            onConfirm={() => actor.send({ type: 'confirm' })}
            onCancel={() => actor.send({ type: 'cancel' })}
          >
            <For each={asked().lines}>{(line) => <p>{line}</p>}</For>
          </Confirm>
        )}
      </Show>
    </>
  )
}
