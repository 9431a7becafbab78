import { createMemo, Match, Suspense, Switch, type Accessor, type JSX } from 'solid-js'
import type { Reference } from '../../machines/app-setup'
import { usePlaySeed } from '../history/seed-actions'
import { useGame } from '../game'
import { closest } from '../kit/dom'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { Screen } from '../kit/Screen'
import { discoveryOf } from './discovery'
import { REFERENCES, returnFocusTo } from './ReferenceButtons'
import { BestiaryScreen, HistoryScreen, LibraryScreen } from './screens'

/** The reference screen that is up in place of the game's own, if any. */
export function useReference(): Accessor<Reference | undefined> {
  const { state } = useGame()
  const open = createMemo(() => REFERENCES.find(({ reference }) => state().matches({ reference }))?.reference)
  return open
}

export function ReferenceScreen(props: { readonly reference: Reference }): JSX.Element {
  const { app, state } = useGame()
  const playSeed = usePlaySeed()
  const discovery = createMemo(() => discoveryOf(state().context))

  function back(): void {
    returnFocusTo(props.reference)
    app.send({ type: 'back' })
  }

  useKeys(KEY_PRIORITY.screen, (key, { target }) => {
    if (key !== 'Escape') return undefined
    // An inspection passes on the Escape that closes it, which has done enough.
    if (closest(target, '[data-inspection]') === null) back()
    return 'handled'
  })
  return (
    <Suspense fallback={<Screen name="loading" backdrop="title" ready={false} aria-label="Opening" />}>
      <Switch>
        <Match when={props.reference === 'library'}>
          <LibraryScreen discovery={discovery()} onBack={back} />
        </Match>
        <Match when={props.reference === 'bestiary'}>
          <BestiaryScreen discovery={discovery()} onBack={back} />
        </Match>
        <Match when={props.reference === 'history'}>
          <HistoryScreen source={state().context.vault} onPlaySeed={playSeed} onBack={back} />
        </Match>
      </Switch>
    </Suspense>
  )
}
