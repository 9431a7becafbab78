import { createMemo, type JSX, Match, Show, Switch } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { LaterProps } from '../features/climb/LaterScreen'
import { Screen } from '../ui/kit/Screen'
import { CompendiumScreen, useCompendiumPage } from './CompendiumScreen'
import { Replay } from './Replay'
import type { Bundles } from './bundles'
import { useGame } from './context/game'
import { FromBundle } from './loading/FromBundle'
import { FaultScreen } from './title/FaultScreen'
import { TitleScreen } from './title/TitleScreen'

function Title(props: { readonly bundles: Bundles }): JSX.Element {
  const { state } = useGame()
  // Not worth a fetch of its own: the bundle follows any save that has been read, and any run.
  const fromTable = (part: 'TitleWindow' | 'TitleGoal'): JSX.Element => (
    <Show when={props.bundles.table.value()}>
      <FromBundle bundle={props.bundles.table}>{(table) => <Dynamic component={table[part]} />}</FromBundle>
    </Show>
  )
  return (
    <TitleScreen
      window={fromTable('TitleWindow')}
      goal={fromTable('TitleGoal')}
      link={
        <FromBundle bundle={props.bundles.climb}>
          {({ LinkNotice }) => (
            <LinkNotice
              player={{ profile: state().context.profile, waivers: state().context.settings }}
              now={state().context.now()}
            />
          )}
        </FromBundle>
      }
    />
  )
}

/** Shows whichever screen the app machine says is up. */
export function CurrentScreen(props: { readonly bundles: Bundles }): JSX.Element {
  const { app, state } = useGame()
  const page = useCompendiumPage()
  const replay = createMemo(() => state().context.replay)
  const isCovered = (): boolean => page() !== undefined || replay() !== null
  const Later = (own: LaterProps): JSX.Element => (
    <FromBundle
      bundle={props.bundles.later}
      fallback={<Screen name="loading" backdrop="title" ready={false} aria-label="Opening" />}
    >
      {({ LaterScreen }) => <LaterScreen scene={own.scene} />}
    </FromBundle>
  )
  return (
    <>
      <Switch>
        <Match when={state().context.climb} keyed>
          {(actor) => (
            <FromBundle bundle={props.bundles.climb}>
              {({ ClimbScreen }) => (
                <ClimbScreen
                  actor={actor}
                  away={isCovered()}
                  later={Later}
                  gods={props.bundles.gods.value()?.GODS}
                  onGodNear={(met) => void props.bundles.gods[met ? 'load' : 'warm']()}
                />
              )}
            </FromBundle>
          )}
        </Match>
        <Match when={isCovered()}>{null}</Match>
        <Match when={state().matches({ screen: 'loading' })}>
          <Screen name="loading" backdrop="title" ready={false} aria-label="Opening your saves" />
        </Match>
        <Match when={state().matches({ screen: 'fault' })}>
          <FaultScreen message={state().context.fault ?? ''} onLeave={() => app.send({ type: 'to-title' })} />
        </Match>
        <Match when={state().matches({ screen: 'title' }) || state().matches({ screen: 'fetching' })}>
          <Title bundles={props.bundles} />
        </Match>
        <Match when={state().context.duel} keyed>
          {(actor) => (
            <FromBundle bundle={props.bundles.duel}>
              {({ DuelMode }) => <DuelMode actor={actor} />}
            </FromBundle>
          )}
        </Match>
      </Switch>
      <Show when={replay()} keyed>
        {(request) => <Replay request={request} bundle={props.bundles.replay} />}
      </Show>
      <Show when={replay() === null && page()}>
        {(open) => <CompendiumScreen page={open()} bundle={props.bundles.compendium} />}
      </Show>
    </>
  )
}
