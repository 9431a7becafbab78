// Both builds are driven alike, by the names in docs/interfaces.md.
import { chromium, type Browser, type CDPSession, type Page } from 'playwright'
import { serveSite } from '../../../src/cli/serve'
import { browserArgs, findBrowser } from '../../build/browser.mjs'
import type { Build } from './builds'

/** A tab of the built site, and the browser's own instruments for it. */
export interface Tab {
  readonly page: Page
  readonly tools: CDPSession
  readonly url: string
}

const SLOWDOWN = 4

export async function inBrowser<Found>(
  { site }: Build,
  look: (browser: Browser, url: string) => Promise<Found>,
): Promise<Found> {
  const { server, url } = await serveSite(site, { host: '127.0.0.1', port: 0 })
  try {
    const browser = await chromium.launch({ executablePath: findBrowser(), args: browserArgs })
    return await look(browser, url).finally(() => browser.close())
  } finally {
    server.close()
  }
}

/** A blank tab with nothing cached. The precache is kept out, for it would run beside what is measured. */
export function inTab<Found>(build: Build, look: (tab: Tab) => Promise<Found>): Promise<Found> {
  return inBrowser(build, async (browser, url) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' })
    // tsx wraps named functions in this helper, and those sent to the page take the call along.
    await page.addInitScript('globalThis.__name = (named) => named')
    const tools = await page.context().newCDPSession(page)
    await tools.send('Performance.enable', { timeDomain: 'threadTicks' })
    return look({ page, tools, url })
  })
}

export async function ready(page: Page, screen: string): Promise<void> {
  await page.locator(`[data-screen=${screen}][data-ready]`).waitFor()
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click()
}

export async function inConsole(page: Page, ...commands: string[]): Promise<void> {
  await page.keyboard.press('F1')
  for (const command of commands) {
    await page.getByLabel('Command').fill(command)
    await page.keyboard.press('Enter')
  }
  await page.keyboard.press('F1')
}

export async function slowDown({ tools }: Tab): Promise<void> {
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
}

/** The processor time, in milliseconds, that the page's main thread spends meanwhile. Other programs add nothing. */
export async function workDuring({ tools }: Tab, act: () => Promise<unknown>): Promise<number> {
  async function spent(): Promise<number> {
    const { metrics } = await tools.send('Performance.getMetrics')
    const seconds = (wanted: string): number => metrics.find(({ name }) => name === wanted)?.value ?? NaN
    return (seconds('TaskDuration') - seconds('DevToolsCommandDuration')) * 1000
  }
  const before = await spent()
  await act()
  return (await spent()) - before
}

/** Times each load of the tab, to the painting of a title that has its picture and takes input. */
export async function timeLoads({ page, url }: Tab): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    async function painted(): Promise<number> {
      do await new Promise(requestAnimationFrame)
      while (!document.querySelector<HTMLImageElement>('[data-screen=title][data-ready] img')?.complete)
      await new Promise(requestAnimationFrame)
      return performance.now()
    }
    Object.assign(window, { painted: painted() })
  })
  return async () => {
    await page.goto(url, { waitUntil: 'commit' })
    await ready(page, 'title')
    return page.evaluate<number>('window.painted')
  }
}
