import { createMemo, Match, Switch, type JSX } from 'solid-js'
import type { Scene, SceneOf } from '../engine'
import { BattleScreen } from './battle/BattleScreen'
import { useGame } from './game'
import { Screen } from './kit/Screen'
import { CampfireScreen } from './screens/CampfireScreen'
import { EndScreen } from './screens/EndScreen'
import { EventScreen } from './screens/EventScreen'
import { FaultScreen } from './screens/FaultScreen'
import { MapScreen } from './screens/MapScreen'
import { NarrationScreen } from './screens/NarrationScreen'
import { PortalScreen } from './screens/PortalScreen'
import { SetupScreen } from './screens/SetupScreen'
import { ShopScreen } from './screens/ShopScreen'
import { TitleScreen } from './screens/TitleScreen'
import { TreasureScreen } from './screens/TreasureScreen'
import { VictoryScreen } from './victory/VictoryScreen'

/** Shows whichever screen the app machine says is up. */
export function CurrentScreen(): JSX.Element {
  const { app, state } = useGame()
  const scene = createMemo(() => state().context.run?.scene)
  const at = <Kind extends Scene['kind']>(kind: Kind): SceneOf<Kind> | undefined =>
    scene()?.kind === kind ? (scene() as SceneOf<Kind>) : undefined
  return (
    <Switch>
      <Match when={state().matches({ screen: 'loading' })}>
        <Screen name="loading" backdrop="title" ready={false} aria-label="Opening your saves" />
      </Match>
      <Match when={state().matches({ screen: 'fault' })}>
        <FaultScreen message={state().context.fault ?? ''} onLeave={() => app.send({ type: 'to-title' })} />
      </Match>
      <Match when={state().matches({ screen: 'title' })}>
        <TitleScreen />
      </Match>
      <Match when={state().matches({ screen: 'setup' })}>
        <SetupScreen />
      </Match>
      <Match when={state().children.battle} keyed>
        {(actor) => <BattleScreen actor={actor} />}
      </Match>
      <Match when={state().children.reward} keyed>
        {(actor) => <VictoryScreen actor={actor} />}
      </Match>
      <Match when={at('map')}>
        <MapScreen />
      </Match>
      <Match when={at('portal')}>
        <PortalScreen />
      </Match>
      <Match when={at('narration')}>{(current) => <NarrationScreen scene={current()} />}</Match>
      <Match when={at('campfire')}>{(current) => <CampfireScreen scene={current()} />}</Match>
      <Match when={at('shop')}>{(current) => <ShopScreen scene={current()} />}</Match>
      <Match when={at('event')}>{(current) => <EventScreen scene={current()} />}</Match>
      <Match when={at('treasure')}>{(current) => <TreasureScreen scene={current()} />}</Match>
      <Match when={at('ended')}>{(current) => <EndScreen scene={current()} />}</Match>
    </Switch>
  )
}
