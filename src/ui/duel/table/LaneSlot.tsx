import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js'
import {
  DUEL_GLOSSARY,
  duelTermsIn,
  resolveDuelCard,
  samePlace,
  type Creature,
  type DuelTerm,
  type LanePlace,
  type Place,
} from '../../../engine/duel'
import { DUEL_TIMING } from '../../../machines/duel/beats'
import { Icon, Picture } from '../../art/Picture'
import { cardLabel, glossaryOf } from '../../card/face-card'
import { Stats } from '../../card/Stats'
import { useCatalogue } from '../../game'
import { useInspectable } from '../../inspection/context'
import { flag } from '../../kit/dom'
import { useAnimate } from '../../kit/motion'
import { tip } from '../../kit/Tooltip'
import { useTransients } from '../../kit/transient'
import { Impacts } from './Impacts'
import { keyOf, type TargetProps } from './places'
import './LaneSlot.css'

const ASLEEP = 'It has just arrived, and cannot attack this turn. It still strikes back.'

/** These have done all that they do by the time there is a token. */
const SPENT_ON_ARRIVAL: readonly DuelTerm[] = ['Advent', 'Belated']

interface LaneSlotProps extends TargetProps {
  readonly at: LanePlace
  readonly creature: Creature | null
  /** It is this side's turn, the only time at which summoning sickness means anything. */
  readonly active: boolean
  /** What End turn would do in this lane. */
  readonly outlook: string
}

function Token(props: {
  readonly creature: Creature
  readonly asleep: boolean
  /** A card is looking for its target, which a tooltip would hide. */
  readonly aiming: boolean
  readonly where: string
  readonly outlook: string
  readonly onDrop: () => boolean
}): JSX.Element {
  const { duel } = useCatalogue()
  const card = createMemo(() => resolveDuelCard(duel, props.creature))
  const inspectable = useInspectable(() => card())
  const notes = (): string[] =>
    [props.asleep ? ASLEEP : '', props.outlook && `When you end the turn: ${props.outlook}`].filter(Boolean)
  const explanation = (): string =>
    [card().text, ...glossaryOf(card()).map(([term, meaning]) => `${term}: ${meaning}`), ...notes()]
      .join('\n')
      .trim()
  return (
    <button
      ref={inspectable.ref}
      type="button"
      class="token"
      data-card={card().id}
      data-instance={card().instance}
      data-rarity={card().rarity.toLowerCase()}
      data-sick={flag(props.asleep)}
      data-halo={flag(card().keywords.includes('Halo'))}
      aria-label={`${props.where}: ${[cardLabel(card()), ...notes()].join(' ')}`}
      {...(props.aiming ? {} : tip(card().name, explanation()))}
      onClick={() => props.onDrop() || inspectable.open()}
    >
      <Picture kind="cards" id={card().id} class="token-art" />
      <span class="token-name">{card().name}</span>
      <span class="token-terms">
        <Show when={props.asleep}>
          <span {...tip('Summoning sickness', ASLEEP)}>
            <Icon id="sleep" />
          </span>
        </Show>
        <For each={duelTermsIn(card().text).filter((term) => !SPENT_ON_ARRIVAL.includes(term))}>
          {(term) => (
            <span data-term={term} {...tip(term, DUEL_GLOSSARY[term])}>
              <Icon id={`duel-${term.toLowerCase()}`} />
            </span>
          )}
        </For>
      </span>
      <Stats card={card()} />
    </button>
  )
}

/** How much of the way to its target an attacker goes. */
const REACH = 0.45

function lunge(attacker: Element | undefined, to: Place): string {
  const from = attacker?.parentElement?.getBoundingClientRect()
  const target = document.querySelector(`[data-target="${keyOf(to)}"]`)?.getBoundingClientRect()
  if (from === undefined || target === undefined) return 'none'
  const x = target.x + target.width / 2 - from.x - from.width / 2
  const y = target.y + target.height / 2 - from.y - from.height / 2
  return `translate(${x * REACH}px, ${y * REACH}px) scale(1.1)`
}

