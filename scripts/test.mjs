// Usage: test.mjs all|unit|ui|e2e [arguments for the runner]
import { ensureBrowser } from './browser.mjs'
import { ensureDependencies } from './dependencies.mjs'
import { Failure, main, runTool } from './process.mjs'
import { ensureBuilt } from './targets.mjs'

const [part = 'all', ...args] = process.argv.slice(2)
const needsBuilds = !process.env.HALOFALL_URL

/** @param {string[]} options */
function vitest(...options) {
  return runTool('vitest', ['run', ...options, ...args], { env: { ...process.env, NODE_ENV: 'test' } })
}

async function playwright() {
  if (needsBuilds) await ensureBuilt('game')
  // A narrowed run may not need the Storybook. If it does, the spec builds it.
  if (needsBuilds && args.length === 0) await ensureBuilt('storybook')
  await runTool('@playwright/test', ['test', '--config', 'tests/e2e/playwright.config.ts', ...args])
}

await main(async () => {
  await ensureDependencies()
  if (part === 'unit') return vitest('--project', 'node')

  await ensureBrowser()
  if (part === 'ui') return vitest('--project', 'browser')
  if (part === 'e2e') return playwright()
  if (part !== 'all') throw new Failure(`There is no part of the tests called "${part}".`)

  await vitest()
  // The two runners share no flags, so arguments narrow the run to Vitest.
  if (args.length === 0) await playwright()
})
