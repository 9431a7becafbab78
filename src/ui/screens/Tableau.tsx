import { For, Show, type JSX } from 'solid-js'
import { describeChange, resolveCard, type RunChange } from '../../engine'
import type { ArtKind } from '../art/catalogue'
import { Picture } from '../art/Picture'
import { Card } from '../card/Card'
import { useCatalogue, useRun } from '../game'
import { ItemRow } from '../hud/ItemRow'
import { Button } from '../kit/Button'
import './Tableau.css'

interface TableauProps {
  readonly art: ArtKind
  readonly picture: string
  readonly heading: string
  readonly story: string
  readonly children: JSX.Element
}

/** A picture beside a few words and some choices: the shape of every quiet stop on the way up. */
export function Tableau(props: TableauProps): JSX.Element {
  return (
    <div class="stage">
      <div class="tableau">
        <Picture kind={props.art} id={props.picture} />
        <div class="tableau-text">
          <h1>{props.heading}</h1>
          <p>{props.story}</p>
          {props.children}
        </div>
      </div>
    </div>
  )
}

/** What a choice came to, and the way on. */
export function Aftermath(props: { readonly changes: readonly RunChange[] }): JSX.Element {
  const catalogue = useCatalogue()
  const { command } = useRun()
  return (
    <>
      <Show when={props.changes.length > 0}>
        <div class="aftermath panel" role="status">
          <For each={props.changes}>
            {(change) =>
              'card' in change &&
              change.type !== 'card-removed' && <Card card={resolveCard(catalogue, change.card)} />
            }
          </For>
          <ul>
            <For each={props.changes}>
              {(change) => (
                <li>
                  {change.type === 'item-gained' ? (
                    <ItemRow id={change.item} />
                  ) : (
                    describeChange(catalogue, change)
                  )}
                </li>
              )}
            </For>
          </ul>
        </div>
      </Show>
      <div class="actions">
        <Button tone="primary" data-first onClick={() => command({ type: 'proceed' })}>
          Continue
        </Button>
      </div>
    </>
  )
}
