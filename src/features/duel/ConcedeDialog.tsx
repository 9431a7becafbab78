import { type JSX, untrack } from 'solid-js'
import { Confirm } from '../../ui/kit/Dialog'
import type { DuelModeRef } from './context/mode'
import { costOfConceding } from './context/stakes'

export function ConcedeDialog(props: {
  readonly mode: DuelModeRef
  readonly onConcede: () => void
  readonly onCancel: () => void
}): JSX.Element {
  const { catalogue, progress, onTable } = untrack(() => props.mode).getSnapshot().context
  return (
    <Confirm
      heading="Concede this duel?"
      confirmAs="Confirm"
      onConfirm={props.onConcede}
      onCancel={props.onCancel}
    >
      <p>{onTable && costOfConceding(catalogue, progress, onTable)}</p>
    </Confirm>
  )
}
