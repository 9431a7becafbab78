import { greedy, random } from '../../src/bots'
import { findRun, playThrough } from './support/driver'
import { expect, test } from './support/game'

test('a seeded act is played to victory by clicks', async ({ game, page }) => {
  test.setTimeout(420_000)
  const { seed, steps } = findRun(greedy, (played, { scene }) => {
    const seen = new Set(played.map(({ after }) => after.scene.kind))
    const everyScene = (['shop', 'event', 'campfire', 'treasure', 'portal'] as const).every((kind) =>
      seen.has(kind),
    )
    return everyScene && scene.kind === 'ended' && scene.ending.result === 'won'
  })
  await page.goto(`./?seed=${encodeURIComponent(seed)}`)
  await game.button('Settings').click()
  await page.getByRole('radio', { name: 'instant' }).check()
  await page.getByLabel('Reduce motion').check()
  for (const name of ['Close', 'New run', 'Begin']) await game.button(name).click()

  await playThrough(game, steps.slice(0, -1))
  await expect(page.locator('[data-screen=narration]')).toContainText('The last chain parts')
  await playThrough(game, steps.slice(-1))
  await game.button('New run').click()
  await game.ready('setup')
})

test('a seeded act is played to defeat by clicks, with every animation on', async ({ game, page }) => {
  test.setTimeout(300_000)
  const { seed, steps } = findRun(
    random,
    (played, { scene, victories }) =>
      played.length < 60 && victories > 0 && scene.kind === 'ended' && scene.ending.result === 'lost',
  )
  await page.goto(`./?seed=${encodeURIComponent(seed)}`)
  for (const name of ['New run', 'Begin']) await game.button(name).click()

  await playThrough(game, steps)
  await game.ready('defeat')
  await page.reload()
  await game.ready('title')
  await expect(game.button('Continue')).toHaveCount(0)
})
