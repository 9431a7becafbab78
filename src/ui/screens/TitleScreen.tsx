import { For, Show, type JSX } from 'solid-js'
import { version } from '../../../package.json'
import { Picture } from '../art/Picture'
import { useGame } from '../game'
import { Button } from '../kit/Button'
import { Screen } from '../kit/Screen'
import { ReferenceButtons } from '../reference/ReferenceButtons'
import './TitleScreen.css'

const DIALOGS = [
  { name: 'Saves', overlay: 'saves' },
  { name: 'Settings', overlay: 'settings' },
  { name: 'Credits', overlay: 'credits' },
] as const

export function TitleScreen(): JSX.Element {
  const { app, state } = useGame()
  const canContinue = (): boolean => state().can({ type: 'continue' })
  return (
    <Screen name="title" class="title" backdrop="title">
      <div class="stage">
        <h1>
          <Picture kind="ornaments" id="halo" />
          <span>Halofall</span>
        </h1>
        <nav class="title-menu" aria-label="Main menu">
          <Show when={canContinue()}>
            <Button tone="primary" data-first onClick={() => app.send({ type: 'continue' })}>
              Continue
            </Button>
          </Show>
          <Button
            tone={canContinue() ? 'plain' : 'primary'}
            data-first
            onClick={() => app.send({ type: 'new-run' })}
          >
            New run
          </Button>
          <Button onClick={() => app.send({ type: 'duel' })}>Duel</Button>
          <div class="actions">
            <ReferenceButtons />
          </div>
          <div class="actions">
            <For each={DIALOGS}>
              {({ name, overlay }) => (
                <Button onClick={() => app.send({ type: 'open', overlay })}>{name}</Button>
              )}
            </For>
          </div>
        </nav>
      </div>
      <small class="title-version">v{version}</small>
    </Screen>
  )
}
