import { createMemo, createSignal, createUniqueId, For, type JSX, onMount, Show } from 'solid-js'
import { findHero } from '../../../engine/duel'
import { Button } from '../../../ui/kit/Button'
import { useCatalogue } from '../../../ui/kit/context'
import type { LobbyDeck, Seating } from '../context/choices'
import { HeroDialog, HeroFacts, HeroLikeness } from '../decks/Hero'
import { championsOf, DeckPlate, summaryOf } from './Plates'
import './Sides.css'

interface DeckChooserProps {
  readonly heading: string
  readonly decks: readonly LobbyDeck[]
  /** With the hero who is to lead it. */
  readonly chosen: LobbyDeck
  readonly onChoose: (seating: Seating) => void
}

/** One side's deck, and its hero. */
export function DeckChooser(props: DeckChooserProps): JSX.Element {
  const { duel } = useCatalogue()
  const group = createUniqueId()
  const [shelf, setShelf] = createSignal<HTMLElement>()
  const [changing, setChanging] = createSignal(false)
  const hero = createMemo(() => findHero(duel, props.chosen.hero ?? ''))
  const champions = createMemo(() => championsOf(duel, props.decks))
  onMount(() => shelf()?.querySelector('label:has(:checked)')?.scrollIntoView({ block: 'nearest' }))
  return (
    <section class="deck-chooser" aria-label={props.heading}>
      <h2 class="rubric">{props.heading}</h2>
      <div ref={setShelf} class="lobby-decks" role="radiogroup" aria-label={props.heading}>
        <For each={props.decks}>
          {(deck, place) => (
            <DeckPlate
              deck={deck}
              group={group}
              champion={champions()[place()]}
              checked={deck.id === props.chosen.id}
              onPick={() => props.onChoose({ deck: deck.id })}
            />
          )}
        </For>
      </div>
      <p class="lobby-note lore" aria-hidden="true">
        {summaryOf(props.chosen)}
      </p>
      <Show when={hero()}>
        {(leader) => (
          <div class="lobby-hero" data-duel-hero={leader().id}>
            <HeroLikeness hero={leader()} />
            <h3>{leader().name}</h3>
            <HeroFacts hero={leader()} />
            <Button onClick={() => setChanging(true)}>Change hero</Button>
          </div>
        )}
      </Show>
      <Show when={changing()}>
        <HeroDialog
          chosen={props.chosen.hero}
          onChoose={(id) => props.onChoose({ deck: props.chosen.id, hero: id })}
          onClose={() => setChanging(false)}
        />
      </Show>
    </section>
  )
}