/** One side of one lane: a place to drop on, the creature that stands there, and what happens to it. */
export function LaneSlot(props: LaneSlotProps): JSX.Element {
  const animate = useAnimate()
  const [body, setBody] = createSignal<HTMLElement>()
  const [remains, leaveRemains] = useTransients<{ card: string }>(DUEL_TIMING.death * 1000)
  const where = (): string => `${props.own ? 'Your' : 'Rival’s'} lane ${props.at.lane + 1}`
  const onShown = untrack(() => props.onShown)
  onShown((event) => {
    const { pop, settle, nudge, hitStop } = DUEL_TIMING
    const here = 'at' in event && samePlace(event.at, props.at)
    if (here && event.type === 'arrived') {
      const duration = pop + settle
      animate(
        body(),
        { transform: ['scale(0.5)', 'scale(1.22)', 'scale(0.95)', 'scale(1)'] },
        { duration, times: [0, pop / duration, 0.75, 1] },
      )
    }
    if (here && event.type === 'changed' && event.cause === 'effect')
      animate(body(), { transform: ['scale(1)', 'scale(1.12)', 'scale(1)'] }, { duration: settle })
    if (here && event.type === 'damaged' && event.amount > 0 && event.cause !== 'retaliation') {
      const thrown = `translateY(${props.own ? 12 : -12}%) rotate(${props.at.lane % 2 ? 5 : -5}deg)`
      animate(body(), { transform: [thrown, 'none'] }, { duration: settle })
    }
    if (here && (event.type === 'died' || event.type === 'recalled')) leaveRemains({ card: event.card.card })
    if (event.type === 'moved' && samePlace(event.to, props.at)) {
      animate(
        body(),
        { transform: [`translateX(${(event.from.lane - event.to.lane) * 100}%)`, 'none'] },
        { duration: settle },
      )
    }
    if (event.type === 'charged' && samePlace(event.from, props.at)) {
      const forward = lunge(body(), event.to)
      const duration = nudge + hitStop + settle
      animate(
        body(),
        { transform: ['none', forward, forward, 'none'] },
        { duration, times: [0, nudge / duration, (nudge + hitStop) / duration, 1] },
      )
    }
  })
  return (
    <div
      class="lane-slot"
      data-lane={props.at.lane}
      data-side={props.own ? 'own' : 'rival'}
      data-active={flag(props.active)}
      data-target={keyOf(props.at)}
      data-targetable={flag(props.targetable)}
      data-aimed={flag(props.targetable && props.aimed)}
      onPointerEnter={() => props.onAim(true)}
      onPointerLeave={() => props.onAim(false)}
      onFocusIn={() => props.onAim(true)}
      onFocusOut={() => props.onAim(false)}
    >
      <For each={remains()}>
        {({ card }) => (
          <span class="remains" data-fx="death" style={{ 'animation-duration': `${DUEL_TIMING.death}s` }}>
            <Picture kind="cards" id={card} class="token-art" />
            <Picture kind="cards" id={card} class="token-art" />
          </span>
        )}
      </For>
      <div ref={setBody} class="lane-body">
        <Show
          when={props.creature}
          fallback={
            <button
              type="button"
              aria-label={`${where()}: empty`}
              tabindex={props.targetable ? 0 : -1}
              onClick={() => props.onDrop()}
            >
              <Picture kind="ornaments" id="halo" class="lane-sigil" />
            </button>
          }
        >
          {(creature) => (
            <Token
              creature={creature()}
              asleep={creature().sick && props.active}
              aiming={props.aiming}
              where={where()}
              outlook={props.outlook}
              onDrop={props.onDrop}
            />
          )}
        </Show>
        <Impacts at={props.at} onShown={props.onShown} />
      </div>
    </div>
  )
}
