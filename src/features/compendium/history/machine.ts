import { assign, fromPromise, setup } from 'xstate'
import type { RunRecord } from '../../../profile/record'
import type { RunFilter } from '../../../profile/statistics'
import type { RecordingLabel, SaveStore, Written } from '../../../storage'

export type HistorySource = Pick<SaveStore, 'history' | 'recordings' | 'forget'>

export const HISTORY_PAGES = ['runs', 'charts', 'duels', 'gauntlets'] as const

/** Where the player is in the History. */
export interface HistoryPlace {
  readonly page: (typeof HISTORY_PAGES)[number]
  readonly filter: RunFilter
  /** A run's id. If that is not listed, the first that is stands in. */
  readonly selected: string | null
}

interface HistoryInput {
  readonly source: HistorySource
  readonly place?: HistoryPlace
  /** Where to open if no run has ended, and no place is given. */
  readonly otherwise?: HistoryPlace['page']
  readonly onDeleted: (run: string) => void
}

interface Reading {
  /** Both newest first. */
  readonly records: readonly RunRecord[]
  readonly labels: readonly RecordingLabel[]
  /** Why some runs, or all, are missing. */
  readonly gap: string | null
}

interface Deletion {
  readonly id: string
  readonly what: 'run' | 'recording'
}

interface HistoryContext extends Omit<HistoryInput, 'place'>, HistoryPlace, Reading {
  readonly deletion: Deletion
  /** Why the last deletion failed. */
  readonly problem: string | null
}

type HistoryEvent =
  | { type: 'go'; to: Partial<HistoryPlace> }
  | { type: 'open-filters' }
  | { type: 'ask-to-delete'; id: string }
  | { type: 'delete'; what: Deletion['what'] }
  | { type: 'close' }

async function read(source: HistorySource): Promise<Reading> {
  let gap: string | null = null
  const note = (problem: string): string => (gap = problem)
  const [records, labels] = await Promise.all([source.history(note), source.recordings(note)])
  return { records, labels, gap }
}

/** The history is read only here, when it is asked for, so its length costs start-up and autosave nothing. */
export const historyMachine = setup({
  types: { context: {} as HistoryContext, input: {} as HistoryInput, events: {} as HistoryEvent },
  actors: {
    read: fromPromise<Reading, HistorySource>(({ input }) => read(input)),
    // The app must hear of it even if the player has left by then.
    forget: fromPromise<Written, HistoryContext>(async ({ input: { source, deletion, onDeleted } }) => {
      const written = await source.forget(deletion.id, deletion.what)
      if (written.status === 'saved' && deletion.what === 'run') onDeleted(deletion.id)
      return written
    }),
  },
  actions: {
    go: assign(({ event }) => (event.type === 'go' ? { ...event.to, otherwise: undefined } : {})),
    unlist: assign(({ context: { records, labels, deletion } }) => ({
      records: deletion.what === 'run' ? records.filter(({ id }) => id !== deletion.id) : records,
      labels: labels.filter(({ id }) => id !== deletion.id),
    })),
  },
}).createMachine({
  id: 'history',
  context: ({ input: { place, ...input } }) => ({
    ...input,
    ...(place ?? { page: 'runs', filter: {}, selected: null }),
    records: [],
    labels: [],
    gap: null,
    deletion: { id: '', what: 'recording' },
    problem: null,
  }),
  initial: 'reading',
  states: {
    /** The store gives up by itself on storage that does not answer. */
    reading: {
      on: { go: { actions: 'go' } },
      invoke: {
        src: 'read',
        input: ({ context }) => context.source,
        onDone: {
          target: 'browsing',
          actions: assign(({ context: { page, otherwise = page }, event: { output } }) => ({
            ...output,
            page: output.records.length === 0 && output.gap === null ? otherwise : page,
          })),
        },
      },
    },
    browsing: {
      on: {
        go: { actions: 'go' },
        'open-filters': 'filtering',
        'ask-to-delete': {
          target: 'asking',
          actions: assign(({ context, event: { id } }) => ({
            deletion: { ...context.deletion, id },
            problem: null,
          })),
        },
      },
    },
    filtering: { on: { go: { actions: 'go' }, close: 'browsing' } },
    asking: {
      on: {
        delete: {
          target: 'deleting',
          actions: assign({ deletion: ({ context, event: { what } }) => ({ ...context.deletion, what }) }),
        },
        close: 'browsing',
      },
    },
    deleting: {
      invoke: {
        src: 'forget',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output.status === 'saved', target: 'browsing', actions: 'unlist' },
          {
            target: 'browsing',
            actions: assign({
              problem: ({ event }) => ('problem' in event.output ? event.output.problem : null),
            }),
          },
        ],
      },
    },
  },
})
