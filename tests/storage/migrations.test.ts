import { expect, onTestFinished, test } from 'vitest'
import { catalogue } from '../../src/content'
import { FORMAT, readSaveFile } from '../../src/storage'
import { migrate, MIGRATIONS, type Migration } from '../../src/storage/migrations'
import { encode, fixture, opened } from './playing'

const intoGold = ({ coins, ...rest }: Record<string, unknown>) => ({ ...rest, gold: coins })
const CHAIN: Migration[] = [
  { run: intoGold, record: intoGold },
  {
    run: (run) => ({ ...run, gold: Number(run.gold) * 10 }),
    slot: (slot) => ({ ...slot, name: String(slot.name).toUpperCase() }),
    settings: (settings) => ({ ...settings, volume: 1 }),
  },
]

test('each migration is applied in order, to its part wherever that is held', () => {
  const old = {
    run: { coins: 1 },
    profile: {},
    settings: {},
    slots: [{ name: 'a', run: { coins: 2 } }],
    history: [{ coins: 3 }],
  }
  expect(migrate('archive', old, 1, CHAIN)).toEqual({
    run: { gold: 10 },
    profile: {},
    settings: { volume: 1 },
    slots: [{ name: 'A', run: { gold: 20 } }],
    history: [{ gold: 3 }],
  })
  expect(migrate('slot', old.slots[0], 1, CHAIN)).toEqual({ name: 'A', run: { gold: 20 } })
  expect(migrate('record', old.history[0], 1, CHAIN)).toEqual({ gold: 3 })
})

test('every part of a save can be migrated', () => {
  const parts = opened(fixture('save-format-1.json'))
  const mark = () => ({ migrated: true })
  const everyPart = { run: mark, profile: mark, settings: mark, duels: mark, slot: mark, record: mark }
  const migrated = Object.values(migrate('archive', parts, 1, [everyPart])).flat()
  expect(migrated.filter((part) => !part.migrated)).toEqual([])
})

test('only the migrations after the data’s own format are applied', () => {
  expect(migrate('archive', { run: { gold: 1 } }, 2, CHAIN)).toStrictEqual({ run: { gold: 10 } })
  expect(migrate('archive', { run: { gold: 1 } }, 3, CHAIN)).toStrictEqual({ run: { gold: 1 } })
})

test('what has the wrong shape is left for the schema to refuse', () => {
  expect(migrate('archive', { run: null, slots: 7 }, 1, CHAIN)).toStrictEqual({ run: null, slots: 7 })
})

test('a migration that trips over damaged data gives a cause', () => {
  const chain: Migration[] = [{}, { run: (run) => ({ size: (run.deck as unknown[]).length }) }]
  expect(() => migrate('archive', { run: {} }, 1, chain)).toThrow('could not be brought up from format 2')
})

test('the reader migrates before it checks', () => {
  const save = fixture('save-format-1.json')
  const old = save.replaceAll('"victories"', '"wins"')
  expect(readSaveFile(catalogue, encode(old)).ok).toBe(false)

  const rename = ({ wins, ...rest }: Record<string, unknown>) => ({ ...rest, victories: wins })
  const expected = opened(save)
  const chain = MIGRATIONS as Migration[]
  chain.unshift({ run: rename, record: rename })
  onTestFinished(() => void chain.shift())
  expect(opened(old)).toEqual(expected)
})

test('every format has a fixture that opens', () => {
  for (let format = 1; format <= FORMAT; format++) opened(fixture(`save-format-${format}.json`))
})
