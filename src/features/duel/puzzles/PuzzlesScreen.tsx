import { For, type JSX, onMount, Show, untrack } from 'solid-js'
import { type Puzzle, PUZZLE_GRADES } from '../../../engine/duel'
import { dailyPuzzleId, hasSolved } from '../../../profile/duels/honours'
import { dateOf, spelledDate } from '../../../text/shared/dates'
import { Icon, Picture } from '../../../ui/art/Picture'
import { useEscape } from '../../../ui/input/escape'
import { ListScreen, Tally } from '../../../ui/kit/ListScreen'
import { Option } from '../../../ui/kit/Option'
import { flag } from '../../../ui/kit/dom'
import type { DuelModeRef } from '../context/mode'
import { puzzlesInOrder } from './order'
import './PuzzlesScreen.css'

const GRADES: Readonly<Record<Puzzle['grade'], string>> = {
  lesson: 'Lessons',
  easy: 'Easy',
  middling: 'Middling',
  hard: 'Hard',
  'very-hard': 'Very hard',
}

interface PuzzlesProps {
  readonly mode: DuelModeRef
  /** For the day's puzzle. */
  readonly searching: boolean
  readonly failed: boolean
}

export function PuzzlesScreen(props: PuzzlesProps): JSX.Element {
  const mode = untrack(() => props.mode)
  const { catalogue, progress, onTable, now } = mode.getSnapshot().context
  const puzzles = puzzlesInOrder(catalogue)
  const today = dateOf(now())
  const isSolved = ({ id }: Puzzle): boolean => hasSolved(progress, id)
  const isTodaySolved = hasSolved(progress, dailyPuzzleId(today))
  const next =
    puzzles.find(({ id }) => id === onTable?.puzzle?.id) ?? puzzles.find((puzzle) => !isSolved(puzzle))
  const leave = (): void => mode.send({ type: 'to-lobby' })
  let nextButton: HTMLElement | undefined

  function dailyNote(): string {
    if (props.searching) return 'It is being set out…'
    if (props.failed) return 'It could not be set out. Press to try again.'
    return `${spelledDate(today)}. ${isTodaySolved ? 'Solved.' : 'It is the same for everyone.'}`
  }

  onMount(() => nextButton?.focus())
  useEscape(leave)
  return (
    <ListScreen
      name="puzzles"
      backdrop="duel"
      heading="Puzzles"
      ready={!props.searching}
      onBack={leave}
      tools={<Tally count={puzzles.filter(isSolved).length} of={puzzles.length} verb="solved" />}
    >
      <div class="panel">
        <div class="list-page puzzles-page">
          <header>
            <p class="lore">
              Each is a position to win in one turn. Nothing is hidden, and anything can be undone.
            </p>
            <Option
              class="puzzle-daily"
              data-puzzle="daily"
              data-solved={flag(isTodaySolved)}
              aria-busy={props.searching}
              onClick={() => mode.send({ type: 'solve-daily' })}
            >
              <Icon id="daily" />
              <strong>Today’s puzzle</strong> <small aria-live="polite">{dailyNote()}</small>
            </Option>
          </header>
          <For each={PUZZLE_GRADES.filter((grade) => puzzles.some((puzzle) => puzzle.grade === grade))}>
            {(grade) => (
              <section>
                <h2 class="rubric">{GRADES[grade]}</h2>
                <ul>
                  <For each={puzzles.filter((puzzle) => puzzle.grade === grade)}>
                    {(puzzle) => (
                      <li>
                        <Option
                          ref={(button) => puzzle === next && (nextButton = button)}
                          data-puzzle={puzzle.id}
                          data-solved={flag(isSolved(puzzle))}
                          onClick={() => mode.send({ type: 'solve', puzzle })}
                        >
                          <Picture kind="cards" id={puzzle.hand[0] ?? ''} class="puzzle-art" />
                          <strong>{puzzle.name}</strong>{' '}
                          <small>
                            No. {puzzles.indexOf(puzzle) + 1}
                            <Show when={isSolved(puzzle)}>
                              <b>, solved</b>
                            </Show>
                          </small>
                        </Option>
                      </li>
                    )}
                  </For>
                </ul>
              </section>
            )}
          </For>
        </div>
      </div>
    </ListScreen>
  )
}
