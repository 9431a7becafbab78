import { createMemo, type JSX, Match, Show, Switch } from 'solid-js'
import { DECK_SIZE, type NamedDeck } from '../../../engine/duel'
import { type DuelProgress, SAVED_DECK_LIMIT } from '../../../profile/duel-progress'
import { freeName, isShelfFull, leaderOf, playAlike, withDeck } from '../../../profile/duels/decks'
import { readDeckLink } from '../../../storage/files/deck-link'
import { Button } from '../../../ui/kit/Button'
import { useCopier } from '../../../ui/kit/Copier'
import { Dialog } from '../../../ui/kit/Dialog'
import { useCatalogue } from '../../../ui/kit/context'
import type { Host } from '../../../ui/kit/host'
import { randomText } from '../../../ui/kit/random-text'
import { nameOf } from '../context/deck-name'
import type { DuelModeRef, DuelRequest } from '../context/mode'
import { HeroFacts, HeroLikeness } from '../decks/Hero'
import { Strips } from '../decks/Strips'
import { linkTo } from './ShareDeckDialog'
import './DeckLinkDialog.css'

interface DeckLinkProps {
  /** What follows the link's prefix. */
  readonly link: string
  readonly progress: DuelProgress
  /** While the Duel is open, the progress is its machine's to change. */
  readonly mode: DuelModeRef | undefined
  readonly host: Host<DuelRequest>
  readonly onClose: () => void
}

function DeckOffer(props: DeckLinkProps & { readonly deck: NamedDeck }): JSX.Element {
  const { duel } = useCatalogue()
  const copier = useCopier()
  const led = (deck: NamedDeck): NamedDeck => ({ ...deck, hero: leaderOf(duel, deck)?.id })
  const held = createMemo(() => props.progress.decks.find((deck) => playAlike(led(deck), led(props.deck))))
  const hasNoRoom = (): boolean => held() === undefined && isShelfFull(props.progress)

  function keep(): void {
    const name = freeName([...duel.decks, ...props.progress.decks], nameOf(props.deck))
    const deck = { ...props.deck, id: randomText(12), name }
    if (props.mode) props.mode.send({ type: 'keep-deck', deck })
    else props.host.send({ type: 'duels-changed', duels: withDeck(duel, props.progress, deck) })
  }

  return (
    <Dialog
      heading="A shared deck"
      size="medium"
      class="deck-link"
      data-deck-link
      onDismiss={props.onClose}
      actions={
        <Show
          when={!hasNoRoom()}
          fallback={<Button onClick={() => copier.copy(linkTo(props.deck))}>Copy link</Button>}
        >
          <Button tone="primary" aria-disabled={held() !== undefined} onClick={() => held() ?? keep()}>
            {held() ? 'Kept' : 'Keep deck'}
          </Button>
        </Show>
      }
    >
      <p class="lore" role="status">
        <Switch fallback="Nothing is kept unless you say so.">
          <Match when={held()}>
            {(deck) => (
              <>
                It is among your decks under Duel, as “<bdi>{nameOf(deck())}</bdi>”.
              </>
            )}
          </Match>
          <Match when={hasNoRoom()}>
            You have {SAVED_DECK_LIMIT} saved decks, which is the most. Delete one, and open this link again.
          </Match>
        </Switch>
      </p>
      {copier.receipt}
      <Show when={leaderOf(duel, props.deck)}>
        {(hero) => (
          <div class="deck-link-head" data-duel-hero={hero().id}>
            <HeroLikeness hero={hero()} />
            <h3>
              <bdi>{nameOf(props.deck)}</bdi>
            </h3>
            <p>
              {props.deck.cards.length} of {DECK_SIZE} cards, led by {hero().name}.
            </p>
            <HeroFacts hero={hero()} />
          </div>
        )}
      </Show>
      <Strips cards={props.deck.cards} />
    </Dialog>
  )
}

/** Shows the deck in a link, over whatever screen is up, and offers to keep it. */
export function DeckLinkDialog(props: DeckLinkProps): JSX.Element {
  const { duel } = useCatalogue()
  const link = createMemo(() => props.link)
  const reading = createMemo(() => readDeckLink(duel, link()))
  return (
    <Show when={reading()} keyed>
      {(read) =>
        read.ok ? (
          <DeckOffer {...props} deck={read.deck} />
        ) : (
          <Dialog
            role="alertdialog"
            heading="This deck cannot be opened"
            data-deck-link
            onDismiss={props.onClose}
          >
            <p class="problem">{read.problem}</p>
            <p>Nothing of yours has been changed.</p>
          </Dialog>
        )
      }
    </Show>
  )
}
