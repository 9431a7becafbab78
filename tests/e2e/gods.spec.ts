import { snapshotOf } from '../storage/playing'
import { aboutToStrike } from '../support/gods'
import { expect, test } from './support/game'
import { sitDown } from './support/storage'

test.use({ reducedMotion: 'no-preference', sound: false })

test('a god towers over the hero in its arena, and a key ends its signature attack', async ({
  game,
  page,
}) => {
  // The attack's pieces are held at their start, so that only input can end them.
  await page.addInitScript(() => {
    const { animate } = Element.prototype
    Element.prototype.animate = function (...how) {
      const animation = animate.apply(this, how)
      if (this.matches('.spectacle > *')) animation.pause()
      return animation
    }
  })
  await sitDown(game, snapshotOf(aboutToStrike('tide-mother').run))
  await expect(page.locator('[data-screen] > .backdrop')).toHaveAttribute('data-backdrop', 'tide-mother-1')
  const [hero, god] = await page
    .locator('.figure')
    .evaluateAll((all: HTMLElement[]) => all.map((each) => each.offsetHeight))
  expect(god).toBeGreaterThan(2.5 * hero)
  expect(god).toBeGreaterThan(0.7 * page.viewportSize()!.height)

  await page.locator('[data-end-turn]').click()
  await expect(page.locator('[data-fx=wave]')).toHaveCount(3)
  await page.keyboard.press('Shift')
  await expect(page.locator('.spectacle > *')).toHaveCount(0)
})
