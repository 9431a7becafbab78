import { duelCatalogue as catalogue } from '../../src/content/duel'
import { startMatch } from '../../src/engine/duel'
import { NEW_DUEL_PROGRESS, SAVED_DECK_LIMIT } from '../../src/profile/duel-progress'
import { writeDeckLink } from '../../src/storage/files/deck-link'
import { historyOf } from '../support/career'
import { after, decided, drafted, finished } from '../support/saved-gauntlet'
import { expect, type Game, test } from './support/game'
import { autosaved, openCareer } from './support/storage'
import { holdTime } from './support/waiting'

const [ready, other] = catalogue.decks
const savedDuels = async (game: Game) => (await autosaved(game.page)).duels

async function press(game: Game, ...names: string[]): Promise<void> {
  for (const name of names) await game.button(name).first().click()
}

test('the lobby opens on the last of 50 namesakes, with no seed of the Climb’s, and keeps its choices', async ({
  game,
  page,
}) => {
  const decks = Array.from({ length: SAVED_DECK_LIMIT }, (_, id) => ({
    id: `d${id}`,
    name: 'My deck',
    cards: ready.cards,
  }))
  const match = startMatch(catalogue, { seed: 'old', level: 'random', own: decks[48], rival: other })
  const over = { ...match, duel: { ...match.duel, result: { winner: 0, reason: 'conceded' } } } as const
  await page.setViewportSize({ width: 390, height: 664 })
  await openCareer(game, {
    history: historyOf(1),
    duels: { ...NEW_DUEL_PROGRESS, decks, match: over, place: { deck: 'd48' } },
  })
  await press(game, 'History', 'Play this seed')
  await expect(page.getByLabel('Seed')).not.toHaveValue('')
  await press(game, 'Back', 'Duel')
  await expect(page.locator('[value=d48]')).toBeChecked()
  await expect(page.locator('[value=d48]')).toBeInViewport({ ratio: 0.9 })
  await expect(page.getByLabel('Seed')).toHaveValue('')

  await page.locator('[value=expert]').check()
  await page.getByLabel('Seed').fill('mine')
  await press(game, 'Edit deck', 'Back')
  await expect(page.locator('[value=expert]')).toBeChecked()
  await expect(page.getByLabel('Seed')).toHaveValue('mine')

  await page.evaluate((link) => (location.hash = `#deck=${link}`), writeDeckLink(other))
  await expect(page.locator('[data-deck-link]')).toContainText('50 saved decks')
  await expect(game.button('Keep deck')).toHaveCount(0)
  await press(game, 'Close', 'Change hero')
  await page.locator('dialog [data-duel-hero=chandler]').click()
  await press(game, 'Begin')
  await expect
    .poll(() => savedDuels(game))
    .toMatchObject({
      decks,
      match: { level: 'expert', own: { hero: 'chandler' }, duel: { seed: 'mine' } },
    })
})

test('a copy is kept unchanged, filtered for, given a hero and shared; its link adds it only when asked', async ({
  game,
  page,
}) => {
  const name = '<img src=x>'
  await page.goto('./')
  await press(game, 'Duel', 'Edit a copy')
  await expect.poll(() => savedDuels(game)).toMatchObject({ decks: [{ cards: ready.cards }] })
  for (const choice of ['Astral', 'Creature', '2'])
    await page.getByRole('radio', { name: choice, exact: true }).check()
  const wanted = catalogue.cards.filter(
    (card) => card.school === 'Astral' && card.type === 'Creature' && card.cost === 2 && !card.summoned,
  )
  const listed = () => page.locator('[data-card]').evaluateAll((all) => all.map((card) => card.dataset.card))
  await expect.poll(listed).toEqual(wanted.map(({ id }) => id).sort())

  await page.getByLabel('Deck name').fill(name)
  await page.locator('button[data-duel-hero]').click()
  await page.locator('dialog [data-duel-hero=assayer]').click()
  await press(game, 'Share', 'Copy link')
  const link = (await page.locator('[data-link]').textContent())!
  await press(game, 'Close', 'Delete', 'Delete deck')
  await expect.poll(() => savedDuels(game)).toMatchObject({ decks: [] })

  await page.goto('about:blank')
  await page.goto(link)
  await expect(page.locator('[data-deck-link] h3')).toHaveText(name)
  expect(await savedDuels(game)).toMatchObject({ decks: [], match: null })
  await game.button('Keep deck').dblclick()
  await press(game, 'Close', 'Duel')
  await expect(page.getByRole('radio', { name })).toHaveCount(1)
  expect(await savedDuels(game)).toMatchObject({ decks: [{ name, hero: 'assayer' }], match: null })
})

