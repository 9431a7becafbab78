import { createMemo, createSignal, For, Show, untrack, type JSX } from 'solid-js'
import {
  cardOf,
  copiesProblem,
  COPY_LIMIT,
  deckCards,
  deckEntries,
  DECK_NAME_LIMIT,
  DECK_SIZE,
  explainDeckProblem,
  foldName,
  printedDuelCard,
  type SavedDeck,
} from '../../../engine/duel'
import type { DuelModeActor } from '../../../machines/duel/mode'
import { Card } from '../../card/Card'
import { useCatalogue } from '../../game'
import { Button } from '../../kit/Button'
import { Confirm } from '../../kit/Dialog'
import { flag } from '../../kit/dom'
import { useEscape } from '../../kit/escape'
import { Screen } from '../../kit/Screen'
import { Toast, type Notice } from '../../kit/Toast'
import { DeckTextDialog } from './DeckTextDialog'
import { ManaCurve } from './ManaCurve'
import './EditorScreen.css'

/** Each change is saved as it is made. */
export function EditorScreen(props: { readonly mode: DuelModeActor; readonly deck: SavedDeck }): JSX.Element {
  const mode = untrack(() => props.mode)
  const { duel } = useCatalogue()
  const [query, setQuery] = createSignal('')
  const [dialog, setDialog] = createSignal<'text' | 'delete' | null>(null)
  const [notice, setNotice] = createSignal<Notice | null>(null)
  const pool = deckEntries(
    duel,
    deckCards(duel).map(({ id }) => id),
  ).map(({ card }) => printedDuelCard(duel, card.id))
  const found = createMemo(() =>
    pool.filter(({ name, text, type }) =>
      [name, text, type].some((field) => foldName(field).includes(foldName(query()))),
    ),
  )
  const copiesOf = (id: string): number => props.deck.cards.filter((card) => card === id).length
  const change = (changes: Partial<SavedDeck>): void =>
    mode.send({ type: 'change-deck', deck: { ...props.deck, ...changes } })
  const leave = (): void => mode.send({ type: 'to-lobby' })

  function add(id: string): void {
    const problem = copiesProblem(cardOf(duel, id), copiesOf(id) + 1)
    if (problem !== null) return void setNotice({ code: problem.code, text: explainDeckProblem(problem) })
    if (props.deck.cards.length >= DECK_SIZE)
      return void setNotice({ code: 'wrong-size', text: 'The deck is full. Take a card out first.' })
    setNotice(null)
    change({ cards: [...props.deck.cards, id] })
  }

  useEscape(leave)
  return (
    <Screen name="deck-editor" class="editor" backdrop="duel">
      <section class="editor-pool" aria-label="All cards">
        <header>
          <Button onClick={leave}>Back</Button>
          <h1>Deck editor</h1>
          <input
            class="field"
            type="search"
            aria-label="Search cards"
            placeholder="Search names and rules"
            value={query()}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </header>
        <ul class="card-grid">
          <For each={found()} fallback={<li class="lore">No card matches.</li>}>
            {(card) => (
              <li data-maxed={flag(copiesOf(card.id) === COPY_LIMIT)}>
                <Card
                  card={card}
                  note={`${copiesOf(card.id)} in the deck. Add one.`}
                  onPick={() => add(card.id)}
                />
                <Show when={copiesOf(card.id) > 0}>
                  <b aria-hidden="true">×{copiesOf(card.id)}</b>
                </Show>
              </li>
            )}
          </For>
        </ul>
      </section>
      <section class="editor-deck panel" aria-label="The deck">
        <input
          class="field"
          aria-label="Deck name"
          maxlength={DECK_NAME_LIMIT}
          autocomplete="off"
          value={props.deck.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <output
          data-deck-size={props.deck.cards.length}
          data-complete={flag(props.deck.cards.length === DECK_SIZE)}
          aria-label="Cards in the deck"
        >
          {props.deck.cards.length}/{DECK_SIZE}
        </output>
        <ManaCurve cards={props.deck.cards} />
        <ul class="editor-list">
          <For
            each={deckEntries(duel, props.deck.cards).map(({ card }) => card)}
            fallback={<li class="lore">Pick cards to add them. Changes are saved as you go.</li>}
          >
            {({ id, name, cost }) => (
              <li>
                <button
                  type="button"
                  data-entry={id}
                  aria-label={`Take out one ${name}, of ${copiesOf(id)}`}
                  onClick={() =>
                    change({ cards: props.deck.cards.toSpliced(props.deck.cards.indexOf(id), 1) })
                  }
                >
                  <b>{cost}</b>
                  <span>{name}</span>×{copiesOf(id)}
                </button>
              </li>
            )}
          </For>
        </ul>
        <div class="actions">
          <Button onClick={() => setDialog('text')}>As text</Button>
          <Button onClick={() => setDialog('delete')}>Delete</Button>
        </div>
      </section>
      <Toast notice={notice()} />
      <Show when={dialog() === 'text'}>
        <DeckTextDialog
          deck={props.deck}
          onClose={() => setDialog(null)}
          onRead={({ name, cards }) => {
            change({ name: name ?? props.deck.name, cards })
            setDialog(null)
          }}
        />
      </Show>
      <Show when={dialog() === 'delete'}>
        <Confirm
          heading="Delete this deck?"
          confirmAs="Delete deck"
          onConfirm={() => mode.send({ type: 'delete-deck', id: props.deck.id })}
          onCancel={() => setDialog(null)}
        >
          <p>“{props.deck.name}” will be lost.</p>
        </Confirm>
      </Show>
    </Screen>
  )
}
