import type { Page } from '@playwright/test'
import { expect, test } from './support/game'
import { candidates, CARDS, offer, shownCards } from './support/offers'
import { WON } from './support/runs'
import { autosaved, expectHud, expectSaved, reloadAndContinue, resume, resumeHeld } from './support/storage'
import { pointOn, type Point } from './support/table'

const ENTRANCE_MS = 1400
const FEEDBACK_MS = 1100

/** Keeps every scripted animation, so that its timing can be read after it has ended. */
function recordAnimations(page: Page) {
  return page.addInitScript(() => {
    const { animate } = Element.prototype
    window.effects = []
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args)
      window.effects.push(animation.effect)
      return animation
    }
  })
}

/** One entry for each element that was animated: its timing in milliseconds, and its transforms. */
function animationsOn(page: Page, selector: string) {
  return page.evaluate((wanted) => {
    const effects = (window.effects as KeyframeEffect[]).filter(({ target }) => target!.matches(wanted))
    return [...Map.groupBy(effects, ({ target }) => target).values()].map((own) => ({
      delay: Math.round(own[0].getTiming().delay!),
      duration: Math.round(Number(own[0].getTiming().duration)),
      transforms: own.flatMap((effect) => effect.getKeyframes().flatMap(({ transform }) => transform ?? [])),
    }))
  }, selector)
}

function pointIn(transform: unknown): Point {
  const [x, y] = String(transform)
    .match(/-?[\d.]+(?=px)/g)!
    .map(Number)
  return { x, y }
}

const distance = (from: Point, to: Point) => Math.hypot(from.x - to.x, from.y - to.y)

test.use({ reducedMotion: 'no-preference' })

test('the entrance follows its table, and no click or key chooses before it ends', async ({ game, page }) => {
  await recordAnimations(page)
  await resumeHeld(game, WON.run)
  const starts = async (part: string) =>
    new Set((await animationsOn(page, `[data-enter=${part}]`)).map(({ delay }) => delay))
  expect(await animationsOn(page, '.victory')).toMatchObject([{ delay: 120, duration: 350 }])
  const table = {
    letters: [220, 290, 360, 430, 500, 570, 640],
    wings: [240],
    sun: [430],
    particles: [580],
    subtitle: [760],
    offers: [910, 1010, 1110],
  }
  for (const [part, delays] of Object.entries(table)) expect([...(await starts(part))], part).toEqual(delays)

  await page.clock.runFor(ENTRANCE_MS - 1)
  for (const kind of ['gold', 'item', 'card'] as const)
    await pointOn(offer(page, kind)).then(({ x, y }) => page.mouse.click(x, y))
  for (const key of ['ArrowRight', 'Enter', 'Space', '1']) await page.keyboard.press(key)
  await expect(page.locator('[data-ready], [data-taken], [data-zone=candidates], dialog')).toHaveCount(0)
  await expectHud(page, WON.run)

  await page.clock.runFor(1)
  await game.ready('victory')
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key)
  await expectHud(page, WON.takeGold().run)
})

const FLIGHTS = [
  { claim: { offer: 'gold' }, hud: 'gold', colour: 'rgb(255, 231, 161)' },
  { claim: { offer: 'item' }, hud: 'items', colour: 'rgb(255, 194, 122)' },
  { claim: { offer: 'card', card: CARDS[0] }, hud: 'deck', colour: 'rgb(198, 233, 255)' },
] as const

