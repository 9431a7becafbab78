import { type NodeKind, shardBonus } from '../../src/engine/climb'
import { DEFAULT_SETTINGS } from '../../src/storage'
import { type Game as Scenario, LAST_ACT, type RunOptions, times } from '../support/scenario'
import { expect, type Game, test } from './support/game'
import { candidates, CARDS, offer, shownCards } from './support/offers'
import { towardsBoss, WON } from './support/runs'
import { autosaved, expectHud, expectSaved, openCareer, resume } from './support/storage'
import { holdTime } from './support/waiting'

const wonAt = (kind: NodeKind, options?: RunOptions) => towardsBoss([kind, 'battle'], options).travel().win()
function offeringItem(won: Scenario, item: string): Scenario {
  const scene = won.scene('victory')
  return won.with({ scene: { ...scene, offers: { ...scene.offers, item } } })
}

/** Wins from the console, and holds the screen to what the engine offers. */
async function win(game: Game, before: Scenario, profile: string): Promise<Scenario> {
  await game.ready('battle')
  await game.cheat('win')
  await game.ready('victory')
  const won = before.cheat({ kind: 'win' })
  const { gold, item, relics = [item] } = won.scene('victory').offers
  await expect(game.page.locator('[data-screen]')).toHaveAttribute('data-profile', profile)
  await expect(offer(game.page, 'gold')).toContainText(`${gold} gold`)
  for (const id of relics)
    await expect(offer(game.page, 'item')).toContainText(won.catalogue.items.get(id).name)
  await expectSaved(game.page, won.run)
  return won
}

test('RW-01: normal, elite and normal victories each have their own profile and route', async ({
  game,
  page,
}) => {
  let state = towardsBoss(['battle', 'elite', 'battle'], { hp: 20 })
  await resume(game, state.run)
  for (const [profile, kind] of [
    ['normal', 'gold'],
    ['elite', 'item'],
    ['normal', 'card'],
  ] as const) {
    await page.locator('[data-node]:enabled').click()
    state = await win(game, state.travel(), profile)
    const { cards } = state.scene('victory').offers
    await offer(page, kind).click()
    if (kind === 'card') {
      expect(await shownCards(page)).toEqual(cards)
      await candidates(page).first().click()
    }
    state = state.do({ type: 'claim', offer: kind, card: cards[0] })
    if (profile === 'elite') {
      await game.ready('portal')
      await page.getByRole('button', { name: /^Leave/ }).click()
      state = state.proceed()
    }
    await game.ready('map')
    await expectHud(page, state.run)
  }
})

test('RW-01: a portal leads to the Temple, and the last victory to the narration', async ({ game, page }) => {
  // Able to pay any trial's price.
  const means = { act: LAST_ACT, gold: 500, items: ['thorn-crown', 'ember-vial'] }
  const elite = towardsBoss(['elite'], means).travel().win()
  await resume(game, elite.run)
  await offer(page, 'gold').click()
  await game.ready('portal')
  await page.getByRole('button', { name: 'Enter the Temple' }).click()
  const temple = await win(game, elite.takeGold().do({ type: 'enter-portal' }), 'elite')
  await offer(page, 'gold').click()
  await page.locator('[data-node=boss]:enabled').click()
  const boss = temple.takeGold().travel()
  await win(game, boss, boss.scene('battle').engagement.profile)
  await offer(page, 'gold').click()
  await game.ready('narration')
  await expect(page.locator('[data-part=closing]')).toBeVisible()
})

test('RW-01: a defeat offers nothing', async ({ game, page }) => {
  const { run } = WON.takeGold().travel()
  await resume(game, run)
  await game.cheat('lose')
  await game.ready('defeat')
  await expect(page.locator('[data-offer]')).toHaveCount(0)
  await expectHud(page, { ...run, hp: 0 })
})

test('hover or focus raises one offer and dims the others', async ({ game, page }) => {
  const looks = () =>
    page
      .locator('[data-offer]')
      .evaluateAll((offers) =>
        offers
          .map((one) => getComputedStyle(one))
          .map(({ transform, opacity }) => `${new DOMMatrix(transform).a} ${opacity}`),
      )
  await resume(game, WON.run)
  await page.mouse.move(0, 0)
  await expect.poll(looks).toEqual(['1 1', '1 1', '1 1'])
  await page.keyboard.press('ArrowRight')
  await expect.poll(looks).toEqual(['1.045 1', '1 0.68', '1 0.68'])
  await offer(page, 'card').hover()
  await expect.poll(looks).toEqual(['1 0.68', '1 0.68', '1.045 1'])
})

