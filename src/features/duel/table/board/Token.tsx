import { createMemo, For, type JSX, Show } from 'solid-js'
import { type Creature, creatureOf, DUEL_HOOKS, type DuelCatalogue } from '../../../../engine/duel'
import { resolveDuelCard } from '../../../../text/duel/cards'
import { type DuelTerm, duelTerm } from '../../../../text/duel/glossary'
import { cardLabel } from '../../../../text/shared/face'
import { defined, type Term } from '../../../../text/shared/phrase'
import { Icon, Picture } from '../../../../ui/art/Picture'
import { Stats } from '../../../../ui/card/Stats'
import { useInspectable } from '../../../../ui/card/inspectable'
import { useSettling } from '../../../../ui/input/gestures'
import { tip } from '../../../../ui/kit/Tooltip'
import { useCatalogue } from '../../../../ui/kit/context'
import { flag } from '../../../../ui/kit/dom'
import { type Aftermath, describeAftermath } from './aftermath'
import './Token.css'

const ASLEEP = 'It has just arrived, and cannot attack this turn. It still strikes back.'
const CHAINED = 'It cannot attack while it stands here. It still strikes back.'

/** These have done all that they do by the time there is a token. */
const SPENT_ON_ARRIVAL: readonly DuelTerm[] = ['Advent', 'Belated']

/** What it has itself, and not all that its text mentions. */
function marksOf(catalogue: DuelCatalogue, { card, keywords }: Creature): DuelTerm[] {
  const { triggers } = creatureOf(catalogue, card)
  const hooks = DUEL_HOOKS.filter((hook) => triggers?.[hook])
  return [...keywords, ...hooks].filter((mark) => !SPENT_ON_ARRIVAL.includes(mark))
}

interface TokenProps {
  readonly creature: Creature
  readonly asleep: boolean
  readonly chained: boolean
  /** It has no neighbour. */
  readonly alone: boolean
  /** What it stands on. */
  readonly ground: Term | null
  /** A card is looking for its target, which a tooltip would hide. */
  readonly aiming: boolean
  readonly where: string
  readonly outlook: string
  readonly aftermath: Aftermath | undefined
  readonly onDrop: () => boolean
}

/** A creature as it stands in a lane. */
export function Token(props: TokenProps): JSX.Element {
  const { duel } = useCatalogue()
  const card = createMemo(() => resolveDuelCard(duel, props.creature))
  const inspectable = useInspectable(() => ({ ...card(), terms: card().terms.concat(props.ground ?? []) }))
  // It appears under the finger that played it.
  const settling = useSettling()
  const notes = (): string[] =>
    [
      props.ground ? `It stands on ${defined(props.ground)}` : '',
      props.chained ? CHAINED : props.asleep ? ASLEEP : '',
      props.outlook && `In your attack: ${props.outlook}`,
      props.aftermath ? describeAftermath(props.aftermath) : '',
    ].filter(Boolean)
  const explanation = (): string => [card().text, ...card().terms.map(defined), ...notes()].join('\n').trim()
  return (
    <button
      ref={inspectable.ref}
      type="button"
      class="token"
      data-card={card().id}
      data-settling={flag(settling())}
      data-instance={card().instance}
      data-rarity={card().rarity.toLowerCase()}
      data-sick={flag(props.asleep)}
      data-chained={flag(props.chained)}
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
        <For each={marksOf(duel, props.creature)}>
          {(mark) => (
            <span
              data-term={mark}
              data-dormant={flag(mark === 'Hermit' && !props.alone)}
              {...tip(mark, duelTerm(mark).meaning)}
            >
              <Icon id={`duel-${duelTerm(mark).term}`} />
            </span>
          )}
        </For>
      </span>
      <Stats card={card()} />
      <Show when={props.aftermath}>
        {(fate) => (
          <span
            class="token-aftermath"
            data-aftermath={fate().damage}
            data-dies={flag(fate().dies)}
            {...tip('At the end of the turn', describeAftermath(fate()))}
          >
            <small>then</small>
            {fate().damage > 0 && `−${fate().damage}`}
            <Show when={fate().dies}>
              <Icon id="skull" />
            </Show>
          </span>
        )}
      </Show>
      <Show when={props.chained}>
        <span class="token-lock" {...tip('Chained', CHAINED)}>
          <Icon id="lock" />
        </span>
      </Show>
    </button>
  )
}
