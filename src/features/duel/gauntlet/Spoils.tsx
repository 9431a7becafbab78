import { createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { type Gauntlet, type GauntletStage } from '../../../engine/duel'
import { rivalName } from '../../../profile/duels/gauntlets'
import { printedDuelCard } from '../../../text/duel/cards'
import { counted } from '../../../text/shared/words'
import { Card } from '../../../ui/card/Card'
import { onceSettled } from '../../../ui/input/gestures'
import { Button } from '../../../ui/kit/Button'
import { Dialog } from '../../../ui/kit/Dialog'
import { useSnapshot } from '../../../ui/kit/actor'
import { useCatalogue } from '../../../ui/kit/context'
import { Strips } from '../decks/Strips'
import type { GauntletActor } from './machine'
import './Spoils.css'

interface SpoilsProps {
  readonly gauntlet: Gauntlet
  readonly stage: Extract<GauntletStage, { kind: 'spoils' }>
  readonly actor: GauntletActor
}

function SwapDialog(props: Omit<SpoilsProps, 'stage'> & { readonly wanted: string }): JSX.Element {
  const { duel } = useCatalogue()
  const [marked, setMarked] = createSignal<string>()
  return (
    <Dialog
      heading="Give up which card?"
      size="medium"
      class="swap"
      dismissAs="Cancel"
      onDismiss={() => props.actor.send({ type: 'cancel' })}
      actions={
        <Button
          tone="primary"
          disabled={marked() === undefined}
          onClick={() => props.actor.send({ type: 'give-up', card: marked() ?? '' })}
        >
          Confirm
        </Button>
      }
    >
      <div class="swap-cards">
        <figure>
          <figcaption>You take</figcaption>
          <Card card={printedDuelCard(duel, props.wanted)} />
        </figure>
        <figure>
          <figcaption>You give up</figcaption>
          <Show when={marked()} fallback={<span class="swap-gap" />}>
            {(id) => <Card card={printedDuelCard(duel, id())} />}
          </Show>
        </figure>
      </div>
      <Strips
        cards={props.gauntlet.deck.filter((id) => id !== props.wanted)}
        marked={marked()}
        onMark={setMarked}
      />
    </Dialog>
  )
}

/** After a win: cards that can each take the place of one in the deck. */
export function Spoils(props: SpoilsProps): JSX.Element {
  const { duel } = useCatalogue()
  const { actor, stage, gauntlet } = untrack(() => ({ ...props }))
  const state = useSnapshot(actor)
  return (
    <section class="gauntlet-step">
      <header>
        <h2>Spoils from {rivalName(duel, gauntlet.bouts.at(-1)?.rival ?? '')}</h2>
        <p class="lore" data-swaps={stage.swaps}>
          Take a card in place of one of yours. You have {counted(stage.swaps, 'swap')} left.
        </p>
      </header>
      <div class="spoils" data-zone="candidates">
        <For each={stage.offers}>
          {(card) => (
            <Card
              card={printedDuelCard(duel, card)}
              note="Take it in place of one of yours."
              data-first
              onPick={onceSettled(() => actor.send({ type: 'want', card }))}
            />
          )}
        </For>
      </div>
      <div class="actions">
        <Button onClick={onceSettled(() => actor.send({ type: 'go-on' }))}>Leave the rest</Button>
      </div>
      <Show when={state().matches({ underWay: 'swapping' }) && state().context.wanted}>
        {(wanted) => <SwapDialog actor={actor} gauntlet={gauntlet} wanted={wanted()} />}
      </Show>
    </section>
  )
}
