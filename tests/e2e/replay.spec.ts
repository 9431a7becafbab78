import type { Page } from '@playwright/test'
import { findingsIn } from '../../src/bots/climb/review/review'
import { catalogue, content } from '../../src/content'
import * as e from '../../src/engine/climb/definitions/builders'
import { createCatalogue, heightOf } from '../../src/engine/climb'
import { LINK_PREFIX } from '../../src/storage'
import { linkTextOf } from '../../src/storage/recording/link'
import { openRecording } from '../../src/storage/recording/open'
import { idleFrom, lostRun, recordedDuel, recordSteps, stepsOf } from '../support/recorded'
import { battle, card } from '../support/scenario'
import { expect, type Game, test } from './support/game'
import { gamepad } from './support/gamepad'
import { atTheBrink, recordedCareer } from './support/recordings'
import { lookUp } from './support/reference'
import { downloadFrom } from './support/saves'
import { autosaved, database, expectHud, openCareer } from './support/storage'
import { PHONE } from './support/table'

const LOST = lostRun(3)
const STEPS = LOST.steps
const arrivalAt = (floor: number) => STEPS.findIndex(({ after }) => heightOf(after) === floor) + 1
const expectMoment = (page: Page, at: number) =>
  expect(page.locator('[data-screen=replay]')).toHaveAttribute('data-moment', `${at}`)
const floorMark = (page: Page, floor: number) => page.locator(`.timeline [data-floor="${floor}"]`)

async function fall(game: Game, save: Parameters<typeof openCareer>[1]): Promise<void> {
  await openCareer(game, save)
  for (const name of ['Continue', 'End turn']) await game.button(name).click()
  await game.ready('defeat')
  await expect.poll(async () => Object.keys((await database(game.page)).recordings)).toHaveLength(1)
}

test('a lost run is watched to its end on the real screens, where nothing can be played', async ({
  game,
  page,
}) => {
  await fall(game, atTheBrink(LOST))
  const stored = await database(page)
  await game.button('Watch').click()
  await floorMark(page, 1).click()
  const at = arrivalAt(1)
  await expectMoment(page, at)
  await expect(page.locator('[data-screen]')).toHaveCount(1)
  await expect(game.hand).toHaveCount(STEPS[at].before.scene.battle.piles.hand.length)

  await game.hand.last().click()
  await expect(page.locator('[data-inspection]')).toBeVisible()
  await page.keyboard.press('Escape')
  await page.locator('[data-end-turn]').click({ force: true })
  await page.keyboard.press('1')
  await expect(page.locator('[data-zone=hand] [data-selected]')).toHaveCount(0)
  await expectMoment(page, at)

  await game.button('Step forward').click()
  for (const key of ['ArrowRight', 'ArrowLeft']) await page.keyboard.press(key)
  await expectMoment(page, at + 1)
  await page.keyboard.press('ArrowUp')
  await expectMoment(page, arrivalAt(2))
  await expectHud(page, STEPS[arrivalAt(2)].before)

  for (let back = 0; back < 3; back++) await page.keyboard.press('ArrowLeft')
  for (const scene of ['victory', 'map']) {
    await page.keyboard.press('ArrowRight')
    await expect(page.locator(`[data-scene=${scene}]`)).toBeVisible()
  }

  await floorMark(page, heightOf(LOST.run)).click()
  await page.locator('.timeline-turn').last().click()
  await game.button('Play').click()
  await expect(page.locator('[data-scene=defeat]')).toBeVisible()
  await expectMoment(page, STEPS.length)
  await page.goBack()
  await game.ready('defeat')
  expect(await database(page)).toEqual(stored)
})

test('the last battle is tried again with a hint, is set beside the old, and changes nothing that is stored', async ({
  game,
  page,
}) => {
  const { run } = battle({ hand: ['strike'], enemies: [{ is: 'lesser-shade', hp: 1 }], hp: 20 })
  const recorded = recordSteps(catalogue, stepsOf(run, idleFrom(0)))
  await fall(game, atTheBrink(recorded))
  const stored = await database(page)
  await game.button('Try that battle again').click()
  await game.ready('battle')
  await game.button('Hint').click()
  await expect(page.locator('[data-hint]')).toContainText('Play StrikeThis wins the battle.')
  await game.button('Close').click()
  await game.hand.click()
  await game.enemies.click()
  await expect(page.locator('[data-comparison] tbody tr')).toHaveText([
    'BattleLostWon',
    'Health left020',
    `Rounds${recorded.steps.length}1`,
  ])
  await game.button('Play on').click()
  await page.locator('[data-offer=gold]').click()
  await game.ready('map')
  for (const name of ['Pause', 'Leave']) await game.button(name).click()
  await game.ready('defeat')
  expect(await database(page)).toEqual(stored)
})

