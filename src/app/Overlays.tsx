import { type Component, For, type JSX, Show, untrack } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { ClimbDialog } from '../features/climb/context/climb'
import { ConsoleDialog } from '../features/console/ConsoleDialog'
import type { ConsoleTarget, Reply } from '../features/console/carry-out'
import { RecoveryDialog } from '../features/saves/RecoveryDialog'
import { SettingsDialog } from '../features/settings/SettingsDialog'
import { ACTION_PRIORITY, useActions } from '../ui/input/keys'
import type { Bundles } from './bundles'
import { type Game, useGame } from './context/game'
import { FromBundle, type WithCatalogue } from './loading/FromBundle'
import type { Bundle } from './machine/bundle'
import { modeToContinue } from './machine/modes'
import type { Overlay } from './machine/types'
import { CreditsDialog } from './title/CreditsDialog'

/** Stands for a dialog that is still on its way. */
function Awaited(): JSX.Element {
  return (
    <p class="unseen" role="status" data-awaited>
      Loading…
    </p>
  )
}

function from<Value extends WithCatalogue>(
  bundle: Bundle<Value>,
  dialog: (value: Value) => JSX.Element,
): Component {
  return () => (
    <FromBundle bundle={bundle} fallback={<Awaited />}>
      {dialog}
    </FromBundle>
  )
}

/** Every dialog that can lie over a screen, each handed what it needs. */
function dialogsOf({ app, state }: Game, bundles: Bundles): Readonly<Record<Overlay, Component>> {
  const close = (): void => app.send({ type: 'close' })

  const inRun = (dialog: ClimbDialog): Component =>
    from(bundles.climb, (climb) => (
      <Show when={state().context.climb} keyed>
        {(actor) => <climb.RunDialog actor={actor} dialog={dialog} />}
      </Show>
    ))

  async function carryOutLine(typed: string): Promise<Reply> {
    const { carryOut, catalogue } = await bundles.climb.load()
    const { climb, run } = app.getSnapshot().context
    const target: ConsoleTarget = {
      run: climb?.getSnapshot().matches('run') ? run : null,
      command: (command) => climb?.send({ type: 'command', command }),
      reveal: () => app.send({ type: 'reveal' }),
    }
    return carryOut(target, catalogue, typed)
  }

  const ClimbHint = from(bundles.replay, (replay) => (
    <Show when={state().context.climb} keyed>
      {(actor) => <replay.HintDialog actor={actor} onClose={close} />}
    </Show>
  ))

  function concede(): void {
    app.send({ type: 'close-all' })
    state().context.duel?.send({ type: 'concede' })
  }

  return {
    console: () => {
      bundles.climb.warm()
      return <ConsoleDialog carryOut={carryOutLine} onClose={close} />
    },
    settings: () => (
      <SettingsDialog
        settings={state().context.settings}
        onChange={(settings) => app.send({ type: 'change-settings', settings })}
        onClose={close}
      />
    ),
    credits: CreditsDialog,
    recovery: () => (
      <RecoveryDialog
        damage={state().context.damage}
        canContinue={modeToContinue(state().context) !== null}
      />
    ),
    pause: from(bundles.table, (table) => <table.PauseDialog />),
    deck: inRun('deck'),
    items: inRun('items'),
    map: inRun('map'),
    log: inRun('log'),
    terms: inRun('terms'),
    abandon: inRun('abandon'),
    concede: from(bundles.duel, (duel) => (
      <Show when={state().context.duel} keyed>
        {(mode) => <duel.ConcedeDialog mode={mode} onConcede={concede} onCancel={close} />}
      </Show>
    )),
    hint: () => (
      <Show when={state().context.duel} fallback={<ClimbHint />} keyed>
        {(mode) => (
          <FromBundle bundle={bundles.duel}>
            {(duel) => <duel.DuelHintDialog mode={mode} onClose={close} />}
          </FromBundle>
        )}
      </Show>
    ),
    share: from(bundles.replay, (replay) => (
      <Show when={state().context.sharing} keyed>
        {(source) => <replay.ShareDialog store={state().context.store} source={source} onClose={close} />}
      </Show>
    )),
    'deck-link': from(bundles.duel, (duel) => (
      <duel.DeckLinkDialog
        link={state().context.deckLink}
        progress={state().context.duels}
        mode={state().context.duel}
        host={app}
        onClose={close}
      />
    )),
    saves: from(bundles.saves, (saves) => <saves.SavesDialog />),
  }
}

export function Overlays(props: { readonly bundles: Bundles }): JSX.Element {
  const game = useGame()
  const { app, state } = game
  const dialogs = dialogsOf(
    game,
    untrack(() => props.bundles),
  )
  useActions(ACTION_PRIORITY.console, (action) => {
    // The console reaches the player's own run, which a replay must not.
    if (action !== 'console' || state().context.replay !== null) return undefined
    app.send({ type: 'toggle', overlay: 'console' })
    return 'handled'
  })
  // Under the compendium or a replay the others wait, still open, for Back.
  function isShown(overlay: Overlay): boolean {
    // What is kept before the save has been read would be lost to it.
    if (overlay === 'deck-link') return !state().matches({ screen: 'loading' })
    if (state().context.replay !== null) return overlay === 'share'
    return overlay === 'console' || overlay === 'share' || state().matches({ compendium: 'closed' })
  }
  const shown = (): readonly Overlay[] => state().context.overlays.filter(isShown)
  return <For each={shown()}>{(overlay) => <Dynamic component={dialogs[overlay]} />}</For>
}
