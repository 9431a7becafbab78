import type { JSX } from 'solid-js'
import type { ResolvedDuelCard } from '../../../../text/duel/cards'
import type { Term } from '../../../../text/shared/phrase'
import { Picture } from '../../../../ui/art/Picture'
import { useInspectable } from '../../../../ui/card/inspectable'
import { tip } from '../../../../ui/kit/Tooltip'
import { flag } from '../../../../ui/kit/dom'
import './Ground.css'

/** A Ground as a line of a glossary. It speaks to whoever laid it, so one of the rival's says so. */
export function groundTerm({ id, name, text, target }: ResolvedDuelCard, inOwnLane: boolean): Term {
  const isOwn = inOwnLane === (target === 'Own Lane')
  return {
    term: id,
    name,
    meaning: isOwn ? `Your Ground. ${text}` : `The rival’s Ground, which tells it: “${text}”`,
    bold: true,
  }
}

interface GroundProps {
  readonly card: ResolvedDuelCard
  readonly term: Term
  readonly aiming: boolean
  readonly onDrop: () => boolean
}

/** The floor of one half of a lane. Keys and screen readers meet it through the slot's button. */
export function Ground(props: GroundProps): JSX.Element {
  const inspectable = useInspectable(() => props.card)
  return (
    <span
      ref={inspectable.ref}
      class="ground"
      aria-hidden="true"
      data-ground={props.card.id}
      data-hostile={flag(props.card.target === 'Enemy Lane')}
      {...(props.aiming ? {} : tip(props.term.name, props.term.meaning))}
      onClick={() => props.onDrop() || inspectable.open()}
    >
      <Picture kind="cards" id={props.card.id} />
      <span>{props.card.name}</span>
    </span>
  )
}
