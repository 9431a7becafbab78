import { STATUSES } from '../definitions/statuses'
import {
  type Effect,
  type Hook,
  type Modifier,
  type ResourceId,
  STATUS_IDS,
  type Traits,
} from '../definitions/vocabulary'
import { hasRoom, LIMITS } from './limits'
import { raiseEffects, type Resolution } from './resolution'
import type { Aura, Cause, Origin, Power, Unit, UnitId } from './state'

const BY_STATUS: Cause = { kind: 'status' }

const STATUS_TRIGGERS = STATUS_IDS.flatMap((status) => {
  const { trigger } = STATUSES[status]
  return trigger ? [{ status, trigger }] : []
})

export function auraOf(modifier: Modifier, cause: Cause): Aura {
  // Adding a field to a spread is slow, and gives objects that every hit would then be slow to read.
  return Object.assign({}, modifier, { cause })
}

export function gainTraits(unit: Unit, cause: Cause, { triggers, modifiers }: Traits): void {
  if (triggers) unit.powers = [...unit.powers, ...triggers.map((trigger) => ({ cause, trigger, count: 0 }))]
  if (modifiers) unit.modifiers = [...unit.modifiers, ...modifiers.map((each) => auraOf(each, cause))]
}

export function setPowers(resolution: Resolution, unit: Unit, powers: readonly Power[]): void {
  unit.powers = powers
  resolution.events.push({ type: 'powers-changed', unit: unit.id, powers })
}

function withCount({ cause, trigger }: Power, count: number): Power {
  return { cause, trigger, count }
}

function isSpent({ trigger, count }: Power): boolean {
  return count > 0 && trigger.once === 'turn'
}

/** Makes ready again what fires once a turn. */
export function rearm(resolution: Resolution, unit: Unit): void {
  if (!unit.powers.some(isSpent)) return
  setPowers(
    resolution,
    unit,
    unit.powers.map((power) => (isSpent(power) ? withCount(power, 0) : power)),
  )
}

/** Counts one occasion, and says whether it is the one on which the power fires. */
function comesDue(resolution: Resolution, unit: Unit, power: Power, index: number): boolean {
  const { every, once } = power.trigger
  if (every === undefined && once === undefined) return true
  if (once !== undefined && power.count > 0) return false
  const count = every === undefined ? 1 : (power.count + 1) % every
  setPowers(resolution, unit, unit.powers.with(index, withCount(power, count)))
  return every === undefined || count === 0
}

/** Counts one more trigger, unless the command has had all that it may. */
export function hasRoomForTrigger(resolution: Resolution): boolean {
  if (!hasRoom(resolution, resolution.triggers, 'triggers')) return false
  resolution.triggers++
  return true
}

/** Queues effects that something set off, to run as soon as the current step is over. */
export function setOff(resolution: Resolution, effects: readonly Effect[], origin: Origin): void {
  if (!hasRoomForTrigger(resolution)) return
  resolution.events.push({ type: 'triggered', cause: origin.cause, unit: origin.actor })
  raiseEffects(resolution, effects, origin)
}

function answerOf(unit: Unit, target: UnitId | null, cause: Cause, amount?: number): Origin {
  const actor = unit.id
  return amount === undefined
    ? { actor, target, cause, card: null, reaction: true }
    : { actor, target, cause, card: null, reaction: true, amount: Math.min(amount, LIMITS.amount) }
}

/** What a hook concerns, where it has a size or names a resource. */
interface Occasion {
  readonly amount?: number
  readonly resource?: ResourceId
}

/** Queues the unit's answers to a hook: its statuses', then its powers' in the order in which it gained them. */
export function raise(
  resolution: Resolution,
  unit: Unit,
  hook: Hook,
  other: UnitId | null = null,
  occasion?: Occasion,
): void {
  for (const { status, trigger } of STATUS_TRIGGERS) {
    if (trigger.on === hook && unit.statuses[status])
      setOff(resolution, trigger.effects, answerOf(unit, other, BY_STATUS))
  }
  let index = 0
  for (const power of unit.powers) {
    const { on, resource = occasion?.resource } = power.trigger
    if (on === hook && resource === occasion?.resource && comesDue(resolution, unit, power, index)) {
      setOff(resolution, power.trigger.effects, answerOf(unit, other, power.cause, occasion?.amount))
    }
    index++
  }
}
