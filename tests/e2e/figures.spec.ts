import type { Locator } from '@playwright/test'
import { expect, test } from './support/game'
import { practice } from './support/practice'
import { sitDown } from './support/storage'
import { press } from './support/table'

test.use({ reducedMotion: 'no-preference', sound: false, viewport: { width: 844, height: 500 } })

/** The properties that its endless animations change. */
const idling = (figure: Locator): Promise<string[]> =>
  figure.evaluate((root) => {
    const effects = root.getAnimations({ subtree: true }).map(({ effect }) => effect as KeyframeEffect)
    const endless = effects.filter((effect) => effect.getTiming().iterations === Infinity)
    const keys = endless.flatMap((effect) => effect.getKeyframes().flatMap(Object.keys))
    return [...new Set(keys)].filter((key) => !/offset|composite|easing/i.test(key))
  })

test('figures move by transform alone, die in pieces, rise on Undo and keep their stance when still', async ({
  game,
  page,
}) => {
  await sitDown(game, practice('lesser-shade lesser-shade', 'strike lantern-watch', { healths: [1, 90] }))
  const [hero, shade] = [page.locator('[data-hero] .figure'), game.enemies.first().locator('.figure')]
  await expect(hero.locator('[data-joint=sword]')).toHaveCount(1)
  expect([await idling(hero), await idling(shade)]).toEqual([['transform'], ['transform']])
  // A box would be drawn whole at every tick, however little of it the joint's pieces fill.
  const widths = await hero
    .locator('.joint, .joint > span')
    .evaluateAll((all: HTMLElement[]) => all.map((each) => each.offsetWidth))
  expect(new Set(widths)).toEqual(new Set([0]))

  await press(page, '1', 'Enter')
  await expect(page.locator('[data-dead] .fragment')).toHaveCount(8)
  await game.button('Undo').click()
  await expect(page.locator('[data-dead], .fragment')).toHaveCount(0)
  expect(await idling(shade)).toEqual(['transform'])

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(() => idling(page.locator('.battle-field'))).toEqual([])
  await expect(hero.locator('.joint-light')).not.toHaveCSS('opacity', '0')
  await game.hand.and(page.locator('[data-card=lantern-watch]')).focus()
  await press(page, 'Enter', 'Enter')
  await expect(hero.locator('.joint-light')).toHaveCSS('opacity', '0')
})

test.describe('when the parts do not arrive', () => {
  test.use({ expectedErrors: /Failed to load resource/ })

  test('the flat picture stands in, and a hard blow still shows', async ({ game, page }) => {
    const refused = page.waitForEvent('requestfailed')
    await page.route('**/assets/tide-mother-*.avif', (route) => route.abort())
    const start = practice('tide-mother lesser-shade', 'strike')
    const { battle } = start.run.scene
    const scene = { ...start.run.scene, battle: { ...battle, hero: { ...battle.hero, hp: 6 } } }
    await sitDown(game, { ...start, run: { ...start.run, hp: 6, scene } })
    await refused
    const god = page.locator('[data-enemy=tide-mother] .puppet')
    await expect(god.locator('.joint-stance > img:not(.figure-flash)')).toBeVisible()
    await expect(page.locator('[data-enemy=lesser-shade][data-menacing] .smoulder')).toHaveCount(1)
  })
})
