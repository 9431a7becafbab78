import type { Page } from '@playwright/test'
import { printedDuelCard } from '../../src/text/duel/cards'
import { solve } from '../../src/bots/duel/solve'
import { describeDuelMove } from '../../src/text/duel/moves'
import {
  apply,
  heroAt,
  legalPlays,
  puzzleMatch,
  type DuelPlay,
  type Match,
  NO_INSTANCE as POWER,
} from '../../src/engine/duel'
import { DEFAULT_SETTINGS, type Speed } from '../../src/storage'
import { catalogue, table as position } from '../support/duel'
import { BEADLE, goalOf, matchOf, progressAt, withMulligan } from '../support/duel-table'
import { DuelTable } from './support/duel'
import { interruptDrags } from './support/duel-drags'
import { expect, type Game, test } from './support/game'
import { gamepad } from './support/gamepad'
import { autosaved, openCareer } from './support/storage'
import { inspection, pointOn, press, settle } from './support/table'

async function sitDown(game: Game, match: Match, speed: Speed = 'instant'): Promise<DuelTable> {
  await openCareer(game, { duels: progressAt(match), settings: { ...DEFAULT_SETTINGS, speed } })
  await game.button('Continue').click()
  return new DuelTable(game, match)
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

test('in the Gauntlet too; its rival has a rule and a voice, and the duel can be played on from', async ({
  game,
  page,
}) => {
  const duel = contested()
  Object.assign(duel.players[1], {
    rules: [BEADLE.rule.id],
    hp: Math.floor((BEADLE.rule.health ?? 20) / 2) + 1,
  })
  const table = await sitDown(game, matchOf(duel, { gauntletRival: BEADLE.id }))
  await expect(page.locator('[data-voice=greeting]')).toContainText(BEADLE.voice.greeting)
  await expect(page.locator('[data-rule]')).toContainText(`${BEADLE.name}’s rule, ${BEADLE.rule.name}`)
  await interruptDrags(table)
  await table.expectModel()
  await table.card(POWER).click()
  await table.place(heroAt(1)).click()
  await table.follow({ type: 'power', side: 0, at: heroAt(1) })
  for (const part of ['[data-voice=behind]', '[data-spoken]'])
    await expect(page.locator(part)).toContainText(BEADLE.voice.behind)

  for (const name of ['Pause', 'Concede', 'Confirm']) await game.button(name).click()
  await expect(page.locator('[data-result=lost]')).toContainText(BEADLE.voice.won)
  await game.button('Play from here').click()
  await expect(page.locator('[data-ready] [data-hero][data-side=rival]')).toContainText(BEADLE.name)
  await expect(table.card(POWER)).toHaveAttribute('data-usable')
})

test('a lesson is lost, hinted at, taken back and solved, with views equal to the model', async ({
  game,
  page,
}) => {
  const spoils = ({ duel }: Match) =>
    legalPlays(catalogue, duel).find((play) => {
      const outcome = apply(catalogue, duel, play)
      return outcome.ok && outcome.state.result === null && solve(catalogue, outcome.state).line === null
    })
  const match = catalogue.puzzles
    .map((puzzle) => puzzleMatch(catalogue, puzzle))
    .find((each) => spoils(each) && solve(catalogue, each.duel).line.length > 1)!
  const table = new DuelTable(game, match)
  const lift = async (play: DuelPlay) =>
    table.carry(play.type === 'play' ? play.card : POWER, await pointOn(table.place(play.at)))
  async function drag(play: DuelPlay) {
    await lift(play)
    await page.mouse.up()
    await table.follow(play)
  }
  await openCareer(game, { settings: { ...DEFAULT_SETTINGS, speed: 'instant' } })
  for (const name of ['Duel', 'Puzzles']) await game.button(name).click()
  await page.locator(`[data-puzzle=${match.puzzle.id}]`).click()
  await table.expectModel()

  await lift(spoils(match))
  await expect(page.locator('[data-coach]')).toContainText(/lit|again/)
  await page.keyboard.press('e')
  await page.mouse.up()
  await page.locator('[data-verdict=failed]').getByRole('button', { name: 'Undo' }).click()
  await table.expectModel()

  await drag(spoils(match))
  for (const name of ['Hint', 'Next move']) await game.button(name).click()
  await expect(page.locator('[data-advice=lost]')).toBeVisible()
  await page.locator('[data-hint]').getByRole('button', { name: 'Undo' }).click()
  table.duel = match.duel
  await table.expectModel()

  const { line } = solve(catalogue, match.duel)
  await game.button('Hint').click()
  await expect(page.locator('[data-hint]')).toContainText(match.puzzle.hint)
  await game.button('Next move').click()
  await expect(page.locator('[data-advice]')).toContainText(describeDuelMove(catalogue, match.duel, line[0]))
  await game.button('Close').click()
  for (const move of line)
    await (move.type === 'attack' ? game.button('End turn').click() : drag(move as DuelPlay))
  await expect(page.locator('[data-verdict=solved]')).toBeVisible()
  await game.button('Try again').click()
  table.duel = match.duel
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
  await keep(second)
  await game.button('Watch').click()
  await game.button('Round 8').click()
  for (let steps = 0; steps < 3; steps++) await game.button('Step forward').click()
  await expect(page.locator('[data-zone=hand] [data-card=crooked-scales]')).toBeVisible()
  await expect(page.locator('[data-curtain]')).toHaveCount(0)
  // So the watch does see a card that is there.
  expect(await leaked(page)).toContain('crooked-scales')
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
  const hand = catalogue.cards
    .map(({ id }) => id)
    .toSorted((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, 5)
  await (await sitDown(game, matchOf(position({ hand }).duel))).expectModel()
  for (const size of [
    { width: 1280, height: 720 },
    { width: 390, height: 664 },
  ]) {
    await page.setViewportSize(size)
    await settle(page)
    await expect(page.locator('[data-overflow]')).toHaveCount(0)
  }
})

test('on a phone, a puzzle shows the rival’s deck, and a creature shows what its Ground will do', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 })
  await openCareer(game, { settings: { ...DEFAULT_SETTINGS, speed: 'instant' } })
  for (const name of ['Duel', 'Puzzles']) await game.button(name).click()
  await page.locator('[data-puzzle=both-ends]').click()
  await expect(page.locator('[data-owner=rival] [data-undrawn="1"]')).toBeVisible()

  // Taper Bearer, with 2 health where it is Belated, goes into the Spilt Vitriol.
  const lane = page.locator('[data-lane="0"][data-side=own]')
  await page.locator('[data-zone=hand] [data-card=taper-bearer]').click()
  await lane.click()
  await expect(lane.locator('[data-aftermath="2"][data-dies]')).toBeVisible()

  // A refusal gives way to the next card that is picked.
  await page.locator('[data-owner=own] [data-power]').click()
  await page.locator('[data-lane="1"][data-side=rival]').click()
  await expect(page.locator('[data-refusal]')).toBeVisible()
  await page.locator('[data-zone=hand] [data-card=toppling-saint]').click()
  expect(await page.locator('[data-refusal]').count()).toBe(0)
})
