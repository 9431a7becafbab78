import { For, type JSX } from 'solid-js'
import type { RecordingSource, ReplayRequest } from '../../storage'
import { Button } from '../kit/Button'
import './ReplayButtons.css'

const NAMES = [
  ['watch', 'Watch'],
  ['review', 'Review'],
  ['retry', 'Play from here'],
  ['share', 'Share'],
] as const

interface ReplayButtonsProps {
  readonly source: RecordingSource
  readonly onReplay: (request: ReplayRequest) => void
}

/** What can be done with a finished game's recording. */
export function ReplayButtons(props: ReplayButtonsProps): JSX.Element {
  return (
    <div class="replay-buttons" role="group" aria-label="Its recording">
      <For each={NAMES}>
        {([purpose, name]) => (
          <Button onClick={() => props.onReplay({ source: props.source, purpose })}>{name}</Button>
        )}
      </For>
    </div>
  )
}
