// What a first visit costs. The size check and the benchmarks both measure it here.
import { gzipSync } from 'node:zlib'
import type { Browser, Page, Response } from 'playwright'

export interface Transfer {
  readonly file: string
  /** Text counts as gzip, whatever the host sends, so that the figure holds on any host that compresses. */
  readonly bytes: number
}

export interface FirstVisit {
  /** Script and CSS, until the title screen takes input and the network has gone quiet. */
  readonly title: readonly Transfer[]
  /** Everything, until the same is true of the first battle on the map. The service worker's precache is left out. */
  readonly firstBattle: readonly Transfer[]
}

export const BUDGETS: Readonly<Record<keyof FirstVisit, number>> = { title: 90_000, firstBattle: 700_000 }

const QUIET_MS = 500
const SEED = 'newcomer'

export function totalOf(transfers: readonly Transfer[]): number {
  return transfers.reduce((sum, { bytes }) => sum + bytes, 0)
}

async function weigh(response: Response): Promise<Transfer> {
  const file = new URL(response.url()).pathname.split('/').at(-1) || 'index.html'
  const body = await response.body()
  return { file, bytes: /\.(html|js|css|svg|webmanifest)$/.test(file) ? gzipSync(body).length : body.length }
}

/** Gives a function that waits for the page to stop asking, and lists what it has had, the largest first. */
function record(page: Page): () => Promise<Transfer[]> {
  const transfers = new Map<string, Promise<Transfer>>()
  page.on('request', (request) => {
    if (transfers.has(request.url())) return
    const weighed = request.response().then((response) => {
      if (!response?.ok()) throw new Error(`${request.url()} did not load.`)
      return weigh(response)
    })
    // It is reported when the list is read.
    weighed.catch(() => undefined)
    transfers.set(request.url(), weighed)
  })
  return async () => {
    let known: Transfer[]
    do {
      known = await Promise.all(transfers.values())
      await page.waitForTimeout(QUIET_MS)
    } while (known.length < transfers.size)
    return known.sort((a, b) => b.bytes - a.bytes)
  }
}

/**
 * Plays as a newcomer in a hurry, who skips the narration and the tutorial and takes the first of whatever is offered.
 * It uses only documented names, so that it can measure any release. The address may name a seed of its own.
 */
export async function measureTransfer(browser: Browser, url: string): Promise<FirstVisit> {
  const link = new URL(url)
  if (!link.searchParams.has('seed')) link.searchParams.set('seed', SEED)
  const context = await browser.newContext({ serviceWorkers: 'block' })
  try {
    const page = await context.newPage()
    const soFar = record(page)
    async function reach(...screens: string[]): Promise<Transfer[]> {
      await page.locator(screens.map((name) => `[data-screen=${name}][data-ready]`).join()).waitFor()
      return soFar()
    }
    const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click()

    await page.goto(link.href)
    const title = (await reach('title')).filter(({ file }) => /\.(js|css)$/.test(file))
    await press('New run')
    await reach('setup')
    await press('Begin')
    await reach('narration')
    await press('Skip')
    await reach('battle')
    await press('Skip')
    await reach('blessing', 'map')
    const blessing = page.locator('[data-blessing]').first()
    if (await blessing.isVisible()) await blessing.click()
    await reach('map')
    await page.locator('[data-node=battle]:enabled').first().click()
    return { title, firstBattle: await reach('battle') }
  } finally {
    await context.close()
  }
}
