import { createSignal, For, Show, type JSX } from 'solid-js'
import { endingOf, isSeed, SEED_LIMIT } from '../../engine'
import { Icon, Picture } from '../art/Picture'
import { useCatalogue, useGame } from '../game'
import { Button } from '../kit/Button'
import { Confirm } from '../kit/Dialog'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { Screen } from '../kit/Screen'
import { randomText, suggestedSeed, suggestSeed } from './seed'
import './SetupScreen.css'

export function SetupScreen(): JSX.Element {
  const { app, state } = useGame()
  const catalogue = useCatalogue()
  const [seed, setSeed] = createSignal(suggestedSeed())
  const [confirming, setConfirming] = createSignal(false)
  const leave = (): void => app.send({ type: 'to-title' })

  function begin(): void {
    // Stray spaces around a pasted seed must not make it another seed.
    const setup = { id: randomText(20), seed: seed().trim().normalize() || randomText(8) }
    suggestSeed('')
    app.send({ type: 'begin', setup })
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const { run } = state().context
    if (!isSeed(seed().trim())) return
    if (run !== null && endingOf(run) === null) setConfirming(true)
    else begin()
  }

  useKeys(KEY_PRIORITY.screen, (key) => (key === 'Escape' ? (leave(), 'handled') : undefined))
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
                <label>
                  Seed
                  <input
                    class="field"
                    value={seed()}
                    placeholder="Leave empty for a random climb"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck={false}
                    aria-invalid={!isSeed(seed().trim())}
                    onInput={(event) => setSeed(event.currentTarget.value)}
                  />
                </label>
                <Show when={!isSeed(seed().trim())}>
                  <p class="problem" role="alert">
                    A seed has at most {SEED_LIMIT} characters.
                  </p>
                </Show>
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
