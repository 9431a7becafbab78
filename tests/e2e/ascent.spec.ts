import { catalogue } from '../../src/content'
import { actsAt } from '../../src/engine/climb'
import { LAST_ACT, newRun } from '../support/scenario'
import { expect, test } from './support/game'
import { towardsBoss } from './support/runs'
import { autosaved, reloadAndContinue, resume } from './support/storage'
import { press } from './support/table'

const FIRST = catalogue.acts.get(towardsBoss([]).run.act)
const [SECOND] = actsAt(catalogue, 1)

test('a blessing that needs a card is given only once the pick is confirmed', async ({ game, page }) => {
  const blessing = newRun().proceed()
  const offers = blessing.scene('blessing').offers.with(1, { id: 'a-steadier-hand', prize: null })
  const upgraded = async () =>
    (await autosaved(page)).run?.deck.filter((copy) => copy.upgraded).map(({ instance }) => instance)
  await resume(game, blessing.with({ scene: { kind: 'blessing', offers } }).run)
  await page.locator('[data-blessing=a-steadier-hand]').click()
  await page.locator('[data-picker] [data-instance="1"]').click()
  await press(page, 'Escape', 'Escape')
  await expect(page.locator('[data-blessing]:enabled')).toHaveCount(3)
  expect(await upgraded()).toEqual([])

  await page.locator('[data-blessing=a-steadier-hand]').click()
  await page.locator('[data-picker] [data-instance="2"]').click()
  await game.button('Confirm').click()
  await game.ready('map')
  await expect.poll(upgraded).toEqual([2])
})

test('a boss leads to its narration, a boon that heals, and the second act', async ({ game, page }) => {
  const won = towardsBoss([], { maxHp: 500, hp: 300 }).travel().win()
  const offered = page.locator('[data-zone=candidates] [data-card]')
  await resume(game, won.run)
  await page.locator('[data-offer=gold]').click()
  await expect(page.locator('[data-part=interlude]')).toContainText(FIRST.closing[won.run.boss[0]][0])
  await game.button('Skip').click()
  await game.ready('boon')
  expect(await game.count('health')).toBe(500)
  await expect(offered.locator('[data-rarity=rare]')).toHaveCount(3)

  const card = await offered.nth(1).getAttribute('data-card')
  await offered.nth(1).click()
  await expect(page.locator('[data-part=opening]')).toContainText(SECOND.opening[0])
  await game.button('Skip').click()
  await game.ready('map')
  await reloadAndContinue(game, 'map')
  const { run } = await autosaved(page)
  expect(run).toMatchObject({ act: SECOND.id, deck: [...won.run.deck, { card }] })
  expect(SECOND.encounters.boss.flat()).toContain(await page.locator('[data-boss]').getAttribute('data-boss'))
  await page.locator('[data-node][data-floor="1"]:enabled').first().click()
  await game.ready('battle')
})

test('a boon can be declined', async ({ game, page }) => {
  const boon = towardsBoss([]).travel().win().takeGold().proceed()
  await resume(game, boon.run)
  await game.button('Decline').click()
  await expect(page.locator('[data-part=opening]')).toContainText(SECOND.name)
  expect(await game.count('deck')).toBe(boon.deck.length)
})

test('the last boss leads to the closing and the score, and opens a level for that hero', async ({
  game,
  page,
}) => {
  const won = towardsBoss([], { hero: 'cantor', act: LAST_ACT, maxHp: 500, hp: 300, gold: 50 }).travel().win()
  const { trail, hp } = won.run
  await resume(game, won.run)
  await page.locator('[data-offer=card]').click()
  await page.locator('[data-zone=candidates] [data-card]').first().click()
  await expect(page.locator('[data-part=closing]')).toBeVisible()
  await game.button('Skip').click()
  await game.ready('summary')
  // 5 a floor, 100 for the one god on this trail, 1 for every 10 gold, and the health that is left.
  await expect(page.locator('[data-score]')).toHaveAttribute(
    'data-score',
    String(5 * trail.length + 100 + 5 + hp),
  )
  await expect(page.locator('[data-opened]')).toContainText('Level 1 is open.')

  await game.button('New run').click()
  await page.getByRole('radio', { name: 'The Warden' }).click()
  await expect(game.button('Higher level')).toBeDisabled()
  await page.getByRole('radio', { name: 'The Cantor' }).click()
  await game.button('Higher level').click()
  await expect(game.button('Higher level')).toBeDisabled()
  await game.button('Begin').click()
  await expect(page.locator('[data-hud=level]')).toHaveAttribute('data-count', '1')
})

for (const viewport of [
  { width: 390, height: 664 },
  { width: 844, height: 390 },
])
  test(`at ${viewport.width}×${viewport.height}, a blessing’s notice leaves the first floor in view`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize(viewport)
    await game.startRun('last')
    await expect(page.locator('[data-changes]')).toBeVisible()
    await expect(page.locator('[data-node]:enabled').first()).toBeInViewport({ ratio: 0.99 })
  })
