import {
  canBeUndone,
  type Duel,
  type DuelCatalogue,
  type DuelCommand,
  type DuelView,
  imagineDuel,
  type Side,
  viewOf,
} from '../../../engine/duel'
import type { DuelStep } from '../play-duel'
import { type Course, courseOf, endTurn, playOut } from './lines'

export interface ReviewedStep extends DuelStep {
  /** Today's rules do what this step did. A turn with a step that is not is left alone. */
  readonly faithful: boolean
}

/** A moment at which a side had just seen something new, and had the rest of its turn to plan. */
export interface Fork {
  readonly catalogue: DuelCatalogue
  /** How many steps of the duel came before it. */
  readonly at: number
  readonly view: DuelView
  /** A duel that looks like the view. Lines are sought on this one. */
  readonly seen: Duel
  /** Plays a line on the real duel: these plays, the end of the turn, and then any commands more. */
  readonly prove: (plays: readonly DuelCommand[], more?: readonly DuelCommand[]) => Course
  readonly played: Course
  /** Who won in the end, if anyone did. */
  readonly winner: Side | undefined
  /** The side lost, without conceding, before it could act again. */
  readonly fatal: boolean
}

/** A turn that was cut short by the rival's concession, or by the end of the recording, shows no choice. */
function isFinished({ before, command, after }: DuelStep): boolean {
  return command.side === before.active && (command.type === 'end' || after.result !== null)
}

/** None for a turn that was left unfinished, or that today's rules play otherwise. */
export function forksIn(catalogue: DuelCatalogue, all: readonly ReviewedStep[], turn: number): Fork[] {
  const steps = all.filter(({ before }) => before.turn === turn)
  const [last, rest] = [steps.at(-1), all.filter(({ before }) => before.turn > turn)]
  if (!last || !isFinished(last) || !steps.every(({ faithful }) => faithful)) return []
  const side = last.before.active
  const result = all.at(-1)?.after.result
  const isLost = Boolean(result && result.winner !== side && result.reason !== 'conceded')
  const fatal = isLost && rest.every(({ before, faithful }) => faithful && before.turn === turn + 1)
  return steps.flatMap((step, index): Fork | [] => {
    const [real, previous] = [step.before, steps[index - 1]]
    if (real.phase !== 'act' || (previous && canBeUndone(previous.events))) return []
    const view = viewOf(real, side)
    return {
      catalogue,
      at: all.indexOf(step),
      view,
      seen: imagineDuel(catalogue, view, 'review'),
      prove: (plays, more = []) =>
        courseOf(catalogue, real, playOut(catalogue, real, [...plays, ...endTurn(side), ...more])),
      played: courseOf(catalogue, real, steps.slice(index)),
      winner: result?.winner,
      fatal,
    }
  })
}