test('a review is made in a worker, shows both lines, and leads back to the History', async ({
  game,
  page,
}) => {
  const findings = findingsIn(
    catalogue,
    STEPS.map((step) => ({ ...step, faithful: true })),
  )
  const index = findings.findIndex(({ kind, estimate }) => !estimate && kind !== 'beat-the-bot')
  await openCareer(game, recordedCareer(lostRun(1, 'newer'), LOST))
  await lookUp(game, 'History')
  await page.locator('[data-run]').last().click()
  await Promise.all([page.waitForEvent('worker'), game.button('Review').click()])
  await page.locator('[data-review=finished]').waitFor()
  await expect(page.locator('[data-finding] > p')).toHaveText(findings.map(({ text }) => text))
  await expect(page.locator('[data-chart] mark')).toHaveCount(findings.length)
  await page.locator('[data-chart] mark').last().click()
  await expect(page.locator('[data-finding]').last().getByRole('button').first()).toBeFocused()

  await page.locator('[data-finding]').nth(index).getByRole('button', { name: 'Show your line' }).click()
  await game.button('The better line').click()
  await expectMoment(page, findings[index].other.length)
  for (const screen of ['review', 'history']) {
    await game.button('Back').click()
    await game.ready(screen)
  }
  await expect(page.locator('[data-run-seed]')).toHaveText(LOST.run.seed)
})

test('a shared link and file play for a newcomer, who discovers nothing, and other rules are not passed off', async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  await openCareer(game, recordedCareer(LOST))
  await lookUp(game, 'History')
  await game.button('Share').click()
  const link = await page.locator('[data-share-link]').inputValue()
  const file = await downloadFrom(game.button('Save file'))

  const context = await browser.newContext({
    baseURL,
    viewport: PHONE,
    hasTouch: true,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  })
  const friend = await context.newPage()
  const tap = (name: string) => friend.getByRole('button', { name, exact: true }).tap()
  await friend.goto(link)
  await floorMark(friend, 1).tap()
  await tap('Step forward')
  await expectMoment(friend, arrivalAt(1) + 1)
  for (const name of ['Back', 'History']) await tap(name)
  await friend
    .locator('input[type=file]')
    .setInputFiles({ name: file.name, mimeType: 'application/gzip', buffer: file.bytes })
  await floorMark(friend, 2).tap()
  await expectMoment(friend, arrivalAt(2))
  expect(Object.values(await database(friend)).flatMap(Object.keys)).toEqual([])

  const strong = createCatalogue({
    ...content,
    cards: content.cards.map((each) =>
      each.id === 'strike' ? card('strike', [e.damage(9, { hits: 2 })]) : each,
    ),
  })
  const { tape } = recordSteps(strong, stepsOf(STEPS[0].before, idleFrom(2), strong))
  const outdated = await linkTextOf(strong, await openRecording(strong, { mode: 'climb', tape }))
  await friend.goto(`./${LINK_PREFIX}${outdated}`)
  await expect(friend.getByRole('alert')).toContainText(/This link cannot be replayed.*Defeat on floor/)
  await friend.goto(link.slice(0, -30))
  await expect(friend.getByRole('alert')).toContainText('cut short or altered')
  await context.close()
})

test('the History filters and deletes, and a recorded duel is stepped through by gamepad', async ({
  game,
  page,
}) => {
  const pad = await gamepad(page)
  await openCareer(game, {
    ...recordedCareer(LOST, lostRun(1, 'other')),
    run: LOST.run,
    journal: LOST.journal,
  })
  await lookUp(game, 'History')
  await expect(page.locator('[data-space]')).toContainText('3 recordings')
  await game.button('Filters').click()
  await page.getByRole('radio', { name: 'Victory' }).click()
  await expect(page.locator('[data-run]')).toHaveCount(0)
  await page.getByRole('radio', { name: 'Defeat' }).click()
  for (const name of ['Close', 'Delete', 'Delete recording']) await game.button(name).click()
  await expect(game.button('Watch')).toHaveCount(0)
  await expect(page.locator('[data-chronicle]')).toContainText('damage dealt')
  for (const name of ['Delete', 'Delete run']) await game.button(name).click()
  await expect.poll(async () => (await autosaved(page)).run).toBeNull()
  await page.reload()
  await expect(page.locator('[data-run]')).toHaveCount(1)

  await page.getByRole('radio', { name: 'duels' }).click()
  await game.button('Watch').click()
  await pad.press(game.button('Round 1'))
  await pad.push('RT', 'RT', 'RT', 'LT')
  await expectMoment(page, 2)
  await page.locator('.timeline-chapter').last().click()
  await pad.push('Menu')
  await expectMoment(page, recordedDuel().matches.length)
  await pad.push('B')
  await game.ready('history')
})

test('an item tells what it has done, and a hint in a run that counts asks first', async ({ game, page }) => {
  const { run } = battle({
    hand: ['strike'],
    enemies: [{ is: 'lesser-shade', hp: 500, maxHp: 500 }],
    items: ['thorn-crown'],
  })
  const { run: later, journal } = recordSteps(catalogue, stepsOf(run, idleFrom(0), catalogue, 4))
  await openCareer(game, { run: later, journal })
  await game.button('Continue').click()
  await page.locator('.hud [data-item=thorn-crown]').hover()
  await expect(page.getByRole('tooltip')).toContainText(
    `So far: ${500 - later.scene.battle.enemies[0].hp} damage`,
  )
  for (const name of ['Pause', 'Hint', 'Cancel']) await game.button(name).click()
  expect((await autosaved(page)).run.practice).toBe(false)
  for (const name of ['Pause', 'Hint', 'Make it practice']) await game.button(name).click()
  await expect(page.locator('[data-hint] [data-moves]')).toBeVisible()
  await expect.poll(async () => (await autosaved(page)).run.practice).toBe(true)
})
