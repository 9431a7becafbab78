import { createActor, fromCallback, fromPromise } from 'xstate'
import { duelCatalogue as catalogue } from '../../../src/content/duel'
import type { DuelCommand, Puzzle } from '../../../src/engine/duel'
import type { DuelModeEvent } from '../../../src/features/duel/context/mode'
import { duelModeMachine } from '../../../src/features/duel/machine'
import type { DailyQuestion } from '../../../src/features/duel/puzzles/find-daily'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../../src/profile/duel-progress'
import type { Inspect } from '../../support/walk'

export const NOW = Date.parse('2025-06-02T23:59:00Z')

interface Options {
  readonly resuming?: boolean
  readonly inspect?: Inspect
  readonly findDaily?: (question: DailyQuestion) => Promise<Puzzle>
}

/** With a table that only listens, and a search that the test gives it. */
export const listenedMachine = duelModeMachine.provide({
  actors: {
    table: fromCallback(({ input, receive }) => receive((event) => input.tableHeard.push(event))),
    findDaily: fromPromise(({ input, self }) => self._parent.getSnapshot().context.findDaily(input)),
  },
})

/** The Duel's own machine, under a host that keeps what it is asked to save. */
export function openMode(progress = NEW_DUEL_PROGRESS, options: Options = {}) {
  const { resuming, inspect, findDaily = () => new Promise(() => undefined) } = options
  const saved: DuelProgress[] = []
  const tableHeard: unknown[] = []
  const host = createActor(
    fromCallback(({ receive }) => receive(({ duels }) => duels && saved.push(duels))),
  ).start()
  const input = {
    catalogue,
    host,
    think: async () => null,
    progress,
    speed: 'normal',
    now: () => NOW,
    resuming,
    tableHeard,
    findDaily,
  }
  const mode = createActor(listenedMachine, { input, inspect }).start()
  const context = () => mode.getSnapshot().context
  return {
    mode,
    saved,
    tableHeard,
    context,
    progress: () => context().progress,
    match: () => context().onTable!,
    send: (...events: DuelModeEvent[]) => events.forEach((event) => mode.send(event)),
    command: (...commands: DuelCommand[]) =>
      commands.forEach((command) => mode.send({ type: 'command', command })),
  }
}
