import type { Lens } from '../effects/describe'
import { STATUSES } from '../effects/statuses'
import type { Modifier, Stat, StatusId } from '../effects/vocabulary'
import { measure } from './measures'
import type { Battle, Unit } from './state'

/** A number after a unit's statuses and relics have had their say. Not yet rounded. */
export function modified(
  unit: Pick<Unit, 'statuses'> & { readonly modifiers: readonly Modifier[] },
  stat: Stat,
  base: number,
): number {
  let sum = base
  let factor = 1
  let cap = Infinity
  let status: StatusId
  for (status in unit.statuses) {
    const { modifier } = STATUSES[status]
    if (modifier?.stat !== stat) continue
    sum += (modifier.add ?? 0) * (unit.statuses[status] ?? 0)
    factor *= modifier.times ?? 1
  }
  for (const modifier of unit.modifiers) {
    if (modifier.stat !== stat) continue
    sum += modifier.add ?? 0
    factor *= modifier.times ?? 1
    cap = Math.min(cap, modifier.most ?? Infinity)
  }
  return Math.min(cap, sum * factor)
}

function wholeNumber(value: number): number {
  return Math.max(0, Math.floor(value))
}

export function statOf(unit: Unit, stat: Stat, base: number): number {
  return wholeNumber(modified(unit, stat, base))
}

/** The one damage formula. Without a target it gives the number on a card's face. */
export function hitDamage(attacker: Unit, target: Unit | null, base: number): number {
  const dealt = modified(attacker, 'damage-dealt', base)
  return wholeNumber(target === null ? dealt : modified(target, 'damage-taken', dealt))
}

/** Makes rules text show the hero's live numbers, by the same functions that a play uses. */
export function heroLens(battle: Battle): Lens {
  const { hero, piles, tally, energy } = battle
  // A face tells what its card would find once played: itself out of the hand, and X paid.
  const played = {
    ...battle,
    piles: { ...piles, hand: piles.hand.slice(1) },
    tally: { ...tally, spent: energy },
  }
  return {
    hit: (base) => hitDamage(hero, null, base),
    block: (base) => statOf(hero, 'block-gained', base),
    poison: (amount) => statOf(hero, 'poison-applied', amount),
    measure: (what) => measure(what, { battle: played, actor: hero, target: null }),
  }
}
