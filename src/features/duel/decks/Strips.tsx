import { For, type JSX } from 'solid-js'
import { deckEntries } from '../../../engine/duel'
import { printedDuelCard } from '../../../text/duel/cards'
import { DeckStrip } from '../../../ui/card/DeckStrip'
import { useCatalogue } from '../../../ui/kit/context'
import './Strips.css'

interface StripsProps {
  readonly cards: readonly string[]
  /** Without it, a press inspects the card. */
  readonly onMark?: (id: string) => void
  readonly marked?: string
}

/** A deck, a line to each card, in as many columns as fit. */
export function Strips(props: StripsProps): JSX.Element {
  const { duel } = useCatalogue()
  return (
    <ul class="strips">
      <For each={deckEntries(duel, props.cards).map(({ card }) => card)}>
        {({ id }) => (
          <li>
            <DeckStrip
              card={printedDuelCard(duel, id)}
              count={props.cards.filter((card) => card === id).length}
              data-entry={id}
              aria-pressed={props.onMark && id === props.marked}
              onPick={props.onMark && (() => props.onMark?.(id))}
            />
          </li>
        )}
      </For>
    </ul>
  )
}
