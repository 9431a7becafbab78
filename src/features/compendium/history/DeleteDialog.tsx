import { type JSX, Show } from 'solid-js'
import type { RecordingLabel } from '../../../storage'
import { useSettling } from '../../../ui/input/gestures'
import { Button } from '../../../ui/kit/Button'
import { Confirm, Dialog } from '../../../ui/kit/Dialog'
import { flag } from '../../../ui/kit/dom'
import { describeSize } from './formats'

interface DeleteDialogProps {
  /** Undefined for a run that has no recording. */
  readonly label: RecordingLabel | undefined
  readonly onDelete: (what: 'run' | 'recording') => void
  readonly onCancel: () => void
}

export function DeleteDialog(props: DeleteDialogProps): JSX.Element {
  const settling = useSettling()
  const isDuel = (): boolean => props.label?.duel !== undefined
  return (
    <Dialog
      role="alertdialog"
      heading={isDuel() ? 'Delete this recording?' : 'Delete this run?'}
      dismissAs="Cancel"
      data-settling={flag(settling())}
      onDismiss={props.onCancel}
      actions={
        <>
          <Show when={props.label}>
            <Button tone="danger" onClick={() => props.onDelete('recording')}>
              Delete recording
            </Button>
          </Show>
          <Show when={!isDuel()}>
            <Button tone="danger" onClick={() => props.onDelete('run')}>
              Delete run
            </Button>
          </Show>
        </>
      }
    >
      <Show when={props.label}>
        {(label) => (
          <p>
            Its recording takes {describeSize(label().bytes)}. Without that it cannot be watched, but{' '}
            {isDuel() ? 'whatever it counted for stays' : 'its chronicle stays'}.
          </p>
        )}
      </Show>
      <Show when={!isDuel()}>
        <p>A deleted run leaves the History and its charts for good. What it earned stays.</p>
      </Show>
    </Dialog>
  )
}

export function DeleteGauntletDialog(props: {
  readonly onDelete: () => void
  readonly onCancel: () => void
}): JSX.Element {
  return (
    <Confirm
      heading="Delete this Gauntlet?"
      confirmAs="Delete Gauntlet"
      onConfirm={props.onDelete}
      onCancel={props.onCancel}
    >
      <p>
        It leaves the History for good, with its deck. What it counted towards a feat stays, and so do the
        recordings of its duels, under Duels.
      </p>
    </Confirm>
  )
}
