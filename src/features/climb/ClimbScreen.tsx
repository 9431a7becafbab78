import {
  children,
  type Component,
  createEffect,
  createMemo,
  type JSX,
  Match,
  Show,
  Switch,
  untrack,
} from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { Scene, SceneOf } from '../../engine/climb'
import { useSnapshot } from '../../ui/kit/actor'
import { Screen } from '../../ui/kit/Screen'
import { ClimbProvider } from './ClimbProvider'
import type { LaterKind, LaterProps } from './LaterScreen'
import { BattleScreen } from './battle/BattleScreen'
import { useRun } from './context/climb'
import { godOf, type Gods, GodsContext } from './context/gods'
import { useFlourishFetching } from './flourishes/fetching'
import { ChangeNotice } from './hud/ChangeNotice'
import { FeatToast } from './hud/FeatToast'
import { RefusalToast } from './hud/RefusalToast'
import { useAnnouncer } from './hud/announcer'
import { useRunFirings } from './hud/use-run-firings'
import type { ClimbActor } from './machine'
import { MapScreen } from './map/MapScreen'
import { VictoryScreen } from './reward/VictoryScreen'
import { BlessingScreen } from './rooms/BlessingScreen'
import { DraftScreen } from './rooms/DraftScreen'
import { NarrationScreen } from './rooms/NarrationScreen'
import { SetupScreen } from './setup/SetupScreen'

/** Takes a screen off the page without ending it. */
function Kept(props: { readonly away: boolean; readonly children: JSX.Element }): JSX.Element {
  const screen = children(() => props.children)
  return <Show when={!props.away}>{screen()}</Show>
}

type SceneScreens = { readonly [Kind in Scene['kind']]: Component<{ scene: SceneOf<Kind> }> | null }

/** Null where the scene has a machine of its own, which says when its screen is up. */
const SCENES: Omit<SceneScreens, LaterKind> = {
  narration: NarrationScreen,
  blessing: BlessingScreen,
  draft: DraftScreen,
  map: MapScreen,
  battle: null,
  victory: null,
}

function SceneScreen(props: { readonly kind: Scene['kind'] } & Pick<ClimbScreenProps, 'later'>): JSX.Element {
  const { run } = useRun()
  const kind = untrack(() => props.kind)
  // The screen keeps its last scene for the instant in which it is being replaced.
  const scene = createMemo(
    (last: Scene) => (run().scene.kind === kind ? run().scene : last),
    untrack(run).scene,
  )
  const own: Partial<SceneScreens> = SCENES
  const screen = (kind in own ? own[kind] : untrack(() => props.later)) as Component<{ scene: Scene }> | null
  return <Dynamic component={screen ?? undefined} scene={scene()} />
}

/** How many floors the hero has climbed when what is shown around a god is fetched. */
const FLOORS_WITHOUT_GODS = 3

function Screens(props: ClimbScreenProps): JSX.Element {
  const state = useSnapshot(untrack(() => props.actor))
  const kind = createMemo(() => state().matches({ run: 'scene' }) && state().context.run?.scene.kind)
  /** A battle's last blow, or a reward's flight, is still on show after the run has moved on. */
  function trailing(): boolean {
    const { battle, reward } = state().children
    const shown = battle ? 'battle' : reward ? 'victory' : null
    return shown !== null && shown !== state().context.run?.scene.kind
  }
  const run = createMemo(() => (state().matches('run') ? state().context.run : null))
  const awaitsGod = createMemo(() => {
    const current = run()
    return props.gods === undefined && current !== null && godOf(current) !== undefined
  })
  const isHigh = createMemo(() => (run()?.trail.length ?? 0) > FLOORS_WITHOUT_GODS)
  createEffect(() => (awaitsGod() || isHigh()) && props.onGodNear?.(awaitsGod()))
  useAnnouncer()
  useRunFirings()
  useFlourishFetching(() => run())
  return (
    <>
      <Switch>
        <Match when={awaitsGod() && !props.away}>
          <Screen name="loading" backdrop="title" ready={false} aria-label="Opening" />
        </Match>
        {/* A narration's page is in no machine. */}
        <Match when={kind() === 'narration'}>
          <Kept away={props.away}>
            <SceneScreen kind="narration" later={props.later} />
          </Kept>
        </Match>
        <Match when={props.away}>{null}</Match>
        <Match when={state().matches('setup')}>
          <SetupScreen />
        </Match>
        <Match when={state().children.battle} keyed>
          {(actor) => <BattleScreen actor={actor} />}
        </Match>
        <Match when={state().children.reward} keyed>
          {(actor) => <VictoryScreen actor={actor} />}
        </Match>
        <Match when={kind()} keyed>
          {(current) => <SceneScreen kind={current} later={props.later} />}
        </Match>
      </Switch>
      <FeatToast
        waiting={props.away || !state().matches('run') || (trailing() && 'battle' in state().children)}
      />
      <RefusalToast />
      <ChangeNotice waiting={props.away || !state().matches('run') || trailing()} />
    </>
  )
}

interface ClimbScreenProps {
  readonly actor: ClimbActor
  /** The compendium stands in for it. Its machines go on, so it comes back as it was. */
  readonly away: boolean
  /** The screen of the other scenes. It is handed in, so that a first battle need not wait for its code. */
  readonly later: Component<LaterProps>
  /** Undefined until it has been fetched. */
  readonly gods: Gods | undefined
  /** Asks for `gods`: ahead of time, or because one has been `met` and the screen is waiting. */
  readonly onGodNear?: (met: boolean) => void
}

export function ClimbScreen(props: ClimbScreenProps): JSX.Element {
  const gods = (): Gods | undefined => props.gods
  return (
    <ClimbProvider actor={props.actor}>
      <GodsContext.Provider value={gods}>
        <Screens {...props} />
      </GodsContext.Provider>
    </ClimbProvider>
  )
}
