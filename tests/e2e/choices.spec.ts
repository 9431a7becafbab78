import { expect, test } from './support/game'
import { expectSaved, resume } from './support/storage'
import { press } from './support/table'
import { entering, fighting } from './support/tour/saves'

test('a digit and Enter spend nothing until enough cards are marked', async ({ game, page }) => {
  const choosing = fighting({
    hand: ['bonfire-of-pews', 'strike', 'defend', 'expose'],
    enemies: ['void-knight'],
  }).play('bonfire-of-pews')
  await resume(game, choosing.run)
  await press(page, '1', 'Enter')
  await expect(game.button('Confirm')).toHaveAccessibleDescription('1 of 2 marked')
  await expect(game.hand).toHaveCount(3)
  await press(page, '3', 'Enter')
  await expectSaved(page, choosing.choose('strike').choose('expose').run)
  await expect(game.hand).toBeFocused()
})

test('the focus stays on the card that is marked, until the last leads to Confirm', async ({
  game,
  page,
}) => {
  const draw = ['strike', 'defend', 'purify', 'starfall']
  await resume(
    game,
    fighting({ hand: ['strike'], draw, items: ['scryers-ink'], enemies: ['void-knight'] }).use('scryers-ink')
      .run,
  )
  await press(page, 'Enter')
  await expect(page.locator('[data-marked]')).toBeFocused()
  await press(page, 'ArrowRight', 'Enter', 'ArrowRight', 'Enter')
  await expect(game.button('Confirm')).toBeFocused()
  await press(page, 'Enter')
  await expect(game.hand).toHaveCount(4)
  await expect(game.hand.first()).toBeFocused()
})

test('the focus leaves the enemy for the hand when an attack asks for a card', async ({ game, page }) => {
  await game.startBattle('lesser-shade lesser-shade', 'kindling-axe strike defend')
  await press(page, '1', 'Enter')
  await expect(page.locator('[data-choice]')).toBeVisible()
  await expect(game.hand.first()).toBeFocused()
})

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } })

  test('a ware that is too dear can be read, and not bought', async ({ game, page }) => {
    await resume(game, entering('shop', { gold: 1 }).run)
    for (const ware of ['card', 'item']) {
      await page.locator(`[data-ware=${ware}]`).first().tap()
      await expect(page.getByRole('dialog')).toContainText(/You need \d+ more gold/)
      await expect(game.button('Buy')).toBeDisabled()
      await game.button('Back').tap()
    }
  })

  test('a service is read before it is bought', async ({ game, page }) => {
    const entered = entering('shop')
    const services = [{ id: 'hot-supper', price: 10, sold: false }]
    const shop = entered.with({ scene: { ...entered.scene('shop'), services } })
    await resume(game, shop.run)
    await page.locator('[data-service]').tap()
    await expect(page.getByRole('dialog')).toContainText('Hot Supper')
    expect(await game.count('gold')).toBe(shop.run.gold)
    await game.button('Buy').tap()
    await expectSaved(page, shop.decide('hot-supper').run)
  })
})

test('behind Pause the enemies do not act, and they go on when it closes', async ({ game, page }) => {
  await page.clock.install()
  await game.startBattle('lesser-shade', 'defend')
  await page.clock.pauseAt(Date.now() + 3_600_000)
  const health = await game.count('health')
  await page.keyboard.press('e')
  await page.keyboard.press('p')
  await page.clock.runFor(20_000)
  expect(await game.count('health')).toBe(health)

  await page.keyboard.press('Escape')
  await page.clock.runFor(20_000)
  expect(await game.count('health')).toBe(health - 6)
})

test('on a phone, a shop’s Leave stays in sight while its wares scroll', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 })
  await resume(game, entering('shop').run)
  await page.locator('[data-ware]').last().scrollIntoViewIfNeeded()
  await expect(page.locator('[data-ware]').first()).not.toBeInViewport()
  await expect(game.button('Leave')).toBeInViewport({ ratio: 1 })
})
