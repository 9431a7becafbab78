import { ascend, hardy, isWon } from '../support/ascent'
import { expect, test } from './support/game'
import { autosaved, database, resume } from './support/storage'
import { press } from './support/table'

test.use({ permissions: ['clipboard-read', 'clipboard-write'], timezoneId: 'Pacific/Auckland' })

test('a daily run counts once, and its result leads a friend to the same run on a later day', async ({
  game,
  page,
}) => {
  await page.clock.setFixedTime(Date.UTC(2025, 5, 1, 23))
  await page.goto('./')
  for (const name of ['Daily run', 'Begin']) await game.button(name).click()
  await game.ready('narration')
  for (const name of ['Pause', 'Abandon run', 'Abandon', 'Copy result']) await game.button(name).click()
  const { run, profile } = await autosaved(page)
  const score = await page.locator('[data-score]').getAttribute('data-score')
  await expect(page.getByRole('status').filter({ hasText: 'Copied' })).toBeVisible()
  const [heading, , link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n')
  expect([heading, new URL(link).search]).toEqual([
    'Halofall daily 2025-06-01',
    `?daily=2025-06-01&beat=${score}`,
  ])
  expect(profile.tutored).toBe(false)

  await game.button('New run').click()
  await game.button('Daily run').click()
  await expect(page.locator('[data-daily]')).toContainText('Another will not count')
  await expect(page.locator('[data-day="2025-06-01"]')).toHaveAttribute('data-attempt', 'abandoned')

  await page.clock.setFixedTime(Date.UTC(2025, 5, 2, 1))
  await page.goto(`${link}).`)
  await expect(page.locator('[data-screen=title] [data-to-beat]')).toHaveText(`Beat ${score}.`)
  await game.button('New run').click()
  await expect(page.locator('[data-streak]')).toHaveAttribute('data-streak', '1')
  await game.button('Begin').click()
  await game.button('This run').click()
  await expect(page.locator('[data-terms]')).toContainText('This attempt does not count.')
  const again = await autosaved(page)
  expect(again.run).toMatchObject({
    seed: run!.seed,
    hero: run!.hero,
    modifiers: run!.modifiers,
    toBeat: Number(score),
  })
  expect(Object.keys(again.profile.dailies!)).toEqual(['2025-06-01'])
})

test('a custom run refuses a clash, is a link, and drafts its deck', async ({ game, page }) => {
  const modifier = (name: string) => page.getByRole('checkbox', { name, exact: true })
  await page.goto('./?level=3&modifiers=<b>bold</b>x')
  await expect(page.locator('[data-screen=title] [data-left-out] p')).toHaveText([
    /^Level 3 was/,
    /“<b>bold<\/b>x” was/,
  ])
  for (const name of ['New run', 'Custom run']) await game.button(name).click()
  for (const name of ['Sealed', 'Draft']) await modifier(name).click()
  await expect(page.locator('[data-modifier=draft]')).toContainText('both decide the starting deck')
  await expect(modifier('Draft')).not.toBeChecked()
  await game.button('Experienced? Open levels 1 to 5').click()
  await page.getByRole('slider').press('End')
  await game.button('Copy link').click()
  const link = await page.locator('[data-link]').innerText()
  const seed = await page.getByLabel('Seed').inputValue()
  await expect.poll(async () => (await autosaved(page)).settings?.headStart).toBe(true)

  await page.goto(link)
  for (const name of ['New run', 'Begin', 'Skip']) await game.button(name).click()
  const pool = page.locator('[data-screen=draft][data-ready] [data-card]')
  await expect(pool).toHaveCount(16)
  await pool.first().dblclick()
  await expect(pool.first()).toHaveAttribute('aria-pressed', 'true')
  await game.button('Confirm').click({ force: true })
  await pool.first().click()
  // The first is put back, and the last of eight finds no room.
  for (let card = 0; card < 8; card++) await press(page, 'ArrowRight', 'Enter')
  const wanted = (await pool.evaluateAll((cards) => cards.map(({ dataset }) => dataset.card))).slice(1, 8)
  await game.button('Confirm').click()
  await game.ready('blessing')
  await expect
    .poll(async () => (await autosaved(page)).run.deck.slice(4).map(({ card }) => card))
    .toEqual(wanted)
  expect((await autosaved(page)).run).toMatchObject({ seed, level: 5, modifiers: ['sealed'] })
})

test('a win is recorded once, and can be climbed on from after the page was closed', async ({
  game,
  page,
}) => {
  const last = ascend(hardy(), ({ scene, trail }) => scene.kind === 'victory' && trail.length === 39)
  expect(isWon(last.takeGold().run)).toBe(true)
  await resume(game, last.run)
  await page.locator('[data-offer=gold]').click()
  // The feat waits, for its notice would lie over the story's words.
  await expect(page.locator('[data-screen=narration][data-ready]')).toBeVisible()
  await expect(page.locator('[data-feat-earned]')).toHaveCount(0)
  await game.button('Skip').click()
  await expect(page.locator('[data-feat=absent-without-leave]')).toContainText(
    'Opens the challenge Asleep at the Post.',
  )
  await expect(page.locator('[data-next-goal]')).toContainText('win at the summit as the Warden')
  await expect(game.button('Keep climbing')).toBeVisible()

  await page.reload()
  await expect(page.getByRole('img', { name: /The Warden: Won at level 0\. 1 of 21 panes/ })).toBeVisible()
  for (const name of ['Keep climbing', 'Decline', 'Skip']) await game.button(name).click()
  await page.locator('[data-node]:enabled').first().click()
  await expect(page.locator('.hud')).toContainText('Floor 40')
  for (const name of ['Pause', 'Abandon run', 'Abandon']) await game.button(name).click()
  await expect(page.locator('[data-height="40"][data-best="40"]')).toBeVisible()
  await expect(page.locator('[data-score]')).toHaveCount(0)
  await expect.poll(async () => (await autosaved(page)).run?.scene.kind).toBe('ended')
  expect(Object.keys((await database(page)).history)).toEqual(['run'])

  for (const name of ['Title', 'Challenges']) await game.button(name).click()
  await page.locator('[data-challenge=made-of-stone]').click()
  await expect(game.button('Take it up')).toHaveCount(0)
  await page.locator('[data-challenge=asleep-at-the-post]').click()
  for (const name of ['Take it up', 'Begin']) await game.button(name).click()
  await expect.poll(async () => (await autosaved(page)).run?.challenge).toBe('asleep-at-the-post')
})
