import { snapshotOf } from '../storage/playing'
import { battle } from '../support/scenario'
import { expect, test } from './support/game'
import { sitDown } from './support/storage'
import { press } from './support/table'

test.use({ reducedMotion: 'no-preference', sound: false, viewport: { width: 390, height: 664 } })

const SPARE = [
  'false-weights',
  'tithe-box',
  'straw-pallet',
  'travellers-anvil',
  'apothecary-ring',
  'phoenix-egg',
  'cornerstone',
  'limpet-shell',
  'curse-tablet',
  'hourglass-of-salt',
]

test('a relic fires from a full shelf, and a rare card and a rule strike their target and leave', async ({
  game,
  page,
}) => {
  // Effects are held as they start, so that they can be looked at.
  await page.addInitScript(() => {
    const { animate } = Element.prototype
    Element.prototype.animate = function (...how) {
      const animation = animate.apply(this, how)
      if (this.matches('.flourishes > *, .hud > *')) animation.pause()
      return animation
    }
  })
  const { run } = battle({
    hand: ['last-requiem'],
    items: ['cruse-of-oil', 'bodkin', ...SPARE],
    enemies: [{ is: 'tallow-hulk', block: 5, hp: 90, maxHp: 90 }, 'lesser-shade'],
  })
  /** Whether an effect is over the middle of something, so many milliseconds after it starts. */
  const isOver = (effect: string, time: number, place: string) =>
    page.locator(`[data-fx=${effect}]`).evaluate(
      (element, [at, selector]) => {
        element.getAnimations()[0].currentTime = at
        const box = element.getBoundingClientRect()
        const { x, y, width, height } = document.querySelector(selector)!.getBoundingClientRect()
        return Math.hypot(box.x + box.width / 2 - x - width / 2, box.y + box.height / 2 - y - height / 2) < 40
      },
      [time, place] as const,
    )

  await sitDown(game, snapshotOf(run))
  await expect(page.locator('.hud-relics [data-item=cruse-of-oil]')).toHaveCount(0)
  expect(await isOver('relic', 0, '.hud-relics > button')).toBe(true)
  expect(await isOver('relic', 380, '[data-energy]')).toBe(true)

  await page.locator('.flourishes').waitFor({ state: 'attached' })
  await press(page, '1', 'Enter')
  expect(await isOver('last-requiem', 500, '[data-enemy=tallow-hulk] .unit-body')).toBe(true)
  expect(await isOver('bodkin', 500, '[data-enemy=tallow-hulk] .unit-body')).toBe(true)

  // A sweep cancels what is not held.
  await page
    .locator('.flourishes > *, .hud > [data-fx]')
    .evaluateAll((all) => all.forEach((each) => each.getAnimations()[0].cancel()))
  await expect(page.locator('[data-fx]')).toHaveCount(0)
})
