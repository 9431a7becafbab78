import { catalogue } from '../../src/content'
import { NEW_DUEL_PROGRESS } from '../../src/profile/duel-progress'
import { LINK_PREFIX } from '../../src/storage'
import { linkTextOf } from '../../src/storage/recording/link'
import { openRecording } from '../../src/storage/recording/open'
import { bungledDuel, recordedDuel } from '../support/recorded'
import { expect, test } from './support/game'
import { gamepad } from './support/gamepad'
import { openCareer } from './support/storage'

test('a lost duel is reviewed in a worker, and its missed win is watched and then played', async ({
  game,
  page,
}) => {
  const pad = await gamepad(page)
  const match = bungledDuel().matches.findLast(({ duel }) => duel.active === 0 && duel.phase === 'act')
  await openCareer(game, { duels: { ...NEW_DUEL_PROGRESS, match } })
  for (const name of ['Continue', 'End turn']) await game.button(name).click()
  await expect(page.locator('[data-result=lost]:not([data-settling])')).toBeVisible()
  await Promise.all([page.waitForEvent('worker'), game.button('Review').click()])
  await page.locator('[data-screen=review][data-review=finished]').waitFor()
  await expect(page.locator('[data-finding] h2')).toHaveText(['A missed win', 'A way out'])
  await expect(page.locator('[data-chart] li').nth(3)).toContainText(/Round 9: You\. Health: You 2, .* 1\./)

  const [missed, fatal] = await page.locator('[data-finding]').all()
  await page.locator('[data-chart] mark').last().click()
  await expect(fatal.getByRole('button', { name: 'Show your line' })).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.locator('[data-caption]')).toContainText('If the rival only attacks, you lose.', {
    timeout: 15_000,
  })
  await page.keyboard.press('Escape')
  await expect(fatal.getByRole('button', { name: 'Play from here' })).toBeFocused()

  await pad.press(missed.getByRole('button', { name: 'Play from here' }))
  await game.ready('duel')
  await pad.pick(page.locator('[data-zone=hand] [data-card=star-splinter]'))
  await pad.press(page.locator('[data-hero][data-side=rival]'))
  await expect(page.locator('[data-comparison] tbody tr').first()).toHaveText('DuelDefeatVictory')
  await expect(page.locator('[data-practice-menu]:not([data-settling])')).toBeVisible()
  await pad.push('B')
  await game.ready('review')
  await pad.push('B')
  await expect(game.button('Rematch')).toBeVisible()
})

test('a reload comes back to a link’s replay while it is open, and not once it has been left', async ({
  game,
  page,
}) => {
  const recording = await openRecording(catalogue, { mode: 'duel', tape: recordedDuel().tape })
  const link = `./${LINK_PREFIX}${await linkTextOf(catalogue, recording)}`
  const reloadTo = (screen: string) => page.reload().then(() => game.ready(screen))
  await page.goto(link)
  await game.button('Round 2').click()
  await reloadTo('replay')
  await page.goBack()
  await game.ready('title')
  await reloadTo('title')

  // This time it is followed in the open page.
  await page.goto(link)
  await game.ready('replay')
  await reloadTo('replay')
  await game.button('Back').click()
  await reloadTo('title')
})
