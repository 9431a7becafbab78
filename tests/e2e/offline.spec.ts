import type { Page } from '@playwright/test'
import { content } from '../../src/content'
import { DuelTable } from './support/duel'
import { expect, Game } from './support/game'
import { test } from './support/plain-host'
import { lookUp } from './support/reference'
import { atFoot } from './support/runs'
import { expectHud, resume } from './support/storage'

test.use({ serviceWorkers: 'allow' })

async function install(page: Page): Promise<void> {
  await page.goto('./')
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
  for (const tab of [page, other.page]) await expect(tab.locator('script[src*=".v2."]')).toBeAttached()
  await game.button('Continue').click()
  await game.ready('map')
  await expectHud(page, run)
  await expect(other.page.getByText('Ready to play offline')).toBeVisible()
})
