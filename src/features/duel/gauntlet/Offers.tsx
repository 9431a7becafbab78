import { createUniqueId, For, type JSX, Show, untrack } from 'solid-js'
import {
  DRAFT_PICKS,
  type DuelRule,
  type Gauntlet,
  type GauntletStage,
  heroOf,
  ruleOf,
} from '../../../engine/duel'
import { printedDuelCard } from '../../../text/duel/cards'
import { describeRule } from '../../../text/duel/sides'
import { plainText } from '../../../text/shared/phrase'
import { Icon, Picture } from '../../../ui/art/Picture'
import type { IconId } from '../../../ui/art/ids'
import { Card } from '../../../ui/card/Card'
import { onceSettled } from '../../../ui/input/gestures'
import { ACTION_PRIORITY, useActions } from '../../../ui/input/keys'
import { moveFocus } from '../../../ui/input/roving'
import { Button } from '../../../ui/kit/Button'
import { useCatalogue } from '../../../ui/kit/context'
import { HeroFacts, HeroLikeness } from '../decks/Hero'
import './Offers.css'

interface OffersProps {
  readonly gauntlet: Gauntlet
  readonly stage: Extract<GauntletStage, { kind: 'hero' | 'draft' | 'boon' }>
  readonly onChoose: (place: number) => void
}

function HeroOffer(props: { readonly id: string }): JSX.Element {
  const { duel } = useCatalogue()
  const hero = heroOf(
    duel,
    untrack(() => props.id),
  )
  return (
    <>
      <HeroLikeness hero={hero} />
      <h3>{hero.name}</h3>{' '}
      <p class="lore">
        {hero.school}. {hero.summary}
      </p>{' '}
      <HeroFacts hero={hero} />
    </>
  )
}

function signOf({ spare, cards, triggers = {} }: DuelRule): IconId {
  if (spare) return 'duel-spare'
  if (cards) return 'draw'
  if (triggers.Advent) return 'health'
  return triggers.Vespers ? 'attack' : 'duel-boon'
}

function BoonOffer(props: { readonly id: string }): JSX.Element {
  const { duel } = useCatalogue()
  const boon = ruleOf(
    duel,
    untrack(() => props.id),
  )
  return (
    <>
      <span class="boon-seal">
        <Show when={boon.lanes?.find(Boolean)} fallback={<Icon id={signOf(boon)} />}>
          {(card) => <Picture kind="cards" id={card()} />}
        </Show>
      </span>
      <h3>{boon.name}</h3> <p>{plainText(describeRule(duel, boon))}</p>
    </>
  )
}

/** One of three heroes, pairs of cards or boons. Only its button takes it, so that a press on a card just shows it. */
export function Offers(props: OffersProps): JSX.Element {
  const { duel } = useCatalogue()
  const { stage, gauntlet } = untrack(() => ({ ...props }))
  const [heading, note] = {
    hero: ['Choose your hero', 'The draft will favour that hero’s school.'],
    draft: [`Pair ${gauntlet.deck.length / 2 + 1} of ${DRAFT_PICKS}`, 'Both cards go into your deck.'],
    boon: ['Choose a boon', 'It holds in every duel that is left.'],
  }[stage.kind]

  // The cards lie nearer to a button than the next button does, so a gamepad would otherwise wander off to them.
  const buttons: HTMLElement[] = []
  useActions(ACTION_PRIORITY.screen, (action) => {
    const isOnButton = buttons.some((button) => button === document.activeElement)
    if (!isOnButton || (action !== 'left' && action !== 'right')) return undefined
    moveFocus(buttons, action === 'left' ? -1 : 1)
    return 'handled'
  })

  function shown(offer: string | readonly string[]): JSX.Element {
    if (typeof offer !== 'string')
      return <For each={offer}>{(id) => <Card card={printedDuelCard(duel, id)} />}</For>
    return stage.kind === 'hero' ? <HeroOffer id={offer} /> : <BoonOffer id={offer} />
  }

  return (
    <section class="gauntlet-step">
      <header>
        <h2>{heading}</h2>
        <p class="lore">{note}</p>
      </header>
      <ul class="gauntlet-offers">
        <For<readonly (string | readonly string[])[], JSX.Element> each={stage.offers}>
          {(offer, place) => {
            const id = createUniqueId()
            return (
              <li class="panel" data-gauntlet-offer={[offer].flat().join(' ')}>
                <div id={id}>{shown(offer)}</div>
                <Button
                  ref={(button) => buttons.push(button)}
                  tone="primary"
                  data-first
                  aria-describedby={id}
                  onClick={onceSettled(() => props.onChoose(place()))}
                >
                  {stage.kind === 'hero' ? 'Choose' : 'Take'}
                </Button>
              </li>
            )
          }}
        </For>
      </ul>
    </section>
  )
}
