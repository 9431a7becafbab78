import { For, type JSX, Show } from 'solid-js'
import { isUnfinished } from '../../engine/climb'
import { type Action, BINDINGS, keyLabel, promptFor, usingGamepad } from '../../ui/input/actions'
import { Button } from '../../ui/kit/Button'
import { Dialog } from '../../ui/kit/Dialog'
import { useGame } from '../context/game'
import { CompendiumButtons } from './CompendiumButtons'
import './PauseDialog.css'

type Control = readonly [press: string, does: string]

const POWER = 'Pick your hero’s power'

const named = (action: Action): Control => [promptFor(action), BINDINGS[action].label]

/** As they are bound now, on whatever the player is using. */
function controlsOf(inDuel: boolean): Control[] {
  const shared = [named('end-turn'), named('undo'), named('log'), named('inspect')]
  const back: Control = [promptFor('back'), 'Put a card down, or pause']
  if (usingGamepad())
    return [
      ['D-pad', 'Move through hand and targets'],
      ['LB, RB', 'Move through everything'],
      named('confirm'),
      inDuel ? [promptFor('next-item'), POWER] : named('next-item'),
      ...shared,
      back,
    ]
  const items = (['item-1', 'item-2', 'item-3'] as const).map((item) => keyLabel(item))
  return [
    [`${keyLabel('card-1')}–${keyLabel('card-9')}, ${keyLabel('card-10')}`, 'Pick a card'],
    inDuel ? [keyLabel('item-1'), POWER] : [items.join(', '), 'Pick a consumable'],
    ['Arrows', 'Move through hand and targets'],
    ['Enter, Space', 'Confirm'],
    ...shared,
    ...(inDuel ? [] : [named('compare')]),
    back,
    named('console'),
  ]
}

export function PauseDialog(): JSX.Element {
  const { app, state } = useGame()
  const inDuel = (): boolean => state().matches({ screen: 'duel' })
  // It stands still while this is open.
  const duel = app.getSnapshot().context.duel?.getSnapshot()
  const match = duel?.context.onTable
  const gauntlet = match?.gauntletRival === undefined ? undefined : duel?.context.progress.gauntlet
  const seed = (): string | undefined =>
    match?.puzzle ? undefined : (gauntlet ?? match?.duel ?? state().context.run)?.seed
  const canGiveUp = (): boolean => duel?.can({ type: 'concede' }) ?? isUnfinished(state().context.run)
  const hasHint = (): boolean => duel?.can({ type: 'hint' }) ?? state().context.run?.scene.kind === 'battle'
  function hint(): void {
    app.send({ type: 'close-all' })
    if (duel) state().context.duel?.send({ type: 'hint' })
    else app.send({ type: 'open', overlay: 'hint' })
  }
  const resume = (): void => app.send({ type: 'close' })
  function toLobby(): void {
    app.send({ type: 'close-all' })
    state().context.duel?.send({ type: 'to-lobby' })
  }

  return (
    <Dialog heading="Paused" size="medium" data-pause dismissAs={null} onDismiss={resume}>
      <div class="pause">
        <nav aria-label="Pause menu">
          <Button tone="primary" onClick={resume}>
            Resume
          </Button>
          <CompendiumButtons />
          <Button onClick={() => app.send({ type: 'open', overlay: 'saves' })}>Saves</Button>
          <Button onClick={() => app.send({ type: 'open', overlay: 'settings' })}>Settings</Button>
          {/* A table has a button of its own. */}
          <Show when={!inDuel() && !state().context.climb?.getSnapshot().children.battle}>
            <Button onClick={() => app.send({ type: 'open', overlay: 'log' })}>Log</Button>
          </Show>
          <Show when={hasHint()}>
            <Button onClick={hint}>Hint</Button>
          </Show>
          <Show when={inDuel()}>
            <Button onClick={toLobby}>Lobby</Button>
          </Show>
          <Button onClick={() => app.send({ type: 'to-title' })}>Quit to title</Button>
          <Show when={canGiveUp()}>
            <Button
              tone="quiet"
              onClick={() => app.send({ type: 'open', overlay: inDuel() ? 'concede' : 'abandon' })}
            >
              {inDuel() ? 'Concede' : 'Abandon run'}
            </Button>
          </Show>
        </nav>
        <section aria-label="Keys">
          <h3 class="rubric">{usingGamepad() ? 'Buttons' : 'Keys'}</h3>
          <dl>
            <For each={controlsOf(inDuel())}>
              {([keys, does]) => (
                <>
                  <dt>
                    <kbd>{keys}</kbd>
                  </dt>
                  <dd>{does}</dd>
                </>
              )}
            </For>
          </dl>
          <p class="lore">Inspect a card with a long press or a right click.</p>
          <Show when={seed()}>
            <p class="pause-seed">
              Seed: <bdi data-seed>{seed()}</bdi>
            </p>
          </Show>
        </section>
      </div>
    </Dialog>
  )
}
