import { expect, test } from './support/game'
import { atFoot, towardsBoss } from './support/runs'
import { resume, resumeHeld } from './support/storage'
import { breakableStorage } from './support/trouble'
import { holdTime } from './support/waiting'

test('the map is named, says where each way leads, and ties a tooltip to the focus', async ({
  game,
  page,
}) => {
  await resume(game, towardsBoss(['shop', 'campfire']).run)
  await expect(page.getByRole('main', { name: 'Map' })).toBeFocused()
  await expect(page).toHaveTitle('Map · Halofall')
  await page.keyboard.press('ArrowRight')
  const shop = page.locator('[data-node=shop]')
  await expect(shop).toBeFocused()
  await expect(shop).toHaveAccessibleName(/^Shop, floor 11.*Leads to Campfire$/)
  await expect(shop).toHaveAccessibleDescription(/Buy cards and items/)
  await page.keyboard.press('Shift')
  await expect(page.locator('[aria-describedby=tooltip]')).toHaveCount(0)
})

test('the save warning stays bright and in reach over a dialog', async ({ game, page }) => {
  const setTrouble = await breakableStorage(page)
  await resume(game, atFoot().run)
  await setTrouble('full')
  await page.locator('[data-node]:enabled').first().click()
  await game.button('Pause').click()
  await game.button('Retry').click()
  await expect(page.locator('[data-pause] [data-save-warning]')).toContainText('still not being saved')
  await game.button('Resume').click()
  await setTrouble(null)
  await game.button('Retry').click()
  await expect(page.locator('[data-save-warning]')).toHaveCount(0)
})

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' })

  test('one screen dissolves into the next, and only its backdrop lingers', async ({ game, page }) => {
    await resumeHeld(game, atFoot().run)
    await expect(page.locator('[data-screen=map]')).toBeVisible()
    await expect(page.locator('[data-screen]')).toHaveCount(1)
    await expect(page.locator('.backdrop')).toHaveCount(2)
    await page.clock.runFor(1000)
    await expect(page.locator('.backdrop')).toHaveCount(1)
  })

  test('a defeat is not ready until its words have had time to arrive', async ({ game, page }) => {
    await page.clock.install()
    await resume(game, atFoot().run)
    for (const name of ['Pause', 'Abandon run']) await game.button(name).click()
    await holdTime(page)
    await game.button('Abandon').click()
    const entranceMs = await page.locator('[data-screen=defeat]').evaluate((screen) => {
      const parts = [...screen.querySelectorAll('.end-scene > :is(h1, p), .end-summary')]
      const ends = parts
        .map((part) => getComputedStyle(part))
        .map(
          ({ animationDelay, animationDuration }) =>
            parseFloat(animationDelay) + parseFloat(animationDuration),
        )
      return Math.max(...ends) * 1000
    })
    await page.clock.runFor(entranceMs)
    await expect(page.locator('[data-ready]')).toHaveCount(0)
    await page.clock.runFor(entranceMs)
    await game.ready('defeat')
  })
})
