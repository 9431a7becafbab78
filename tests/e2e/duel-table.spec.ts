import type { Page } from '@playwright/test'
import { printedDuelCard } from '../../src/text/duel/cards'
import { type Match, NO_INSTANCE as POWER, rivalOf } from '../../src/engine/duel'
import { NEW_DUEL_PROGRESS } from '../../src/profile/duel-progress'
import { DEFAULT_SETTINGS, type Speed } from '../../src/storage'
import { catalogue, foe, own, table as position } from '../support/duel'
import { goalOf, matchOf, withMulligan } from '../support/duel-table'
import { DuelTable } from './support/duel'
import { expect, type Game, test } from './support/game'
import { gamepad } from './support/gamepad'
import { autosaved, openCareer } from './support/storage'
import { inspection, pointOn, press, settle } from './support/table'

const NOWHERE = { x: 60, y: 560 }

async function sitDown(game: Game, match: Match, speed: Speed = 'instant'): Promise<DuelTable> {
  await openCareer(game, { duels: { ...NEW_DUEL_PROGRESS, match }, settings: { ...DEFAULT_SETTINGS, speed } })
  await game.button('Duel').click()
  return new DuelTable(game, match)
}

/** Every way in which a drag can end. The side has a mulligan, a creature that it keeps, and a power for an enemy. */
async function interruptDrags(table: DuelTable): Promise<void> {
  const { game, side } = table
  const { page } = game
  const [kept, swapped] = table.duel.players[side].hand.map(({ instance }) => instance)
  const [lane, enemy] = [
    { ...own(3), side },
    { ...foe(0), side: rivalOf(side) },
  ]
  const lift = async (card: number, at = lane) => table.carry(card, await pointOn(table.place(at)))
  await table.expectModel()

  await game.button('Swap cards').click()
  await table.card(swapped).click()
  await table.expectModel()
  await game.button('Put back 1').click()
  await table.follow({ type: 'mulligan', side, cards: [swapped] })

  await table.carry(kept, NOWHERE)
  await page.mouse.up()
  await table.expectModel()

  const before = table.duel
  await lift(POWER, enemy)
  await page.mouse.up()
  await table.follow({ type: 'power', side, at: enemy })

  for (const key of ['Escape', 'z']) {
    await lift(kept)
    await page.keyboard.press(key)
    await page.mouse.up()
    if (key === 'z') table.duel = before
    await table.expectModel()
  }

  await lift(kept)
  await page.mouse.up()
  await table.follow({ type: 'play', side, card: kept, at: lane })
  await game.button('Undo').click()
  table.duel = before
  await table.expectModel()

  await lift(kept)
  await page.keyboard.press('e')
  await page.mouse.up()
  table.note({ type: 'attack', side })
}

const contested = () =>
  withMulligan(
    position(
      {
        hero: 'iconoclast',
        hand: ['gilt-squire', 'lent-halo'],
        deck: ['halo-smith', 'halo-smith', 'halo-smith'],
      },
      { hero: 'portress', hand: ['crooked-scales'], lanes: ['1/9'], deck: ['retrograde', 'retrograde'] },
    ).duel,
  )

test('against the computer, views equal the model however a drag ends', async ({ game }) => {
  const table = await sitDown(game, matchOf(contested()))
  await interruptDrags(table)
  await table.expectModel()
})

