import type { InstanceId } from '../../shared/cards'
import { changed } from '../../shared/changed'
import { pickOne } from '../../shared/pick'
import { canUpgrade, type CardCopy, freshCopy, upgradedCopy } from '../definitions/card'
import type { Catalogue } from '../definitions/catalogue'
import { rulesOf } from '../definitions/copy-rules'
import { fits } from '../definitions/enchantment'
import type { Refusal } from '../definitions/refusal'
import type { DeckAction } from '../definitions/run-content'
import { cardSupply } from './card-supply'
import { type Draft, rollsHere, type Ruling } from './draft'
import { relicsOf } from './inventory'
import type { Run } from './state'

function canEnchant(catalogue: Catalogue, copy: CardCopy, enchantment: string): boolean {
  return (
    copy.enchantment === undefined && fits(catalogue.enchantments.get(enchantment), rulesOf(catalogue, copy))
  )
}

/** A copy as it would join the deck: a relic may enchant it. */
export function asGained(catalogue: Catalogue, run: Run, copy: CardCopy): CardCopy {
  const enchantment = relicsOf(catalogue, run)
    .map(({ enchants }) => enchants)
    .find((id) => id !== undefined && canEnchant(catalogue, copy, id))
  return enchantment === undefined ? copy : changed(copy, { enchantment })
}

function addToDeck({ catalogue, run, events }: Draft, like: CardCopy): CardCopy {
  const card = asGained(catalogue, run, changed(like, { instance: run.nextInstance++ }))
  run.deck = [...run.deck, card]
  events.push({ type: 'card-gained', card })
  return card
}

export function gainCard(draft: Draft, id: string, upgraded = false): CardCopy {
  return addToDeck(draft, freshCopy(0, id, upgraded))
}

function replaceCopy({ run, events }: Draft, type: 'card-upgraded' | 'card-enchanted', card: CardCopy): void {
  run.deck = run.deck.map((copy) => (copy.instance === card.instance ? card : copy))
  events.push({ type, card })
}

export function removeCopy({ run, events }: Draft, card: CardCopy): void {
  run.deck = run.deck.filter(({ instance }) => instance !== card.instance)
  events.push({ type: 'card-removed', card })
}

function transformCopy(draft: Draft, card: CardCopy): void {
  const others = cardSupply(draft.catalogue, draft.run).filter(({ id }) => id !== card.card)
  removeCopy(draft, card)
  gainCard(draft, pickOne(rollsHere(draft.run, 'transform'), others).id)
}

export function changeCopy(draft: Draft, action: DeckAction, card: CardCopy): void {
  switch (action) {
    case 'upgrade':
      return replaceCopy(draft, 'card-upgraded', upgradedCopy(card))
    case 'remove':
      return removeCopy(draft, card)
    case 'duplicate':
      return void addToDeck(draft, card)
    case 'transform':
      return transformCopy(draft, card)
    default:
      return replaceCopy(draft, 'card-enchanted', changed(card, { enchantment: action.enchantment }))
  }
}

/** Why no copy will do, and why one will not. */
export function refusalsFor(action: DeckAction): { none: Refusal; one: Refusal } {
  if (typeof action === 'object')
    return { none: { code: 'nothing-to-enchant' }, one: { code: 'cannot-enchant' } }
  return {
    none: { code: action === 'upgrade' ? 'nothing-to-upgrade' : 'last-card' },
    one: { code: 'cannot-upgrade' },
  }
}

function isEligible(catalogue: Catalogue, { deck }: Run, action: DeckAction, copy: CardCopy): boolean {
  if (typeof action === 'object') return canEnchant(catalogue, copy, action.enchantment)
  if (action === 'upgrade') return canUpgrade(catalogue.cards.get(copy.card), copy)
  return action !== 'remove' || deck.length > 1
}

/** The copies that a campfire, a shop or an event may do this to. */
export function eligibleCopies(catalogue: Catalogue, run: Run, action: DeckAction): readonly CardCopy[] {
  return run.deck.filter((copy) => isEligible(catalogue, run, action, copy))
}

export function changeDeck(
  catalogue: Catalogue,
  run: Run,
  action: DeckAction,
  instance: InstanceId | undefined,
): Ruling {
  const eligible = (copy: CardCopy): boolean => isEligible(catalogue, run, action, copy)
  const card = run.deck.find((copy) => copy.instance === instance)
  if (card !== undefined && eligible(card)) return (draft) => changeCopy(draft, action, card)
  if (!run.deck.some(eligible)) return refusalsFor(action).none
  if (instance === undefined) return { code: 'needs-card' }
  return card === undefined ? { code: 'not-in-deck' } : refusalsFor(action).one
}
