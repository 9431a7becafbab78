import { createMemo, For, type JSX, Match, Show, Switch, untrack } from 'solid-js'
import type { ActorRefFrom } from 'xstate'
import type { Run } from '../../engine/climb'
import { type Keeper, summariseArchive, summariseRun } from '../../storage'
import { Button } from '../../ui/kit/Button'
import { Confirm, Dialog } from '../../ui/kit/Dialog'
import { Option } from '../../ui/kit/Option'
import { Progress } from '../../ui/kit/Progress'
import { useSnapshot } from '../../ui/kit/actor'
import { useCatalogue } from '../../ui/kit/context'
import { SetAsideList } from './SetAsideList'
import { savesMachine } from './machine'

/** Each step of an import: reading the file, asking what to do with it, and storing it. */
export function ImportDialogs(props: { readonly actor: ActorRefFrom<typeof savesMachine> }): JSX.Element {
  const actor = untrack(() => props.actor)
  const catalogue = useCatalogue()
  const state = useSnapshot(actor)
  const archive = createMemo(() => state().context.archive)
  const cancel = (): void => actor.send({ type: 'cancel' })

  function runOption(keeper: Keeper, name: string, run: Run | null): JSX.Element {
    return (
      <Option data-keep={keeper} onClick={() => actor.send({ type: 'merge', keeper })}>
        <strong>{name}</strong> {run && summariseRun(catalogue, run)}
      </Option>
    )
  }

  return (
    <Switch>
      <Match when={state().matches('reading')}>
        <Dialog heading="Reading the file…" dismissAs="Cancel" onDismiss={cancel}>
          <Progress of="runs" count={state().context.progress} />
        </Dialog>
      </Match>
      <Match when={state().matches('previewing')}>
        <Dialog
          role="alertdialog"
          heading="Import this file?"
          size="medium"
          dismissAs="Cancel"
          onDismiss={cancel}
          actions={
            <>
              <Button tone="danger" onClick={() => actor.send({ type: 'replace' })}>
                Replace
              </Button>
              <Button tone="primary" autofocus onClick={() => actor.send({ type: 'merge' })}>
                Merge
              </Button>
            </>
          }
        >
          <p>
            <b>Merge</b> adds its history, discoveries, levels, decks, puzzles and slots to yours. Of two
            counts, such as duels won, the higher stands. <b>Replace</b> throws yours away, with your run and
            settings.
          </p>
          <Show when={archive().setAside.length > 0}>
            <p class="problem">
              This version cannot use part of the file. That part is kept as it is, for one that can.
            </p>
            <SetAsideList sections={archive().setAside} />
            <p>The rest of the file holds:</p>
          </Show>
          <ul class="import-preview">
            <For each={summariseArchive(catalogue, archive())}>{(line) => <li>{line}</li>}</For>
          </ul>
        </Dialog>
      </Match>
      <Match when={state().matches('pickingRun')}>
        <Dialog role="alertdialog" heading="Which run goes on?" dismissAs="Back" onDismiss={cancel}>
          <p>You and the file each have a run in progress. The one that you do not pick is kept in a slot.</p>
          {runOption('own', 'Keep my run', state().context.current().run)}
          {runOption('other', 'Take the file’s run', archive().run)}
        </Dialog>
      </Match>
      <Match when={state().matches('importing')}>
        <Dialog heading="Importing…" data-importing>
          <p role="status">
            {state().context.trouble ?? 'Storing the file.'} All of it will be imported, or none.
          </p>
          <Progress of="runs" count={state().context.progress} />
        </Dialog>
      </Match>
      <Match when={state().matches('salvaging')}>
        <Confirm
          heading="Nothing was imported"
          confirmAs="Play it anyway"
          onConfirm={() => actor.send({ type: 'confirm' })}
          onCancel={cancel}
        >
          <p class="problem">{state().context.trouble}</p>
          <p>
            You can still play from the file, and that will be saved when storage works. Its slots and history
            will be left out, and so will any run but the one that goes on.
          </p>
        </Confirm>
      </Match>
    </Switch>
  )
}
