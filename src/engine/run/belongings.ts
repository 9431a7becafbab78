import { canUpgrade, freshCopy, type CardCopy, type InstanceId } from '../cards/card'
import type { Catalogue } from '../catalogue'
import type { ItemCopy, ItemDefinition, Relic } from '../items/item'
import type { Refusal } from '../refusal'
import type { DeckAction } from './definitions'
import type { Draft, Ruling } from './draft'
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
  const card = { ...like, instance: run.nextInstance++ }
  run.deck = [...run.deck, card]
  events.push({ type: 'card-gained', card })
  return card
}

export function gainCard(draft: Draft, id: string, upgraded = false): CardCopy {
  return addToDeck(draft, freshCopy(0, id, upgraded))
}

/** The copies that a campfire, a shop or an event may do this to. */
export function eligibleCopies(catalogue: Catalogue, run: Run, action: DeckAction): readonly CardCopy[] {
  if (action === 'upgrade') return run.deck.filter((copy) => canUpgrade(catalogue.cards.get(copy.card), copy))
  return action === 'remove' && run.deck.length === 1 ? [] : run.deck
}

export function changeDeck(
  catalogue: Catalogue,
  run: Run,
  action: DeckAction,
  instance: InstanceId | undefined,
): Ruling {
  const eligible = eligibleCopies(catalogue, run, action)
  if (eligible.length === 0) return { code: action === 'upgrade' ? 'nothing-to-upgrade' : 'last-card' }
  if (instance === undefined) return { code: 'needs-card' }
  const card = run.deck.find((copy) => copy.instance === instance)
  if (card === undefined) return { code: 'not-in-deck' }
  if (!eligible.includes(card)) return { code: 'cannot-upgrade' }
  return (draft) => {
    if (action === 'duplicate') return void addToDeck(draft, card)
    const after = action === 'upgrade' ? [{ ...card, upgraded: true }] : []
    draft.run.deck = draft.run.deck.flatMap((copy) => (copy === card ? after : [copy]))
    draft.events.push({
      type: action === 'upgrade' ? 'card-upgraded' : 'card-removed',
      card: after[0] ?? card,
    })
  }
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

export function unownedRelics(catalogue: Catalogue, run: Run, { rare = false } = {}): Relic[] {
  return catalogue.items.all
    .filter((item) => item.kind === 'relic')
    .filter((relic) => (relic.rare ?? false) === rare && !owns(run, relic.id))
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
