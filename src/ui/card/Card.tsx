import { createMemo, type JSX, splitProps } from 'solid-js'
import { cardLabel, type FaceCard } from '../../text/shared/face'
import { defined } from '../../text/shared/phrase'
import { tip } from '../kit/Tooltip'
import { CardFace } from './CardFace'
import type { Strip } from './strip'
import { useInspectable } from './inspectable'
import { SHEEN } from './sheen'
import './Card.css'

interface CardProps extends Omit<JSX.ButtonHTMLAttributes<HTMLButtonElement>, 'ref' | 'onClick'> {
  readonly card: FaceCard
  /** Said after the card itself: its price, say, or why it cannot be played. */
  readonly note?: string
  /** Moves with the face, and explains its terms in place of a tooltip. */
  readonly beside?: JSX.Element
  readonly strip?: Strip
  readonly tab?: string
  readonly lean?: number
  readonly onPick?: (event: MouseEvent) => void
}

function termsTip(card: FaceCard): Partial<ReturnType<typeof tip>> {
  const terms = card.terms.map(defined)
  return terms.length > 0 ? tip(card.name, terms.join('\n')) : {}
}

/**
 * A card that can be pointed at, focused and inspected. The button never moves with the face inside it, so
 * no effect can change what a click hits. Without `onPick`, a click inspects it.
 */
export function Card(props: CardProps): JSX.Element {
  const [own, rest] = splitProps(props, [
    'card',
    'note',
    'beside',
    'strip',
    'tab',
    'lean',
    'onPick',
    'class',
    'children',
  ])
  const label = createMemo(() => [cardLabel(own.card), own.note].join(' ').trim())
  const inspectable = useInspectable(() => own.card)
  return (
    <button
      type="button"
      onClick={(event) => (own.onPick ? own.onPick(event) : inspectable.open())}
      {...SHEEN}
      {...('beside' in props ? {} : termsTip(own.card))}
      {...rest}
      ref={inspectable.ref}
      class={`card ${own.class ?? ''}`}
      data-card={own.card.id}
      data-type={own.card.type}
      data-instance={own.card.instance ?? undefined}
      aria-label={label()}
    >
      <span class="card-body">
        <CardFace card={own.card} strip={own.strip} tab={own.tab} lean={own.lean} />
        {own.beside}
      </span>
      {own.children}
    </button>
  )
}
