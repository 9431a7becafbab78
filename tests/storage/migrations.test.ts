import { expect, test } from 'vitest'
import { FORMAT } from '../../src/storage'
import { migrate, type Migration, MIGRATIONS } from '../../src/storage/reading/migrations'
import { fixture, opened } from './playing'

const intoGold = ({ coins, ...rest }: Record<string, unknown>) => ({ ...rest, gold: coins })
const CHAIN: Migration[] = [
  { run: intoGold, record: intoGold },
  {
    run: (run) => ({ ...run, gold: Number(run.gold) * 10 }),
    slot: (slot) => ({ ...slot, name: String(slot.name).toUpperCase() }),
    settings: (settings) => ({ ...settings, volume: 1 }),
  },
]

test('each migration is applied in order, to its piece wherever that is held', () => {
  expect(migrate('run', { coins: 1 }, 1, {}, CHAIN)).toEqual({ gold: 10 })
  expect(migrate('settings', {}, 1, {}, CHAIN)).toEqual({ volume: 1 })
  expect(migrate('slot', { name: 'a', run: { coins: 2 } }, 1, {}, CHAIN)).toEqual({
    name: 'A',
    run: { gold: 20 },
  })
  expect(migrate('record', { coins: 3 }, 1, {}, CHAIN)).toEqual({ gold: 3 })
})

test('only the migrations after the data’s own format are applied', () => {
  expect(migrate('run', { gold: 1 }, 2, {}, CHAIN)).toStrictEqual({ gold: 10 })
  expect(migrate('run', { gold: 1 }, 3, {}, CHAIN)).toStrictEqual({ gold: 1 })
})

test('what has the wrong shape is left for the schema to refuse', () => {
  expect(migrate('run', 7, 1, {}, CHAIN)).toBe(7)
})

test('a migration that trips over damaged data gives a cause', () => {
  const chain: Migration[] = [{}, { run: (run) => ({ size: (run.deck as unknown[]).length }) }]
  expect(() => migrate('run', {}, 1, {}, chain)).toThrow('could not be brought up from format 2')
})

test('each format before this one has its migration, and each has a real export that opens whole', () => {
  expect(MIGRATIONS).toHaveLength(FORMAT - 1)
  for (let format = 1; format <= FORMAT; format++) {
    const file = fixture(`save-format-${format}.json`)
    expect(opened(file).history).toHaveLength(JSON.parse(file).history.length)
  }
})
