import {
  createMemo,
  createSignal,
  For,
  Index,
  type JSX,
  Match,
  onMount,
  Show,
  Switch,
  untrack,
} from 'solid-js'
import type { Claim } from '../../../engine/climb'
import { Picture } from '../../../ui/art/Picture'
import { artUrl } from '../../../ui/art/catalogue'
import { Card } from '../../../ui/card/Card'
import { ACTION_PRIORITY, useActions } from '../../../ui/input/keys'
import { useArrowKeys } from '../../../ui/input/roving'
import { Button } from '../../../ui/kit/Button'
import { useSnapshot } from '../../../ui/kit/actor'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { isStill } from '../../../ui/kit/motion'
import { useClimb } from '../context/climb'
import { useGod } from '../context/gods'
import { RunScreen } from '../hud/RunScreen'
import { SwapDialog } from '../hud/SwapDialog'
import { offeredCard } from '../hud/offered'
import { Flight } from './Flight'
import { Offers, RelicOffers } from './Offers'
import { describeItemOffer, describeOffer, isLastVictory, type Offer, type OfferKind } from './describe'
import { useEntrance } from './entrance'
import type { RewardActor } from './machine'
import './VictoryScreen.css'
import './Offers.css'
import './OfferList.css'

const SPARKS = 18

const PROMPTS = {
  offers: 'Take one reward',
  cards: 'Take one card, or go back',
  relics: 'Take one relic, or go back',
} as const

type View = keyof typeof PROMPTS

function Heading(): JSX.Element {
  return (
    <div class="victory-crest">
      <span class="victory-sun" data-enter="sun">
        <Picture kind="ornaments" id="sun" />
      </span>
      <For each={['left', 'right']}>
        {(side) => (
          <span class="victory-wing" data-wing={side}>
            <span data-enter="wings">
              <Picture kind="ornaments" id="wing" />
            </span>
          </span>
        )}
      </For>
      <Index each={Array(SPARKS)}>{() => <i data-enter="particles" />}</Index>
      <h1 aria-label="Victory">
        <For each={'VICTORY'.split('')}>
          {(letter) => (
            <span data-enter="letters" aria-hidden="true">
              {letter}
            </span>
          )}
        </For>
      </h1>
    </div>
  )
}

export function VictoryScreen(props: { readonly actor: RewardActor }): JSX.Element {
  const actor = untrack(() => props.actor)
  const catalogue = useCatalogue()
  const state = useSnapshot(actor)
  const [panel, setPanel] = createSignal<HTMLElement>()
  const run = createMemo(() => state().context.run)
  const claim = createMemo(() => state().context.claim)
  const ready = createMemo(() => state().hasTag('ready'))
  const entering = (): boolean => state().matches({ offering: 'entering' })
  const takenRelic = (): string | undefined => {
    const taken = claim()
    return taken?.offer === 'item' ? taken.relic : undefined
  }
  const view = createMemo((): View => {
    if (run().scene.showingCards) return 'cards'
    return state().matches({ offering: { open: 'choosingRelic' } }) || takenRelic() ? 'relics' : 'offers'
  })
  const last = createMemo(() => isLastVictory(catalogue, run()))
  const god = useGod(() => run())
  const take = (taken: Claim): void => actor.send({ type: 'take', claim: taken })
  const back = (): void => actor.send({ type: 'back' })
  const isTaken = (card: string): boolean => {
    const taken = claim()
    return taken?.offer === 'card' && taken.card === card
  }

  function pick(offer: OfferKind): void {
    if (offer === 'card') actor.send({ type: 'open-cards' })
    else if (offer === 'item' && run().scene.offers.relics) actor.send({ type: 'open-relics' })
    else take({ offer })
  }

  function prizeOf(taken: Claim): Pick<Offer, 'name' | 'picture'> {
    if (taken.offer === 'gold') return describeOffer(catalogue, run(), 'gold')
    if (taken.offer === 'item')
      return describeItemOffer(catalogue, run(), taken.relic ?? run().scene.offers.item)
    return { name: catalogue.cards.get(taken.card).name, picture: artUrl('frames', 'back') }
  }

  function subtitle(): string {
    const taken = claim()
    if (taken !== null) return `${prizeOf(taken).name} is yours`
    return view() === 'offers' && last() ? 'Take one reward. You keep it if you climb on' : PROMPTS[view()]
  }

  const hurried = isStill() || untrack(useClimb().state).speed === 'instant'
  useEntrance(panel, untrack(entering) && !hurried)
  onMount(() => hurried && actor.send({ type: 'skip-entrance' }))
  useActions(ACTION_PRIORITY.screen, (action) => {
    if (action !== 'back' || view() === 'offers' || !ready()) return undefined
    back()
    return 'handled'
  })
  useArrowKeys('.victory button:enabled')

  return (
    <RunScreen
      name="victory"
      backdrop={god() ? null : 'victory'}
      data-god={god()?.id}
      data-spacious={flag(view() === 'offers')}
      ready={ready()}
      view={view()}
      data-profile={run().scene.engagement.profile}
    >
      <Show when={god()} keyed>
        {({ id, Freed }) => <Freed god={id} />}
      </Show>
      <div class="victory-room">
        <div ref={setPanel} class="victory" data-view={view()} data-claimed={flag(claim())}>
          <Picture kind="ornaments" id="victory-panel" class="victory-frame" />
          <Heading />
          <p class="victory-subtitle" data-enter="subtitle" aria-live="polite">
            {subtitle()}
          </p>
          <Switch>
            <Match when={view() === 'offers'}>
              <Offers run={run()} enabled={ready()} taken={claim()?.offer} onPick={pick} />
            </Match>
            <Match when={view() === 'relics'}>
              <RelicOffers
                run={run()}
                enabled={ready()}
                taken={takenRelic()}
                onPick={(relic) => take({ offer: 'item', relic })}
              />
            </Match>
            <Match when={view() === 'cards'}>
              <div class="candidates" data-zone="candidates">
                <For each={run().scene.offers.cards}>
                  {(card) => (
                    <div data-enter="offers">
                      <Card
                        card={offeredCard(catalogue, run(), card)}
                        data-taken={flag(isTaken(card))}
                        disabled={!ready()}
                        onPick={() => take({ offer: 'card', card })}
                      />
                    </div>
                  )}
                </For>
              </div>
            </Match>
          </Switch>
          <Show when={view() !== 'offers'}>
            <Button class="victory-back" disabled={!ready()} onClick={back}>
              Back
            </Button>
          </Show>
        </div>
      </div>
      <Show when={state().matches({ offering: { open: 'makingRoom' } })}>
        <SwapDialog
          item={run().scene.offers.item}
          onSwap={(swap) => take({ offer: 'item', swap })}
          onBack={back}
        />
      </Show>
      <Show when={state().matches('feedback') && claim()}>
        {(taken) => (
          <Flight
            offer={taken().offer}
            picture={prizeOf(taken()).picture}
            from={panel()?.querySelector('[data-taken]') ?? null}
            onEnd={() => actor.send({ type: 'feedback-ended' })}
          />
        )}
      </Show>
    </RunScreen>
  )
}
