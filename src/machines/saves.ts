import { assign, fromPromise, sendTo, setup } from 'xstate'
import type { Run } from '../engine'
import type { Archive, SetAside, Slot, Vault, Written } from '../storage'
import { snapshotOf, type AppEvent } from './app-setup'
import { SAVE_PATIENCE_MS, STORAGE_SILENT } from './autosave'
import type { Host } from './host'

export type SavesTask = Readonly<
  | { kind: 'save'; index: number; name: string; run: Run }
  | { kind: 'load'; slot: Slot }
  | { kind: 'delete'; slot: Slot }
  | { kind: 'import'; archive: Archive }
>

interface SavesInput {
  readonly vault: Vault
  readonly host: Host<AppEvent>
  /** Loading a slot would replace a run in progress. */
  readonly runAtStake: boolean
}

interface SavesContext extends SavesInput {
  readonly slots: readonly Slot[]
  readonly setAside: readonly SetAside[]
  readonly task: SavesTask | null
  readonly problem: string | null
}

type SavesEvent =
  | { type: 'request'; task: SavesTask }
  | { type: 'confirm' }
  | { type: 'cancel' }
  | { type: 'report'; problem: string }

function losesSomething({ slots, runAtStake }: SavesContext, task: SavesTask): boolean {
  if (task.kind === 'save') return slots.some(({ index }) => index === task.index)
  return task.kind === 'load' ? runAtStake : true
}

async function write({ vault, task }: SavesContext): Promise<Written> {
  switch (task?.kind) {
    case 'save':
      return vault.saveSlot({ index: task.index, name: task.name, run: task.run })
    case 'delete':
      return vault.deleteSlot(task.slot.index)
    case 'import':
      return vault.replaceAll(task.archive)
    default:
      return { status: 'saved' }
  }
}

function problemWith(written: Written): string | null {
  if (written.status === 'stale')
    return 'Another tab has saved since this one was opened. Reload this tab first.'
  return written.status === 'failed' ? written.problem : null
}

const NO_ANSWER = { target: 'browsing', actions: 'noteSilence' } as const

/** The Saves dialog. Whatever would lose something passes through `confirming`. */
export const savesMachine = setup({
  types: { context: {} as SavesContext, input: {} as SavesInput, events: {} as SavesEvent },
  actions: { noteSilence: assign({ problem: STORAGE_SILENT }) },
  actors: {
    list: fromPromise<Pick<SavesContext, 'slots' | 'setAside'>, Vault>(async ({ input: vault }) => ({
      slots: await vault.slots(),
      setAside: await vault.setAside(),
    })),
    write: fromPromise<Written, SavesContext>(({ input }) => write(input)),
  },
}).createMachine({
  id: 'saves',
  context: ({ input }) => ({ ...input, slots: [], setAside: [], task: null, problem: null }),
  initial: 'listing',
  on: { report: { actions: assign({ problem: ({ event }) => event.problem }) } },
  states: {
    listing: {
      invoke: {
        src: 'list',
        input: ({ context }) => context.vault,
        onDone: { target: 'browsing', actions: assign(({ event }) => event.output) },
      },
      after: { [SAVE_PATIENCE_MS]: NO_ANSWER },
    },
    browsing: {
      on: {
        request: {
          target: 'deciding',
          actions: assign(({ event }) => ({ task: event.task, problem: null })),
        },
      },
    },
    deciding: {
      always: [
        {
          guard: ({ context }) => context.task !== null && losesSomething(context, context.task),
          target: 'confirming',
        },
        { target: 'writing' },
      ],
    },
    confirming: { on: { confirm: 'writing', cancel: 'browsing' } },
    writing: {
      invoke: {
        src: 'write',
        input: ({ context }) => context,
        onDone: [
          {
            // With storage that has failed, an imported game can still be played.
            guard: ({ context: { task }, event }) =>
              (task?.kind === 'load' || task?.kind === 'import') && event.output.status !== 'stale',
            target: 'listing',
            actions: sendTo(
              ({ context }) => context.host,
              ({ context: { task } }): AppEvent => {
                if (task?.kind === 'load') return { type: 'resume-slot', run: task.slot.run }
                return task?.kind === 'import'
                  ? { type: 'imported', snapshot: snapshotOf(task.archive) }
                  : { type: 'close' }
              },
            ),
          },
          { target: 'listing', actions: assign({ problem: ({ event }) => problemWith(event.output) }) },
        ],
      },
      after: { [SAVE_PATIENCE_MS]: NO_ANSWER },
    },
  },
})
