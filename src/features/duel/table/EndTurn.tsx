import { createUniqueId, type JSX, Show } from 'solid-js'
import { counted, listOfWords } from '../../../text/shared/words'
import { Icon } from '../../../ui/art/Picture'
import { Button } from '../../../ui/kit/Button'
import { flag } from '../../../ui/kit/dom'
import type { Warning } from './outlook'
import './EndTurn.css'

interface EndTurnProps {
  /** Null while it is not the player's turn. */
  readonly warning: Warning | null
  /** How many cards could still be played. */
  readonly playable: number
  readonly powerLeft: boolean
  /** It has just been pressed, and a repeat would end nothing. */
  readonly resting: boolean
  readonly onEnd: () => void
}

export function EndTurn(props: EndTurnProps): JSX.Element {
  const descriptionId = createUniqueId()
  const lethal = (): boolean => props.warning?.loses === true
  const loss = (): number => props.warning?.loss ?? 0
  const wasteful = (): boolean => props.warning?.wins === false && (props.playable > 0 || props.powerLeft)

  function description(): string {
    const sentence = props.warning?.sentence ?? ''
    const left = [
      ...(props.playable > 0 ? [`play ${counted(props.playable, 'card')}`] : []),
      ...(props.powerLeft ? ['use your power'] : []),
    ]
    return wasteful() ? `You can still ${listOfWords(left)}. ${sentence}` : sentence
  }

  return (
    <Button
      class="duel-end"
      tone={lethal() ? 'danger' : props.warning !== null && !wasteful() ? 'primary' : 'plain'}
      aria-label="End turn"
      aria-describedby={descriptionId}
      data-end-turn
      data-forecast={loss()}
      data-lethal={flag(lethal())}
      aria-disabled={props.resting || undefined}
      disabled={props.warning === null}
      onClick={(event) => event.detail <= 1 && props.onEnd()}
    >
      End turn
      <small aria-hidden="true">
        <Show when={loss() > 0 || lethal()}>
          <Icon id={lethal() ? 'skull' : 'health'} />
        </Show>
        {props.warning?.sequel ?? 'wait'}
      </small>
      <Show when={wasteful()}>
        <b aria-hidden="true" data-playable={props.playable || undefined}>
          {props.playable > 0 ? `${props.playable} playable` : 'Power unused'}
        </b>
      </Show>
      <span id={descriptionId} hidden>
        {description()}
      </span>
    </Button>
  )
}
