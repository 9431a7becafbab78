import { Show, type JSX } from 'solid-js'
import { resolveCard, type CardCopy, type InstanceId } from '../../engine'
import { useCatalogue } from '../game'
import { Card } from './Card'
import { EachCopy } from './EachCopy'

interface CardGridProps {
  readonly copies: readonly CardCopy[]
  readonly empty?: string
  /** Without it, a click inspects. */
  readonly onPick?: (instance: InstanceId) => void
}

export function CardGrid(props: CardGridProps): JSX.Element {
  const catalogue = useCatalogue()
  return (
    <Show when={props.copies.length > 0} fallback={<p class="lore">{props.empty}</p>}>
      <div class="card-grid">
        <EachCopy copies={props.copies} resolve={(copy) => resolveCard(catalogue, copy)}>
          {(card, instance) => (
            <Card card={card()} onPick={props.onPick && (() => props.onPick?.(instance))} />
          )}
        </EachCopy>
      </div>
    </Show>
  )
}
