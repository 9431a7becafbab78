import { splitProps, type JSX } from 'solid-js'
import { useInspectable } from '../inspection/context'
import { CardFace } from './CardFace'
import { cardLabel, type FaceCard } from './face-card'
import './Card.css'

interface CardProps extends Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, 'ref' | 'onClick'> {
  readonly card: FaceCard
  /** Said after the card itself: its price, say, or why it cannot be played. */
  readonly note?: string
  readonly onPick?: (event: MouseEvent) => void
}

/**
 * A card that can be pointed at, focused and inspected. The button never moves with the face inside it, so
 * no effect can change what a click hits. Without `onPick`, a click inspects it.
 */
export function Card(props: CardProps): JSX.Element {
  const [own, rest] = splitProps(props, ['card', 'note', 'onPick', 'class', 'children'])
  const inspectable = useInspectable(() => own.card)
  return (
    <button
      type="button"
      onClick={(event) => (own.onPick ? own.onPick(event) : inspectable.open())}
      {...rest}
      ref={inspectable.ref}
      class={`card ${own.class ?? ''}`}
      data-card={own.card.id}
      data-type={own.card.type}
      data-instance={own.card.instance ?? undefined}
      aria-label={[cardLabel(own.card), own.note].join(' ').trim()}
    >
      <span class="card-body">
        <CardFace card={own.card} />
      </span>
      {own.children}
    </button>
  )
}
