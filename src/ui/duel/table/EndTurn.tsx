import type { JSX } from 'solid-js'
import type { Side, TurnOutlook } from '../../../engine/duel'
import { Button } from '../../kit/Button'

interface EndTurnProps {
  /** Null while it is not the player's turn. */
  readonly outlook: TurnOutlook | null
  readonly seat: Side
  /** No card can be played, so this is the obvious thing to do. */
  readonly spent: boolean
  readonly onEnd: () => void
}

export function EndTurn(props: EndTurnProps): JSX.Element {
  const winner = (): Side | undefined => props.outlook?.result?.winner
  const loses = (): boolean => winner() !== undefined && winner() !== props.seat
  const sequel = (): string => {
    if (winner() !== undefined) return loses() ? 'and lose' : 'and win'
    return props.outlook?.loss ? `and take ${props.outlook.loss}` : 'and attack'
  }
  return (
    <Button
      class="duel-end"
      tone={
        loses() ? 'danger' : props.outlook && (props.spent || winner() !== undefined) ? 'primary' : 'plain'
      }
      aria-label="End turn"
      aria-description={sequel()}
      data-end-turn
      disabled={props.outlook === null}
      onClick={(event) => event.detail <= 1 && props.onEnd()}
    >
      End turn
      <small>{sequel()}</small>
    </Button>
  )
}
