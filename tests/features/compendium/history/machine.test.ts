import { expect, test } from 'vitest'
import { createActor } from 'xstate'
import { historyMachine, type HistorySource } from '../../../../src/features/compendium/history/machine'
import { recordOf } from '../../../../src/profile/record'
import type { Written } from '../../../../src/storage'
import { flush, FULL, SAVED } from '../../../app/support'
import { newRun } from '../../../support/scenario'
import { type Inspect, missedBy, sending, type Walk } from '../../../support/walk'

const { run } = newRun().do({ type: 'abandon' })
const RECORDS = ['a', 'b'].map((id, index) => recordOf({ ...run, id }, 9 - index)!)

function open(written: Written, overrides: Partial<HistorySource> = {}, inspect?: Inspect) {
  const stored = { runs: new Set(['a', 'b']), recordings: new Set(['a', 'b']) }
  const told: string[] = []
  const source: HistorySource = {
    history: () => flush().then(() => RECORDS),
    recordings: async () => RECORDS.map(({ id, endedAt }) => ({ id, endedAt, bytes: 1 })),
    async forget(id, what) {
      await flush()
      if (written === SAVED) stored.recordings.delete(id)
      if (written === SAVED && what === 'run') stored.runs.delete(id)
      return written
    },
    ...overrides,
  }
  const actor = createActor(historyMachine, {
    inspect,
    input: { source, onDeleted: (id) => told.push(id) },
  }).start()
  return {
    actor,
    stored,
    told,
    answer: () =>
      flush()
        .then(flush)
        .then(() => actor.getSnapshot().context),
  }
}

test('a history that could not be read is told from an empty one', async () => {
  const unread = open(SAVED, { history: async (onGap) => (onGap?.('Blocked.'), []) })
  expect(await unread.answer()).toMatchObject({ records: [], gap: 'Blocked.' })
  expect(await open(SAVED, { history: async () => [] }).answer()).toMatchObject({ records: [], gap: null })
})

test('on every path, it lists what is stored, and nothing is deleted without the question', async () => {
  const events = [
    { type: 'go', to: { page: 'charts' } },
    { type: 'open-filters' },
    { type: 'ask-to-delete', id: 'b' },
    { type: 'delete', what: 'run' },
    { type: 'delete', what: 'recording' },
    { type: 'close' },
  ] as const
  const walk = (written: Written): Walk<ReturnType<typeof open>> => ({
    open: (inspect) => open(written, {}, inspect),
    moves: {
      ...sending(events, ({ actor }, event) => actor.send(event)),
      'storage answers': ({ answer }) => answer(),
    },
    place: ({ actor }) => {
      const { value, context } = actor.getSnapshot()
      return [value, context.records.length, context.labels.length, context.deletion.what, context.problem]
    },
    shortest: true,
    check: async ({ actor, answer, stored, told }, path) => {
      const wasDeleting = actor.getSnapshot().matches('deleting')
      const { records, labels, problem } = await answer()
      expect([records, labels].map((list) => list.map(({ id }) => id))).toEqual([
        [...stored.runs],
        [...stored.recordings],
      ])
      expect(told.includes('b')).toBe(!stored.runs.has('b'))
      if (!path.join().includes('ask-to-delete')) expect(labels).toHaveLength(2)
      if (wasDeleting) expect(problem).toBe(written === FULL ? 'Full.' : null)
    },
  })
  expect(await missedBy(historyMachine, walk(SAVED), walk(FULL))).toEqual([])
})

test('a page that is chosen while the history is being read stays chosen', async () => {
  const source = { history: async () => [], recordings: async () => [] }
  const actor = createActor(historyMachine, { input: { source, otherwise: 'gauntlets' } }).start()
  actor.send({ type: 'go', to: { page: 'duels' } })
  await flush()
  expect(actor.getSnapshot()).toMatchObject({ value: 'browsing', context: { page: 'duels' } })
})
