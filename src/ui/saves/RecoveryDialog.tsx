import { Show, type JSX } from 'solid-js'
import { useGame } from '../game'
import { Button } from '../kit/Button'
import { Dialog } from '../kit/Dialog'
import { exportSetAside } from './export'

export function RecoveryDialog(): JSX.Element {
  const { app, state } = useGame()
  const canContinue = (): boolean => state().can({ type: 'continue' })
  return (
    <Dialog
      heading="Your autosave is damaged"
      role="alertdialog"
      size="medium"
      data-recovery
      onDismiss={() => app.send({ type: 'close' })}
      actions={
        <>
          <Button onClick={() => void state().context.vault.setAside().then(exportSetAside)}>
            Export damaged data
          </Button>
          <Show when={canContinue()}>
            <Button tone="primary" autofocus onClick={() => app.send({ type: 'continue' })}>
              Use the last good save
            </Button>
          </Show>
        </>
      }
    >
      <p>
        It has been set aside, not deleted.{' '}
        {canContinue() ? 'You can go on from the last good save.' : 'There is no earlier run to go back to.'}
      </p>
      <p class="lore">{state().context.damage}</p>
    </Dialog>
  )
}
