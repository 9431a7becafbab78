import { type JSX, Show } from 'solid-js'
import { ACTION_PRIORITY, useActions } from '../../../ui/input/keys'
import { Button } from '../../../ui/kit/Button'
import type { TableEvent } from './machine-setup'

interface MulliganProps {
  /** How many cards are marked, or null until the player has begun to choose. */
  readonly marked: number | null
  readonly send: (event: TableEvent) => void
}

/** The offer of a first turn. Cards are marked where they lie, so that none is ever on the page twice. */
export function Mulligan(props: MulliganProps): JSX.Element {
  useActions(ACTION_PRIORITY.screen + 1, (action) => {
    if (action !== 'back' || props.marked === null) return undefined
    props.send({ type: 'stop-choosing' })
    return 'handled'
  })
  const prompt = (): string =>
    props.marked === null
      ? 'Before your first move, you may swap cards for new ones.'
      : 'Mark the cards to put back. You draw as many.'
  return (
    <div
      class="mulligan"
      role="group"
      aria-label="Your opening hand"
      data-mulligan={props.marked === null ? 'offered' : 'choosing'}
    >
      <p role="status">{prompt()}</p>
      <Show
        when={props.marked !== null}
        fallback={
          <>
            <Button tone="primary" onClick={() => props.send({ type: 'mulligan' })}>
              Keep hand
            </Button>
            <Button onClick={() => props.send({ type: 'choose-cards' })}>Swap cards</Button>
          </>
        }
      >
        <Button tone="primary" disabled={props.marked === 0} onClick={() => props.send({ type: 'mulligan' })}>
          {props.marked ? `Put back ${props.marked}` : 'Mark cards'}
        </Button>
        <Button onClick={() => props.send({ type: 'stop-choosing' })}>Cancel</Button>
      </Show>
    </div>
  )
}
