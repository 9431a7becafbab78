#!/usr/bin/env node
import { registerCatalog } from './catalog/command'
import { registerCheck } from './check'
import { registerOdds } from './odds/command'
import { createProgram, runProgram } from './program'
import { registerReview } from './review/command'
import { registerServe } from './serve'
import { registerSim } from './sim-command'
import { guardStandardOutput } from './shared/standard-output'

const output = guardStandardOutput()
// With nowhere to report progress, the results are still wanted.
process.stderr.on('error', () => undefined)

const program = createProgram(output)
registerServe(program)
registerCatalog(program)
registerSim(program)
registerOdds(program)
registerCheck(program)
registerReview(program)
await runProgram(program, process.argv.slice(2))
