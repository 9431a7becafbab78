import type { Readers } from '../pieces'

/** Thrown on meeting something to read before the readers have come. It undoes the transaction. */
export class ReadersMissing extends Error {}

export interface LateReaders extends Readers {
  /** Runs the task. If it turns out to need the readers, fetches them and runs it again. */
  readonly supply: <T>(task: () => Promise<T>) => Promise<T>
}

/** The readers bring all the content with them, and a player with nothing stored has no use for either. */
export function lateReaders(fetchReaders: () => Promise<Readers>): LateReaders {
  let fetched: Readers | undefined
  function readers(): Readers {
    if (fetched === undefined) throw new ReadersMissing()
    return fetched
  }
  return {
    snapshot: (value, format) => readers().snapshot(value, format),
    slot: (value, format) => readers().slot(value, format),
    record: (value, format) => readers().record(value, format),
    supply: async (task) => {
      try {
        return await task()
      } catch (error) {
        if (!(error instanceof ReadersMissing)) throw error
        fetched = await fetchReaders()
        return task()
      }
    },
  }
}
