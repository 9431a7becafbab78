import { batch, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { draftsFromOnePool, inNeutralOrder, type SceneOf } from '../../../engine/climb'
import { stacksOf } from '../../../profile/history'
import { resolveCard } from '../../../text/climb/cards'
import { counted } from '../../../text/shared/words'
import { Card } from '../../../ui/card/Card'
import { useArrowKeys } from '../../../ui/input/roving'
import { Button } from '../../../ui/kit/Button'
import { useCatalogue } from '../../../ui/kit/context'
import { flag } from '../../../ui/kit/dom'
import { useRun } from '../context/climb'
import { RunScreen } from '../hud/RunScreen'
import { offeredCard } from '../hud/offered'
import '../battle/Marking.css'
import './DraftScreen.css'

/** Before the first floor: the deck is picked. Cards from one pool are marked, and none is taken before Confirm. */
export function DraftScreen(props: { readonly scene: SceneOf<'draft'> }): JSX.Element {
  const { run, command } = useRun()
  const catalogue = useCatalogue()
  const fromOnePool = draftsFromOnePool(catalogue, untrack(run))
  const [marked, setMarked] = createSignal<readonly string[]>([])
  const left = (): number => Math.min(props.scene.picks, props.scene.cards.length) - marked().length
  const take = (card: string): void => command({ type: 'claim', offer: 'card', card })

  function mark(card: string, click: MouseEvent): void {
    // The second half of a double click must not take the mark off again.
    if (click.detail > 1) return
    if (marked().includes(card)) setMarked(marked().filter((other) => other !== card))
    else if (left() > 0) setMarked([...marked(), card])
  }

  function confirm(): void {
    if (left() > 0) return
    const cards = marked()
    batch(() => {
      setMarked([])
      cards.forEach(take)
    })
  }

  const deck = (): string =>
    stacksOf(inNeutralOrder(run().deck))
      .map(({ copy, count }) => `${resolveCard(catalogue, copy).name}${count > 1 ? ` ×${count}` : ''}`)
      .concat(marked().map((card) => catalogue.cards.get(card).name))
      .join(', ')
  useArrowKeys('.draft .stage button')
  return (
    <RunScreen
      name="draft"
      class="draft"
      backdrop={catalogue.acts.get(run().act).backdrop}
      view={props.scene.picks}
      data-pool={flag(fromOnePool)}
    >
      <div class="stage">
        <header>
          <h1>
            <span class="gilt">Pack Your Deck</span>
          </h1>
          <p data-picks={left()} aria-live="polite">
            <Show when={left() > 0} fallback="It is full. Press a card to put it back.">
              Take <b>{counted(left(), 'more card')}</b>
              {fromOnePool ? '.' : ', one at a time.'}
            </Show>
          </p>
          <Show when={fromOnePool}>
            <Button
              tone={left() > 0 ? 'plain' : 'primary'}
              aria-disabled={left() > 0}
              data-confirm
              onClick={confirm}
            >
              Confirm
            </Button>
          </Show>
        </header>
        <div class="draft-cards" data-zone="candidates">
          <For each={props.scene.cards}>
            {(card) => (
              <Card
                card={offeredCard(catalogue, run(), card)}
                aria-pressed={fromOnePool ? marked().includes(card) : undefined}
                data-marked={flag(marked().includes(card))}
                onPick={(click) => (fromOnePool ? mark(card, click) : take(card))}
              />
            )}
          </For>
        </div>
        <p class="draft-deck">
          <b>So far</b> {deck()}
        </p>
      </div>
    </RunScreen>
  )
}