test('the panel keeps its proportions over a full background, and stacks on a phone', async ({
  game,
  page,
}) => {
  const box = async (selector: string) => (await page.locator(selector).boundingBox())!
  await resume(game, WON.run)
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
    [1024, 1000],
    [900, 500],
  ]) {
    await page.setViewportSize({ width, height })
    const [panel, room] = [await box('.victory'), await box('.victory-room')]
    expect(await box('.backdrop')).toEqual({ x: 0, y: 0, width, height })
    expect(panel.width / panel.height).toBeCloseTo(1222 / 876, 2)
    if (width > 1.5 * height) expect(panel.height / room.height).toBeCloseTo(876 / 941, 2)
    await expect(page.locator('.victory')).toBeInViewport({ ratio: 0.999 })
  }

  // A phone on its side gives up the frame, within which three candidates' names could not be read.
  await page.setViewportSize({ width: 844, height: 390 })
  await expect(page.locator('.victory')).toBeInViewport({ ratio: 0.999 })
  expect((await box('[data-offer=card]')).width).toBeGreaterThan(180)

  await page.setViewportSize({ width: 390, height: 844 })
  await page.mouse.move(0, 0)
  const [gold, item, card] = await Promise.all(
    ['gold', 'item', 'card'].map((kind) => box(`[data-offer=${kind}]`)),
  )
  expect([item.x, card.x]).toEqual([gold.x, gold.x])
  expect(item.y).toBeGreaterThan(gold.y + gold.height)
  expect(card.y).toBeGreaterThan(item.y + item.height)
  await expect(offer(page, 'card')).toBeInViewport({ ratio: 0.999 })
  await offer(page, 'card').click()
  for (const one of await candidates(page).all()) await expect(one).toBeInViewport({ ratio: 0.999 })
  const last = (await candidates(page).last().boundingBox())!
  expect((await box('.victory-back')).y).toBeGreaterThan(last.y + last.height)
})

test('Gold shows its Shard bonus, pays it, and spends one Shard', async ({ game, page }) => {
  const won = wonAt('battle', { items: ['shard', 'shard'], gold: 80 })
  const base = won.scene('victory').offers.gold
  const bonus = shardBonus(won.catalogue, won.run, base)!
  await resume(game, won.run)
  await expect(offer(page, 'gold')).toContainText(
    `${base + bonus} gold${base} gold, and a bonus of ${bonus} `,
  )
  await offer(page, 'gold').click()
  await game.ready('map')
  expect([await game.count('gold'), await game.count('items')]).toEqual([80 + base + bonus, 1])
})

test('with a full pouch the player goes Back, or swaps the chosen copy', async ({ game, page }) => {
  const won = offeringItem(
    wonAt('battle', { items: [...times(2, 'ember-vial'), 'saints-salt'] }),
    'dawn-draught',
  )
  await resume(game, won.run)
  await offer(page, 'item').click()
  await game.button('Back').click()
  await expect(page.locator('[data-offer]:enabled')).toHaveCount(3)
  await offer(page, 'item').click()
  await page.locator('[data-swap] [data-item=saints-salt]').click()
  await game.button('Confirm').click()
  await game.ready('map')
  await expectSaved(page, won.do({ type: 'claim', offer: 'item', swap: won.held('saints-salt') }).run)
})

test('candidates are discovered once the offer names them, and Back returns to the same offers', async ({
  game,
  page,
}) => {
  const discovered = async () => (await autosaved(page)).profile.cards.filter((card) => CARDS.includes(card))
  // A run saved one blow short, so that the page itself witnesses the victory.
  const fight = towardsBoss(['battle', 'battle'], { deck: times(5, 'strike') }).travel()
  const { enemy } = fight.cheat({ kind: 'battle', enemies: ['lesser-shade'] })
  const last = fight.withBattle({ enemies: [{ ...enemy, hp: 1 }] })
  const { run } = last.play('strike')
  await resume(game, last.run)
  expect(await discovered()).toEqual([])
  await game.hand.first().click({ position: { x: 30, y: 90 } })
  await game.enemies.click()
  await game.ready('victory')
  await expectSaved(page, run)
  await expect.poll(discovered).toEqual(CARDS)
  const offers = await page.locator('[data-offer]').allTextContents()
  await offer(page, 'card').click()
  await game.button('Back').click()
  await expect(page.locator('[data-offer]')).toHaveText(offers)
  await expectSaved(page, run)
})

test('a slow double click on Card, or a second Enter, takes no candidate', async ({ game, page }) => {
  await resume(game, WON.run)
  const { x, y, height } = (await offer(page, 'card').boundingBox())!
  const point: [number, number] = [x + 40, y + height / 2]
  await page.mouse.click(...point)
  await game.ready('victory')
  const under = await page.evaluate(
    (at) => document.elementFromPoint(...at)?.getAttribute('data-card'),
    point,
  )
  expect(under).toBe(CARDS.at(-1))
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await game.button('Back').click()
  await offer(page, 'card').press('Enter')
  await page.keyboard.press('Enter')
  await expect(candidates(page)).toHaveCount(CARDS.length)
  await expectHud(page, WON.run)
})

test.describe('with motion', () => {
  test.use({ reducedMotion: 'no-preference' })

  test('instant speed has no entrance, and Escape goes back from the cards before it pauses', async ({
    game,
    page,
  }) => {
    await page.clock.install()
    await openCareer(game, { run: WON.run, settings: { ...DEFAULT_SETTINGS, speed: 'instant' } })
    await holdTime(page)
    await game.button('Continue').click()
    await page.locator('[data-screen=victory]').waitFor()
    await expect(offer(page, 'card')).toBeEnabled()
    await page.clock.resume()
    await offer(page, 'card').click()
    await expect(candidates(page).first()).toBeVisible()
    await page.keyboard.press('Escape')
    await expect(offer(page, 'gold')).toBeVisible()
    await expect(page.locator('[data-pause]')).toHaveCount(0)
    await page.keyboard.press('Escape')
    await expect(page.locator('[data-pause]')).toBeVisible()
  })
})
