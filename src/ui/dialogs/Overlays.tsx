import { For, type Component, type JSX } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import type { Overlay } from '../../machines/app-setup'
import { ConcedeDialog } from '../duel/ConcedeDialog'
import { useGame } from '../game'
import { KEY_PRIORITY, useKeys } from '../kit/keys'
import { RecoveryDialog } from '../saves/RecoveryDialog'
import { SavesDialog } from '../saves/SavesDialog'
import { ConsoleDialog } from './ConsoleDialog'
import { CreditsDialog } from './CreditsDialog'
import { PauseDialog } from './PauseDialog'
import { AbandonDialog, DeckDialog, ItemsDialog, MapDialog } from './RunDialogs'
import { SettingsDialog } from './SettingsDialog'

const DIALOGS: Readonly<Record<Overlay, Component>> = {
  pause: PauseDialog,
  console: ConsoleDialog,
  deck: DeckDialog,
  items: ItemsDialog,
  map: MapDialog,
  saves: SavesDialog,
  settings: SettingsDialog,
  credits: CreditsDialog,
  abandon: AbandonDialog,
  concede: ConcedeDialog,
  recovery: RecoveryDialog,
}

export function Overlays(): JSX.Element {
  const { app, state } = useGame()
  useKeys(KEY_PRIORITY.console, (key) => {
    if (key !== 'F1') return undefined
    app.send({ type: 'toggle', overlay: 'console' })
    return 'handled'
  })
  // Under a reference screen the others wait, still open, for Back.
  const shown = (): readonly Overlay[] =>
    state().context.overlays.filter((open) => open === 'console' || state().matches({ reference: 'closed' }))
  return <For each={shown()}>{(overlay) => <Dynamic component={DIALOGS[overlay]} />}</For>
}
