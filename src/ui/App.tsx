import { ErrorBoundary, onCleanup, Show, untrack, type JSX } from 'solid-js'
import type { AppActor } from '../machines/app'
import { messageOf, type Overlay } from '../machines/app-setup'
import { isCoachSpeaking } from '../machines/coach'
import { CurrentScreen } from './CurrentScreen'
import { Overlays } from './dialogs/Overlays'
import { GameContext } from './game'
import { InspectionContext } from './inspection/context'
import { createInspectionController } from './inspection/controller'
import { useSnapshot } from './kit/actor'
import { guardMultipleClicks } from './kit/gestures'
import { usePreferences } from './kit/preferences'
import { Tooltip } from './kit/Tooltip'
import { FromPart } from './parts/FromPart'
import type { Parts } from './parts/parts'
import { RetryDialog } from './parts/RetryDialog'
import { SaveWatch } from './saves/SaveWatch'
import { FaultScreen } from './screens/FaultScreen'
import { isDragging } from './table/drag-input'

/** Other dialogs hide only the cards behind them; these two also close an open inspection. */
const BLOCKS_INSPECTION: readonly (Overlay | undefined)[] = ['pause', 'console']

export function App(props: { readonly app: AppActor; readonly parts: Parts }): JSX.Element {
  const { app, parts } = untrack(() => ({ ...props }))
  const state = useSnapshot(app)
  const inspection = createInspectionController({
    blocked: () =>
      state().matches({ reference: 'closed' }) &&
      (BLOCKS_INSPECTION.includes(state().context.overlays.at(-1)) ||
        (state().matches({ screen: 'run' }) && isCoachSpeaking(state().context))),
    dragging: isDragging,
  })
  onCleanup(inspection.dispose)
  guardMultipleClicks()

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
    <GameContext.Provider value={{ app, state, parts }}>
      <InspectionContext.Provider value={inspection}>
        <ErrorBoundary fallback={recover}>
          <CurrentScreen />
          <Overlays />
          <Show when={parts.table.value()}>
            <FromPart part={parts.table}>
              {({ InspectionDialog }) => <InspectionDialog controller={inspection} />}
            </FromPart>
          </Show>
          <Tooltip />
        </ErrorBoundary>
        <Show when={state().children.autosave} keyed>
          {(autosave) => <SaveWatch autosave={autosave} />}
        </Show>
        <RetryDialog />
      </InspectionContext.Provider>
    </GameContext.Provider>
  )
}
