import { deriveStream } from '../../engine'
import { isRecord } from '../fault'
import type { SetAside } from '../vault'
import type { Connection, Transaction } from './connection'
import { serialised } from './envelope'

function isSetAside(stored: unknown): stored is SetAside {
  if (!isRecord(stored)) return false
  return (
    typeof stored.at === 'number' && typeof stored.problem === 'string' && typeof stored.text === 'string'
  )
}

/** Keeps a copy of whatever could not be read. Nothing is ever taken out of it. */
export class Quarantine {
  /** Found, but not yet stored. Every write files these first, so none can be overwritten uncopied. */
  private readonly unfiled = new Map<string, SetAside>()

  constructor(
    private readonly connection: Connection,
    private readonly now: () => number,
  ) {}

  add(source: string, stored: unknown, problem: string): void {
    const text = isRecord(stored) && typeof stored.text === 'string' ? stored.text : serialised(stored)
    // The key is a hash of the contents, so the same damage is kept once however often it is met.
    const key = deriveStream(text, source).join()
    if (!this.unfiled.has(key))
      this.unfiled.set(key, { at: this.now(), problem: `${source}. ${problem}`, text })
  }

  /** A write transaction that also files all that has been found, by `work` too. */
  async write<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const result = await this.connection.transact('readwrite', async (transaction) => {
      const outcome = await work(transaction)
      const store = transaction.objectStore('set-aside')
      for (const [key, entry] of this.unfiled) if ((await store.count(key)) === 0) await store.add(entry, key)
      return outcome
    })
    this.unfiled.clear()
    return result
  }

  /** Says whether everything is filed. A full disk must not keep the player from what can still be read. */
  async file(): Promise<boolean> {
    if (this.unfiled.size > 0) await this.write(() => Promise.resolve()).catch(() => undefined)
    return this.unfiled.size === 0
  }

  /** Newest first. */
  async list(): Promise<SetAside[]> {
    const filed = await this.connection
      .transact('readonly', (transaction) => transaction.objectStore('set-aside').getAll())
      .catch((): unknown[] => [])
    const all = [...this.unfiled.values(), ...filed.filter(isSetAside)]
    return [...new Map(all.map((entry) => [entry.text, entry])).values()].sort((a, b) => b.at - a.at)
  }
}
