import { createSignal, For, Show, type JSX } from 'solid-js'
import { Icon } from '../art/Picture'
import { Dialog } from '../kit/Dialog'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { tip } from '../kit/Tooltip'

interface LogProps<Entry> {
  /** Oldest first. Not read until the log is opened. */
  readonly entries: readonly Entry[]
  readonly listClass: string
  readonly buttonClass?: string
  /** Renders an entry's `li`. */
  readonly children: (entry: Entry) => JSX.Element
}

/** The button, and the key, that open a table's log. */
export function Log<Entry>(props: LogProps<Entry>): JSX.Element {
  const [open, setOpen] = createSignal(false)
  useKeys(KEY_PRIORITY.screen, (key) => {
    if (key !== 'l') return undefined
    setOpen(true)
    return 'handled'
  })
  return (
    <>
      <button
        type="button"
        class={props.buttonClass}
        data-log
        aria-label="Log"
        {...tip('Log', 'Read back what has happened.')}
        onClick={() => setOpen(true)}
      >
        <Icon id="log" />
      </button>
      <Show when={open()}>
        <Dialog heading="Log" size="medium" onDismiss={() => setOpen(false)}>
          <ol class={props.listClass} reversed aria-label="Newest first">
            <For
              each={props.entries.toReversed()}
              fallback={<li class="lore">Nothing has happened since you sat down.</li>}
            >
              {props.children}
            </For>
          </ol>
        </Dialog>
      </Show>
    </>
  )
}
