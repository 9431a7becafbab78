import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import {
  creatureAt,
  type DuelView,
  groundAt,
  groundUnder,
  type LanePlace,
  samePlace,
  standsAlone,
} from '../../../../engine/duel'
import type { InstanceId } from '../../../../engine/shared/cards'
import { printedDuelCard, type ResolvedDuelCard } from '../../../../text/duel/cards'
import { defined, type Term } from '../../../../text/shared/phrase'
import { Picture } from '../../../../ui/art/Picture'
import { useInspectable } from '../../../../ui/card/inspectable'
import { tip } from '../../../../ui/kit/Tooltip'
import { useCatalogue } from '../../../../ui/kit/context'
import { flag } from '../../../../ui/kit/dom'
import { useAnimate } from '../../../../ui/kit/motion'
import { useTransients } from '../../../../ui/kit/transient'
import { BLOW_TIMING } from '../../../../ui/table/timing'
import type { Aftermath } from './aftermath'
import { Ground, groundTerm } from './Ground'
import { Impacts } from './Impacts'
import { Token } from './Token'
import { movementOf } from './movement'
import { keyOf, type TargetProps } from './places'
import './LaneSlot.css'

interface VacancyProps extends Pick<TargetProps, 'aiming' | 'targetable' | 'onDrop'> {
  readonly where: string
  readonly ground: ResolvedDuelCard | null
  readonly term: Term | null
  readonly bonus: number
}

function Vacancy(props: VacancyProps): JSX.Element {
  const inspectable = useInspectable(() => props.ground)
  const label = (): string =>
    [
      `${props.where}: empty`,
      props.bonus > 0 && `Belated gains +${props.bonus}/+${props.bonus} here`,
      props.term && defined(props.term),
    ]
      .filter(Boolean)
      .join('. ')
  return (
    <button
      ref={inspectable.ref}
      type="button"
      aria-label={label()}
      tabindex={props.targetable || props.ground ? 0 : -1}
      {...(props.term && !props.aiming ? tip(props.term.name, props.term.meaning) : {})}
      onClick={() => props.onDrop() || inspectable.open()}
    >
      <Show when={props.ground === null}>
        <Picture kind="ornaments" id="halo" class="lane-sigil" />
      </Show>
      <Show when={props.bonus > 0}>
        <b class="lane-bonus" data-bonus={props.bonus}>
          +{props.bonus}/+{props.bonus}
        </b>
      </Show>
    </button>
  )
}

interface LaneSlotProps extends TargetProps {
  readonly at: LanePlace
  readonly view: DuelView
  /** What the held creature would gain by arriving here. */
  readonly bonus: number
  /** What the attack would do in this lane. */
  readonly outlook: string
  readonly aftermathOf: (creature: InstanceId) => Aftermath | undefined
}

/** One side of one lane: a place to drop on, its Ground, the creature that stands there, and what happens to it. */
export function LaneSlot(props: LaneSlotProps): JSX.Element {
  const { duel } = useCatalogue()
  const animate = useAnimate()
  const [body, setBody] = createSignal<HTMLElement>()
  const [remains, leaveRemains] = useTransients<{ card: string }>(BLOW_TIMING.death * 1000)
  const where = (): string => `${props.own ? 'Your' : 'Rival’s'} lane ${props.at.lane + 1}`
  /** Summoning sickness means something only in its owner's turn. */
  const active = (): boolean => props.view.active === props.at.side
  const standing = createMemo(() => creatureAt(props.view, props.at))
  const laid = createMemo(() => groundAt(props.view, props.at)?.card)
  const ground = createMemo(() => {
    const id = laid()
    return id === undefined ? null : printedDuelCard(duel, id)
  })
  const term = createMemo(() => {
    const card = ground()
    return card && groundTerm(card, props.own)
  })
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    const movement = movementOf(event, props.at, props.own)
    if (movement !== null) animate(body(), { transform: movement.poses }, movement.timing)
    if ((event.type === 'died' || event.type === 'recalled') && samePlace(event.at, props.at))
      leaveRemains({ card: event.card.card })
  })
  return (
    <div
      class="lane-slot"
      data-lane={props.at.lane}
      data-side={props.own ? 'own' : 'rival'}
      data-active={flag(active())}
      data-target={keyOf(props.at)}
      data-targetable={flag(props.targetable)}
      data-aimed={flag(props.targetable && props.aimed)}
      onPointerEnter={() => props.onAim(true)}
      onPointerLeave={() => props.onAim(false)}
      onFocusIn={() => props.onAim(true)}
      onFocusOut={() => props.onAim(false)}
    >
      <Show when={ground()} keyed>
        {(card) => (
          <Ground
            card={card}
            term={groundTerm(card, props.own)}
            aiming={props.aiming}
            onDrop={props.onDrop}
          />
        )}
      </Show>
      <For each={remains()}>
        {({ card }) => (
          <span class="remains" data-fx="death" style={{ 'animation-duration': `${BLOW_TIMING.death}s` }}>
            <Picture kind="cards" id={card} class="token-art" />
            <Picture kind="cards" id={card} class="token-art" />
          </span>
        )}
      </For>
      <div ref={setBody} class="lane-body">
        <Show
          when={standing()}
          fallback={
            <Vacancy
              where={where()}
              ground={ground()}
              term={term()}
              bonus={props.targetable ? props.bonus : 0}
              aiming={props.aiming}
              targetable={props.targetable}
              onDrop={props.onDrop}
            />
          }
        >
          {(creature) => (
            <Token
              creature={creature()}
              asleep={creature().sick && active()}
              chained={groundUnder(duel, props.view, props.at)?.binds === true}
              alone={standsAlone(props.view, props.at)}
              ground={term()}
              aiming={props.aiming}
              where={where()}
              outlook={props.outlook}
              aftermath={props.aftermathOf(creature().instance)}
              onDrop={props.onDrop}
            />
          )}
        </Show>
        <Impacts at={props.at} onShown={props.onShown} />
      </div>
    </div>
  )
}
