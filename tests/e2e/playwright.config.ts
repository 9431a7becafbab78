import { fileURLToPath } from 'node:url'
import { defineConfig } from '@playwright/test'
import { browserArgs, findBrowser } from '../../tools/build/browser.mjs'

const root = fileURLToPath(new URL('../..', import.meta.url))
const runningServer = process.env.HALOFALL_URL

// Playwright empties its output folder, so each run has its own. Workers inherit the name.
process.env.HALOFALL_E2E_RUN ??= `${Date.now()}-${process.pid}`

/**
 * These follow rules, keys and storage, and ask nothing of a picture. Fetching a battle's sixty pictures through
 * Playwright is a third of a short test. The tour opens every screen with its pictures.
 */
const WITHOUT_PICTURES =
  /\b(act|ascent|battle|bindings|browser-controls|changes|choices|deck-editor|duel-modes|duel-signals|duel-table|feel|first-release|gamepad|import|inspection|keyboard|leftovers|mechanics|reload|repeats|screens|settings|setup|storage-trouble|translation|tutorial|victory|way-back)\.spec/

/** Chromium reads only the last of these flags, and Playwright's own is what gives a headless page a mouse. */
const NO_PICTURES =
  '--blink-settings=imagesEnabled=false,primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4'

const launch = (...args: string[]) => ({
  launchOptions: { executablePath: findBrowser(), args: [...browserArgs, ...args] },
})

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
    // Without a graphics card an animated page takes a whole core, and a service worker fetches the whole game.
    // A test that is about either turns it on with `test.use`.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    // A step that will never come fails by itself, and does not hold a worker for the whole of a long test's time.
    actionTimeout: 60_000,
  },
  projects: [
    { name: 'no pictures', testMatch: WITHOUT_PICTURES, use: launch(NO_PICTURES) },
    { name: 'pictures', testIgnore: WITHOUT_PICTURES, use: launch() },
  ],
  webServer: runningServer
    ? undefined
    : {
        command: 'node lib/halofall.js --port 0 --no-open',
        cwd: root,
        // Playwright hands the named group to its workers as HALOFALL_SERVED_URL.
        wait: { stdout: /(?<halofall_served_url>http:\S+)/ },
      },
})
