import { Show, type JSX } from 'solid-js'
import type { DuelLogEntry } from '../../../machines/duel/log'
import { Icon, Picture } from '../../art/Picture'
import { Log } from '../../table/Log'
import './DuelLog.css'

export function DuelLog(props: { readonly entries: readonly DuelLogEntry[] }): JSX.Element {
  return (
    <Log entries={props.entries} listClass="duel-log">
      {({ own, round, card, text }) => (
        <li data-by={own ? 'own' : 'rival'}>
          <Show when={card} fallback={<Icon id="node-battle" />}>
            {(id) => <Picture kind="cards" id={id()} />}
          </Show>
          <span>{text}</span>
          <small>Round {round}</small>
        </li>
      )}
    </Log>
  )
}
