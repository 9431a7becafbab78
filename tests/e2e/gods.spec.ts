import { snapshotOf } from '../storage/playing'
import { aboutToStrike, atItsLast } from '../support/gods'
import { expect, test } from './support/game'
import { sitDown } from './support/storage'
import { press, settle, VIEWPORTS } from './support/table'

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

for (const foe of ['hollow-sun', 'empty-throne', 'lesser-shade'])
  test(`against ${foe}, none of the hero's shields and marks covers another`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await game.startBattle(foe, 'defend iron-oath sealed-pact', { energy: 9 })
    await press(page, '1', 'Enter', '1', 'Enter', '1', 'Enter')
    const signs = page.locator('[data-hero] :is(.shield, .mark)')
    await expect(page.locator('[data-hero] .shield')).toHaveCount(2)
    await expect(page.locator('.hero-rules .mark')).not.toHaveCount(0)
    for (const viewport of [...VIEWPORTS, { width: 844, height: 390 }]) {
      await page.setViewportSize(viewport)
      await settle(page)
      const boxes = await signs.evaluateAll((all) => all.map((sign) => sign.getBoundingClientRect()))
      const covered = boxes.filter((one, index) =>
        boxes
          .slice(index + 1)
          .some(
            (other) =>
              Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
              Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2,
          ),
      )
      expect(covered, JSON.stringify(viewport)).toEqual([])
    }
  })

test('a feat that a last blow earns waits for the victory, and covers none of its rewards', async ({
  game,
  page,
}) => {
  await sitDown(game, snapshotOf(atItsLast('hollow-sun').run))
  const notice = page.locator('[data-feat-earned]')
  const firstSeenOn = page.evaluate(async () => {
    while (!document.querySelector('[data-feat-earned]')) await new Promise(requestAnimationFrame)
    return document.querySelector<HTMLElement>('[data-screen]')!.dataset.screen
  })
  await press(page, '1', 'Enter')
  expect(await firstSeenOn).toBe('victory')
  const [toast, rewards] = [await notice.boundingBox(), await page.locator('.victory-room').boundingBox()]
  expect(toast!.x).toBeGreaterThanOrEqual(rewards!.x + rewards!.width)
})
