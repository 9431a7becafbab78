import { createMemo, type JSX, Match, onCleanup, Show, Switch, untrack } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { createActor } from 'xstate'
import type { Speed } from '../../storage'
import { useEscape } from '../../ui/input/escape'
import { Button } from '../../ui/kit/Button'
import { Blank } from '../../ui/kit/ListScreen'
import { Progress } from '../../ui/kit/Progress'
import { Screen } from '../../ui/kit/Screen'
import { useActor, useSnapshot } from '../../ui/kit/actor'
import { AsideContext } from '../../ui/kit/aside'
import { PracticeDialog } from './PracticeDialog'
import { Theatre } from './Theatre'
import { type Caveat, type ReplayEvent, type ReplayInput, replayMachine } from './machine'
import './ReplayScreen.css'

interface ReplayScreenProps extends ReplayInput {
  /** The player's own setting, which practice follows. */
  readonly speed: Speed
  readonly onShare: () => void
}

function Notice(props: {
  /** Null while the recording is being opened. */
  readonly caveat: Caveat | null
  readonly onWatch?: () => void
  readonly onBack: () => void
}): JSX.Element {
  useEscape(() => props.onBack())
  return (
    <Screen
      name={props.caveat ? 'replay' : 'loading'}
      label="Replay"
      class="replay-notice"
      backdrop="map"
      ready={props.caveat !== null}
    >
      <div class="stage">
        <h1 class="unseen">Replay</h1>
        <section class="panel" role={props.caveat ? 'alert' : 'status'} data-replay-notice>
          <Blank heading={props.caveat?.heading ?? 'Opening the recording'} text={props.caveat?.result ?? ''}>
            <Show when={props.caveat} fallback={<Progress of="moves" count={null} />}>
              {(caveat) => <p>{caveat().text}</p>}
            </Show>
            <div class="actions">
              <Button data-first onClick={() => props.onBack()}>
                Back
              </Button>
              <Show when={props.onWatch}>
                <Button tone="primary" onClick={() => props.onWatch?.()}>
                  Watch
                </Button>
              </Show>
            </div>
          </Blank>
        </section>
      </div>
    </Screen>
  )
}

/** Shows whichever part of a replay its machine says is up. */
export function ReplayScreen(props: ReplayScreenProps): JSX.Element {
  const input = untrack(() => ({ request: props.request, open: props.open, host: props.host }))
  const actor = useActor(createActor(replayMachine, { input }))
  const send = (event: ReplayEvent): void => actor.send(event)
  const state = useSnapshot(actor)
  const programme = createMemo(() => state().context.programme)
  const attempt = createMemo(() => state().context.attempt)
  onCleanup(() => programme()?.close())
  return (
    <Switch>
      <Match when={state().matches('opening') || state().matches('warning')}>
        <Notice
          caveat={state().context.caveat}
          onWatch={programme() ? () => send({ type: 'watch' }) : undefined}
          onBack={() => send({ type: 'leave' })}
        />
      </Match>
      <Match when={state().matches('watching')}>
        <Theatre actor={actor} onShare={props.onShare} />
      </Match>
      <Match when={state().matches('review')}>
        <Dynamic
          component={programme()?.Review}
          onBack={() => send({ type: 'back' })}
          onWatch={() => send({ type: 'watch' })}
          onShow={(fork, line) => send({ type: 'show-line', fork, line })}
          onPlay={(at) => send({ type: 'practise', at })}
        />
      </Match>
      <Match when={attempt()} keyed>
        {({ at }) => (
          <AsideContext.Provider value="practice">
            <Dynamic
              component={programme()?.Practice}
              at={at}
              speed={props.speed}
              paused={state().matches({ practice: 'paused' })}
              hinting={state().matches({ practice: 'hinting' })}
              onAsk={(type) => send({ type })}
              onResult={(comparison, goesOn) => send({ type: 'result', comparison, goesOn })}
            />
            <Show
              when={state().matches({ practice: 'paused' }) || state().matches({ practice: 'comparing' })}
            >
              <PracticeDialog actor={actor} />
            </Show>
          </AsideContext.Provider>
        )}
      </Match>
    </Switch>
  )
}
