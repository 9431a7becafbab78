import type { ClimbSetup } from './climb'
import type { DuelSimSetup } from './duel'
import type { Games } from './games'
import { addTally, emptyTally, type Tally } from './tally'

/** Enough to outweigh a message between threads, and few enough that the workers finish together. */
const BATCH_GAMES = 10
/** A short simulation is cut finer, so that slow games still keep every worker busy. */
const BATCHES_A_WORKER = 8

type AnySetup = ClimbSetup | DuelSimSetup

export type Simulation<Setup = AnySetup> = Setup & { readonly games: number; readonly workers: number }

function* batchesOf({ games, workers, ...setup }: Simulation): Generator<AnySetup & Games> {
  const size = Math.min(BATCH_GAMES, Math.ceil(games / workers / BATCHES_A_WORKER))
  for (let first = 0; first < games; first += size) {
    yield { ...setup, first, end: Math.min(games, first + size) }
  }
}

export async function simulate(simulation: Simulation, onProgress: (games: number) => void): Promise<Tally> {
  const { Tinypool } = await import('tinypool')
  const threads = Math.min(simulation.workers, simulation.games)
  // This file runs from lib/, beside the bundled worker.
  const filename = new URL('./worker.js', import.meta.url).href
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads })
  const batches = batchesOf(simulation)
  const total = emptyTally()
  // Each feeder takes a batch only when its last is done, so the queue never grows.
  const feed = async (): Promise<void> => {
    for (const batch of batches) {
      addTally(total, (await pool.run(batch)) as Tally)
      onProgress(total.games)
    }
  }
  try {
    await Promise.all(Array.from({ length: threads }, feed))
  } finally {
    await pool.destroy()
  }
  return total
}
