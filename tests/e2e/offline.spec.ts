import type { Page } from '@playwright/test'
import { content } from '../../src/content'
import { DuelTable } from './support/duel'
import { expect, Game } from './support/game'
import { test } from './support/plain-host'
import { lookUp } from './support/reference'
import { atFoot } from './support/runs'
import { expectHud, resume } from './support/storage'

test.use({ serviceWorkers: 'allow' })

async function install(page: Page, folder = './'): Promise<void> {
  await page.goto(folder)
  await page.getByText('Ready to play offline').waitFor()
}

const versionOf = (page: Page) => page.locator('script[type=module]').getAttribute('src')

test('after one visit, both modes, the last act and the books play with no host', async ({
  game,
  page,
  host,
}) => {
  await install(page)
  host.close()
  const missed: string[] = []
  page.on('response', (response) => !response.fromServiceWorker() && missed.push(response.url()))

  const table = await DuelTable.open(game)
  await game.button('End turn').click()
  await table.follow({ type: 'attack', side: table.match.seat })
  await resume(game, atFoot({ act: content.acts.at(-1)!.id }).run)
  await page.locator('[data-node]:enabled').first().click()
  await game.ready('battle')
  await page.keyboard.press('Escape')
  await lookUp(game, 'Library')
  expect(missed).toEqual([])

  const { start, icons } = await page.evaluate(async () => {
    const { href } = document.querySelector('link[rel=manifest]')
    const manifest = await (await fetch(href)).json()
    const measure = async ({ src }) =>
      (await createImageBitmap(await (await fetch(new URL(src, href))).blob())).width
    return {
      start: new URL(manifest.start_url, href).href,
      icons: await Promise.all(manifest.icons.map(measure)),
    }
  })
  expect({ start, icons }).toEqual({ start: host.url, icons: [192, 512, 512] })
})

test('a new version waits for the title screen, in every tab', async ({ game, page, context, host }) => {
  const { run } = atFoot()
  host.storesPictures = false
  await install(page)
  await resume(game, run)
  host.version++

  const other = new Game(await context.newPage())
  await other.page.goto('./')
  await other.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
  await other.button('Update').click()
  await expect(other.page.locator('[data-update]')).toContainText('another tab')

  // The host no longer has the old version's parts, and this tab has yet to fetch this one.
  await page.keyboard.press('Escape')
  await expect(game.button('Update')).toHaveCount(0)
  for (const name of ['Saves', 'Close', 'Quit to title']) await game.button(name).click()
  for (const tab of [page, other.page]) expect(await versionOf(tab)).toContain('.v1.')

  await game.button('Update').click()
  for (const tab of [page, other.page])
    await expect(tab.locator('script[type=module][src*=".v2."]')).toBeAttached()
  await game.button('Continue').click()
  await game.ready('map')
  await expectHud(page, run)
  await expect(other.page.getByText('Ready to play offline')).toBeVisible()
})

const comeBackIntoView = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

/** Has the page look for a version, and waits until the browser has given up storing it. */
function failToStore(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready
    const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve))
    document.dispatchEvent(new Event('visibilitychange'))
    await found
    const worker = registration.installing
    while (worker && worker.state !== 'redundant') {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve))
    }
  })
}

test('a tab that saw an update fail still offers the next', async ({ game, page, host }) => {
  host.storesPictures = false
  await install(page)
  host.version++
  host.failing = /\.v2\.js$/
  await failToStore(page)
  await expect(page.getByText('Ready to play offline')).toBeVisible()

  host.version++
  await comeBackIntoView(page)
  await expect(game.button('Update')).toBeVisible()
})

test('storing tries again by itself, and fetches nothing while the page may want the network', async ({
  game,
  page,
  host,
}) => {
  host.storesPictures = false
  await install(page)
  await page.clock.install({ time: 0 })
  await page.clock.pauseAt(60_000)
  host.version++
  host.failing = /\.v2\.js$/
  await failToStore(page)

  host.version++
  await page.clock.runFor(29_500)
  await page.keyboard.press('Shift')
  await page.clock.runFor(500)
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).pending.length)).toBe(1)
  expect(host.asked.filter((path) => path.includes('.v3.'))).toEqual([])

  await page.clock.resume()
  await expect(game.button('Update')).toBeVisible()
})

test('a copy of the game leaves the stored files of one in a folder below it', async ({
  game,
  page,
  host,
}) => {
  await install(page, 'beta/')
  await install(page)
  // A worker clears up as it activates, and answers no request until it has.
  await page.reload()
  host.close()
  await page.goto('beta/')
  await game.ready('title')
})

test.describe(() => {
  test.use({ expectedErrors: /503/ })

  test('a copy is not ready offline until it is stored itself, and tries again', async ({
    game,
    page,
    host,
  }) => {
    host.storesPictures = false
    await install(page)
    host.failing = /beta\/sw\.js/
    await Promise.all([
      page.waitForEvent('console', (message) => message.text().includes('503')),
      page.goto('beta/'),
    ])
    await game.ready('title')
    await expect(page.getByText('Ready to play offline')).toHaveCount(0)

    host.failing = null
    await comeBackIntoView(page)
    await page.getByText('Ready to play offline').waitFor()
  })
})

test('Credits leads to the notices of the icons, fonts and libraries, with no host', async ({
  game,
  page,
  context,
  host,
}) => {
  const worker = await (await fetch(`${host.url}sw.js`)).text()
  const inWorker = [...worker.matchAll(/workbox:([a-z-]+):\d/g)].map(([, name]) => `workbox-${name}`)
  expect(inWorker).not.toEqual([])
  await install(page)
  host.close()

  await game.button('Credits').click()
  const [notices] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'All licences' }).click(),
  ])
  await notices.waitForLoadState()
  const bundled = ['solid-js', 'xstate', 'idb', 'valibot', 'pure-rand', 'motion-dom']
  expect(await notices.locator('h2').allTextContents()).toEqual(
    expect.arrayContaining(['Halofall', 'Cinzel', 'Alegreya Sans', ...bundled, ...inWorker]),
  )
  await expect(notices.getByRole('link', { name: 'creativecommons.org/licenses/by/3.0/' })).toBeVisible()
  await expect(notices.locator('main')).toContainText(
    /Cinzel Project Authors.*SIL OPEN FONT LICENSE.*Google LLC/s,
  )
})
