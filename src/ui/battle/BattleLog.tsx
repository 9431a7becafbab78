import { createSignal, For, Show, type JSX } from 'solid-js'
import type { EnemyView } from '../../engine'
import type { Action } from '../../machines/battle'
import { Icon } from '../art/Picture'
import { useCatalogue } from '../game'
import { Dialog } from '../kit/Dialog'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { tip } from '../kit/Tooltip'
import { narrateBattle } from '../narration/battle'
import { RESETS } from '../narration/words'
import './BattleLog.css'

interface BattleLogProps {
  readonly log: readonly Action[]
  readonly enemies: readonly EnemyView[]
}

/** The button that opens the battle's log. Nothing is put into words until it is opened. */
export function BattleLog(props: BattleLogProps): JSX.Element {
  const catalogue = useCatalogue()
  const [open, setOpen] = createSignal(false)
  // The console can swap the enemies for others, whom the earlier entries do not mean.
  const entries = (): Action[] => props.log.slice(Math.max(0, props.log.lastIndexOf('console'))).toReversed()
  const told = (action: Action): string[] =>
    typeof action === 'string' ? [RESETS[action]] : narrateBattle(catalogue, props.enemies, action)
  useKeys(KEY_PRIORITY.screen, (key) => (key === 'l' && setOpen(true) ? 'handled' : undefined))
  return (
    <>
      <button
        type="button"
        class="pile"
        data-log
        aria-label="Log"
        {...tip('Log', 'All that has happened in this battle.')}
        onClick={() => setOpen(true)}
      >
        <Icon id="log" />
      </button>
      <Show when={open()}>
        <Dialog heading="Log" size="medium" onDismiss={() => setOpen(false)}>
          <ol class="battle-log" reversed tabindex="0" aria-label="Newest first">
            <For
              each={entries()
                .map(told)
                .filter((sentences) => sentences.length > 0)}
              fallback={<li class="lore">Nothing has happened since you sat down.</li>}
            >
              {([first, ...rest]) => (
                <li>
                  <strong>{first}</strong> {rest.join(' ')}
                </li>
              )}
            </For>
          </ol>
        </Dialog>
      </Show>
    </>
  )
}
