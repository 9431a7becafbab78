import { apply, explainRefusal, type Catalogue, type Command, type Run } from '../engine'

export const END_TURN: Command = { type: 'end-turn' }

/** The view after a command that is known to be legal. */
export function after(catalogue: Catalogue, view: Run, command: Command): Run {
  const outcome = apply(catalogue, view, command)
  if (!outcome.ok) throw new Error(`A legal ${command.type} was refused: ${explainRefusal(outcome.refusal)}`)
  return outcome.state
}

/** The first of the options with the highest score. */
export function best<T>(options: readonly T[], scoreOf: (option: T) => number): T {
  const scores = options.map(scoreOf)
  const chosen = options[scores.indexOf(Math.max(...scores))]
  if (chosen === undefined) throw new RangeError('No option has a score.')
  return chosen
}

export function sum<T>(entries: readonly T[], valueOf: (entry: T) => number): number {
  return entries.reduce((total, entry) => total + valueOf(entry), 0)
}
