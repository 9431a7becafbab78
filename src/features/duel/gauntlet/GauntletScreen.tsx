import { createMemo, type JSX, Match, Show, Switch, untrack } from 'solid-js'
import { winsOf } from '../../../engine/duel'
import { useEscape } from '../../../ui/input/escape'
import { Button } from '../../../ui/kit/Button'
import { Confirm } from '../../../ui/kit/Dialog'
import { Screen } from '../../../ui/kit/Screen'
import { useSnapshot } from '../../../ui/kit/actor'
import '../../../ui/kit/ListScreen.css'
import type { DuelModeRef } from '../context/mode'
import { Candles } from './Candles'
import { Ending } from './Ending'
import { Gate } from './Gate'
import { Holdings } from './Holdings'
import { Ladder } from './Ladder'
import { Offers } from './Offers'
import { Spoils } from './Spoils'
import type { GauntletActor } from './machine'
import './GauntletScreen.css'

const ENDING_BACKDROPS = { won: 'victory', lost: 'defeat', abandoned: 'defeat' } as const

/** The Gauntlet between its duels. */
export function GauntletScreen(props: {
  readonly mode: DuelModeRef
  readonly actor: GauntletActor
}): JSX.Element {
  const [mode, actor] = untrack(() => [props.mode, props.actor] as const)
  const state = useSnapshot(actor)
  const gauntlet = createMemo(() => state().context.gauntlet)
  const stage = createMemo(() => gauntlet()?.stage)
  const result = createMemo(() => {
    const now = stage()
    return now?.kind === 'ended' ? now.result : undefined
  })
  const underWay = createMemo(() => (result() === undefined ? gauntlet() : null))
  const leave = (): void => mode.send({ type: 'to-lobby' })

  function backdrop(): string {
    const ending = result()
    if (ending) return ENDING_BACKDROPS[ending]
    return gauntlet() ? 'duel' : 'temple'
  }

  useEscape(leave)
  return (
    <Screen
      name="gauntlet"
      label="The Gauntlet"
      class="gauntlet"
      backdrop={backdrop()}
      view={stage()}
      data-stage={stage()?.kind ?? 'gate'}
      data-result={result()}
    >
      <header class="list-head">
        <Button onClick={leave}>Back</Button>
        <h1 class="gilt">Gauntlet</h1>
        <Show when={underWay()}>
          {(going) => (
            <>
              <Candles gauntlet={going()} />
              <Button tone="quiet" onClick={() => actor.send({ type: 'ask-to-abandon' })}>
                Abandon
              </Button>
            </>
          )}
        </Show>
      </header>
      <Switch fallback={<Gate mode={mode} actor={actor} />}>
        <Match when={result() && gauntlet()} keyed>
          {(ended) => <Ending gauntlet={ended} onAgain={() => actor.send({ type: 'again' })} />}
        </Match>
        <Match when={underWay()}>
          {(going) => (
            <div class="gauntlet-body">
              {/* Built anew at each step, so that the focus starts again on its first choice. */}
              <Show when={stage()} keyed>
                {(step) => (
                  <Switch>
                    <Match when={step.kind === 'ladder'}>
                      <Ladder gauntlet={going()} onFight={() => actor.send({ type: 'fight' })} />
                    </Match>
                    <Match when={step.kind === 'spoils' && step}>
                      {(spoils) => <Spoils gauntlet={going()} stage={spoils()} actor={actor} />}
                    </Match>
                    <Match
                      when={(step.kind === 'hero' || step.kind === 'draft' || step.kind === 'boon') && step}
                    >
                      {(offer) => (
                        <Offers
                          gauntlet={going()}
                          stage={offer()}
                          onChoose={(place) => actor.send({ type: 'choose', offer: place })}
                        />
                      )}
                    </Match>
                  </Switch>
                )}
              </Show>
              <Show when={going().hero}>{(hero) => <Holdings gauntlet={going()} hero={hero()} />}</Show>
            </div>
          )}
        </Match>
      </Switch>
      <Show when={state().matches('abandoning') && underWay()}>
        {(going) => (
          <Confirm
            heading="Abandon this Gauntlet?"
            confirmAs="Confirm"
            onConfirm={() => actor.send({ type: 'abandon' })}
            onCancel={() => actor.send({ type: 'cancel' })}
          >
            <p>
              It ends here, with {winsOf(going())} of {going().ladder.length} rivals beaten. To leave it
              waiting instead, go Back.
            </p>
          </Confirm>
        )}
      </Show>
    </Screen>
  )
}
