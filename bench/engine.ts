import { execFileSync } from 'node:child_process'
import type { Summary } from '../src/cli/sim/climb-summary'
import type { Builds, Measure } from './measure'
import type * as Workloads from './workloads'

const WARM_UP_MS = 500
const SAMPLE_MS = 1500
const SIM_GAMES = 200

function perSecond(workload: (seed: string) => number, milliseconds: number): number {
  const began = performance.now()
  let done = 0
  for (let game = 0; performance.now() - began < milliseconds; game++) done += workload(String(game))
  return (done * 1000) / (performance.now() - began)
}

async function rateOf(name: keyof typeof Workloads, builds: Builds): Promise<number> {
  const workloads = (await import(builds.workloads)) as typeof Workloads
  perSecond(workloads[name], WARM_UP_MS)
  return perSecond(workloads[name], SAMPLE_MS)
}

function simSeconds({ command }: Builds, workers: number): number {
  const args = [
    'sim',
    'climb',
    '--bot',
    'greedy',
    '--games',
    `${SIM_GAMES}`,
    '--workers',
    `${workers}`,
    '--json',
  ]
  return (JSON.parse(execFileSync(process.execPath, [command, ...args], { encoding: 'utf8' })) as Summary)
    .seconds
}

export const ENGINE_MEASURES: readonly Measure[] = [
  {
    id: 'random-commands',
    title: 'Random play, one core',
    unit: 'commands a second',
    target: { atLeast: 200_000 },
    sample: (builds) => rateOf('randomCommands', builds),
  },
  {
    id: 'greedy-runs',
    title: 'Whole greedy runs, one core',
    unit: 'runs a second',
    target: { atLeast: 100 },
    sample: (builds) => rateOf('greedyRuns', builds),
  },
  {
    id: 'two-workers',
    title: 'sim --workers 2 against 1',
    unit: 'times as fast',
    target: { atLeast: 1.7 },
    sample: (builds) => simSeconds(builds, 1) / simSeconds(builds, 2),
  },
]
