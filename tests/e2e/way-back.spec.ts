import type { Page } from '@playwright/test'
import { times } from '../support/scenario'
import { DuelTable } from './support/duel'
import { expect, test, type Game } from './support/game'
import { lookUp } from './support/reference'
import { atCampfire, atFoot, WON } from './support/runs'
import { resume } from './support/storage'
import { PHONE, press, settle } from './support/table'
import { entering } from './support/tour/saves'

/** What has the focus, how far everything is scrolled, and which cards are on show. */
async function placeOf(page: Page) {
  await settle(page)
  return page.evaluate(() => {
    const all = [...document.querySelectorAll<HTMLElement>('[data-screen] *, dialog *')]
    const focused = document.activeElement as HTMLElement
    return {
      focus: [focused.ariaLabel ?? focused.textContent, all.filter((e) => e.tabIndex >= 0).indexOf(focused)],
      scrolled: all.map(({ scrollTop }) => scrollTop).filter((top) => top > 0),
      cards: all.flatMap(({ dataset }) => dataset.card ?? []),
    }
  })
}

async function expectSameAfterLibrary(game: Game) {
  const before = await placeOf(game.page)
  await press(game.page, 'Escape')
  await lookUp(game, 'Library')
  await game.button('Back').click()
  await expect(game.button('Library')).toBeFocused()
  await press(game.page, 'Escape')
  await expect(game.page.locator('dialog')).toHaveCount(0)
  expect(await placeOf(game.page)).toEqual(before)
  return before
}

test.use({ viewport: PHONE })

const SCREENS = {
  battle: () => atFoot().travel().run,
  victory: () => WON.run,
  event: () => entering('event').run,
  campfire: () => entering('campfire').run,
}

for (const [name, run] of Object.entries(SCREENS))
  test(`Back from the Library gives the focus back on the ${name} screen`, async ({ game, page }) => {
    await resume(game, run())
    await page.locator('[data-screen] button:enabled:visible').last().focus()
    await expectSameAfterLibrary(game)
  })

for (const [name, run, turn] of [
  ['map', () => atFoot().run, -120],
  ['shop', () => entering('shop').run, 120],
] as const)
  test(`Back from the Library leaves the ${name} scrolled as it was`, async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 600 })
    await resume(game, run())
    const { scrolled: atFirst } = await placeOf(page)
    await page.mouse.move(195, 350)
    await page.mouse.wheel(0, turn)
    await expect.poll(async () => (await placeOf(page)).scrolled).toEqual([(atFirst[0] ?? 0) + turn])
    await expectSameAfterLibrary(game)
  })

test('Back from the Library finds the rival’s last play still on the table', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  const table = await DuelTable.open(game)
  const lastPlay = page.getByText('Rival’s last play')
  while (!(await lastPlay.isVisible())) {
    await game.button('End turn').click()
    await table.follow({ type: 'attack', side: table.match.seat })
  }
  await game.button('Log').focus()
  await expectSameAfterLibrary(game)
  await expect(lastPlay).toBeVisible()
})

test('arrows move in the deck picker, and Back from a confirmation finds the same card', async ({
  game,
  page,
}) => {
  await resume(game, atCampfire({ deck: times(30, 'strike') }).run)
  await page.getByRole('button', { name: /^Upgrade/ }).press('Enter')
  const cards = page.locator('[data-picker] [data-card]')
  await expect(cards.first()).toBeFocused()
  const first = (await cards.first().boundingBox())!
  await press(page, 'ArrowDown')
  const below = (await page.locator(':focus').boundingBox())!
  expect([below.x, below.y > first.y]).toEqual([first.x, true])
  await press(page, 'End', 'ArrowLeft')
  await expect(cards.nth(28)).toBeFocused()

  const before = await placeOf(page)
  expect(before.scrolled).toHaveLength(1)
  await press(page, 'Enter')
  await expect(game.button('Confirm')).toBeFocused()
  await press(page, 'Escape')
  await expect(cards).toHaveCount(30)
  expect(await placeOf(page)).toEqual(before)
})

test('Escape folds a phone’s filters away before it leaves the Library', async ({ game, page }) => {
  await page.goto('./')
  await lookUp(game, 'Library')
  await game.button('Filters').click()
  await press(page, 'Tab', 'Escape')
  await expect(game.button('Filters')).toHaveAttribute('aria-expanded', 'false')
  await expect(game.button('Filters')).toBeFocused()
  await press(page, 'Escape')
  await game.ready('title')
})