for (const { claim, hud, colour } of FLIGHTS) {
  test(`${claim.offer} is saved, flies to its HUD icon, and only then is the map shown`, async ({
    game,
    page,
  }) => {
    await recordAnimations(page)
    await resumeHeld(game, WON.do({ type: 'show-cards', showing: claim.offer === 'card' }).run)
    await page.clock.runFor(ENTRANCE_MS)
    const source = claim.offer === 'card' ? candidates(page).first() : offer(page, claim.offer)
    await source.click()
    await expect(page.locator(`[data-flight=${claim.offer}]`)).toHaveCSS('color', colour)
    expect((await autosaved(page)).run).toEqual(WON.do({ type: 'claim', ...claim }).run)
    await expect(page.locator('.victory-subtitle')).toHaveText(/ is yours$/)

    const icon = `[data-hud=${hud}] img`
    const [flight] = await animationsOn(page, '[data-flight] > span')
    expect(flight).toMatchObject({ delay: 0, duration: 850 })
    expect(await animationsOn(page, icon)).toMatchObject([{ delay: 850 }])
    expect(distance(pointIn(flight.transforms.at(-1)), await pointOn(page.locator(icon)))).toBeLessThan(1)
    const particles = await animationsOn(page, '[data-flight] > i')
    const strays = particles.map(({ transforms }) =>
      distance(pointIn(transforms[7]), pointIn(flight.transforms[7])),
    )
    expect(particles[0].delay).toBeGreaterThan(0)
    expect(particles.at(-1)!.delay).toBeGreaterThan(particles[0].delay)
    expect(strays.at(-1)).toBeGreaterThan(5 * strays[0])

    await page.clock.runFor(FEEDBACK_MS - 1)
    await expect(page.locator('[data-screen=victory]:not([data-ready])')).toBeVisible()
    await page.clock.runFor(1)
    await expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', 'map')
    await expect(page.locator('[data-flight]')).toHaveCount(0)
  })
}

test('RW-02: the candidates survive a resize, two quick clicks take one, and it survives a reload', async ({
  game,
  page,
}) => {
  await resume(game, WON.run)
  await offer(page, 'card').click()
  await page.setViewportSize({ width: 800, height: 900 })
  expect(await shownCards(page)).toEqual(CARDS)
  await expectHud(page, WON.run)

  await candidates(page).nth(1).dblclick()
  await game.ready('map')
  const claimed = WON.do({ type: 'claim', offer: 'card', card: CARDS[1] })
  await reloadAndContinue(game, 'map')
  await page.locator('[data-node]:enabled').click()
  await game.ready('battle')
  await expectSaved(page, claimed.travel().run)
  await page.locator('[data-hud=deck]').click()
  await expect(page.locator('dialog [data-instance]')).toHaveCount(WON.deck.length + 1)
  const copy = page.locator(`dialog [data-instance="${WON.run.nextInstance}"]`)
  await expect(copy).toHaveAttribute('data-card', CARDS[1])
  await expect(copy.locator('[data-upgraded=true]')).toHaveCount(0)
})

test.describe('nothing traps the player', () => {
  test.use({ expectedErrors: /Failed to load resource/ })

  test('art that does not load', async ({ game, page }) => {
    await page.route('**/*.{webp,avif}', (route) => route.abort())
    await resume(game, WON.run)
    await offer(page, 'item').click()
    await game.ready('map')
    await expectHud(page, WON.do({ type: 'claim', offer: 'item' }).run)
  })

  const SKIPS: Record<string, (page: Page) => Promise<unknown>> = {
    'a hidden tab': (page) =>
      page.evaluate(() => void Object.defineProperty(document, 'hidden', { value: true })),
    'reduced motion': async (page) => {
      await page.emulateMedia({ reducedMotion: 'reduce' })
      await page.locator('[data-still]').waitFor({ state: 'attached' })
    },
  }
  for (const [name, begin] of Object.entries(SKIPS)) {
    test(`${name} skips the flight`, async ({ game, page }) => {
      await recordAnimations(page)
      await resumeHeld(game, WON.run)
      await page.clock.runFor(ENTRANCE_MS)
      await begin(page)
      await offer(page, 'gold').click()
      await expectSaved(page, WON.takeGold().run)
      await page.locator('[data-flight], [data-screen=map]').waitFor({ state: 'attached' })
      await page.clock.runFor(1)
      await expect(page.locator('[data-screen=map]')).toBeVisible()
      expect(await animationsOn(page, '[data-flight] *')).toEqual([])
    })
  }
})

test.describe('with reduced motion', () => {
  test.use({ reducedMotion: 'reduce' })

  test('there is no entrance to wait for', async ({ game, page }) => {
    await recordAnimations(page)
    await resumeHeld(game, WON.run)
    await expect(offer(page, 'gold')).toBeEnabled()
    expect(await animationsOn(page, '*')).toEqual([])
  })
})
