import type { Page } from 'playwright'
import { content } from '../src/content'
import { archiveWith, fullProfile, historyOf } from '../tests/support/career'
import { catalogueOf } from '../tests/support/large-catalogue'
import { inBrowser } from './browser'
import { medianOf, type Builds, type Measure } from './measure'

const CARDS = 1500
const RUNS = 1000
const TURNS = 7
/** How long a pointer rests on a button before the click, and the time between two keys. */
const PAUSE_MS = 200
/** Most of these keys replace every face in view. */
const TYPED = [...'poison b', ...Array<string>(8).fill('Backspace'), ...'e 42']

async function lap(page: Page, type: 'click' | 'keydown', selector: string, act: () => Promise<void>) {
  await page.waitForTimeout(PAUSE_MS)
  await page.evaluate(([event, shown]) => window.stopwatch.arm(event, shown), [type, selector] as const)
  await act()
  return page.evaluate(() => window.stopwatch.read())
}

function inLibrary(builds: Builds, read: (page: Page) => Promise<number>): Promise<number> {
  return inBrowser(
    builds,
    { cards: CARDS, archive: archiveWith({ profile: fullProfile(catalogueOf(CARDS)) }) },
    read,
  )
}

async function openLibrary(page: Page, pointsFirst = true): Promise<number> {
  const button = page.getByRole('button', { name: 'Library' })
  const box = await button.boundingBox()
  if (box === null) throw new Error('The title has no Library button.')
  if (pointsFirst) await button.hover()
  const click = (): Promise<void> => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
  return lap(page, 'click', '[data-card] [data-face]', click)
}

async function slowestKey(page: Page, inRules: boolean): Promise<number> {
  await openLibrary(page)
  await page.getByRole('checkbox', { name: 'Search rules text' }).setChecked(inRules)
  await page.getByRole('searchbox').click()
  const laps: number[] = []
  for (const key of TYPED)
    laps.push(await lap(page, 'keydown', '[data-screen]', () => page.keyboard.press(key)))
  return Math.max(...laps)
}

function withRuns(builds: Builds, runs: number, read: (page: Page) => Promise<number>): Promise<number> {
  return inBrowser(
    builds,
    { cards: content.cards.length, archive: archiveWith({ history: historyOf(runs) }) },
    read,
  )
}

async function longestFreeze(page: Page): Promise<number> {
  await page.waitForTimeout(PAUSE_MS)
  await page.evaluate(() => window.stopwatch.watchFrames('[data-run]'))
  await page.getByRole('button', { name: 'History' }).click()
  return page.evaluate(() => window.stopwatch.read())
}

/** The two take turns, so that whatever else the machine is doing weighs on both. */
async function ratioOf(read: (page: Page) => Promise<number>, over: Page, under: Page): Promise<number> {
  const ratios: number[] = []
  while (ratios.length < TURNS) ratios.push((await read(over)) / (await read(under)))
  return medianOf(ratios)
}

async function startUp(page: Page): Promise<number> {
  await page.reload()
  const took = await page.evaluate(() => window.stopwatch.startUp)
  await page.locator('[data-ready]').waitFor()
  return took
}

function againstNoHistory(id: string, title: string, read: (page: Page) => Promise<number>): Measure {
  return {
    id,
    title: `${title}, 1,000 runs in the history against none`,
    unit: 'times as long',
    target: { atMost: 1.1 },
    sample: (builds) =>
      withRuns(builds, RUNS, (long) => withRuns(builds, 0, (empty) => ratioOf(read, long, empty))),
  }
}

const WITHIN_100_MS = { unit: 'ms to paint', target: { atMost: 100 } }

export const REFERENCE_MEASURES: readonly Measure[] = [
  {
    id: 'library-open',
    title: 'Library of 1,500 cards: first opening',
    ...WITHIN_100_MS,
    sample: (builds) => inLibrary(builds, openLibrary),
  },
  {
    id: 'library-open-cold',
    title: 'The same, clicked without pointing first',
    ...WITHIN_100_MS,
    sample: (builds) => inLibrary(builds, (page) => openLibrary(page, false)),
  },
  {
    id: 'library-key',
    title: 'Library of 1,500 cards: slowest of 20 keys',
    ...WITHIN_100_MS,
    sample: (builds) => inLibrary(builds, (page) => slowestKey(page, false)),
  },
  {
    id: 'library-rules-key',
    title: 'The same, searching rules text too',
    ...WITHIN_100_MS,
    sample: (builds) => inLibrary(builds, (page) => slowestKey(page, true)),
  },
  {
    id: 'history-open',
    title: 'History of 1,000 runs: longest frame while it opens',
    ...WITHIN_100_MS,
    sample: (builds) => withRuns(builds, RUNS, longestFreeze),
  },
  againstNoHistory('history-start-up', 'Start-up', startUp),
  againstNoHistory('history-autosave', 'Autosave', (page) =>
    page.evaluate(() => window.stopwatch.autosave()),
  ),
]
