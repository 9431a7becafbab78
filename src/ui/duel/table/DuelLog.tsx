import { createSignal, Index, Show, type JSX } from 'solid-js'
import { Icon } from '../../art/Picture'
import { Dialog } from '../../kit/Dialog'

/** One entry for each action. The latest is also spoken. */
export function DuelLog(props: { readonly entries: readonly string[] }): JSX.Element {
  const [open, setOpen] = createSignal(false)
  return (
    <>
      <button type="button" aria-label="Log" onClick={() => setOpen(true)}>
        <Icon id="map" />
      </button>
      <span class="unseen" role="status">
        {props.entries.at(-1)}
      </span>
      <Show when={open()}>
        <Dialog heading="Log" class="duel-log" onDismiss={() => setOpen(false)}>
          <ol reversed tabindex="0" aria-label="Newest first">
            <Index
              each={props.entries.toReversed()}
              fallback={<li class="lore">Nothing has happened since you sat down.</li>}
            >
              {(entry) => <li>{entry()}</li>}
            </Index>
          </ol>
        </Dialog>
      </Show>
    </>
  )
}
