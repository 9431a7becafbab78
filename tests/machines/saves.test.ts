import { describe, expect, test } from 'vitest'
import { createActor, SimulatedClock } from 'xstate'
import { SAVE_PATIENCE_MS, STORAGE_SILENT } from '../../src/machines/autosave'
import { savesMachine, type SavesTask } from '../../src/machines/saves'
import type { Slot, Vault } from '../../src/storage'
import { archiveOf, newRun, snapshotOf } from '../storage/playing'
import { flush, FULL, listeningHost, manualVault, SAVED, STALE } from './support'

const RUN = newRun()
const SLOT: Slot = { index: 1, name: 'Mine', savedAt: 1, run: RUN }
const IMPORT: SavesTask = { kind: 'import', archive: { ...archiveOf(snapshotOf(RUN)), slots: [SLOT] } }
const IMPORTED = { type: 'imported', snapshot: snapshotOf(RUN) }
const saveTo = (index: number): SavesTask => ({ kind: 'save', index, name: 'New', run: RUN })

async function dialog({ runAtStake = true, slots = (async () => [SLOT]) as Vault['slots'] } = {}) {
  const storage = manualVault()
  const { vault } = storage
  vault.slots.mockImplementation(slots)
  const { host, heard } = listeningHost()
  const clock = new SimulatedClock()
  const actor = createActor(savesMachine, { clock, input: { vault, host, runAtStake } }).start()
  await flush()
  return {
    ...storage,
    heard,
    clock,
    request: (task: SavesTask) => actor.send({ type: 'request', task }),
    say: (type: 'confirm' | 'cancel') => (actor.send({ type }), flush()),
    state: () => actor.getSnapshot().value,
    context: () => actor.getSnapshot().context,
    deeds: () =>
      [vault.saveSlot, vault.deleteSlot, vault.replaceAll].flatMap(({ mock }) => mock.calls).length +
      heard.length,
  }
}

test.each<SavesTask>([saveTo(1), { kind: 'delete', slot: SLOT }, { kind: 'load', slot: SLOT }, IMPORT])(
  '$kind asks first, and is done once, and only if confirmed',
  async (task) => {
    const { request, say, state, deeds } = await dialog()
    request(task)
    expect(state()).toBe('confirming')
    await say('cancel')
    expect([state(), deeds()]).toEqual(['browsing', 0])
    request(task)
    await say('confirm')
    await say('confirm')
    expect(deeds()).toBe(1)
  },
)

describe('a slot', () => {
  test('that is empty is filled without a question, and the list is read again', async () => {
    const { request, vault, answer, context } = await dialog()
    request(saveTo(0))
    expect(vault.saveSlot.mock.calls).toEqual([[{ index: 0, name: 'New', run: RUN }]])
    vault.slots.mockResolvedValue([{ ...SLOT, index: 0 }, SLOT])
    await answer(SAVED)
    expect(context()).toMatchObject({ slots: [{ index: 0 }, { index: 1 }], problem: null })
  })

  test('is loaded without a question when no run is at stake', async () => {
    const { request, heard } = await dialog({ runAtStake: false })
    request({ kind: 'load', slot: SLOT })
    expect(heard).toEqual([{ type: 'resume-slot', run: RUN }])
  })

  test.each([
    [FULL, 'The slot was not changed. Full.'],
    [STALE, 'Another tab has changed that slot, so it was left as it is.'],
  ])('that was not written says why, however late: %j', async (written, problem) => {
    const { request, answer, clock, context } = await dialog()
    request(saveTo(0))
    clock.increment(SAVE_PATIENCE_MS)
    expect(context().trouble).toBe(STORAGE_SILENT)
    await answer(written)
    expect(context()).toMatchObject({ problem, trouble: null })
  })

  test('that could not be read does not pass for empty', async () => {
    const { context } = await dialog({ slots: async (onGap) => (onGap?.('Blocked.'), []) })
    expect(context()).toMatchObject({ slots: null, trouble: 'Blocked.' })
  })

  test('is listed when slow storage answers at last', async () => {
    let arrive: (slots: Slot[]) => void
    const { clock, context } = await dialog({ slots: () => new Promise((resolve) => (arrive = resolve)) })
    clock.increment(SAVE_PATIENCE_MS)
    expect(context()).toMatchObject({ slots: null, trouble: STORAGE_SILENT })
    arrive!([SLOT])
    await flush()
    expect(context()).toMatchObject({ slots: [SLOT], trouble: null })
  })
})

describe('an import', () => {
  async function importing(options?: Parameters<typeof dialog>[0]) {
    const saves = await dialog(options)
    saves.request(IMPORT)
    await saves.say('confirm')
    return saves
  }

  test('reaches the game only once it is stored, however late that is', async () => {
    const { clock, answer, heard, state } = await importing()
    clock.increment(10 * SAVE_PATIENCE_MS)
    expect([state(), heard]).toEqual(['importing', []])
    await answer(SAVED)
    expect(heard).toEqual([IMPORTED])
  })

  test('does not wait for the slots to be listed', async () => {
    const { state } = await importing({ slots: () => new Promise(() => undefined) })
    expect(state()).toBe('importing')
  })

  test.each([
    ['cancel', []],
    ['confirm', [IMPORTED]],
  ] as const)('that storage refuses asks before any of it is played: %s', async (reply, sent) => {
    const { answer, say, heard, context } = await importing()
    await answer(FULL)
    expect([context().task, heard]).toMatchObject([{ kind: 'salvage', cause: 'Full.' }, []])
    await say(reply)
    expect(heard).toEqual(sent)
  })

  test('in a stale tab changes nothing', async () => {
    const { answer, heard, context } = await importing()
    await answer(STALE)
    expect([heard, context().problem]).toEqual([[], expect.stringContaining('Nothing was imported')])
  })
})