test('a Gauntlet is drafted by keyboard, reloaded in a duel, lost, and watched from the History', async ({
  game,
  page,
}) => {
  await page.clock.install()
  await openCareer(game, { duels: { ...NEW_DUEL_PROGRESS, gauntlet: drafted(10) } })
  await press(game, 'Duel')
  await expect(game.button('Gauntlet')).toHaveAccessibleDescription('At pair 11 of 12')
  await press(game, 'Gauntlet')
  await game.ready('gauntlet')
  await page.keyboard.press('ArrowRight')
  await expect(game.button('Take').nth(1)).toBeFocused()
  for (const size of ['22', '24']) {
    await game.ready('gauntlet')
    await holdTime(page)
    for (const key of ['Enter', 'Enter']) await page.keyboard.press(key)
    await expect(page.locator('[data-deck-size]')).toHaveAttribute('data-deck-size', size)
    await expect(page.locator('[data-screen=gauntlet]')).toHaveCount(1)
    await page.clock.resume()
  }
  await press(game, 'Fight')
  await expect
    .poll(() => savedDuels(game))
    .toMatchObject({ match: null, gauntlet: { stage: { kind: 'duel' } } })
  await page.reload()
  await press(game, 'Continue', 'Pause')
  await expect(page.locator('[data-seed]')).toHaveText('vespers')
  await expect(page.locator('[data-pause] dl')).toContainText('CPick your hero’s power')
  await press(game, 'Concede')
  await expect(page.getByRole('alertdialog')).toContainText('A candle goes out')
  await press(game, 'Confirm')
  await expect(page.locator('[data-result=lost]')).toContainText('with 1 candle left')
  await press(game, 'Continue')
  await expect(page.locator('[data-candles]')).toHaveAttribute('data-candles', '1')
  await press(game, 'Fight', 'Pause', 'Concede', 'Confirm', 'Continue')
  await expect(page.locator('[data-stage=ended]')).toHaveAttribute('data-result', 'lost')
  await press(game, 'Back', 'Back', 'History')
  await expect(
    page.locator('[data-gauntlet] [data-bout]').getByRole('button', { name: 'Watch' }),
  ).toHaveCount(2)
  await press(game, 'Watch')
  await game.ready('replay')
  expect((await savedDuels(game)).record).toEqual(NEW_DUEL_PROGRESS.record)
})

test('a Gauntlet that is deleted in the middle of a duel stays deleted when the duel goes on', async ({
  game,
  page,
}) => {
  const match = startMatch(catalogue, { seed: 'aside', level: 'random', own: ready, rival: other }, 0)
  await openCareer(game, { duels: { ...NEW_DUEL_PROGRESS, match, gauntlets: [finished('LL')] } })
  await press(game, 'Continue', 'Pause', 'History', 'Delete', 'Delete Gauntlet')
  await expect(page.getByText('No Gauntlet is listed')).toBeVisible()
  await press(game, 'Back', 'Concede', 'Confirm')
  await expect
    .poll(() => savedDuels(game))
    .toMatchObject({ record: { random: { losses: 1 } }, gauntlets: [{ deleted: true }] })
})

test('a won Gauntlet tells of its feat, which is listed; the day’s puzzle comes from a worker', async ({
  game,
  page,
}) => {
  await openCareer(game, { duels: { ...NEW_DUEL_PROGRESS, gauntlet: decided(after('WLWWWW'), true) } })
  await press(game, 'Continue')
  await page.locator('dialog').getByRole('button', { name: 'Continue' }).click()
  await expect(page.locator('[data-feat-earned=up-the-aisle]')).toBeVisible()
  await press(game, 'Back', 'Puzzles')
  const worker = page.waitForEvent('worker')
  await page.locator('[data-puzzle=daily]').click()
  expect((await worker).url()).toContain('daily-worker')
  await game.ready('duel')
  await press(game, 'Pause', 'Feats')
  await expect(page.locator('[data-feat=up-the-aisle]')).toHaveAttribute('data-earned')
  await expect(page.locator('[data-feat=parish-visiting]')).toContainText('6 of 12')
})
