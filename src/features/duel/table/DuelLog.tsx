import { createSignal, Show, type JSX } from 'solid-js'
import type { DuelLogEntry } from '../../../engine/duel'
import { Icon, Picture } from '../../../ui/art/Picture'
import { LogButton, LogDialog, useLogKey } from '../../../ui/table/Log'
import './DuelLog.css'

interface DuelLogProps {
  readonly entries: readonly DuelLogEntry[]
  /** Player 2 is reading, to whom the match's own side is the rival. */
  readonly turned: boolean
}

export function DuelLog(props: DuelLogProps): JSX.Element {
  const [open, setOpen] = createSignal(false)
  useLogKey(() => setOpen(true))
  return (
    <>
      <LogButton onOpen={() => setOpen(true)} />
      <Show when={open()}>
        <LogDialog entries={props.entries} class="duel-log" onClose={() => setOpen(false)}>
          {({ own, round, card, text }) => (
            <li data-by={own !== props.turned ? 'own' : 'rival'}>
              <Show when={card} fallback={<Icon id="node-battle" />}>
                {(id) => <Picture kind="cards" id={id()} />}
              </Show>
              <span>{text}</span>
              <small>Round {round}</small>
            </li>
          )}
        </LogDialog>
      </Show>
    </>
  )
}
