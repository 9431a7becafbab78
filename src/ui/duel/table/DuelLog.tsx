import { createSignal, For, Show, type JSX } from 'solid-js'
import type { DuelLogEntry } from '../../../machines/duel/log'
import { Icon, Picture } from '../../art/Picture'
import { Dialog } from '../../kit/Dialog'
import './DuelLog.css'

export function DuelLog(props: { readonly entries: readonly DuelLogEntry[] }): JSX.Element {
  const [open, setOpen] = createSignal(false)
  return (
    <>
      <button type="button" aria-label="Log" onClick={() => setOpen(true)}>
        <Icon id="log" />
      </button>
      <Show when={open()}>
        <Dialog heading="Log" class="duel-log" size="medium" onDismiss={() => setOpen(false)}>
          <ol reversed aria-label="Newest first">
            <For
              each={props.entries.toReversed()}
              fallback={<li class="lore">Nothing has happened since you sat down.</li>}
            >
              {({ own, round, card, text }) => (
                <li data-by={own ? 'own' : 'rival'}>
                  <Show when={card} fallback={<Icon id="node-battle" />}>
                    {(id) => <Picture kind="cards" id={id()} />}
                  </Show>
                  <span>{text}</span>
                  <small>Round {round}</small>
                </li>
              )}
            </For>
          </ol>
        </Dialog>
      </Show>
    </>
  )
}
