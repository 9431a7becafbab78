import type { Rarity } from '../../shared/cards'
import { changed } from '../../shared/changed'
import { shuffled } from '../../shared/pick'
import type { Catalogue } from '../definitions/catalogue'
import { itemPools } from '../definitions/item-pool'
import type { Service } from '../definitions/run-content'
import { cardSupply } from './card-supply'
import { drawCandidates } from './card-offer'
import type { CommandOf } from './commands'
import { bestow, ruleAll } from './consequences'
import { changeDeck, eligibleCopies, gainCard } from './deck'
import { andThen, rollsHere, type Rule, type Ruling, WRONG_PHASE } from './draft'
import { affording, changeGold } from './health-and-gold'
import { drawRelics, runStat, takeItem, unownedRelics } from './inventory'
import type { Run, Scene, SceneOf, Ware } from './state'

const CARD_PRICES: Readonly<Record<Rarity, number>> = { Common: 40, Uncommon: 70, Rare: 150 }

const STOCK = { cards: 7, supplies: 2, relics: 3, otherServices: 2 }
const REMOVAL = { first: 40, step: 15 }

function enchants({ consequences }: Service): boolean {
  return consequences.some((each) => each.kind === 'deck' && typeof each.action === 'object')
}

function canServe(catalogue: Catalogue, run: Run, { consequences }: Service): boolean {
  return consequences.every(
    (each) => each.kind !== 'deck' || eligibleCopies(catalogue, run, each.action).length > 0,
  )
}

export function stockShop(catalogue: Catalogue, run: Run): Scene {
  const roll = rollsHere(run, 'shop')
  const cards = drawCandidates(roll, cardSupply(catalogue, run), catalogue.rewardPolicy.elite, STOCK.cards)
  const asking = (price: number): number => runStat(catalogue, run, 'shop-prices', price)
  const specials = drawRelics(roll, unownedRelics(catalogue, run, 'shop'), 1)
  const relics = [
    ...drawRelics(roll, unownedRelics(catalogue, run), STOCK.relics - specials.length),
    ...specials,
  ]
  const items = [
    ...shuffled(roll, itemPools(catalogue).supplies).slice(0, STOCK.supplies),
    ...relics.map((id) => catalogue.items.get(id)),
  ]
  const offered = shuffled(roll, catalogue.services.all)
  const enchantment = offered.find((service) => enchants(service) && canServe(catalogue, run, service))
  const services = [
    ...(enchantment ? [enchantment] : []),
    ...offered.filter((service) => !enchants(service)).slice(0, STOCK.otherServices),
  ]
  const ware = ({ id, price }: { id: string; price: number }): Ware => ({
    id,
    price: asking(price),
    sold: false,
  })
  return {
    kind: 'shop',
    cards: cards
      .map(({ id, rarity }) => ({ id, price: asking(CARD_PRICES[rarity]), sold: false }))
      .sort((a, b) => a.price - b.price),
    items: items.map(ware),
    services: services.map(ware),
    removal: { price: asking(REMOVAL.first + REMOVAL.step * run.removals), sold: false },
  }
}

/** `markSold` gives the shop as it is once the ware has gone. */
function purchase(
  run: Run,
  ware: Omit<Ware, 'id'> | undefined,
  deliver: () => Ruling,
  markSold: () => Scene,
): Ruling {
  if (ware === undefined) return { code: 'not-offered' }
  if (ware.sold) return { code: 'sold-out' }
  const ruling = affording(run, ware.price) ?? deliver()
  if (typeof ruling !== 'function') return ruling
  return (draft) => {
    changeGold(draft, -ware.price)
    ruling(draft)
    draft.run.scene = markSold()
  }
}

function withSold(shelf: readonly Ware[], id: string): Ware[] {
  return shelf.map((ware) => (ware.id === id ? changed(ware, { sold: true }) : ware))
}

export const buyCard: Rule<CommandOf<'buy-card'>> = (_catalogue, run, { card }) => {
  const { scene } = run
  if (scene.kind !== 'shop') return WRONG_PHASE
  return purchase(
    run,
    scene.cards.find(({ id }) => id === card),
    () => (draft) => gainCard(draft, card),
    () => changed(scene, { cards: withSold(scene.cards, card) }),
  )
}

export const buyItem: Rule<CommandOf<'buy-item'>> = (catalogue, run, { item, swap }) => {
  const { scene } = run
  if (scene.kind !== 'shop') return WRONG_PHASE
  return purchase(
    run,
    scene.items.find(({ id }) => id === item),
    () => takeItem(catalogue, run, item, swap),
    () => changed(scene, { items: withSold(scene.items, item) }),
  )
}

export const remove: Rule<CommandOf<'remove'>> = (catalogue, run, { card }) => {
  const { scene } = run
  if (scene.kind !== 'shop') return WRONG_PHASE
  const ruling = purchase(
    run,
    scene.removal,
    () => changeDeck(catalogue, run, 'remove', card),
    () => changed(scene, { removal: changed(scene.removal, { sold: true }) }),
  )
  return andThen(ruling, (draft) => draft.run.removals++)
}

export function buyService(
  catalogue: Catalogue,
  run: Run,
  scene: SceneOf<'shop'>,
  { choice, card, swap }: CommandOf<'decide'>,
): Ruling {
  function serve(): Ruling {
    const { consequences } = catalogue.services.get(choice)
    if (run.hp === run.maxHp && consequences.every(({ kind }) => kind === 'heal'))
      return { code: 'no-difference' }
    const decision = { catalogue, run, card, swap, roll: rollsHere(run, `service:${choice}`) }
    const ruling = ruleAll(decision, consequences)
    return typeof ruling === 'function' ? (draft) => bestow(draft, 'service', choice, ruling) : ruling
  }
  return purchase(
    run,
    scene.services.find(({ id }) => id === choice),
    serve,
    () => changed(scene, { services: withSold(scene.services, choice) }),
  )
}
