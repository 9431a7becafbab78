import { join } from 'node:path'
import { ensureDependencies } from './dependencies.mjs'
import { main, root, run } from './process.mjs'
import { ensureBuilt } from './targets.mjs'

await main(async () => {
  await ensureDependencies()
  await ensureBuilt('game')
  // npm moves to the project's root, but a file argument is meant from where the user typed it.
  const cwd = process.env.npm_lifecycle_event === 'start' ? process.env.INIT_CWD : process.cwd()
  await run(process.execPath, [join(root, 'lib/halofall.js'), ...process.argv.slice(2)], { cwd })
})
