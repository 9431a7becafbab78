import type { Page } from '@playwright/test'
import { catalogue } from '../../src/content'
import { expect, test } from './support/game'
import { practice } from './support/practice'
import { sitDown } from './support/storage'
import { healthOf, moveTo, pointOn, press, settle } from './support/table'
import { holdTime } from './support/waiting'

test.use({ reducedMotion: 'no-preference', viewport: { width: 844, height: 500 } })

/** Notes each kind of effect that appears, and each thing that a script animates, however briefly. */
async function watchEffects(page: Page): Promise<() => Promise<string[]>> {
  await page.addInitScript(() => {
    const seen = (window.seen = new Set())
    new MutationObserver(() => {
      for (const effect of document.querySelectorAll('[data-fx]')) seen.add(effect.dataset.fx)
    }).observe(document, { subtree: true, childList: true })
    const { animate } = Element.prototype
    Element.prototype.animate = function (...how) {
      seen.add(this.classList[0])
      return animate.apply(this, how)
    }
  })
  return () => page.evaluate(() => [...window.seen].sort())
}

const EVERY_KIND = practice(
  'lesser-shade lesser-shade',
  'defend inner-focus bandage poison-dagger expose strike+',
  { energy: 9, healths: [12, 90] },
)

async function playSix(page: Page): Promise<void> {
  for (let played = 0; played < 6; played++) await press(page, '1', 'Enter')
}

test('cards fly or burn, and hits, Block, Poison, healing, buffs and death each have their own effect', async ({
  game,
  page,
}) => {
  const seen = await watchEffects(page)
  await sitDown(game, EVERY_KIND)
  await playSix(page)
  // No play waited for the one before: the Strike falls on what the dagger left.
  expect([await game.hand.count(), await healthOf(game)]).toEqual([0, [0, 90]])
  await expect
    .poll(seen)
    .toEqual(
      expect.arrayContaining([
        ...['flight', 'burn', 'card-body', 'number', 'figure', 'figure-flash', 'battle-field'],
        ...['slash', 'ward', 'venom', 'mend', 'boon', 'bane', 'shatter'],
      ]),
    )
  await expect(page.locator('[data-face]')).toHaveCount(0)
})

for (const [name, settings, absent] of [
  ['shake and flashes can be turned off', { shake: false, flashes: false }, ['battle-field', 'figure-flash']],
  [
    'reduced motion leaves only the numbers',
    { reduceMotion: true },
    ['battle-field', 'figure-flash', 'figure', 'flight', 'burn', 'slash', 'card-body'],
  ],
  [
    'instant speed leaves out flights and blows',
    { speed: 'instant' },
    ['battle-field', 'figure', 'flight', 'burn', 'slash'],
  ],
] as const)
  test(name, async ({ game, page }) => {
    const seen = await watchEffects(page)
    await sitDown(game, EVERY_KIND, settings)
    await playSix(page)
    await expect(page.locator('[data-dead]')).toHaveCount(1)
    const effects = await seen()
    expect(effects).toContain('number')
    expect(effects.filter((effect) => absent.includes(effect))).toEqual([])
  })

test('a heavier blow has a larger number and shakes the table, a kill shows its whole damage, and the last one holds', async ({
  game,
  page,
}) => {
  const seen = await watchEffects(page)
  await page.clock.install()
  await sitDown(game, practice('lesser-shade', 'strike strike strike+ strike+', { energy: 9, healths: [26] }))
  await holdTime(page)
  async function strike(number: string): Promise<number> {
    await page.clock.runFor(3000)
    await press(page, '1', 'Enter')
    await page.clock.runFor(210)
    const cue = page.locator('[data-fx=number] .cue')
    await expect(cue).toHaveText(number)
    return cue.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))
  }
  const light = await strike('−6')
  await strike('−6')
  expect(await seen()).not.toContain('battle-field')
  expect(await seen()).not.toContain('chain')
  expect(await strike('−12')).toBeGreaterThan(light * 1.2)
  expect(await seen()).toContain('battle-field')
  await expect(page.locator('[data-fx=chain]')).toHaveText('243 hits')

  // It has 2 health left.
  await strike('−12')
  await expect(page.locator('[data-fx=chain]')).toHaveText('364 hits')
  await page.clock.runFor(400)
  await expect(page.locator('[data-dead]')).toHaveCount(0)
  expect(await seen()).toEqual(expect.arrayContaining(['last-blow', 'hush']))
  await page.clock.runFor(100)
  await expect(page.locator('[data-dead]')).toHaveCount(1)
})

