import { createSignal, For, Show, type JSX } from 'solid-js'
import { endingOf } from '../../engine'
import { Icon, Picture } from '../art/Picture'
import { useCatalogue, useGame } from '../game'
import { Button } from '../kit/Button'
import { Confirm } from '../kit/Dialog'
import { useEscape } from '../kit/escape'
import { Screen } from '../kit/Screen'
import { randomText } from './seed'
import { useSeedField } from './SeedField'
import './SetupScreen.css'

export function SetupScreen(): JSX.Element {
  const { app, state } = useGame()
  const catalogue = useCatalogue()
  const seed = useSeedField('Leave empty for a random climb')
  const [confirming, setConfirming] = createSignal(false)
  const leave = (): void => app.send({ type: 'to-title' })

  function begin(): void {
    app.send({ type: 'begin', setup: { id: randomText(20), seed: seed.take() } })
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const { run } = state().context
    if (!seed.valid()) return
    if (run !== null && endingOf(run) === null) setConfirming(true)
    else begin()
  }

  useEscape(leave)
  return (
    <Screen name="setup" class="setup" backdrop="nave">
      <div class="stage">
        <For each={catalogue.heroes.all.slice(0, 1)}>
          {(hero) => (
            <div class="setup-hero">
              <Picture kind="figures" id={hero.id} />
              <form class="panel" onSubmit={submit}>
                <h1>{hero.name}</h1>
                <p class="lore">{hero.lore}</p>
                <p class="setup-kit">
                  <span>
                    <Icon id="health" /> {hero.health} health
                  </span>
                  <span>
                    <Icon id="gold" /> {hero.gold} gold
                  </span>
                  <span>
                    <Icon id="deck" /> {hero.deck.length} cards
                  </span>
                </p>
                {seed.field}
                <div class="actions">
                  <Button onClick={leave}>Back</Button>
                  <Button type="submit" tone="primary" data-first>
                    Begin
                  </Button>
                </div>
              </form>
            </div>
          )}
        </For>
      </div>
      <Show when={confirming()}>
        <Confirm
          heading="Abandon your run?"
          confirmAs="Abandon run"
          onConfirm={begin}
          onCancel={() => setConfirming(false)}
        >
          <p>A climb is still in progress. Starting another ends it, unless you have saved it in a slot.</p>
        </Confirm>
      </Show>
    </Screen>
  )
}
