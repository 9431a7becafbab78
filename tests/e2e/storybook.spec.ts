import { readFileSync } from 'node:fs'
import type { Server } from 'node:http'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { root } from '../../tools/build/process.mjs'
import { ensureBuilt } from '../../tools/build/targets.mjs'
import { serveSite } from '../../src/cli/serve'
import { VIEWPORTS } from '../../stories/support/viewports'
import { expect, test } from './support/game'

interface Entry {
  id: string
  type: 'story' | 'docs'
}

const folder = join(root, 'storybook-static')
let storybook: { server: Server; url: string } | undefined

test.skip(Boolean(process.env.HALOFALL_URL), 'Nothing is built when HALOFALL_URL is set')

test.beforeAll(async () => {
  test.setTimeout(600_000)
  await ensureBuilt('storybook')
  storybook = await serveSite(folder, { host: '127.0.0.1', port: 0 })
})

test.afterAll(() => {
  storybook?.server.close()
})

function storyIds(): string[] {
  const index: { entries: Record<string, Entry> } = JSON.parse(
    readFileSync(join(folder, 'index.json'), 'utf8'),
  )
  return Object.values(index.entries)
    .filter((entry) => entry.type === 'story')
    .map((entry) => entry.id)
}

/**
 * Runs in the page. These phases come after the play function, whose failure is logged as an error. In the first,
 * Storybook only waits for animations to end, which would be most of the test's time.
 */
function isDone(id: string): boolean {
  const render = window.__STORYBOOK_PREVIEW__?.currentRender
  const isPlayed =
    render?.id === id &&
    ['completing', 'completed', 'afterEach', 'finished', 'errored'].includes(render.phase)
  return isPlayed || document.body.matches('.sb-show-errordisplay')
}

/** Runs in the page. Storybook's error page, nothing at all, or a value that was never made into words. */
async function problemsOnShow(): Promise<string[]> {
  if (document.body.matches('.sb-show-errordisplay'))
    return [document.getElementById('error-message')?.textContent ?? '']
  const showsSomething = () =>
    [...document.querySelectorAll('#storybook-root *')].some((element) => {
      const { width, height } = element.getBoundingClientRect()
      const hasContent =
        element.matches('img, input') || (element.childElementCount === 0 && element.textContent)
      return hasContent && width > 1 && height > 1
    })
  // A card has no size until the frame that first paints it, which may not have come yet.
  if (!showsSomething()) await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
  if (!showsSomething()) return ['It shows nothing.']
  return (
    document
      .getElementById('storybook-root')
      ?.textContent.match(/.{0,40}(\[object Object]|undefined|NaN)/g) ?? []
  )
}

function watchForProblems(page: Page): string[] {
  const problems: string[] = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => {
    const { url } = message.location()
    // The browser asks for an icon by itself, and Storybook's frame names none.
    if (message.type() === 'error' && !url.endsWith('/favicon.ico'))
      problems.push(`${message.text()} (${url})`)
  })
  return problems
}

// One worker, so that Storybook is built and served once.
test.describe.configure({ mode: 'default' })

for (const [name, { styles }] of Object.entries(VIEWPORTS)) {
  test(`every ${name} story opens, and shows something without an error`, async ({ page }) => {
    const ids = storyIds().filter((id) => id.endsWith('-on-phone') === (name === 'phone'))
    expect(ids).not.toHaveLength(0)
    test.setTimeout(60_000 + ids.length * 5_000)
    const problems = watchForProblems(page)
    await page.setViewportSize({ width: parseInt(styles.width), height: parseInt(styles.height) })
    // The entrance and the flights are skipped under reduced motion.
    await page.emulateMedia({ reducedMotion: 'no-preference' })

    let isLoaded = false
    for (const storyId of ids) {
      // Stories follow one another in one page, as they do when picked from Storybook's own list.
      if (isLoaded) {
        await page.evaluate((story) => window.__STORYBOOK_ADDONS_CHANNEL__.emit('setCurrentStory', story), {
          storyId,
          viewMode: 'story',
        })
      } else {
        // The accessibility scan would take longer than the stories do.
        await page.goto(`${storybook?.url}iframe.html?viewMode=story&id=${storyId}&globals=a11y.manual:!true`)
      }
      await page.waitForFunction(isDone, storyId)
      const found = [...(await page.evaluate(problemsOnShow)), ...problems.splice(0)]
      expect.soft(found, storyId).toEqual([])
      // A story that has failed may have left anything behind.
      isLoaded = found.length === 0
    }
    expect(await page.evaluate(() => indexedDB.databases()), 'Stories keep their saves in memory').toEqual([])
  })
}
