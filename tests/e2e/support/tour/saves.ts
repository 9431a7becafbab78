import { catalogue, content } from '../../../../src/content'
import { type MapNode, type NodeKind, nodesAfter } from '../../../../src/engine/climb'
import { HAND_LIMIT, LANES } from '../../../../src/engine/duel'
import type { DuelProgress } from '../../../../src/profile/duel-progress'
import { newDuel } from '../../../storage/playing'
import { table } from '../../../support/duel'
import { battle, type BattleOptions, Game, type RunOptions } from '../../../support/scenario'
import { atFoot } from '../runs'
import { TEN_CARDS } from '../table'

/** The fullest that each screen gets, which is where a layout breaks. */

const itemsOf = (kind: string, count: number) =>
  content.items.filter((item) => item.kind === kind).slice(0, count)

export const LADEN = {
  level: 3,
  gold: 345,
  maxHp: 100,
  hp: 64,
  items: [...itemsOf('consumable', 3), ...itemsOf('relic', 12)].map(({ id }) => id),
} satisfies RunOptions

/** A laden run that has just entered a node of this kind, on a real map. */
export function entering(kind: NodeKind, options: RunOptions = {}): Game {
  const game = atFoot({ ...LADEN, ...options })
  const { map, act, hp } = game.run
  const pathTo = (from: MapNode | null): MapNode[] | undefined => {
    if (from?.kind === kind) return []
    for (const next of nodesAfter(map, from)) {
      const rest = pathTo(next)
      if (rest) return [next, ...rest]
    }
    return undefined
  }
  const trail = pathTo(null)!.map((node) => ({
    act,
    floor: node.floor,
    lane: node.lane,
    kind: node.kind,
    hp,
  }))
  const { floor, lane } = trail.pop()!
  return game.with({ trail }).do({ type: 'travel', floor, lane })
}

/** A battle on a real map. The hand is the one given, whatever the relics would add to it. */
export function fighting(options: BattleOptions & { hand: string[] }): Game {
  const game = battle(options).with({ map: atFoot({ act: options.act }).run.map })
  const { piles } = game.battle
  return game.withBattle({ piles: { ...piles, hand: piles.hand.slice(-options.hand.length) } })
}

export const crowdedBattle = (): Game =>
  fighting({
    ...LADEN,
    hand: TEN_CARDS.split(' '),
    draw: ['strike', 'defend', 'purify', 'starfall', 'sealed-pact', 'inner-focus'],
    discard: ['strike'],
    exhaust: ['bandage'],
    energy: 5,
    // In the first, the relics would still be firing.
    round: 2,
    hero: { is: 'kindler', block: 12, statuses: { strength: 2, thorns: 3, feeble: 1, embers: 4 } },
    enemies: [
      { is: 'lesser-shade', statuses: { vulnerable: 2 } },
      { is: 'tomb-guardian', block: 14, statuses: { strength: 3, vulnerable: 1, feeble: 2 } },
      'dark-acolyte',
      { is: 'briar-penitent', block: 5 },
      'rafter-harpy',
    ],
  })

/** Every lane is taken but one, and the hand is full. */
export function fullDuel(): DuelProgress {
  const book = newDuel('tour')
  const creatures = catalogue.duel.cards.filter(({ type }) => type === 'Creature').map(({ id }) => id)
  const hand = [...new Set(book.match!.own.cards)].slice(0, HAND_LIMIT)
  const { duel } = table(
    { hp: 14, hand, lanes: creatures.slice(-3) },
    { hp: 11, hand, lanes: creatures.slice(8, 8 + LANES.length) },
  )
  return { ...book, match: { ...book.match!, level: 'greedy', seat: 0, duel } }
}
