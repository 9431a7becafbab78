import { createMemo, createSignal, type JSX, Show, untrack } from 'solid-js'
import { deckProblems, isUndecided, kindOf, type MatchSetup } from '../../../engine/duel'
import { explainDeckProblem } from '../../../text/duel/refusals'
import { useEscape } from '../../../ui/input/escape'
import { Button } from '../../../ui/kit/Button'
import { Confirm } from '../../../ui/kit/Dialog'
import { Screen } from '../../../ui/kit/Screen'
import type { LobbyDeck } from '../context/choices'
import type { DuelModeRef } from '../context/mode'
import { useDuelSeed } from '../context/seed'
import './Setup.css'

interface SetupProps {
  readonly mode: DuelModeRef
  readonly players: 1 | 2
  readonly heading: string
  readonly lore: string
  /** In the header's far corner, and under the header. */
  readonly corner?: JSX.Element
  readonly nav?: JSX.Element
  /** In the footer, before the seed. */
  readonly tools?: JSX.Element
  /** Each must be fit to play. */
  readonly decks: readonly LobbyDeck[]
  readonly setupOf: (seed: string) => MatchSetup
  readonly onBack: () => void
  readonly children: JSX.Element
}

/** The form that begins a duel, against the computer or between two players. */
export function Setup(props: SetupProps): JSX.Element {
  const mode = untrack(() => props.mode)
  const { catalogue, progress } = mode.getSnapshot().context
  const waiting = isUndecided(progress.match) ? kindOf(progress.match) : null
  const seed = useDuelSeed(mode)
  const problem = createMemo(() => props.decks.flatMap(({ cards }) => deckProblems(catalogue, cards))[0])
  const [confirming, setConfirming] = createSignal(false)
  const begin = (): void => mode.send({ type: 'begin', setup: props.setupOf(seed.take()) })

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    if (problem() !== undefined || !seed.valid()) return
    if (waiting) setConfirming(true)
    else begin()
  }

  useEscape(untrack(() => props.onBack))
  return (
    <Screen
      name="setup"
      label={props.heading}
      class="lobby"
      backdrop="duel"
      data-mode="duel"
      data-players={props.players}
    >
      <form onSubmit={submit}>
        <header>
          <Button onClick={() => props.onBack()}>Back</Button>
          <h1 class="gilt">{props.heading}</h1>
          <p class="lore">{props.lore}</p>
          {props.corner}
        </header>
        {props.nav}
        <div class="lobby-sides">{props.children}</div>
        <footer>
          <Show when={problem()}>
            {(found) => (
              <p class="problem" role="status">
                {explainDeckProblem(found())}
              </p>
            )}
          </Show>
          {props.tools}
          {seed.field}
          <Button type="submit" tone="primary" data-first disabled={problem() !== undefined}>
            Begin
          </Button>
        </footer>
      </form>
      <Show when={confirming()}>
        <Confirm
          heading="Concede your duel?"
          confirmAs="Concede"
          onConfirm={begin}
          onCancel={() => setConfirming(false)}
        >
          <p>
            {waiting === 'two-players'
              ? 'A duel between two players is still in progress. Starting another ends it.'
              : 'A duel is still in progress. Starting another counts it as a loss.'}
          </p>
        </Confirm>
      </Show>
    </Screen>
  )
}
