import type { Rarity } from '../cards/card'
import { offerableCards } from '../cards/pool'
import type { Catalogue } from '../catalogue'
import { shuffled } from '../chance/pick'
import { affording, changeDeck, changeGold, gainCard, runStat, takeItem, unownedRelics } from './belongings'
import { drawCandidates } from './card-offer'
import type { CommandOf } from './commands'
import { rollsHere, WRONG_PHASE, type Rule, type Ruling } from './draft'
import type { Run, Scene, Ware } from './state'

export const CARD_PRICES: Readonly<Record<Rarity, number>> = { Common: 20, Uncommon: 35, Rare: 50 }

const STOCK = { cards: 7, supplies: 2, relics: 1 }
const REMOVAL = { first: 40, step: 15 }

export function stockShop(catalogue: Catalogue, run: Run): Scene {
  const roll = rollsHere(run, 'shop')
  const cards = drawCandidates(
    roll,
    offerableCards(catalogue, run.hero),
    catalogue.rewardPolicy.elite,
    STOCK.cards,
  )
  const asking = (price: number): number => runStat(catalogue, run, 'shop-prices', price)
  const supplies = catalogue.items.all.filter(({ kind }) => kind !== 'relic')
  const items = [
    ...shuffled(roll, supplies).slice(0, STOCK.supplies),
    ...shuffled(roll, unownedRelics(catalogue, run)).slice(0, STOCK.relics),
  ]
  return {
    kind: 'shop',
    cards: cards
      .map(({ id, rarity }) => ({ id, price: asking(CARD_PRICES[rarity]), sold: false }))
      .sort((a, b) => a.price - b.price),
    items: items.map(({ id, price }) => ({ id, price: asking(price), sold: false })),
    removal: { price: asking(REMOVAL.first + REMOVAL.step * run.removals), sold: false },
  }
}

function purchase(run: Run, ware: Omit<Ware, 'id'> | undefined, deliver: () => Ruling, after: Scene): Ruling {
  if (ware === undefined) return { code: 'not-offered' }
  if (ware.sold) return { code: 'sold-out' }
  const ruling = affording(run, ware.price) ?? deliver()
  if (typeof ruling !== 'function') return ruling
  return (draft) => {
    changeGold(draft, -ware.price)
    ruling(draft)
    draft.run.scene = after
  }
}

function markSold(shelf: readonly Ware[], id: string): Ware[] {
  return shelf.map((ware) => (ware.id === id ? { ...ware, sold: true } : ware))
}

export const buyCard: Rule<CommandOf<'buy-card'>> = (_catalogue, run, { card }) => {
  const { scene } = run
  if (scene.kind !== 'shop') return WRONG_PHASE
  const ware = scene.cards.find(({ id }) => id === card)
  return purchase(run, ware, () => (draft) => gainCard(draft, card), {
    ...scene,
    cards: markSold(scene.cards, card),
  })
}

export const buyItem: Rule<CommandOf<'buy-item'>> = (catalogue, run, { item, swap }) => {
  const { scene } = run
  if (scene.kind !== 'shop') return WRONG_PHASE
  const ware = scene.items.find(({ id }) => id === item)
  const after = { ...scene, items: markSold(scene.items, item) }
  return purchase(run, ware, () => takeItem(catalogue, run, item, swap), after)
}

export const remove: Rule<CommandOf<'remove'>> = (catalogue, run, { card }) => {
  const { scene } = run
  if (scene.kind !== 'shop') return WRONG_PHASE
  const after = { ...scene, removal: { ...scene.removal, sold: true } }
  const ruling = purchase(run, scene.removal, () => changeDeck(catalogue, run, 'remove', card), after)
  if (typeof ruling !== 'function') return ruling
  return (draft) => {
    ruling(draft)
    draft.run.removals++
  }
}