/** Runs in the page. Notes each of `window.secrets` that is ever in it, for however short a time. */
function watchForSecrets(secrets: string[]): void {
  Object.assign(window, { secrets, leaked: [] })
  new MutationObserver(() => {
    const html = document.documentElement.outerHTML
    window.leaked.push(...window.secrets.filter((secret) => html.includes(secret)))
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
}

const cardsNamed = (...ids: string[]) =>
  ids.flatMap((id) => [id, catalogue.cards.find((card) => card.id === id)!.name])
const leaked = (page: Page) => page.evaluate(() => [...new Set(window.leaked)])

test('two players: the waiting hand is never in the page, and the table turns behind a curtain', async ({
  game,
  page,
}) => {
  const [first, second] = [
    cardsNamed('gilt-squire', 'halo-smith'),
    cardsNamed('crooked-scales', 'retrograde'),
  ]
  const keep = (secrets: string[]) => page.evaluate((all) => void (window.secrets = all), secrets)
  await page.addInitScript(watchForSecrets, [...first, ...second])
  const table = await sitDown(game, matchOf(contested(), { level: null }), 'fast')
  await expect(page.locator('[data-curtain]')).toContainText('Player 1’s turn')
  await keep(second)
  await game.button('Show my hand').click()
  await interruptDrags(table)
  await keep([...first, ...second])
  await expect(page.locator('[data-curtain]')).toContainText('Player 1 puts back 1 card.')
  await expect(page.locator('[data-face], [data-zone=drag] *')).toHaveCount(0)
  await expect.poll(async () => (await autosaved(page)).duels.match.duel.active).toBe(1)
  expect(await leaked(page)).toEqual([])

  await page.reload()
  await game.button('Continue').click()
  await expect(page.locator('[data-curtain]')).toContainText('Player 2’s turn')
  await keep(first)
  await game.button('Show my hand').click()
  await table.expectModel()
  for (const name of ['Log', 'Close', 'Pause', 'Concede', 'Confirm']) await game.button(name).click()
  await expect(page.locator('[data-result]')).toContainText(/Player 1 wins.*Player 2 conceded/)
  expect(await leaked(page)).toEqual([])

  // Its replay turns by itself.
  await keep([])
  await game.button('Watch').click()
  await game.button('Round 8').click()
  for (let steps = 0; steps < 3; steps++) await game.button('Step forward').click()
  await expect(page.locator('[data-zone=hand] [data-card=crooked-scales]')).toBeVisible()
  await expect(page.locator('[data-curtain]')).toHaveCount(0)
  await game.button('Play from here').click()
  await game.button('Show my hand').click()
  await table.expectModel()
})

test('Grounds, chains and Belated show and can be read, and a gamepad keeps a vow with the power', async ({
  game,
  page,
}) => {
  const pad = await gamepad(page)
  const belated = catalogue.cards.find(
    (card) => card.type === 'Creature' && card.keywords?.includes('Belated'),
  )!
  const { duel } = position(
    {
      hero: 'almanacker',
      vow: goalOf('almanacker') - 1,
      hand: [belated.id],
      lanes: ['3/3'],
      grounds: ['sanctuary-chain'],
    },
    { hero: 'portress', vow: goalOf('portress') - 1, lanes: ['0/1', '-', '0/1'] },
  )
  const table = await sitDown(game, matchOf(duel))
  await table.expectModel()
  await expect(page.locator('[data-side=rival] [data-vow][data-near]')).toHaveCount(1)
  await expect(page.locator('[data-chained]')).toHaveAccessibleName(
    /stands on Sanctuary Chain.*cannot attack/,
  )
  for (const [part, name] of [
    ['[data-ground] > span', 'Sanctuary Chain'],
    ['[data-owner=rival] [data-power]', 'Bar the Door'],
  ]) {
    await page.locator(part).click()
    await expect(inspection(page).getByRole('heading')).toHaveText(name)
    await game.button('Close').click()
  }
  await press(page, '1')
  await expect(page.locator('[data-lane]:has([data-bonus])')).toHaveAttribute('data-lane', '2')

  await pad.push('B', 'RT', 'B')
  await expect(table.card(POWER)).toBeFocused()
  await pad.push('RT', 'A')
  await expect(page.locator('[data-result=won]')).toContainText('You kept the vow')
})

test('the longest texts fit a hand of five on a desktop and on a phone', async ({ game, page }) => {
  const lengthOf = (id: string) => printedDuelCard(catalogue, id).text.length
  const hand = catalogue.cards.map(({ id }) => id).toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 5)
  await (await sitDown(game, matchOf(position({ hand }).duel))).expectModel()
  for (const size of [{ width: 1280, height: 720 }, { width: 390, height: 664 }]) {
    await page.setViewportSize(size)
    await settle(page)
    await expect(page.locator('[data-overflow]')).toHaveCount(0)
  }
})
