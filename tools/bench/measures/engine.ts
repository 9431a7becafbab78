import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type * as Content from '../../../src/api/content'
import type * as Engine from '../../../src/api/engine'
import type { Build } from '../rig/builds'
import type { Measure } from '../rig/measure'

/** Before the first reading alone: the optimising compiler needs about this long. */
const WARM_UP_MS = 3000
const SAMPLE_MS = 1500

/** Whole runs through the package's exports, each command picked at random from the legal ones. */
async function commandsPerSecond({ lib }: Build, milliseconds: number): Promise<number> {
  const load = (file: string): Promise<unknown> => import(pathToFileURL(join(lib, file)).href)
  const { apply, legalCommands, startRun } = (await load('engine.js')) as typeof Engine
  const { catalogue } = (await load('content.js')) as typeof Content
  const began = performance.now()
  let commands = 0
  for (let game = 0; performance.now() - began < milliseconds; game++) {
    let run = startRun(catalogue, { id: 'bench', seed: String(game) })
    for (; run.scene.kind !== 'ended'; commands++) {
      const legal = legalCommands(catalogue, run)
      const command = legal[Math.floor(Math.random() * legal.length)]
      const outcome = command && apply(catalogue, run, command)
      if (!outcome?.ok) throw new Error(`Seed ${game}: no legal command was accepted.`)
      run = outcome.state
    }
  }
  return (commands * 1000) / (performance.now() - began)
}

export const ENGINE_SPEED: Measure = {
  id: 'random-commands',
  title: 'The engine in random play, on one core',
  unit: 'commands a second',
  target: { atLeast: 0.8, ofRelease: true },
  repeats: 5,
  async sample(build, round) {
    if (round === 0) await commandsPerSecond(build, WARM_UP_MS)
    return commandsPerSecond(build, SAMPLE_MS)
  },
}
