import { createMemo, type JSX, Match, Show, Switch, untrack } from 'solid-js'
import { duelFeatsEarned } from '../../profile/duels/feats'
import { describeDuelFeat } from '../../text/duel/feats'
import { FeatNotice } from '../../ui/kit/FeatNotice'
import { useSnapshot } from '../../ui/kit/actor'
import { useAside } from '../../ui/kit/aside'
import { EditorScreen } from './editor/EditorScreen'
import { GauntletScreen } from './gauntlet/GauntletScreen'
import { LobbyScreen } from './lobby/LobbyScreen'
import { PairingScreen } from './lobby/PairingScreen'
import type { DuelModeActor } from './machine'
import { PuzzlesScreen } from './puzzles/PuzzlesScreen'
import { DuelScreen } from './table/DuelScreen'
import './DuelMode.css'

/** Shows whichever of Lane Duel's screens its machine says is up. */
export function DuelMode(props: { readonly actor: DuelModeActor }): JSX.Element {
  const mode = untrack(() => props.actor)
  const state = useSnapshot(mode)
  const aside = useAside()
  const progress = createMemo(() => state().context.progress)
  const earned = createMemo(() => duelFeatsEarned(mode.getSnapshot().context.catalogue, progress()))
  // A duel's outcome is a dialog, which would lie over the notice.
  const isAtOutcome = (): boolean => state().matches('table') && Boolean(state().context.onTable?.duel.result)
  return (
    <>
      <Switch>
        <Match when={state().children.table} keyed>
          {(table) => <DuelScreen mode={mode} actor={table} />}
        </Match>
        <Match when={state().children.gauntlet} keyed>
          {(gauntlet) => <GauntletScreen mode={mode} actor={gauntlet} />}
        </Match>
        <Match when={state().context.draft}>{(deck) => <EditorScreen mode={mode} deck={deck()} />}</Match>
        <Match when={state().matches('puzzles')}>
          <PuzzlesScreen
            mode={mode}
            searching={state().matches({ puzzles: 'searching' })}
            failed={state().matches({ puzzles: 'failed' })}
          />
        </Match>
        <Match when={state().matches('pairing')}>
          <PairingScreen mode={mode} />
        </Match>
        <Match when={state().matches('lobby')}>
          <LobbyScreen mode={mode} />
        </Match>
      </Switch>
      <Show when={!aside}>
        <div class="duel-feats">
          <FeatNotice earned={earned()} describe={describeDuelFeat} waiting={isAtOutcome()} />
        </div>
      </Show>
    </>
  )
}
