import { createMemo, createSignal, type JSX, Show } from 'solid-js'
import { type Discovery, isKnown, type KnownCard, previewUpgrade } from '../../../profile/discovery'
import type { FaceCard } from '../../../text/shared/face'
import { Icon, Picture } from '../../../ui/art/Picture'
import { Card } from '../../../ui/card/Card'
import { closest } from '../../../ui/input/events'
import { ACTION_PRIORITY, useActions } from '../../../ui/input/keys'
import { Button } from '../../../ui/kit/Button'
import { Blank, ListScreen, Search, Tally } from '../../../ui/kit/ListScreen'
import { VirtualGrid } from '../../../ui/kit/VirtualGrid'
import { flag } from '../../../ui/kit/dom'
import { createSelection } from '../shared/selection'
import { CardDetails } from './CardDetails'
import { Filters } from './Filters'
import { HeroesDialog } from './HeroesDialog'
import { type CardQuery, EVERY_CARD, facetChoices, filtersInUse, findCards, NO_FILTERS } from './card-search'
import './LibraryScreen.css'

interface LibraryScreenProps {
  readonly discovery: Discovery
  readonly onBack: () => void
}

function LockedCard(): JSX.Element {
  return (
    <span class="locked-card" role="img" aria-label="Undiscovered card" data-locked>
      <Picture kind="frames" id="back" />
      <Icon id="lock" />
    </span>
  )
}

export function LibraryScreen(props: LibraryScreenProps): JSX.Element {
  const [query, setQuery] = createSignal(EVERY_CARD)
  const found = createMemo(() => findCards(props.discovery, query()))
  const { selected, select } = createSelection<KnownCard>(() => found())
  /** The ids of the cards that are ticked as Upgraded. */
  const [previewed, setPreviewed] = createSignal<readonly string[]>([])
  const choices = createMemo(() => facetChoices(props.discovery))
  const discovered = createMemo(() => props.discovery.cards.filter(isKnown).length)
  // Only a narrow window folds the filters away.
  const [unfolded, setUnfolded] = createSignal(false)
  const [showsHeroes, setShowsHeroes] = createSignal(false)
  let fold: HTMLButtonElement | undefined
  useActions(ACTION_PRIORITY.screen, (action, { target }) => {
    const folds = unfolded() && fold?.offsetParent && closest(target, '[data-inspection]') === null
    if (action !== 'back' || !folds) return undefined
    setUnfolded(false)
    fold?.focus()
    return 'handled'
  })
  const ask = (change: Partial<CardQuery>): void => void setQuery({ ...query(), ...change })

  /** The one snapshot that a card's face and its details both show. */
  function faceOf({ id, base }: KnownCard): FaceCard {
    const upgrade = previewed().includes(id) ? previewUpgrade(props.discovery, id) : null
    return upgrade?.ok ? upgrade.card : base
  }

  function preview(id: string, upgraded: boolean): void {
    setPreviewed([...previewed().filter((other) => other !== id), ...(upgraded ? [id] : [])])
  }

  const nothingFound = (): JSX.Element => (
    <Blank heading="No such card" text="None of the cards that you have discovered fits.">
      <Button onClick={() => ask({ ...NO_FILTERS, text: '' })}>Show every card</Button>
    </Blank>
  )
  return (
    <ListScreen
      name="library"
      backdrop="title"
      heading="Library"
      data-unfolded={flag(unfolded())}
      onBack={props.onBack}
      tools={
        <>
          <Tally count={discovered()} of={props.discovery.cards.length} verb="discovered" />
          <Search
            label="Search cards"
            text={query().text}
            found={found().filter(isKnown).length}
            onInput={(text) => ask({ text })}
          />
          <Button class="library-heroes-button" aria-label="Duel heroes" onClick={() => setShowsHeroes(true)}>
            <span>Duel </span>heroes
          </Button>
          <Button
            ref={(button) => (fold = button)}
            class="library-fold"
            aria-expanded={unfolded()}
            onClick={() => setUnfolded(!unfolded())}
          >
            Filters
            <Show when={filtersInUse(query()).length}>{(count) => <b>{count()}</b>}</Show>
          </Button>
        </>
      }
    >
      <Filters query={query()} choices={choices()} onChange={ask} />
      <VirtualGrid
        label="Cards"
        entries={found()}
        selected={selected()}
        selectable={isKnown}
        onSelect={(entry) => isKnown(entry) && select(entry.id)}
        blank={nothingFound()}
      >
        {(entry, seat) =>
          isKnown(entry) ? (
            <Card {...seat} card={faceOf(entry)} beside={null} onPick={() => select(entry.id)} />
          ) : (
            <LockedCard />
          )
        }
      </VirtualGrid>
      <section class="library-details panel" aria-label="Card details" data-details>
        <Show
          when={selected()}
          fallback={
            <Blank
              heading="The lectern is empty"
              text="Every card that you see on a climb is written here, whether you take it or not."
            />
          }
        >
          {(card) => (
            <CardDetails
              card={card()}
              face={faceOf(card())}
              onPreview={(upgraded) => preview(card().id, upgraded)}
            />
          )}
        </Show>
      </section>
      <Show when={showsHeroes()}>
        <HeroesDialog onClose={() => setShowsHeroes(false)} />
      </Show>
    </ListScreen>
  )
}
