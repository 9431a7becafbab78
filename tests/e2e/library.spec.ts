import { content } from '../../src/content'
import { NEW_PROFILE } from '../../src/profile/profile'
import { PARTIAL_PROFILE } from '../support/career'
import { tabTo } from './support/focus'
import { expect, test } from './support/game'
import { expectNoSecrets, lookUp, shelved as wholeShelf, WHOLE_SHELF } from './support/reference'
import { atFoot } from './support/runs'
import { openCareer } from './support/storage'
import { PHONE } from './support/table'

const DUEL_CARDS = content.duel.cards.map(({ id }) => id)

/** The Climb's part of the shelf, which is the part that can be locked. */
const shelved = async (page) => (await wholeShelf(page)).filter((id) => !DUEL_CARDS.includes(id))

test('SE-01', async ({ game, page }) => {
  await page.setViewportSize(WHOLE_SHELF)
  await openCareer(game, { profile: PARTIAL_PROFILE })
  await lookUp(game, 'Library')
  const original = await shelved(page)
  const seen = content.cards.map(({ id }) => id).filter((id) => PARTIAL_PROFILE.cards.includes(id))
  expect(original.slice(0, 3)).toEqual(['strike', 'defend', 'bandage'])
  expect(original).toEqual(content.cards.map((_, place) => seen[place] ?? '?'))
  await expect(page.locator('[data-tally]')).toHaveText(
    `${11 + DUEL_CARDS.length} of ${content.cards.length + DUEL_CARDS.length} discovered`,
  )
  const searches = {
    Strike: ['strike'],
    '  sTAR  ': ['starfall'],
    PURİFY: ['purify'],
    "sentinel's": ['sentinels-rebuke'],
    poison: ['poison-dagger'],
    '   ': original,
    ...Object.fromEntries(['Doom Sigil', 'damage', '.', '.*', '(', '\\'].map((query) => [query, []])),
  }
  for (const [query, found] of Object.entries(searches)) {
    await page.getByRole('searchbox').fill(query)
    expect(await shelved(page), query).toEqual(found)
    await expectNoSecrets(page, PARTIAL_PROFILE)
  }
  await game.button('Clear').click()
  await expect(page.getByRole('searchbox')).toHaveValue('')
  expect(await shelved(page)).toEqual(original)
})

test('a fresh profile’s pages hold no locked name, picture or line of lore', async ({ game, page }) => {
  await page.setViewportSize(WHOLE_SHELF)
  await page.goto('./')
  await lookUp(game, 'Library')
  expect(await shelved(page)).toEqual(content.cards.map(() => '?'))
  await expectNoSecrets(page, NEW_PROFILE)
  await game.button('Back').click()
  await lookUp(game, 'Bestiary')
  for (const tab of await page.getByRole('tab').all()) {
    await tab.click()
    await expectNoSecrets(page, NEW_PROFILE)
  }
  expect(await shelved(page)).toEqual(content.enchantments.map(() => '?'))
  await page.getByRole('tab', { name: 'Items' }).click()
  expect(await shelved(page)).toEqual(content.items.map(() => '?'))
})

test('the Library works by keyboard alone, and f in the search field is a letter', async ({ game, page }) => {
  const press = (key: string) => page.keyboard.press(key)
  await openCareer(game, { profile: PARTIAL_PROFILE })
  await tabTo(game.button('Library'))
  await press('Enter')
  await tabTo(page.getByRole('searchbox'))
  await press('f')
  await expect(page.getByRole('searchbox')).toHaveValue('f')
  await expect(page.locator('[data-inspection]')).toHaveCount(0)
  await tabTo(page.getByRole('radiogroup', { name: 'Hero' }).getByRole('radio', { checked: true }))
  await press('ArrowRight')
  await tabTo(page.getByRole('radiogroup', { name: 'Order' }).getByRole('radio', { checked: true }))
  await press('ArrowRight')
  expect(await shelved(page)).toEqual(['defend', 'inner-focus', 'purify', 'starfall'])

  await tabTo(page.locator('[data-card=defend]'))
  await press('ArrowRight')
  await press('ArrowRight')
  await press('f')
  await expect(page.locator('[data-inspection]')).toContainText('Purify')
  await press('Escape')
  await expect(page.locator('[data-card=purify]')).toBeFocused()
  await tabTo(page.getByRole('checkbox', { name: 'Upgraded' }))
  await press('Space')
  await expect(page.locator('[data-fact=cost]')).toHaveText('0')
  await press('Escape')
  await expect(game.button('Library')).toBeFocused()
})

