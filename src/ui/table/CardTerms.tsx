import { For, type JSX } from 'solid-js'
import { glossaryOf, type FaceCard } from '../card/face-card'

/** What a card's keywords mean, on the side of it that has room. */
export function CardTerms(props: { readonly card: FaceCard; readonly side: 'left' | 'right' }): JSX.Element {
  return (
    <span class="card-terms" aria-hidden="true" data-towards={props.side}>
      <For each={glossaryOf(props.card)}>
        {([term, meaning]) => (
          <span data-term={term}>
            <strong>{term}</strong> {meaning}
          </span>
        )}
      </For>
    </span>
  )
}
