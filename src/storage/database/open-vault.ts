import type { Readers } from '../pieces'
import type { OnGap, Vault, Written } from '../vault'
import { lateReaders } from './late-readers'
import { Tab } from './tab'
import { problemWith } from './trouble'

export interface VaultOptions {
  readonly now?: () => number
  /** Milliseconds to wait for the database to open. A transaction is given four times as long. */
  readonly timeout?: number
}

/** Nothing waits for the answer: Firefox asks the player, who may never reply. */
async function requestPersistence(): Promise<void> {
  try {
    await navigator.storage.persist()
  } catch {
    // It is missing on a plain http address other than localhost. Saving works without it.
  }
}

async function asWritten(write: () => Promise<Written>): Promise<Written> {
  try {
    return await write()
  } catch (error) {
    return { status: 'failed', problem: problemWith(error) }
  }
}

/** The vault in IndexedDB. Nothing is opened until it is first used, or fetched until there is something to read. */
export function openVault(
  fetchReaders: () => Promise<Readers>,
  { now = Date.now, timeout = 5000 }: VaultOptions = {},
): Vault {
  const readers = lateReaders(fetchReaders)
  const tab = new Tab(readers, now, timeout)
  let last: Promise<unknown> = Promise.resolve()
  let imports = 0
  let persistenceRequested = false

  /** In the order asked, so that a tab's write never takes its own earlier one for another tab's. */
  function inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = last.then(() => readers.supply(task))
    last = result.catch(() => undefined)
    return result
  }

  async function write(task: () => Promise<Written>): Promise<Written> {
    const written = await inTurn(task)
    if (written.status === 'saved' && !persistenceRequested) {
      persistenceRequested = true
      void requestPersistence()
    }
    return written
  }

  function list<Entry>(
    read: (onGap: OnGap) => Promise<Entry[]>,
    onGap: OnGap = () => undefined,
  ): Promise<Entry[]> {
    return inTurn(() => read(onGap)).catch((error: unknown) => {
      onGap(problemWith(error))
      return []
    })
  }

  return {
    load: () => inTurn(() => tab.load()),
    save: (snapshot) =>
      asWritten(() => {
        const submission = tab.submit(snapshot)
        return write(() => tab.save(submission, snapshot))
      }),
    saveBeforeClosing: (snapshot) => {
      // A snapshot from before the import would come back over it.
      if (imports === 0) tab.leaveNote(snapshot)
    },
    replaceAll: (archive) => {
      imports++
      return asWritten(() => {
        const submission = tab.submitImport(archive)
        return write(() => tab.replaceAll(submission, archive))
      }).finally(() => imports--)
    },
    slots: (onGap) => list((tell) => tab.slots(tell), onGap),
    saveSlot: ({ index, name, run }) =>
      asWritten(() => write(() => tab.putSlot(index, { index, name, savedAt: now(), run }))),
    deleteSlot: (index) => asWritten(() => write(() => tab.putSlot(index, null))),
    history: (onGap) => list((tell) => tab.history(tell), onGap),
    setAside: () => inTurn(() => tab.quarantine.list()),
  }
}
