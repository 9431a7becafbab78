import { createMemo, createSignal, createUniqueId, For, Show, untrack, type JSX } from 'solid-js'
import {
  dealRival,
  deckEntries,
  deckProblems,
  DECK_SIZE,
  DUEL_LEVELS,
  explainDeckProblem,
  SAVED_DECK_LIMIT,
  type DuelLevel,
  type SavedDeck,
} from '../../../engine/duel'
import type { DuelModeActor } from '../../../machines/duel/mode'
import { Picture } from '../../art/Picture'
import { useCatalogue, useGame } from '../../game'
import { Button } from '../../kit/Button'
import { useEscape } from '../../kit/escape'
import { Screen } from '../../kit/Screen'
import { randomText } from '../../screens/seed'
import { useSeedField } from '../../screens/SeedField'
import { RIVALS } from '../levels'
import './LobbyScreen.css'

interface PlateProps {
  readonly group: string
  readonly value: string
  readonly checked: boolean
  readonly onPick: () => void
  readonly children: JSX.Element
}

function Plate(props: PlateProps): JSX.Element {
  return (
    <label class="plate panel">
      <input
        type="radio"
        name={props.group}
        value={props.value}
        checked={props.checked}
        onChange={() => props.onPick()}
      />
      {props.children}
    </label>
  )
}

export function LobbyScreen(props: { readonly mode: DuelModeActor }): JSX.Element {
  const mode = untrack(() => props.mode)
  const { app } = useGame()
  const { duel: catalogue } = useCatalogue()
  const { book, draft } = mode.getSnapshot().context
  const decks: readonly (SavedDeck & { summary?: string })[] = [...catalogue.decks, ...book.decks]
  const lastUsed =
    decks.find(({ id }) => id === draft?.id) ?? decks.find(({ name }) => name === book.match?.own.name)
  const [deck, setDeck] = createSignal(lastUsed ?? decks[0])
  const [level, setLevel] = createSignal<DuelLevel>(book.match?.level ?? 'greedy')
  const seed = useSeedField('Leave empty for a random duel')
  const groups = { deck: createUniqueId(), level: createUniqueId() }
  const problem = createMemo(() => deckProblems(catalogue, deck()?.cards ?? [])[0])
  const isSaved = (): boolean => book.decks.some(({ id }) => id === deck()?.id)
  const shelfFull = book.decks.length >= SAVED_DECK_LIMIT
  const leave = (): void => app.send({ type: 'to-title' })

  function begin(event: SubmitEvent): void {
    event.preventDefault()
    const own = deck()
    if (own === undefined || problem() !== undefined || !seed.valid()) return
    const text = seed.take()
    const rival = dealRival(catalogue, text, own.id)
    mode.send({ type: 'begin', setup: { seed: text, level: level(), own, rival } })
  }

  function edit({ id, name, cards }: SavedDeck, asCopy: boolean): void {
    mode.send({
      type: 'edit',
      deck: asCopy ? { id: randomText(12), name: `${name} (mine)`, cards } : { id, name, cards },
    })
  }

  useEscape(leave)
  return (
    <Screen name="setup" class="lobby" backdrop="duel" data-mode="duel">
      <form class="stage" onSubmit={begin}>
        <h1>Lane Duel</h1>
        <p class="lore">
          Creatures strike whatever stands opposite, or the hero behind an empty lane. The first hero to fall
          loses.
        </p>
        <div class="lobby-decks" role="radiogroup" aria-label="Your deck">
          <For each={decks}>
            {(entry) => (
              <Plate
                group={groups.deck}
                value={entry.id}
                checked={entry === deck()}
                onPick={() => setDeck(entry)}
              >
                <Picture
                  kind="cards"
                  id={
                    deckEntries(catalogue, entry.cards).findLast(({ card }) => card.type === 'Creature')?.card
                      .id ?? ''
                  }
                />
                <strong>{entry.name || 'Unnamed deck'}</strong>{' '}
                <span>{entry.summary ?? `Your own: ${entry.cards.length} of ${DECK_SIZE} cards.`}</span>
              </Plate>
            )}
          </For>
        </div>
        <div class="actions">
          <Button
            disabled={shelfFull && !isSaved()}
            onClick={() => deck() && edit(deck() as SavedDeck, !isSaved())}
          >
            {isSaved() ? 'Edit deck' : 'Edit a copy'}
          </Button>
          <Button
            disabled={shelfFull}
            onClick={() => edit({ id: randomText(12), name: 'My deck', cards: [] }, false)}
          >
            New deck
          </Button>
        </div>
        <Show when={shelfFull}>
          <p class="lore">
            You have {SAVED_DECK_LIMIT} saved decks, which is the most. Delete one to make room.
          </p>
        </Show>
        <div class="lobby-levels" role="radiogroup" aria-label="Your rival">
          <For each={DUEL_LEVELS}>
            {(entry) => (
              <Plate
                group={groups.level}
                value={entry}
                checked={entry === level()}
                onPick={() => setLevel(entry)}
              >
                <strong>{RIVALS[entry].name}</strong> <span>{RIVALS[entry].text}</span>{' '}
                <small data-record={entry}>
                  {book.record[entry].wins} won, {book.record[entry].losses} lost
                </small>
              </Plate>
            )}
          </For>
        </div>
        <Show when={problem()}>{(found) => <p class="problem">{explainDeckProblem(found())}</p>}</Show>
        <div class="actions lobby-start">
          {seed.field}
          <Button onClick={leave}>Back</Button>
          <Button type="submit" tone="primary" data-first disabled={problem() !== undefined}>
            Begin
          </Button>
        </div>
      </form>
    </Screen>
  )
}
