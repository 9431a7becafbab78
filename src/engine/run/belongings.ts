import { modified } from '../battle/numbers'
import { canUpgrade, freshCopy, upgradedCopy, type CardCopy, type InstanceId } from '../cards/card'
import { offerableCards } from '../cards/pool'
import type { Catalogue } from '../catalogue'
import { pickOne } from '../chance/pick'
import type { Modifier, Stat } from '../effects/vocabulary'
import type { ItemCopy, ItemDefinition, Relic, RelicSource } from '../items/item'
import { itemPools } from '../items/pool'
import type { Refusal } from '../refusal'
import type { DeckAction } from './definitions'
import { rollsHere, type Draft, type Ruling } from './draft'
import { hardshipsAt } from './levels'
import type { Run } from './state'

export const CONSUMABLE_SLOTS = 3

export function changeGold({ run, events }: Draft, change: number): void {
  run.gold += change
  events.push({ type: 'gold-changed', change, gold: run.gold })
}

export function changeHealth({ run, events }: Draft, wanted: number): void {
  const change = Math.min(wanted, run.maxHp - run.hp)
  run.hp += change
  events.push({ type: 'health-changed', change, hp: run.hp })
}

export function raiseMaxHealth({ run, events }: Draft, change: number): void {
  run.maxHp += change
  run.hp = Math.min(run.maxHp, run.hp + Math.max(0, change))
  events.push({ type: 'max-health-changed', change, maxHp: run.maxHp })
}

export function affording(run: Run, price: number): Refusal | null {
  return price > run.gold ? { code: 'not-enough-gold', price, gold: run.gold } : null
}

function addToDeck({ run, events }: Draft, like: CardCopy): CardCopy {
  const card = {
    instance: run.nextInstance++,
    card: like.card,
    upgraded: like.upgraded,
    modifiers: like.modifiers,
  }
  run.deck = [...run.deck, card]
  events.push({ type: 'card-gained', card })
  return card
}

export function gainCard(draft: Draft, id: string, upgraded = false): CardCopy {
  return addToDeck(draft, freshCopy(0, id, upgraded))
}

export function upgradeCopy({ run, events }: Draft, card: CardCopy): void {
  const upgraded = upgradedCopy(card)
  run.deck = run.deck.map((copy) => (copy.instance === card.instance ? upgraded : copy))
  events.push({ type: 'card-upgraded', card: upgraded })
}

export function removeCopy({ run, events }: Draft, card: CardCopy): void {
  run.deck = run.deck.filter(({ instance }) => instance !== card.instance)
  events.push({ type: 'card-removed', card })
}

function transformCopy(draft: Draft, card: CardCopy): void {
  const others = offerableCards(draft.catalogue, draft.run.hero).filter(({ id }) => id !== card.card)
  removeCopy(draft, card)
  gainCard(draft, pickOne(rollsHere(draft.run, 'transform'), others).id)
}

const DECK_CHANGES: Readonly<Record<DeckAction, (draft: Draft, card: CardCopy) => unknown>> = {
  upgrade: upgradeCopy,
  remove: removeCopy,
  duplicate: addToDeck,
  transform: transformCopy,
}

function isEligible(catalogue: Catalogue, { deck }: Run, action: DeckAction, copy: CardCopy): boolean {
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
  if (card !== undefined && eligible(card)) return (draft) => void DECK_CHANGES[action](draft, card)
  if (!run.deck.some(eligible)) return { code: action === 'upgrade' ? 'nothing-to-upgrade' : 'last-card' }
  if (instance === undefined) return { code: 'needs-card' }
  return { code: card === undefined ? 'not-in-deck' : 'cannot-upgrade' }
}

export function itemsOfKind(catalogue: Catalogue, run: Run, kind: ItemDefinition['kind']): ItemCopy[] {
  return run.items.filter(({ item }) => catalogue.items.get(item).kind === kind)
}

export function relicsOf(catalogue: Catalogue, run: Run): Relic[] {
  return run.items.map(({ item }) => catalogue.items.get(item)).filter((item) => item.kind === 'relic')
}

export function owns(run: Run, id: string): boolean {
  return run.items.some(({ item }) => item === id)
}

/** Those that this hero could still find: the common ones, or those of one source. */
export function unownedRelics(catalogue: Catalogue, run: Run, source?: RelicSource): Relic[] {
  return itemPools(catalogue).relics.filter(
    (relic) => relic.source === source && (relic.hero ?? run.hero) === run.hero && !owns(run, relic.id),
  )
}

/** A number of the run, after its relics and its level have had their say. */
export function runStat(catalogue: Catalogue, run: Run, stat: Stat, base: number): number {
  const modifiers: Modifier[] = []
  for (const relic of relicsOf(catalogue, run)) if (relic.modifiers) modifiers.push(...relic.modifiers)
  for (const hardship of hardshipsAt(catalogue, run.level)) {
    if (hardship.kind === 'modifier') modifiers.push(hardship.modifier)
  }
  return Math.round(modified({ statuses: {}, modifiers }, stat, base))
}

export function gainItem({ run, events }: Draft, item: string): void {
  run.items = [...run.items, { instance: run.nextInstance++, item }]
  events.push({ type: 'item-gained', item })
}

export function loseItem({ run, events }: Draft, { instance, item }: ItemCopy): void {
  run.items = run.items.filter((copy) => copy.instance !== instance)
  events.push({ type: 'item-lost', item })
}

/** Gains an item, giving up the consumable `swap` only if there is no room otherwise. */
export function takeItem(catalogue: Catalogue, run: Run, id: string, swap?: InstanceId): Ruling {
  const { kind } = catalogue.items.get(id)
  if (kind === 'relic' && owns(run, id)) return { code: 'already-owned' }
  const pouch = itemsOfKind(catalogue, run, 'consumable')
  if (kind !== 'consumable' || pouch.length < CONSUMABLE_SLOTS) return (draft) => gainItem(draft, id)
  if (swap === undefined) return { code: 'slots-full' }
  const given = pouch.find(({ instance }) => instance === swap)
  if (given === undefined) return { code: 'not-held' }
  return (draft) => {
    loseItem(draft, given)
    gainItem(draft, id)
  }
}
