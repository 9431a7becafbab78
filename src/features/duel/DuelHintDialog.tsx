import { createSignal, type JSX, Show, untrack } from 'solid-js'
import { duelHintFor } from '../../bots/duel/hint'
import type { Solution } from '../../bots/duel/solve'
import { type DuelCatalogue, type Match, type Puzzle, puzzleVerdict } from '../../engine/duel'
import { describeDuelMove } from '../../text/duel/moves'
import { Button } from '../../ui/kit/Button'
import { Dialog } from '../../ui/kit/Dialog'
import { Moves } from '../../ui/replay/Moves'
import type { DuelModeRef } from './context/mode'
import { solveInWorker } from './rival/think'

interface HintProps {
  readonly mode: DuelModeRef
  readonly onClose: () => void
}

interface Advice {
  readonly kind: 'searching' | 'move' | 'lost' | 'unknown'
  readonly text: string
}

const SEARCHING: Advice = { kind: 'searching', text: 'Looking for a way…' }
const LOST: Advice = { kind: 'lost', text: 'This position can no longer be won. Undo a move, and ask again.' }
const FAILED: Advice = {
  kind: 'unknown',
  text: 'The search could not be started. Close this, and ask again.',
}

function adviceFrom(catalogue: DuelCatalogue, { duel }: Match, { line, exhaustive }: Solution): Advice {
  const [move] = line ?? []
  if (move === undefined)
    return exhaustive
      ? LOST
      : { kind: 'unknown', text: 'There are too many ways on to try them all. Make a move, and ask again.' }
  return {
    kind: 'move',
    text: `${move.type === 'attack' ? 'End the turn' : describeDuelMove(catalogue, duel, move)}.`,
  }
}

/** The puzzle's own hint, and only on request the next move. */
function PuzzleHint(props: HintProps & { readonly match: Match; readonly puzzle: Puzzle }): JSX.Element {
  const { mode, match, puzzle, onClose } = untrack(() => ({ ...props }))
  const { catalogue, undo } = mode.getSnapshot().context
  const [advice, setAdvice] = createSignal<Advice | null>(
    puzzleVerdict(match.duel) === 'failed' ? LOST : null,
  )
  const mustUndo = (): boolean => advice() === LOST && undo.length > 0
  // It stays, so that the focus has somewhere to be.
  const isSpent = (): boolean => advice() !== null && !mustUndo()

  function search(): void {
    setAdvice(SEARCHING)
    solveInWorker({ catalogue, duel: match.duel }).then(
      (solution) => setAdvice(adviceFrom(catalogue, match, solution)),
      () => setAdvice(FAILED),
    )
  }

  function takeBack(): void {
    onClose()
    mode.send({ type: 'undo' })
  }

  return (
    <Dialog
      heading="A hint"
      data-hint
      onDismiss={onClose}
      actions={
        <Button
          tone={isSpent() ? 'quiet' : 'primary'}
          aria-disabled={isSpent()}
          onClick={() => (mustUndo() ? takeBack() : advice() === null && search())}
        >
          {mustUndo() ? 'Undo' : 'Next move'}
        </Button>
      }
    >
      <p>{puzzle.hint}</p>
      <p role="status" data-advice={advice()?.kind}>
        <strong>{advice()?.text}</strong>
      </p>
    </Dialog>
  )
}

export function DuelHintDialog(props: HintProps): JSX.Element {
  const { catalogue, onTable: match } = untrack(() => props.mode).getSnapshot().context
  // Between two players, it would show one the other's hand.
  const isAgainstBot = match !== null && match.level !== null
  const hint = isAgainstBot && duelHintFor(catalogue, match.duel, match.seat)
  return (
    <>
      {match?.puzzle ? (
        <PuzzleHint {...props} match={match} puzzle={match.puzzle} />
      ) : (
        <Dialog heading="A hint" data-hint onDismiss={props.onClose}>
          <Show when={hint} fallback={<p class="lore">Hints are for your own turn against the computer.</p>}>
            {(advice) => <Moves orders={advice().orders} outlook={advice().outlook} />}
          </Show>
        </Dialog>
      )}
    </>
  )
}
