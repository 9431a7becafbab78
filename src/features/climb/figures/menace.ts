import type { IntentForecast, UnitView } from '../../../engine/climb'

/** A blow is hard if the hero, at full health, would fall to this many. */
const HARD_BLOWS = 5

/** By the numbers on its intent, and so before Block and Armour. One that could kill is always hard. */
export function strikesHard(
  { hits }: Pick<IntentForecast, 'hits'>,
  hero: Pick<UnitView, 'hp' | 'maxHp'>,
): boolean {
  const damage = hits.reduce((sum, hit) => sum + hit, 0)
  return damage > 0 && damage >= Math.min(hero.hp, hero.maxHp / HARD_BLOWS)
}
