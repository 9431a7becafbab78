#!/usr/bin/env node
import { registerCatalog } from './catalog/command'
import { registerCheck } from './check'
import { registerOdds } from './odds/command'
import { createProgram, runProgram } from './program'
import { registerServe } from './serve'
import { registerSim } from './sim/command'

// A reader that has had enough, such as `head`, is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})
// With nowhere to report progress, the results are still wanted.
process.stderr.on('error', () => undefined)

const program = createProgram()
registerServe(program)
registerCatalog(program)
registerSim(program)
registerOdds(program)
registerCheck(program)
await runProgram(program, process.argv.slice(2))
