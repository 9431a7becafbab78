import type { DuelCatalogue, Puzzle } from '../../../engine/duel'

export interface DailyQuestion {
  readonly catalogue: DuelCatalogue
  /** By UTC, as YYYY-MM-DD. */
  readonly date: string
}

/** The search can take a second, so it has a worker of its own for as long as it is wanted. */
export function findDailyPuzzle(question: DailyQuestion, signal: AbortSignal): Promise<Puzzle> {
  const worker = new Worker(new URL('./daily-worker.ts', import.meta.url), { type: 'module' })
  signal.addEventListener('abort', () => worker.terminate())
  return new Promise<Puzzle>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Puzzle>) => resolve(data)
    worker.onerror = () => reject(new Error('The search for the day’s puzzle has failed.'))
    worker.postMessage(question)
  }).finally(() => worker.terminate())
}
