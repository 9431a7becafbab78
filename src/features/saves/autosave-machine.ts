import { type ActorRefFrom, assign, fromPromise, sendTo, setup, type SnapshotFrom } from 'xstate'
import { endingOf } from '../../engine/climb'
import { finishedMatches } from '../../profile/duel-progress'
import type { SaveStore, Snapshot, Written } from '../../storage'
import type { Host } from '../../ui/kit/host'

/** A write takes milliseconds. After this long the player is told that it has not come back. */
export const SAVE_PATIENCE_MS = 3000
export const STORAGE_SILENT = 'The browser’s storage is not answering.'

interface AutosaveInput {
  readonly store: SaveStore
  readonly host: Host<{ type: 'save-settled' }>
}

interface AutosaveContext extends AutosaveInput {
  /** Oldest first. */
  readonly unsaved: readonly Snapshot[]
  readonly writing: Snapshot | null
  /** Why saving does not work, until it works again. */
  readonly problem: string | null
}

type AutosaveEvent =
  | { type: 'changed'; snapshot: Snapshot }
  | { type: 'retry' }
  | { type: 'closing' }
  | { type: 'loaded'; problem: string | null }

function finishedGames({ run, duels }: Snapshot): unknown[] {
  return [...(run && endingOf(run) ? [run.id] : []), ...finishedMatches(duels).map(({ duel }) => duel)]
}

/** A newer snapshot replaces an older one, except that a finished game must still reach the history. */
function enqueue(unsaved: readonly Snapshot[], latest: Snapshot): Snapshot[] {
  const held = finishedGames(latest)
  const holdsMore = (older: Snapshot): boolean => finishedGames(older).some((game) => !held.includes(game))
  return [...unsaved.filter(holdsMore), latest]
}

/** Writes each change in the background. Input never waits for it. */
export const autosaveMachine = setup({
  types: { context: {} as AutosaveContext, input: {} as AutosaveInput, events: {} as AutosaveEvent },
  actors: {
    write: fromPromise<Written, AutosaveContext>(async ({ input: { store, writing } }) =>
      writing === null ? { status: 'saved' } : store.save(writing),
    ),
  },
  actions: {
    remember: assign(({ context, event }) =>
      event.type === 'changed' ? { unsaved: enqueue(context.unsaved, event.snapshot) } : {},
    ),
    reportSettled: sendTo(({ context }) => context.host, { type: 'save-settled' }),
  },
}).createMachine({
  id: 'autosave',
  context: ({ input }) => ({ ...input, unsaved: [], writing: null, problem: null }),
  initial: 'idle',
  on: {
    changed: { target: '.writing', actions: 'remember' },
    retry: '.writing',
    loaded: { target: '.idle', actions: assign(({ event }) => ({ unsaved: [], problem: event.problem })) },
    closing: {
      actions: ({ context }) => {
        const latest = context.unsaved.at(-1)
        if (latest !== undefined) context.store.saveBeforeClosing(latest)
      },
    },
  },
  states: {
    idle: {},
    writing: {
      entry: assign({ writing: ({ context }) => context.unsaved[0] ?? null }),
      on: { changed: { actions: 'remember' } },
      after: {
        [SAVE_PATIENCE_MS]: { actions: assign({ problem: STORAGE_SILENT }) },
      },
      invoke: {
        src: 'write',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output.status === 'stale', target: 'stale' },
          {
            guard: ({ event }) => event.output.status === 'failed',
            target: 'failed',
            actions: assign({
              problem: ({ event }) => ('problem' in event.output ? event.output.problem : null),
            }),
          },
          {
            target: 'written',
            actions: assign(({ context }) => ({
              unsaved: context.unsaved.filter((snapshot) => snapshot !== context.writing),
              problem: null,
            })),
          },
        ],
        onError: { target: 'failed', actions: assign({ problem: ({ event }) => String(event.error) }) },
      },
    },
    written: {
      always: [
        { guard: ({ context }) => context.unsaved.length > 0, target: 'writing' },
        { target: 'idle', actions: 'reportSettled' },
      ],
    },
    failed: { entry: 'reportSettled' },
    /** Another tab is ahead. Nothing more is written until its progress has been loaded. */
    stale: {
      entry: [assign({ problem: null }), 'reportSettled'],
      on: { changed: { actions: 'reportSettled' }, retry: {}, closing: {} },
    },
  },
})

export type AutosaveActor = ActorRefFrom<typeof autosaveMachine>

/** A write that is merely under way is no risk: a closing page leaves a note. */
export function survivesReload(state: SnapshotFrom<typeof autosaveMachine> | undefined): boolean {
  if (state === undefined || state.context.unsaved.length === 0) return true
  return state.matches('writing') && state.context.problem === null
}
