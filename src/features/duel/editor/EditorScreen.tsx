import { createMemo, createSignal, Index, type JSX, Show, untrack } from 'solid-js'
import { cardOf, copiesProblem, COPY_LIMIT, DECK_SIZE, deckCards, deckEntries } from '../../../engine/duel'
import type { SavedDeck } from '../../../profile/duel-progress'
import { leaderOf } from '../../../profile/duels/decks'
import { printedDuelCard } from '../../../text/duel/cards'
import { DECK_NAME_LIMIT, withoutControls } from '../../../text/duel/deck-list/names'
import { explainDeckProblem } from '../../../text/duel/refusals'
import { Card } from '../../../ui/card/Card'
import { useEscape } from '../../../ui/input/escape'
import { Button } from '../../../ui/kit/Button'
import { Confirm } from '../../../ui/kit/Dialog'
import { Blank, ListScreen, Search } from '../../../ui/kit/ListScreen'
import { type Notice, Toast } from '../../../ui/kit/Toast'
import { VirtualGrid } from '../../../ui/kit/VirtualGrid'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { nameOf } from '../context/deck-name'
import type { DuelModeRef } from '../context/mode'
import { HeroDialog, HeroLikeness } from '../decks/Hero'
import { ManaCurve } from '../decks/ManaCurve'
import { DeckList } from './DeckList'
import { DeckTextDialog } from './DeckTextDialog'
import { fits, NO_FACETS, PoolFilters } from './PoolFilters'
import { ShareDeckDialog } from './ShareDeckDialog'
import './EditorScreen.css'

/** Each change is saved as it is made. */
export function EditorScreen(props: { readonly mode: DuelModeRef; readonly deck: SavedDeck }): JSX.Element {
  const mode = untrack(() => props.mode)
  const { duel } = useCatalogue()
  const [query, setQuery] = createSignal('')
  const [dialog, setDialog] = createSignal<'hero' | 'text' | 'share' | 'delete' | null>(null)
  const [notice, setNotice] = createSignal<Notice | null>(null)
  const pool = deckEntries(
    duel,
    deckCards(duel).map(({ id }) => id),
  ).map(({ card }) => printedDuelCard(duel, card.id))
  const [facets, setFacets] = createSignal(NO_FACETS)
  const found = createMemo(() => pool.filter((card) => fits(card, facets(), query())))
  const hero = createMemo(() => leaderOf(duel, props.deck))
  const [visited, setVisited] = createSignal(pool[0])
  const selected = createMemo(() => found().find((card) => card === visited()) ?? found()[0] ?? null)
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
    <ListScreen
      name="deck-editor"
      backdrop="duel"
      heading="Deck editor"
      onBack={leave}
      tools={
        <>
          <Search label="Search cards" text={query()} found={found().length} onInput={setQuery} />
          <PoolFilters facets={facets()} found={found().length} onChange={setFacets} />
        </>
      }
    >
      <VirtualGrid
        label="All cards"
        entries={found()}
        selected={selected()}
        selectable={() => true}
        onSelect={setVisited}
        blank={
          <Blank heading="No such card" text="None of the Duel’s cards fits the search and the filters." />
        }
      >
        {(card, seat) => (
          <Card
            {...seat}
            card={card}
            note={`${copiesOf(card.id)} in the deck. Add one.`}
            data-maxed={flag(copiesOf(card.id) === COPY_LIMIT)}
            onFocus={() => setVisited(card)}
            onPick={() => add(card.id)}
          >
            <span class="editor-copies">
              <Index each={Array(COPY_LIMIT)}>
                {(_, copy) => <i data-held={flag(copy < copiesOf(card.id))} />}
              </Index>
            </span>
          </Card>
        )}
      </VirtualGrid>
      <section class="editor-deck panel" aria-label="The deck">
        <input
          aria-label="Deck name"
          maxlength={DECK_NAME_LIMIT}
          autocomplete="off"
          value={props.deck.name}
          onInput={(event) => change({ name: withoutControls(event.currentTarget.value) })}
        />
        <output
          data-deck-size={props.deck.cards.length}
          data-complete={flag(props.deck.cards.length === DECK_SIZE)}
          aria-label="Cards in the deck"
        >
          {props.deck.cards.length}/{DECK_SIZE}
        </output>
        <ManaCurve cards={props.deck.cards} />
        <DeckList
          cards={props.deck.cards}
          onTakeOut={(id) => change({ cards: props.deck.cards.toSpliced(props.deck.cards.indexOf(id), 1) })}
        />
        <div class="actions">
          <Show when={hero()}>
            {(leader) => (
              <Button
                class="editor-hero"
                data-duel-hero={leader().id}
                aria-label={`Hero: ${leader().name}`}
                onClick={() => setDialog('hero')}
              >
                <HeroLikeness hero={leader()} />
                <span>
                  Hero<span class="editor-hero-name">: {leader().name}</span>
                </span>
              </Button>
            )}
          </Show>
          <Button onClick={() => setDialog('text')}>As text</Button>
          <Button disabled={props.deck.cards.length === 0} onClick={() => setDialog('share')}>
            Share
          </Button>
          <Button onClick={() => setDialog('delete')}>Delete</Button>
        </div>
      </section>
      <Toast notice={notice()} />
      <Show when={dialog() === 'text'}>
        <DeckTextDialog
          deck={props.deck}
          onClose={() => setDialog(null)}
          onRead={(list) => {
            change({ ...list, name: list.name ?? props.deck.name })
            setDialog(null)
          }}
        />
      </Show>
      <Show when={dialog() === 'hero'}>
        <HeroDialog
          chosen={hero()?.id}
          onChoose={(id) => change({ hero: id })}
          onClose={() => setDialog(null)}
        />
      </Show>
      <Show when={dialog() === 'share'}>
        <ShareDeckDialog deck={{ ...props.deck, hero: hero()?.id }} onClose={() => setDialog(null)} />
      </Show>
      <Show when={dialog() === 'delete'}>
        <Confirm
          heading="Delete this deck?"
          confirmAs="Delete deck"
          onConfirm={() => mode.send({ type: 'delete-deck', id: props.deck.id })}
          onCancel={() => setDialog(null)}
        >
          <p>
            “<bdi>{nameOf(props.deck)}</bdi>” will be lost.
          </p>
        </Confirm>
      </Show>
    </ListScreen>
  )
}
