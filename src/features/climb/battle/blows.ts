import { type BattleEvent, type Damaged, HERO_ID } from '../../../engine/climb'
import { weightOf } from '../../../ui/table/weight'

/** What got past Block and Armour. For a kill that is more than the health that was left. */
export function harmOf({ amount, blocked, absorbed, lost, hp }: Damaged): number {
  return hp === 0 ? amount - blocked - absorbed : lost
}

/** From 0 to 1. A blow that Block takes is no lighter for that. */
export function weightOfBlow(event: BattleEvent | undefined): number {
  return event?.type === 'damaged' ? weightOf(event.amount) : 0
}

/** How long both figures stand still on a blow of this weight, in milliseconds. */
export function stopOf(weight: number): number {
  return Math.round(220 * weight ** 2)
}

/** It fell with its master, or by its own doing, and no blow struck it. */
export function fellUnstruck({ unit, hp, cause, source }: Damaged): boolean {
  return unit !== HERO_ID && hp === 0 && cause.kind === 'enemy' && source === null
}

/** The blow that decides the battle, if these events end it. Those who fall with their master do not count. */
export function lastBlowIn(events: readonly BattleEvent[]): Damaged | null {
  const result = events.findLast((event) => event.type === 'battle-ended')?.result
  if (result === undefined) return null
  const kills = events.filter((event) => event.type === 'damaged').filter(({ hp }) => hp === 0)
  const decisive = ({ unit, cause }: Damaged): boolean =>
    result === 'lost' ? unit === HERO_ID : cause.kind !== 'enemy'
  return kills.findLast(decisive) ?? kills.at(-1) ?? null
}

/** The hits that the hero has landed in this turn, and their damage. */
export interface Chain {
  readonly hits: number
  readonly damage: number
}

export const NO_CHAIN: Chain = { hits: 0, damage: 0 }

/** What happens to an enemy with no blow of the hero's. */
const NOT_HITS = ['enemy', 'poison', 'status', 'collapse', 'console']

export function isLink(event: BattleEvent | undefined): event is Damaged {
  return (
    event?.type === 'damaged' &&
    event.unit !== HERO_ID &&
    event.amount > 0 &&
    !NOT_HITS.includes(event.cause.kind)
  )
}

/** There is none in the enemies' turn, whatever answers their blows. */
export function chainAfter(chain: Chain | null, event: BattleEvent): Chain | null {
  if (event.type === 'enemy-turn-began') return null
  if (event.type === 'round-began') return NO_CHAIN
  return chain && isLink(event) ? { hits: chain.hits + 1, damage: chain.damage + harmOf(event) } : chain
}

/** What the pause after a hit is multiplied by: each comes sooner than the last, up to a point. */
export function quickening({ hits }: Chain): number {
  return Math.max(0.4, 0.92 ** (hits - 1))
}