test('a pasted query and the filters survive a resize to a phone', async ({ game, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write'])
  await openCareer(game, { profile: PARTIAL_PROFILE })
  await lookUp(game, 'Library')
  await page.evaluate(() => navigator.clipboard.writeText(' STRENGTH '))
  await page.getByRole('searchbox').press('ControlOrMeta+v')
  await page.getByRole('checkbox', { name: 'Search rules text' }).check()
  await page.setViewportSize(PHONE)
  await expect(page.getByRole('searchbox')).toHaveValue(' STRENGTH ')
  await expect.poll(() => shelved(page)).toEqual(['inner-focus', 'sealed-pact'])

  await game.button('Filters').click()
  await page.getByRole('radio', { name: 'Ritual' }).check()
  await game.button('Filters 1').click()
  expect(await shelved(page)).toEqual(['sealed-pact'])
  for (const part of ['[data-card]', '[data-fact=school]', '[data-fact=text]', '.card-details .tick'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 })
  await page.getByRole('searchbox').fill('zzz')
  await game.button('Show every card').click()
  expect((await shelved(page)).slice(0, 2)).toEqual(['strike', 'defend'])
})

test('Back returns to the paused narration at its page; the console alone lies over the Library', async ({
  game,
  page,
}) => {
  await page.goto('./')
  for (const name of ['New run', 'Begin', 'Continue', 'Pause']) await game.button(name).click()
  await lookUp(game, 'Library')
  await expect(page.locator('[data-screen], dialog')).toHaveCount(1)
  // The starting deck, and the Watchlight that the Warden's relic names.
  await expect(page.locator('[data-tally] b')).toHaveText(
    String(new Set(content.heroes[0].deck).size + 1 + DUEL_CARDS.length),
  )
  await game.cheat('reveal')
  await expect(page.locator('[data-tally] b')).toHaveText(String(content.cards.length + DUEL_CARDS.length))
  await game.button('Back').click()
  await expect(page.locator('[data-pause]').getByRole('button', { name: 'Library' })).toBeFocused()
  await game.button('Resume').click()
  await expect(page.locator('[data-screen=narration] [data-told]')).toHaveCount(2)
})

test('a battle takes no keys under the Library, and a victory does not replay', async ({ game, page }) => {
  await openCareer(game, { run: atFoot().travel().run })
  await game.button('Continue').click()
  await game.ready('battle')
  const hand = () => game.hand.evaluateAll((cards) => cards.map(({ dataset }) => dataset.instance))
  const dealt = await hand()
  await game.button('Pause').click()
  await lookUp(game, 'Library')
  for (const key of ['e', '1', 'Escape', 'Escape']) await page.keyboard.press(key)
  await game.ready('battle')
  await expect(page.locator('dialog')).toHaveCount(0)
  expect(await hand()).toEqual(dealt)

  await game.cheat('win')
  await game.ready('victory')
  await page.locator('[data-offer=card]').click()
  await game.button('Pause').click()
  await lookUp(game, 'Library')
  const replaying = await game.button('Back').evaluate((back: HTMLElement) => {
    back.click()
    return [...document.querySelectorAll('[data-enter]')].map((part) => part.getAnimations().length)
  })
  expect(new Set(replaying)).toEqual(new Set([0]))
  await game.button('Resume').click()
  await expect(page.locator('[data-zone=candidates] [data-card]:enabled')).toHaveCount(3)
})

test('the Duel’s cards are in the Library from the start, and every face fits its text', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 9000 })
  await page.goto('./')
  await lookUp(game, 'Library')
  await page.getByRole('button', { name: 'Filters' }).click()
  await page.getByRole('radio', { name: 'Lane Duel' }).check()
  await game.button('Filters 1').click()
  await expect.poll(() => wholeShelf(page)).toEqual(DUEL_CARDS)
  await expect(page.locator('[data-card] [data-slot=art] img')).toHaveCount(DUEL_CARDS.length)
  await expect(page.locator('[data-overflow]')).toHaveCount(0)
  await expectNoSecrets(page, NEW_PROFILE)
})
