import { catalogue } from '../../src/content'
import { heightOf } from '../../src/engine/climb'
import { idleFrom, recordSteps, stepsOf } from '../support/recorded'
import { expect, test } from './support/game'
import { recordedCareer } from './support/recordings'
import { lookUp } from './support/reference'
import { towardsBoss } from './support/runs'
import { openCareer } from './support/storage'

const SMALL_PHONE = { width: 390, height: 664 }
const FLOORS = { campfire: 10, treasure: 11, battle: 12 }

test('a replay shows each room whole, what was chosen and what was not, and how near two defeats came', async ({
  game,
  page,
}) => {
  const start = towardsBoss(['campfire', 'treasure', 'battle'], { hp: 5, items: ['magpie-nest'] })
  const recorded = recordSteps(catalogue, stepsOf(start.run, idleFrom(FLOORS.battle)))
  const arrivalAt = (floor: number) => recorded.steps.find(({ before }) => heightOf(before) === floor)
  const goTo = (floor: number) => page.locator(`.timeline [data-floor="${floor}"]`).click()
  const chosen = page.locator('[data-chosen]')
  await openCareer(game, recordedCareer(recorded))
  await lookUp(game, 'History')
  await game.button('Watch').click()

  for (const size of [SMALL_PHONE, { width: 1280, height: 720 }]) {
    await page.setViewportSize(size)
    await goTo(FLOORS.campfire)
    await expect(chosen).toContainText('Rest')
    await expect(game.button('Leave')).toBeInViewport({ ratio: 1 })
    await goTo(FLOORS.treasure)
    await expect(game.button('Take')).toBeInViewport({ ratio: 1 })
    await expect(chosen).toHaveCount(0)
  }

  await goTo(FLOORS.battle)
  const { before, command } = arrivalAt(FLOORS.battle)
  await expect(page.locator('[data-choice=conjure] [data-card]')).toHaveCount(3)
  await expect(chosen).toHaveAttribute('data-instance', `${command.card}`)
  await game.button('Step forward').click()
  await expect(page.locator('[data-choice]')).toHaveCount(0)

  // The round that had the focus leaves the timeline with its floor.
  await page.locator('.timeline-turn').first().click()
  await page.keyboard.press('ArrowDown')
  await expect(game.button('Play')).toBeFocused()

  await goTo(FLOORS.battle)
  await page.locator('.timeline-turn').last().click()
  for (const name of ['Play from here', 'End turn']) await game.button(name).click()
  const standing = before.scene.battle.enemies.reduce((sum, { hp }) => sum + hp, 0)
  await expect(page.locator('[data-comparison] tr').last()).toHaveText(
    `Enemies’ health${standing}${standing}`,
  )
  await expect(page.locator('.chronicle-peaks')).not.toContainText('Time')
})
