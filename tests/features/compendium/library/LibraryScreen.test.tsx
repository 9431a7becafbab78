import { fireEvent, render, screen } from '@solidjs/testing-library'
import { createSignal } from 'solid-js'
import { expect, test } from 'vitest'
import { userEvent } from 'vitest/browser'
import { catalogue, content } from '../../../../src/content'
import { createCatalogue } from '../../../../src/engine/climb'
import { LibraryScreen } from '../../../../src/features/compendium/library/LibraryScreen'
import { disclose, type Discovery } from '../../../../src/profile/discovery'
import { NEW_PROFILE } from '../../../../src/profile/profile'
import { TERMS } from '../../../../src/text/climb/glossary'
import { CatalogueContext } from '../../../../src/ui/kit/context'
import { PARTIAL_PROFILE } from '../../../support/career'
import { catalogueOf } from '../../../support/large-catalogue'
import { CURSE } from '../../../support/scenario'
import '../../../../src/ui/kit/global.css'

const shelved = () => [...document.querySelectorAll<HTMLElement>('[data-card]')]
const tick = () => screen.getByRole<HTMLInputElement>('checkbox', { name: 'Upgraded' })

function open(first: Discovery) {
  const [discovery, setDiscovery] = createSignal(first)
  render(() => <LibraryScreen discovery={discovery()} onBack={() => undefined} />)
  return setDiscovery
}

test('of 1,500 cards only those near the viewport are rendered, and the last can be reached', async () => {
  const large = catalogueOf(1500)
  open(disclose(large, NEW_PROFILE, true))
  expect(shelved().length).toBeGreaterThan(9)
  expect(shelved().length).toBeLessThan(30)

  shelved()[0].focus()
  await userEvent.keyboard('{End}')
  await expect.poll(() => shelved().at(-2)?.dataset.card).toBe(large.cards.all.at(-2)!.id)
  expect(document.activeElement).toBe(shelved().at(-1))
  expect(shelved().length).toBeLessThan(30)
})

test('scrolling far away leaves the focus on the selected card, and a search starts at the top', async () => {
  open(disclose(catalogueOf(1500), NEW_PROFILE, true))
  const [first] = shelved()
  const shelf = screen.getByRole('group', { name: 'Cards' })
  first.focus()
  shelf.scrollTo(0, 20_000)
  await expect.poll(() => shelved()[1].dataset.card).toContain('~')
  expect(document.activeElement).toBe(first)

  screen.getByRole('searchbox').focus()
  await userEvent.keyboard('y')
  expect(shelf.scrollTop).toBe(0)
})

test('a key shows the right cards at once, and keeps the faces that still match', () => {
  const large = catalogueOf(1500)
  open(disclose(large, NEW_PROFILE, true))
  const faces = () => shelved().flatMap((card) => card.querySelector('[data-face]') ?? [])
  const [strike] = faces()
  expect(faces()).toHaveLength(shelved().length)

  fireEvent.input(screen.getByRole('searchbox'), { target: { value: 'strike' } })
  const strikes = large.cards.all.filter(({ name }) => /strike/i.test(name)).map(({ id }) => id)
  expect(
    shelved()
      .slice(0, 10)
      .map(({ dataset }) => dataset.card),
  ).toEqual(strikes.slice(0, 10))
  expect(shelved().filter((card) => !/strike/i.test(card.ariaLabel!))).toEqual([])
  expect(faces()[0]).toBe(strike)
  expect(faces()).toHaveLength(shelved().length)
})

test('the details say what a card’s keywords mean', () => {
  open(disclose(catalogue, PARTIAL_PROFILE))
  shelved()[1].click()
  expect(document.querySelector('.page-terms')!.textContent).toBe(`Block ${TERMS.block.meaning}`)
  expect(document.querySelector<HTMLElement>('[data-fact=text] [data-mark]')!.dataset.tip).toBe(
    TERMS.block.meaning,
  )
})

test('a card that is locked again leaves the page, and its old tick does nothing', () => {
  const setDiscovery = open(disclose(catalogue, PARTIAL_PROFILE))
  const old = tick()
  old.click()
  expect(tick().checked).toBe(true)
  setDiscovery(disclose(catalogue, NEW_PROFILE))
  old.click()
  expect(document.querySelector('[data-screen]')!.outerHTML).not.toMatch(/strike/i)
  setDiscovery(disclose(catalogue, PARTIAL_PROFILE))
  expect(tick().checked).toBe(false)
})

test('a fresh profile opens on faces, with the placeholders after them', async () => {
  open(disclose(catalogue, NEW_PROFILE))
  expect(shelved().length).toBeGreaterThan(9)
  expect(document.querySelector('[data-locked]')).toBeNull()
  const shelf = screen.getByRole('group', { name: 'Cards' })
  shelf.scrollTo(0, shelf.scrollHeight)
  await expect.poll(() => document.querySelector('[data-locked]')).not.toBeNull()
})

test('the details of another card start at their top', async () => {
  open(disclose(catalogue, PARTIAL_PROFILE))
  const page = document.querySelector<HTMLElement>('[data-details] .list-page')!
  page.style.height = '100px'
  const scrolled = new Promise((resolve) => page.addEventListener('scroll', resolve))
  page.scrollTo(0, 50)
  await scrolled
  shelved()[1].click()
  expect(page.scrollTop).toBe(0)
})

test('a card without an upgrade cannot be ticked', () => {
  open(disclose(createCatalogue({ ...content, cards: [CURSE], items: [], enemies: [] }), NEW_PROFILE, true))
  expect(tick().disabled).toBe(true)
})

test('the Duel’s heroes are listed, each with its power and its vow', async () => {
  render(() => (
    <CatalogueContext.Provider value={catalogue}>
      <LibraryScreen discovery={disclose(catalogue, NEW_PROFILE, false)} onBack={() => undefined} />
    </CatalogueContext.Provider>
  ))
  await userEvent.click(screen.getByRole('button', { name: 'Duel heroes' }))
  expect(document.querySelectorAll('[data-duel-hero]')).toHaveLength(5)
  expect(document.querySelector('[data-duel-hero=portress]')?.textContent).toMatch(
    /The Portress.*Bar the Door \(\d mana, once a turn\): Give an ally.*Every Door Kept: You win once/,
  )
})
