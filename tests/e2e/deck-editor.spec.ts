import { duelCatalogue as catalogue } from '../../src/content/duel'
import { deckEntries } from '../../src/engine/duel'
import { expect, test } from './support/game'

const entries = deckEntries(catalogue, catalogue.decks[1].cards)
const [{ card: first }] = entries

test.beforeEach(async ({ game, page }) => {
  await page.goto('./')
  for (const name of ['Duel', 'New deck']) await game.button(name).click()
  await game.ready('deck-editor')
})

test('cards are searched, added up to two copies and taken out; the deck is saved, and cannot be played unfinished', async ({
  game,
  page,
}) => {
  await page.getByRole('searchbox').fill(` ${first.name.toUpperCase()} `)
  await expect(page.locator(`[data-card]:not([aria-label*="${first.name}"])`)).toHaveCount(0)
  await page.locator(`[data-card=${first.id}]`).click({ clickCount: 3 })
  await expect(page.locator('[data-refusal]')).toContainText('at most 2 copies')
  await expect(page.locator(`[data-cost="${first.cost}"]`)).toHaveAttribute('data-count', '2')
  await page.locator(`[data-entry=${first.id}]`).click()
  await page.getByLabel('Deck name').fill('<i>Fifty</i>')

  await page.reload()
  await game.button('Duel').click()
  await page.getByRole('radio', { name: '<i>Fifty</i> Your own: 1 of 24 cards.' }).check()
  await expect(game.button('Begin')).toBeDisabled()
  for (const name of ['Edit deck', 'Delete', 'Delete deck']) await game.button(name).click()
  await game.ready('setup')
  await expect(page.getByRole('radio', { name: 'Fifty' })).toHaveCount(0)
})

test('a pasted list is read however it is typed; a faulty one is reported by line, and changes nothing', async ({
  game,
  page,
}) => {
  const forms = [
    (n, name) => `${n} ${name}`,
    (n, name) => ` ${n}x ${name.toUpperCase()}`,
    (n, name) => `${name.toLowerCase()} x${n}`,
  ]
  const lines = [
    'Borrowed',
    '',
    ...entries.map(({ card, copies }, index) => forms[index % 3](copies, card.name)),
  ]
  const size = page.locator('[data-deck-size]')

  await game.button('As text').click()
  await page.getByLabel('Deck list').fill(lines.with(2, `2 ${first.name}q`).join('\r\n'))
  await game.button('Use list').click()
  await expect(page.getByRole('alert')).toContainText(
    `Line 3: There is no card “${first.name}q”. The nearest is ${first.name}.`,
  )
  await expect(size).toHaveText('0/24')

  await page.getByLabel('Deck list').fill(lines.join('\r\n'))
  await game.button('Use list').click()
  await expect(size).toHaveText('24/24')
  await expect(page.getByLabel('Deck name')).toHaveValue('Borrowed')
  await game.button('Back').click()
  await expect(page.getByRole('radio', { name: 'Borrowed' })).toBeChecked()
  await game.button('Begin').click()
  await game.ready('duel')
})

test('by keyboard, the cards are one stop, and taking out a last copy leaves the focus in the list', async ({
  page,
}) => {
  await page.locator('[data-card]').first().focus()
  for (const key of ['Enter', 'ArrowRight', 'Enter', 'Tab']) await page.keyboard.press(key)
  await expect(page.getByLabel('Deck name')).toBeFocused()
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key)
  await expect(page.locator('[data-deck-size]')).toHaveText('1/24')
  await expect(page.locator('[data-entry]')).toBeFocused()
})
