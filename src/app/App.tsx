import { createEffect, createMemo, ErrorBoundary, type JSX, onCleanup, Show, untrack } from 'solid-js'
import { isTutorialSpeaking } from '../features/climb/tutorial/lessons'
import { SaveWatch } from '../features/saves/SaveWatch'
import { SavesContext } from '../features/saves/context'
import { usePreferences } from '../features/settings/preferences'
import { InspectionContext } from '../ui/card/inspectable'
import { awaitFirstGesture, guardMultipleClicks } from '../ui/input/gestures'
import { createInspectionController } from '../ui/inspection/controller'
import { Tooltip } from '../ui/kit/Tooltip'
import { useSnapshot } from '../ui/kit/actor'
import { isDragging } from '../ui/table/drag-input'
import { CurrentScreen } from './CurrentScreen'
import { LazyGamepad } from './LazyGamepad'
import { Overlays } from './Overlays'
import { useBrowserBack } from './browser/back'
import { useLinks } from './browser/links'
import type { Bundles } from './bundles'
import { GameContext } from './context/game'
import { FromBundle } from './loading/FromBundle'
import { RetryDialog } from './loading/RetryDialog'
import type { AppActor } from './machine/machine'
import { messageOf } from './machine/machine-setup'
import type { Overlay } from './machine/types'
import { FaultScreen } from './title/FaultScreen'

/** Other dialogs hide only the cards behind them; these two also close an open inspection. */
const BLOCKS_INSPECTION: readonly (Overlay | undefined)[] = ['pause', 'console']

interface AppProps {
  readonly app: AppActor
  readonly bundles: Bundles
  /** A story or a test shares its page, and must leave the browser's history alone. */
  readonly ownsPage?: boolean
}

export function App(props: AppProps): JSX.Element {
  const { app, bundles, ownsPage } = untrack(() => ({ ...props }))
  const state = useSnapshot(app)
  const autosave = untrack(state).children.autosave
  if (autosave === undefined) throw new Error('The app has not been started.')
  const { store, now } = untrack(state).context
  const climb = createMemo(() => state().context.climb)
  const climbState = createMemo(() => {
    const actor = climb()
    return actor && useSnapshot(actor)
  })
  function isTeaching(): boolean {
    const snapshot = climbState()?.()
    return snapshot !== undefined && snapshot.matches('run') && isTutorialSpeaking(snapshot.context)
  }
  const inspection = createInspectionController({
    blocked: () =>
      state().matches({ compendium: 'closed' }) &&
      state().context.replay === null &&
      (BLOCKS_INSPECTION.includes(state().context.overlays.at(-1)) || isTeaching()),
    dragging: isDragging,
  })
  onCleanup(inspection.dispose)
  // Once a save has been read, the content is here and the compendium costs little more.
  createEffect(() => bundles.readers.value() && bundles.compendium.warm())
  const hasFought = createMemo(() => {
    const { run } = state().context
    return run !== null && (run.victories > 0 || run.hp === 0)
  })
  createEffect(() => hasFought() && bundles.later.warm())
  guardMultipleClicks()
  if (ownsPage) {
    awaitFirstGesture()
    useLinks(app)
    useBrowserBack({ app, state }, inspection)
  }

  usePreferences(() => state().context.settings)

  function recover(error: unknown, reset: () => void): JSX.Element {
    console.error(error)
    const leave = (): void => {
      app.send({ type: 'to-title' })
      reset()
    }
    return <FaultScreen message={messageOf(error)} onLeave={leave} />
  }

  return (
    <GameContext.Provider value={{ app, state, warm: (name) => bundles[name].warm() }}>
      <SavesContext.Provider value={{ app, store, now, autosave, current: () => state().context }}>
        <InspectionContext.Provider value={inspection}>
          <ErrorBoundary fallback={recover}>
            <CurrentScreen bundles={bundles} />
            <Overlays bundles={bundles} />
            <Show when={bundles.table.value()}>
              <FromBundle bundle={bundles.table}>
                {({ InspectionDialog, relatedFaces, catalogue }) => (
                  <InspectionDialog
                    controller={inspection}
                    related={(card) => relatedFaces(catalogue, card)}
                  />
                )}
              </FromBundle>
            </Show>
            <Tooltip />
          </ErrorBoundary>
          <SaveWatch loading={state().matches({ screen: 'loading' })} />
          <RetryDialog />
          <LazyGamepad />
        </InspectionContext.Provider>
      </SavesContext.Provider>
    </GameContext.Provider>
  )
}
