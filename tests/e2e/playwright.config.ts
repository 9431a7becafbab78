import { fileURLToPath } from 'node:url'
import { defineConfig } from '@playwright/test'
import { browserArgs, findBrowser } from '../../scripts/browser.mjs'

const root = fileURLToPath(new URL('../..', import.meta.url))
const runningServer = process.env.HALOFALL_URL

// Playwright empties its output folder, so each run has its own. Workers inherit the name.
process.env.HALOFALL_E2E_RUN ??= `${Date.now()}-${process.pid}`

export default defineConfig({
  testMatch: '*.spec.ts',
  outputDir: `${root}test-results/e2e/${process.env.HALOFALL_E2E_RUN}`,
  workers: 2,
  retries: 0,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    baseURL: runningServer || process.env.HALOFALL_SERVED_URL,
    launchOptions: { executablePath: findBrowser(), args: browserArgs },
    // Without a graphics card an animated page takes a whole core, and a service worker fetches the whole game.
    // A test that is about either turns it on with `test.use`.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  },
  webServer: runningServer
    ? undefined
    : {
        command: 'node lib/halofall.js --port 0 --no-open',
        cwd: root,
        // Playwright hands the named group to its workers as HALOFALL_SERVED_URL.
        wait: { stdout: /(?<halofall_served_url>http:\S+)/ },
      },
})
