import type { Page } from '@playwright/test'
import { expect, test } from './support/game'
import { costOf } from './support/numbers'
import {
  dragLayer,
  dragTo,
  expectAtRest,
  gripOf,
  handOf,
  healthOf,
  lift,
  moveTo,
  NOWHERE,
  pointOn,
  press,
  TWO_ENEMIES,
} from './support/table'

test('a drag plays that very copy, or fails and changes nothing', async ({ game, page }) => {
  await game.startBattle(TWO_ENEMIES, 'strike strike+ defend expose defend', { energy: 2 + costOf('expose') })
  const [strike, , defend, expose, last] = (await handOf(game)) as [number, number, number, number, number]
  const targetable = page.locator('[data-targetable]')

  await lift(page, game.hand.nth(1), pointOn(game.enemies.last()))
  await expect(page.locator('[data-zone=drag] [data-face][data-upgraded]')).toBeVisible()
  await expect(page.locator('[data-arrow][data-armed]')).toHaveCount(1)
  await expect(targetable.and(game.enemies)).toHaveCount(2)
  await expect(targetable).toHaveCount(2)
  await expect(page.locator('[data-aimed]').and(game.enemies.last())).toHaveCount(1)
  const [tip, aim] = [
    await pointOn(page.locator('[data-arrow] i').last()),
    await pointOn(game.enemies.last()),
  ]
  expect(Math.hypot(tip.x - aim.x, tip.y - aim.y)).toBeLessThan(2)
  await page.mouse.up()
  await expectAtRest(game, [strike, defend, expose, last])
  await expect.poll(() => healthOf(game)).toEqual([24, 12])

  await test.step('an attack dropped on the hero, and a skill dropped back in the hand', async () => {
    await dragTo(page, game.hand.first(), pointOn(page.locator('[data-hero]')))
    await expectAtRest(game, [strike, defend, expose, last])
    await lift(page, game.hand.nth(1))
    await moveTo(page, gripOf(game.hand.nth(1)))
    await page.mouse.up()
    await expectAtRest(game, [strike, defend, expose, last])
  })

  await test.step('cards with no target, dropped above the hand', async () => {
    await lift(page, game.hand.nth(1))
    await expect(targetable).toHaveAttribute('data-hero')
    await expect(page.locator('[data-arrow]')).toHaveCount(0)
    await page.mouse.up()
    await expectAtRest(game, [strike, expose, last])
    await dragTo(page, game.hand.nth(1), NOWHERE)
    await expectAtRest(game, [strike, last])
    await expect(page.locator('[data-hero] [data-shield=block]')).toHaveText('5')
    await expect(game.enemies.locator('[data-status=vulnerable]')).toHaveCount(2)
  })

  await test.step('a card that cannot be paid for', async () => {
    await dragTo(page, game.hand.first(), pointOn(game.enemies.first()))
    await expect(page.locator('[data-refusal]')).toContainText('Not enough Energy')
    await expectAtRest(game, [strike, last])
    expect(await healthOf(game)).toEqual([24, 12])
  })
})

// A second finger and a cancelled touch are in touch.spec.ts.
const CANCELS: Record<string, (page: Page) => Promise<unknown>> = {
  Escape: (page) => press(page, 'Escape'),
  'a right click': async (page) => {
    await page.mouse.down({ button: 'right' })
    await page.mouse.up({ button: 'right' })
  },
  'a drop on nothing': async (page) => {
    await moveTo(page, NOWHERE)
    await page.mouse.up()
  },
  'a lost capture': async (page) => {
    await page.locator('[data-dragged]').evaluate((card) => card.releasePointerCapture(1))
    // The browser reports the loss with the pointer's next event.
    await moveTo(page, NOWHERE)
  },
  'a resize': (page) => page.setViewportSize({ width: 1200, height: 700 }),
  // A browser under test never hides a tab or takes its focus, so these two events are made by hand.
  'a hidden tab': (page) =>
    page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))),
  'a window that loses the focus': (page) => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
  'the console': (page) => press(page, 'F1', 'F1'),
}

test('each kind of cancel leaves the hand as it was, and the next drag works', async ({ game, page }) => {
  test.slow()
  await game.startBattle('lesser-shade', 'strike '.repeat(10), { energy: 99, healths: [150] })
  const hand = await handOf(game)
  let health = 150
  for (const [name, cancel] of Object.entries(CANCELS)) {
    await test.step(name, async () => {
      await lift(page, game.hand.first(), pointOn(game.enemies))
      await expect(page.locator('[data-arrow][data-armed]')).toHaveCount(1)
      await cancel(page)
      await expectAtRest(game, hand)
      await moveTo(page, pointOn(game.enemies))
      await page.mouse.up()
      await expectAtRest(game, hand)
      expect(await healthOf(game)).toEqual([health])

      await dragTo(page, game.hand.first(), pointOn(game.enemies))
      hand.shift()
      health -= 6
      await expectAtRest(game, hand)
      await expect.poll(() => healthOf(game)).toEqual([health])
    })
  }
})

test('End turn or Undo in mid-drag takes the drag with it, and the next drag works', async ({
  game,
  page,
}) => {
  await game.startBattle('lesser-shade', 'strike defend')
  const dealt = await handOf(game)
  await dragTo(page, game.hand.first(), pointOn(game.enemies))
  await lift(page, game.hand.first())
  await expect(dragLayer(page)).toHaveCount(1)
  await press(page, 'z')
  await page.mouse.up()
  await expectAtRest(game, dealt)

  const drawPile = page.locator('[data-pile=draw]')
  await drawPile.click()
  const undrawn = await page
    .locator('dialog [data-instance]')
    .evaluateAll((cards) => cards.map((card) => Number(card.dataset.instance)))
  await press(page, 'Escape')

  await lift(page, game.hand.last())
  await expect(dragLayer(page)).toHaveCount(1)
  await press(page, 'e')
  await expect(dragLayer(page)).toHaveCount(0)
  await expect(drawPile).toHaveAttribute('data-count', String(undrawn.length - 5))
  await game.ready('battle')
  await page.mouse.up()
  const hand = await handOf(game)
  expect(undrawn.filter((instance) => hand.includes(instance))).toHaveLength(5)
  await expectAtRest(game, hand)
  expect(await game.count('health')).toBe(94)

  await dragTo(page, game.hand.first(), pointOn(game.enemies))
  await expectAtRest(game, hand.slice(1))
})
