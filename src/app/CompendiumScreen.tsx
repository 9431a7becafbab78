import { type Accessor, batch, createMemo, type JSX } from 'solid-js'
import type { CompendiumPage } from '../features/compendium/Compendium'
import { isCounted } from '../profile/dailies'
import type { DuelProgress } from '../profile/duel-progress'
import { closest } from '../ui/input/events'
import { ACTION_PRIORITY, useActions } from '../ui/input/keys'
import { Screen } from '../ui/kit/Screen'
import { suggest, type Suggestion } from '../ui/kit/seed'
import type { Bundles } from './bundles'
import { useGame } from './context/game'
import { FromBundle } from './loading/FromBundle'
import { COMPENDIUM_PAGES, returnFocusTo } from './menus/CompendiumButtons'
import { returnToPlace } from './menus/way-back'

/** The page of the compendium that is up in place of the game's own screen, if any. */
export function useCompendiumPage(): Accessor<CompendiumPage | undefined> {
  const { state } = useGame()
  const open = createMemo(() => COMPENDIUM_PAGES.find((page) => state().matches({ compendium: page })))
  return open
}

export function CompendiumScreen(props: {
  readonly page: CompendiumPage
  readonly bundle: Bundles['compendium']
}): JSX.Element {
  const { app, state } = useGame()

  /** Leads to the setup screen, which asks before a run in progress is given up. */
  function prepare(suggestion: Suggestion): void {
    batch(() => {
      suggest(suggestion)
      app.send({ type: 'to-title' })
      app.send({ type: 'new-run' })
    })
  }

  /** While the Duel is open it holds the progress, and would write its own over the app's. */
  function keepDuels(duels: DuelProgress): void {
    const event = { type: 'duels-changed', duels } as const
    const mode = state().context.duel
    if (mode) mode.send(event)
    else app.send(event)
  }

  function back(): void {
    returnFocusTo(props.page)
    app.send({ type: 'back' })
    returnToPlace()
  }

  useActions(ACTION_PRIORITY.screen, (action, { target }) => {
    if (action !== 'back') return undefined
    // An inspection passes on the Escape that closes it, which has done enough.
    if (closest(target, '[data-inspection]') === null) back()
    return 'handled'
  })
  return (
    <FromBundle
      bundle={props.bundle}
      fallback={<Screen name="loading" backdrop="title" ready={false} aria-label="Opening" />}
    >
      {({ Compendium, RunSummary }) => (
        <Compendium
          page={props.page}
          profile={state().context.profile}
          duels={state().context.duels}
          searching={'prove' in state().children}
          waivers={state().context.settings}
          onChallenge={(challenge) => prepare({ seed: '', challenge })}
          revealed={state().context.revealed}
          source={state().context.store}
          onReplay={(request) => app.send({ type: 'replay', request })}
          onDeleted={(id) => app.send({ type: 'run-deleted', id })}
          onDuelsChanged={keepDuels}
          summary={(record, opensLevel, replay) => (
            <RunSummary
              record={record}
              opensLevel={opensLevel}
              streak={isCounted(state().context.profile, record) ? 0 : null}
              replay={replay}
              onPlaySeed={prepare}
            />
          )}
          onBack={back}
        />
      )}
    </FromBundle>
  )
}
