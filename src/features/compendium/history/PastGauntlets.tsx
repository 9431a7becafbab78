import { createSignal, For, type JSX, Show } from 'solid-js'
import { type Bout, deckEntries, findCard, findHero, findRule } from '../../../engine/duel'
import type { PastGauntlet } from '../../../profile/duel-progress'
import { fateOfGauntlet, rivalName } from '../../../profile/duels/gauntlets'
import { RESULTS } from '../../../profile/endings'
import type { RecordingLabel, ReplayRequest } from '../../../storage'
import { printedDuelCard } from '../../../text/duel/cards'
import { listOfWords } from '../../../text/shared/words'
import { Picture } from '../../../ui/art/Picture'
import { DeckStrip } from '../../../ui/card/DeckStrip'
import { Button } from '../../../ui/kit/Button'
import { useCatalogue } from '../../../ui/kit/context'
import { MOMENT } from './formats'
import './PastGauntlets.css'

const PAGE = 10

interface Recordings {
  readonly labels: readonly RecordingLabel[]
  readonly onReplay: (request: ReplayRequest) => void
}

function BoutRow(props: Recordings & { readonly bout: Bout; readonly recording?: string }): JSX.Element {
  const { duel } = useCatalogue()
  const rival = (): string => rivalName(duel, props.bout.rival)
  return (
    <li data-bout={props.bout.rival} data-result={props.bout.won ? 'won' : 'lost'}>
      <span class="run-emblem">
        <Picture kind="figures" id={`rival-${props.bout.rival}`} />
      </span>
      <p>
        <strong>{rival()}</strong> {props.bout.won ? 'Won' : 'Lost'} in round{' '}
        {Math.ceil(props.bout.turns / 2)}
        {props.bout.won ? `, with ${props.bout.hp} health.` : '.'}
      </p>
      <Show when={props.labels.find(({ id }) => id === props.recording)}>
        {(label) => (
          <Button
            aria-description={rival()}
            onClick={() => props.onReplay({ source: { from: 'store', id: label().id }, purpose: 'watch' })}
          >
            Watch
          </Button>
        )}
      </Show>
    </li>
  )
}

function Entry(
  props: Recordings & { readonly gauntlet: PastGauntlet; readonly onDelete: () => void },
): JSX.Element {
  const { duel } = useCatalogue()
  const [isOpen, setOpen] = createSignal(false)
  const hero = (): string | undefined => findHero(duel, props.gauntlet.hero ?? '')?.name
  const boons = (): string[] => props.gauntlet.boons.flatMap((id) => findRule(duel, id)?.name ?? [])
  const cards = (): string[] => props.gauntlet.deck.filter((id) => findCard(duel, id) !== undefined)
  return (
    <li class="panel" data-gauntlet data-result={props.gauntlet.result}>
      <header>
        <h2>
          {RESULTS[props.gauntlet.result]}
          <Show when={hero()}> as {hero()}</Show>
        </h2>
        <small>{MOMENT.format(props.gauntlet.endedAt)}</small>
        <Button tone="quiet" onClick={() => props.onDelete()}>
          Delete
        </Button>
      </header>
      <p>
        {fateOfGauntlet(duel, props.gauntlet)} {boons().length > 0 && `Boons: ${listOfWords(boons())}. `}
        Seed: <bdi data-seed>{props.gauntlet.seed}</bdi>
      </p>
      <ol class="past-bouts">
        <For each={props.gauntlet.bouts}>
          {(bout, index) => <BoutRow {...props} bout={bout} recording={props.gauntlet.recordings[index()]} />}
        </For>
      </ol>
      <Show when={cards().length > 0}>
        <Button tone="quiet" aria-expanded={isOpen()} onClick={() => setOpen(!isOpen())}>
          {isOpen() ? 'Hide the deck' : 'Show the deck'}
        </Button>
      </Show>
      <Show when={isOpen()}>
        <div class="past-deck">
          <For each={deckEntries(duel, cards())}>
            {({ card, copies }) => <DeckStrip card={printedDuelCard(duel, card.id)} count={copies} />}
          </For>
        </div>
      </Show>
    </li>
  )
}

/** Newest first. */
export function PastGauntlets(
  props: Recordings & {
    readonly gauntlets: readonly PastGauntlet[]
    readonly onDelete: (id: string) => void
  },
): JSX.Element {
  const [shown, setShown] = createSignal(PAGE)
  return (
    <ul class="past-duels past-gauntlets" aria-label="Gauntlets" tabindex="0">
      <For each={props.gauntlets.slice(-shown()).reverse()}>
        {(gauntlet) => (
          <Entry
            gauntlet={gauntlet}
            labels={props.labels}
            onReplay={props.onReplay}
            onDelete={() => props.onDelete(gauntlet.id)}
          />
        )}
      </For>
      <Show when={props.gauntlets.length > shown()}>
        <li>
          <Button onClick={() => setShown(shown() + PAGE)}>Show older Gauntlets</Button>
        </li>
      </Show>
    </ul>
  )
}
