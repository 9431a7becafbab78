import type { Hook, Trigger } from '../effects/vocabulary'
import { effectSteps, type Resolution } from './resolution'
import type { Cause, Power, Unit, UnitId } from './state'

export function powersFrom(cause: Cause, triggers: readonly Trigger[] = []): Power[] {
  return triggers.map((trigger) => ({ cause, trigger, count: 0 }))
}

export function setPowers(resolution: Resolution, unit: Unit, powers: readonly Power[]): void {
  unit.powers = powers
  resolution.events.push({ type: 'powers-changed', unit: unit.id, powers })
}

/** Counts one occasion, and says whether it is the one on which the power fires. */
function comesDue(resolution: Resolution, unit: Unit, power: Power, index: number): boolean {
  const { every } = power.trigger
  if (every === undefined) return true
  const count = (power.count + 1) % every
  setPowers(resolution, unit, unit.powers.with(index, { ...power, count }))
  return count === 0
}

/** Queues the unit's answers to a hook, in the order in which it gained them. */
export function raise(resolution: Resolution, unit: Unit, hook: Hook, other: UnitId | null = null): void {
  unit.powers.forEach((power, index) => {
    if (power.trigger.on !== hook || resolution.triggersLeft === 0) return
    if (!comesDue(resolution, unit, power, index)) return
    const { cause, trigger } = power
    resolution.triggersLeft--
    resolution.events.push({ type: 'triggered', cause, unit: unit.id })
    resolution.raised.push(
      ...effectSteps(trigger.effects, { actor: unit.id, target: other, cause, card: null, reaction: true }),
    )
  })
}