test('a boss is heralded without holding up play, and so is its next phase', async ({ game, page }) => {
  const seen = await watchEffects(page)
  const [{ atHealth }] = catalogue.enemies.get('hollow-sun').phases!
  await sitDown(game, practice('hollow-sun', 'strike', { healths: [atHealth + 1] }))
  expect(await seen()).toContain('boss')
  await press(page, '1', 'Enter')
  await expect(game.enemies).toHaveAttribute('data-phase', '1')
  expect(await seen()).toEqual(expect.arrayContaining(['phase', 'surge']))
})

test('a Rare’s sheen follows the pointer, and a raised card explains its keywords', async ({
  game,
  page,
}) => {
  await game.startBattle('lesser-shade', 'sealed-pact')
  await settle(page)
  const band = game.hand.locator('.sheen i')
  await expect(band).toBeHidden()
  const places = []
  for (const across of [0.2, 0.8]) {
    await moveTo(page, pointOn(game.hand, across))
    await settle(page)
    places.push((await pointOn(band)).x)
  }
  expect(places[1] - places[0]).toBeGreaterThan(40)
  await expect(game.hand.locator('[data-term=Strength]')).toBeVisible()
})

test('a keyboard’s focus waits on the hero while the hand is empty, and goes to the next hand', async ({
  game,
  page,
}) => {
  await game.startBattle('lesser-shade', 'defend')
  await press(page, '1', 'Enter')
  await expect(page.locator('[data-hero]')).toBeFocused()
  await press(page, 'e', 'Shift')
  await expect(game.hand.first()).toBeFocused()
  await expect(page.locator('[data-raised], .card-terms')).toHaveCount(0)
})

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, reducedMotion: 'reduce', viewport: { width: 390, height: 844 } })

  for (const textSize of ['normal', 'largest'] as const)
    test(`a chosen card’s keywords are a tap away wherever it lies, in ${textSize} text`, async ({
      game,
      page,
    }) => {
      await sitDown(game, practice('lesser-shade lesser-shade', Array(5).fill('doom-sigil').join(' ')), {
        textSize,
      })
      for (const key of '12345') {
        await press(page, key)
        await settle(page)
        await expect(page.locator('[data-selected] [data-terms-mark]')).toBeInViewport({ ratio: 0.99 })
      }
      await page.locator('[data-terms-mark]').tap()
      await expect(page.locator('[data-inspection]')).toContainText('50% more damage')
    })
})

test('a battle entered by pointer raises no card unasked', async ({ game, page }) => {
  await game.startBattle('lesser-shade', 'strike defend')
  await expect(page.locator('[data-zone=hand] :focus')).toHaveCount(0)
})

test('each action is spoken once and can be read back, and End turn tells of a wasted play', async ({
  game,
  page,
}) => {
  await game.startBattle('lesser-shade', 'strike defend')
  await expect(game.button('End turn')).toHaveAccessibleDescription(
    'You will lose 6 health. You can still play 2 cards.',
  )
  await press(page, '1', 'Enter')
  await expect(page.locator('[data-announcer]')).toHaveText(
    'You play Strike. Lesser Shade loses 6 health, leaving 18. 2 Energy.',
  )
  await press(page, '1', 'Enter')
  await expect(page.locator('[data-announcer]')).toHaveText('You play Defend. You gain 5 Block. 1 Energy.')
  await expect(game.button('End turn')).toHaveAccessibleDescription('You will lose 1 health.')
  await press(page, 'l')
  await expect(page.getByRole('dialog', { name: 'Log' }).getByRole('listitem')).toHaveText([
    'You play Defend. You gain 5 Block.',
    'You play Strike. Lesser Shade loses 6 health, leaving 18.',
  ])
})

test('a card that leaves a hand of two rows flies with its rules in their box', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 664 })
  await page.clock.install()
  await sitDown(game, practice('lesser-shade', Array(8).fill('warding-sweep').join(' ')))
  await holdTime(page)
  await expect(game.hand.locator('.slot-rules.plated')).toHaveCount(8)
  await press(page, 'e')
  await page.clock.runFor(200)
  await expect(page.locator('.flyer .slot-rules')).toHaveCount(8)
  await expect(page.locator('.flyer .slot-rules.plated')).toHaveCount(0)
})
