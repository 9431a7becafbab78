import { Show, type JSX } from 'solid-js'
import type { CardCopy, InstanceId } from '../../engine'
import { Card } from './Card'
import { EachCopy } from './EachCopy'

interface CardGridProps {
  readonly copies: readonly CardCopy[]
  readonly empty?: string
  /** Without it, a click inspects. */
  readonly onPick?: (instance: InstanceId) => void
}

export function CardGrid(props: CardGridProps): JSX.Element {
  return (
    <Show when={props.copies.length > 0} fallback={<p class="lore">{props.empty}</p>}>
      <div class="card-grid">
        <EachCopy copies={props.copies}>
          {(card, instance) => (
            <Card card={card()} onPick={props.onPick && (() => props.onPick?.(instance))} />
          )}
        </EachCopy>
      </div>
    </Show>
  )
}
