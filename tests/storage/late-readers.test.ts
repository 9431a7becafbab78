import { expect, test, vi } from 'vitest'
import { catalogue } from '../../src/content'
import { openVault, readersOf } from '../../src/storage'
import { ok, SAVED, useFreshBrowser, withGold } from './browser'

useFreshBrowser()

test('the readers are fetched once there is something to read, and not before', async () => {
  const fetchReaders = vi.fn(async () => readersOf(catalogue))
  const vault = openVault(fetchReaders)
  expect(await vault.load()).toEqual(ok(null))
  for (const gold of [1, 2]) expect(await vault.save(withGold(gold))).toEqual(SAVED)
  expect(fetchReaders).not.toHaveBeenCalled()

  for (let loads = 0; loads < 2; loads++) expect(await vault.load()).toEqual(ok(withGold(2)))
  expect(fetchReaders).toHaveBeenCalledOnce()
})

test('a write that turns out to need them is made again, whole', async () => {
  const fetchReaders = vi.fn(async () => readersOf(catalogue))
  const vault = openVault(fetchReaders)
  await vault.load()
  const { run, ...rest } = withGold(1)
  await vault.save({ run, ...rest })
  const archive = { run, ...rest, slots: [{ index: 0, name: 'First', savedAt: 0, run }], history: [] }
  expect(await vault.replaceAll(archive)).toEqual(SAVED)
  expect(fetchReaders).not.toHaveBeenCalled()

  // This import has a slot to look at before it overwrites it.
  expect(await vault.replaceAll({ ...archive, ...withGold(3), slots: [] })).toEqual(SAVED)
  expect(fetchReaders).toHaveBeenCalledOnce()
  expect([await vault.load(), await vault.slots()]).toEqual([ok(withGold(3)), []])
})
