import {
  apply,
  cardOf,
  type Duel,
  type DuelCatalogue,
  type DuelCommand,
  type Side,
} from '../../../engine/duel'
import { type LineFacts, tellAnswered, tellStanding } from '../../../text/duel/findings'
import { describeDuelMove } from '../../../text/duel/moves'
import type { DuelStep } from '../play-duel'
import type { Line } from './finding'

/** A line that the engine has played. */
export interface Course extends LineFacts {
  readonly steps: readonly DuelStep[]
}

/** What the End turn button does. */
export const endTurn = (side: Side): DuelCommand[] => [
  { type: 'attack', side },
  { type: 'end', side },
]

export const isPlay = ({ type }: DuelCommand): boolean => type === 'play' || type === 'power'

/** As far as the engine takes the commands, which is no further than the end of the duel. */
export function playOut(catalogue: DuelCatalogue, start: Duel, commands: readonly DuelCommand[]): DuelStep[] {
  const steps: DuelStep[] = []
  for (const command of commands) {
    const before = steps.at(-1)?.after ?? start
    const outcome = apply(catalogue, before, command)
    if (!outcome.ok) break
    steps.push({ before, command, events: outcome.events, after: outcome.state })
  }
  return steps
}

export function courseOf(catalogue: DuelCatalogue, start: Duel, steps: readonly DuelStep[]): Course {
  const plays = steps
    .flatMap(({ events }) => events)
    .filter((event) => event.type === 'played' || event.type === 'invoked')
    .map(({ card }) => cardOf(catalogue, card.card).name)
  return { side: start.active, plays, end: steps.at(-1)?.after ?? start, steps }
}

export function lineOf(catalogue: DuelCatalogue, course: Course): Line {
  const { side, steps } = course
  const isAnswered = steps.some(({ command }) => command.side !== side)
  const outlook = isAnswered ? tellAnswered(course) : tellStanding(catalogue, course)
  const orders = steps
    .filter(({ command }) => command.side === side && command.type !== 'end')
    .map(({ before, command }) =>
      command.type === 'attack' ? 'End the turn' : describeDuelMove(catalogue, before, command),
    )
  return { commands: steps.map(({ command }) => command), orders, outlook }
}
