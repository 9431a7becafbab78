import type { JSX } from 'solid-js'
import type { ResolvedDuelCard } from '../../../text/duel/cards'
import { promptFor, usingGamepad } from '../../../ui/input/actions'

interface CoachProps {
  readonly held: ResolvedDuelCard | null
  readonly cardsLeft: boolean
  readonly powerLeft: boolean
  /** Ending the turn now would solve the puzzle. */
  readonly wins: boolean
}

function adviceFor({ held, cardsLeft, powerLeft, wins }: CoachProps): string {
  if (held?.target === 'No Target') return 'Choose it again to play it.'
  if (held !== null) return 'Now choose one of the places that are lit.'
  if (wins)
    return `Now press ${usingGamepad() ? `${promptFor('end-turn')} to end the turn` : 'End turn'}, and your creatures attack.`
  if (cardsLeft)
    return usingGamepad()
      ? `Pick a card with ${promptFor('confirm')}.`
      : 'Pick a card, or drag it onto the table.'
  if (powerLeft) return 'Pick the round seal by your hero to use its power.'
  return 'End turn would not win yet. Undo takes a move back.'
}

/** In a lesson: which control comes next, and never which move. */
export function Coach(props: CoachProps): JSX.Element {
  return (
    <p class="duel-coach" role="status" data-coach>
      {adviceFor(props)}
    </p>
  )
}
