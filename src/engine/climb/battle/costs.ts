import { isPlayable, type CardCopy, type CardDefinition, type CardType } from '../definitions/card'
import type { Catalogue } from '../definitions/catalogue'
import { ownCost, rulesOf } from '../definitions/copy-rules'
import { BLOOD_RATES, type ResourceId, type Stat } from '../definitions/vocabulary'
import { statOf } from './numbers'
import { hasLaw, type Battle, type Unit } from './state'

/** What it takes to play a card in a battle. */

type Hero = Pick<Unit, 'statuses' | 'modifiers'>

const COST_STATS: Readonly<Partial<Record<CardType, Stat>>> = {
  Attack: 'attack-cost',
  Skill: 'skill-cost',
  Power: 'power-cost',
}

export function isPlayableBy(hero: Hero, card: Pick<CardDefinition, 'type'>): boolean {
  return isPlayable(card) || hasLaw(hero, 'playable-clutter')
}

/** After relics and edicts, and before Grace. */
export function askingCost(catalogue: Catalogue, hero: Hero, copy: Omit<CardCopy, 'instance'>): number {
  const rules = rulesOf(catalogue, copy)
  const stat = COST_STATS[rules.type]
  return stat === undefined || rules.spendsAll ? 0 : statOf(hero, stat, ownCost(rules, copy))
}

export function costIn(catalogue: Catalogue, hero: Hero, copy: Omit<CardCopy, 'instance'>): number {
  return hero.statuses.grace ? 0 : askingCost(catalogue, hero, copy)
}

/** The health that makes up for missing Energy. Null if the hero may not pay so, or would not survive it. */
export function bloodPrice({ hero, energy }: Pick<Battle, 'hero' | 'energy'>, cost: number): number | null {
  const price = Math.max(0, cost - energy) * BLOOD_RATES.energy
  return price === 0 || (price < hero.hp && hasLaw(hero, 'blood-price')) ? price : null
}

/** The same for a missing resource. */
export function bloodToSpend(unit: Unit, resource: ResourceId, cost: number): number | null {
  const price = Math.max(0, cost - (unit.statuses[resource] ?? 0)) * BLOOD_RATES.resource
  return price === 0 || (price < unit.hp && hasLaw(unit, 'blood-spend')) ? price : null
}
