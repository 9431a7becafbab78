import { type ActorRefFrom, assign, fromCallback, setup } from 'xstate'
import type { Report, Reviewer } from './review'

type ReviewEvent =
  { type: 'cancel' } | { type: 'again' } | { type: 'failed' } | ({ type: 'progressed' } & Report)

/** A review goes on while its findings are being watched, and keeps what it has found when it is cancelled. */
export const reviewMachine = setup({
  types: {
    context: {} as Report & { readonly reviewer: Reviewer },
    input: {} as Reviewer,
    events: {} as ReviewEvent,
  },
  actors: {
    review: fromCallback<ReviewEvent, { readonly reviewer: Reviewer }>(({ input, sendBack }) =>
      input.reviewer((progress) =>
        sendBack(progress ? { type: 'progressed', ...progress } : { type: 'failed' }),
      ),
    ),
  },
  actions: {
    note: assign(({ event }) => {
      if (event.type !== 'progressed') return {}
      return { done: event.done, total: event.total, findings: event.findings }
    }),
  },
}).createMachine({
  id: 'review',
  context: ({ input }) => ({ reviewer: input, done: 0, total: 0, findings: [] }),
  initial: 'working',
  states: {
    working: {
      invoke: { src: 'review', input: ({ context }) => context },
      on: {
        progressed: [
          { guard: ({ event }) => event.done === event.total, target: 'finished', actions: 'note' },
          { actions: 'note' },
        ],
        cancel: 'cancelled',
        failed: 'failed',
      },
    },
    cancelled: { on: { again: 'working' } },
    failed: { on: { again: 'working' } },
    finished: {},
  },
})

export type ReviewActor = ActorRefFrom<typeof reviewMachine>
