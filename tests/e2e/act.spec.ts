import { greedy, random } from '../../src/bots'
import { catalogue } from '../../src/content'
import { LAST_ACT } from '../support/scenario'
import { findRun, playThrough } from './support/driver'
import { expect, test } from './support/game'
import { atFoot, sharpened } from './support/reference'
import { resume } from './support/storage'

test('the last act is played to victory by clicks', async ({ game, page }) => {
  test.setTimeout(420_000)
  const steps = findRun(
    greedy,
    (seed) =>
      sharpened(atFoot({ seed, hero: 'cantor', items: ['tuning-fork'], act: LAST_ACT, maxHp: 999 }).run, 150),
    (played, { scene }) => {
      const seen = new Set(played.map(({ after }) => after.scene.kind))
      const everyScene = (['shop', 'event', 'campfire', 'treasure', 'portal'] as const).every((kind) =>
        seen.has(kind),
      )
      return everyScene && scene.kind === 'ended' && scene.ending.result === 'won'
    },
  )
  const start = steps[0].before
  await resume(game, start)
  for (const name of ['Pause', 'Settings']) await game.button(name).click()
  await page.getByRole('radio', { name: 'instant' }).check()
  await page.getByLabel('Reduce motion').check()
  for (const name of ['Close', 'Resume']) await game.button(name).click()

  await playThrough(game, steps.slice(0, -1))
  const [closing] = catalogue.acts.get(LAST_ACT).closing[start.boss[0]]
  await expect(page.locator('[data-screen=narration]')).toContainText(closing)
  await playThrough(game, steps.slice(-1))
  await game.button('New run').click()
  await game.ready('setup')
})

test('a seeded act is played to defeat by clicks, with every animation on', async ({ game, page }) => {
  test.setTimeout(300_000)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  const steps = findRun(
    random,
    (seed) => sharpened(atFoot({ seed, hero: 'kindler', items: ['tinderbox'], hp: 8 }).run, 12),
    (played, { scene, victories }) =>
      played.length < 20 && victories > 0 && scene.kind === 'ended' && scene.ending.result === 'lost',
  )
  await resume(game, steps[0].before)

  await playThrough(game, steps)
  await game.ready('defeat')
  await page.reload()
  await game.ready('title')
  await expect(game.button('Continue')).toHaveCount(0)
})
