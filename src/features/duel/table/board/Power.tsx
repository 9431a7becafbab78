import { createMemo, createSignal, type JSX, untrack } from 'solid-js'
import type { Side } from '../../../../engine/duel'
import { printedDuelCard } from '../../../../text/duel/cards'
import { Picture } from '../../../../ui/art/Picture'
import { useInspectable } from '../../../../ui/card/inspectable'
import { tip } from '../../../../ui/kit/Tooltip'
import { useCatalogue } from '../../../../ui/kit/context'
import { flag } from '../../../../ui/kit/dom'
import { useAnimate } from '../../../../ui/kit/motion'
import type { OnShown } from './places'
import './Power.css'

/** How the player's own power is worked. The rival's can only be read. */
export interface PowerControl {
  readonly held: boolean
  /** Why it cannot be used now, or null if it can. */
  readonly whyNot: string | null
  readonly onPick: (event: MouseEvent) => void
  readonly onPress: (event: PointerEvent) => void
}

interface PowerProps {
  readonly id: string
  readonly side: Side
  /** In this turn of its owner's. */
  readonly used: boolean
  readonly control?: PowerControl
  readonly onShown: OnShown
}

export function Power(props: PowerProps): JSX.Element {
  const { duel } = useCatalogue()
  const animate = useAnimate()
  const [seal, setSeal] = createSignal<HTMLElement>()
  const card = createMemo(() => printedDuelCard(duel, props.id))
  const inspectable = useInspectable(() => ({ ...card(), facts: [['Hero’s power', 'Once a turn']] }))
  const title = (): string => `${props.control ? 'Your' : 'The rival’s'} power: ${card().name}`
  const explanation = (): string =>
    [
      `${card().cost} mana, once a turn.`,
      props.control ? card().text : `It tells the rival: “${card().text}”`,
      props.control ? props.control.whyNot : props.used && 'It has been used this turn.',
    ]
      .filter(Boolean)
      .join(' ')
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    if (event.type === 'invoked' && event.side === props.side)
      animate(
        seal(),
        { transform: ['scale(1.5) rotate(-25deg)', 'scale(1) rotate(0deg)'] },
        { duration: 0.4 },
      )
  })
  return (
    <button
      ref={inspectable.ref}
      type="button"
      class="power"
      data-power={props.id}
      data-used={flag(props.used)}
      data-usable={flag(props.control?.whyNot === null)}
      aria-pressed={props.control?.held}
      aria-label={`${title()}. ${explanation()}`}
      {...(props.control?.held ? {} : tip(title(), explanation()))}
      onClick={(event) => (props.control ? props.control.onPick(event) : inspectable.open())}
      onPointerDown={(event) => props.control?.onPress(event)}
    >
      <span ref={setSeal} class="power-seal">
        <Picture kind="cards" id={props.id} />
        <b>{props.used ? '✓' : card().cost}</b>
      </span>
      <span class="power-words">
        <strong>{card().name}</strong>
        {props.used ? 'Used this turn.' : card().text}
      </span>
    </button>
  )
}
