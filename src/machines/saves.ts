import { assign, enqueueActions, fromPromise, setup } from 'xstate'
import type { Run } from '../engine'
import { snapshotOf, type Archive, type SetAside, type Slot, type Vault, type Written } from '../storage'
import type { AppEvent } from './app-setup'
import { SAVE_PATIENCE_MS, STORAGE_SILENT } from './autosave'
import type { Host } from './host'

export type SavesTask = Readonly<
  | { kind: 'save'; index: number; name: string; run: Run }
  | { kind: 'load'; slot: Slot }
  | { kind: 'delete'; slot: Slot }
  | { kind: 'import'; archive: Archive }
  /** Plays on from a file that storage would not take, without its slots and history. */
  | { kind: 'salvage'; archive: Archive; cause: string }
>

interface SavesInput {
  readonly vault: Vault
  readonly host: Host<AppEvent>
  /** Loading a slot would replace a run in progress. */
  readonly runAtStake: boolean
}

interface Listing {
  /** Null while it is not known what they hold. */
  readonly slots: readonly Slot[] | null
  readonly setAside: readonly SetAside[]
  /** What is wrong with storage, as far as this dialog has found. */
  readonly trouble: string | null
}

interface SavesContext extends SavesInput, Listing {
  readonly task: SavesTask | null
  /** Why the last thing asked for was not done. */
  readonly problem: string | null
}

type SavesEvent =
  | { type: 'request'; task: SavesTask }
  | { type: 'confirm' }
  | { type: 'cancel' }
  | { type: 'report'; problem: string }

function losesSomething({ slots, runAtStake, task }: SavesContext): boolean {
  if (task?.kind === 'save') return slots?.some(({ index }) => index === task.index) ?? true
  return task?.kind === 'load' ? runAtStake : true
}

async function list(vault: Vault): Promise<Listing> {
  const gaps: string[] = []
  const slots = await vault.slots((gap) => gaps.push(gap))
  return { slots: gaps.length > 0 ? null : slots, trouble: gaps[0] ?? null, setAside: await vault.setAside() }
}

function write({ vault, task }: SavesContext): Promise<Written> {
  switch (task?.kind) {
    case 'save':
      return vault.saveSlot({ index: task.index, name: task.name, run: task.run })
    case 'delete':
      return vault.deleteSlot(task.slot.index)
    case 'import':
      return vault.replaceAll(task.archive)
    default:
      throw new Error('This task writes nothing.')
  }
}

function slotProblem(written: Written): string | null {
  if (written.status === 'stale') return 'Another tab has changed that slot, so it was left as it is.'
  return written.status === 'failed' ? `The slot was not changed. ${written.problem}` : null
}

/** The vault gives up by itself. Until then its answer still counts, so the machine says so and waits on. */
const SLOW = { [SAVE_PATIENCE_MS]: { actions: 'noteSilence' } } as const

/** The Saves dialog. Whatever would lose something passes through `confirming`. */
export const savesMachine = setup({
  types: { context: {} as SavesContext, input: {} as SavesInput, events: {} as SavesEvent },
  guards: {
    taskIs: ({ context }, kind: SavesTask['kind']) => context.task?.kind === kind,
    asksToImport: ({ event }) => event.type === 'request' && event.task.kind === 'import',
  },
  actions: {
    noteSilence: assign({ trouble: STORAGE_SILENT }),
    takeTask: assign(({ event }) => (event.type === 'request' ? { task: event.task, problem: null } : {})),
    handOver: enqueueActions(({ context: { host, task }, enqueue }) => {
      if (task?.kind === 'load') enqueue.sendTo(host, { type: 'resume-slot', run: task.slot.run })
      else if (task && 'archive' in task)
        enqueue.sendTo(host, { type: 'imported', snapshot: snapshotOf(task.archive) })
    }),
  },
  actors: {
    list: fromPromise<Listing, Vault>(({ input }) => list(input)),
    write: fromPromise<Written, SavesContext>(({ input }) => write(input)),
  },
}).createMachine({
  id: 'saves',
  context: ({ input }) => ({ ...input, slots: null, setAside: [], trouble: null, task: null, problem: null }),
  initial: 'listing',
  on: { report: { actions: assign({ problem: ({ event }) => event.problem }) } },
  states: {
    listing: {
      invoke: {
        src: 'list',
        input: ({ context }) => context.vault,
        onDone: { target: 'browsing', actions: assign(({ event }) => event.output) },
      },
      after: SLOW,
      on: { request: { guard: 'asksToImport', target: 'deciding', actions: 'takeTask' } },
    },
    browsing: { on: { request: { target: 'deciding', actions: 'takeTask' } } },
    deciding: {
      always: [{ guard: ({ context }) => losesSomething(context), target: 'confirming' }, 'agreed'],
    },
    confirming: { on: { confirm: 'agreed', cancel: 'listing' } },
    agreed: {
      always: [
        { guard: { type: 'taskIs', params: 'load' }, target: 'done' },
        { guard: { type: 'taskIs', params: 'salvage' }, target: 'done' },
        { guard: { type: 'taskIs', params: 'import' }, target: 'importing' },
        'writing',
      ],
    },
    writing: {
      invoke: {
        src: 'write',
        input: ({ context }) => context,
        onDone: { target: 'listing', actions: assign({ problem: ({ event }) => slotProblem(event.output) }) },
      },
      after: SLOW,
    },
    /** The dialog must stay until this ends: an import that landed unheard would be half overwritten. */
    importing: {
      invoke: {
        src: 'write',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output.status === 'saved', target: 'done' },
          {
            guard: ({ event }) => event.output.status === 'stale',
            target: 'listing',
            actions: assign({
              problem: 'Nothing was imported: another tab has saved since. Reload this tab first.',
            }),
          },
          {
            target: 'confirming',
            actions: assign(({ context: { task }, event: { output } }) =>
              task?.kind === 'import' && output.status === 'failed'
                ? { task: { kind: 'salvage', archive: task.archive, cause: output.problem } }
                : {},
            ),
          },
        ],
      },
      after: SLOW,
    },
    done: { entry: 'handOver' },
  },
})
