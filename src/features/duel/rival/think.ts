import type { Solution } from '../../../bots/duel/solve'
import type { Question, Riddle, Think } from './rival'

let worker: Worker | undefined

/** Each question brings its own reply port, so a late answer can never be taken for a newer question's. */
function ask<Reply>(question: Question | Riddle): Promise<Reply> {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.onerror = () => {
      worker = undefined
      reject(new Error('The rival’s worker has failed.'))
    }
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      port1.close()
      resolve(data)
    }
    worker.postMessage(question, [port2])
  })
}

export const thinkInWorker: Think = ask

export const solveInWorker: (riddle: Riddle) => Promise<Solution> = ask
