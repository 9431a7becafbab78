import { ruleOf } from '../definitions/statuses'
import { type CounterId, STATUS_IDS, type StatusId } from '../definitions/vocabulary'
import { capped } from './limits'
import type { Resolution } from './resolution'
import { type Cause, hasLaw, HERO_ID, type Origin, type Statuses, statusesIn, type Unit } from './state'

export const BY_ROUND: Cause = { kind: 'round' }

const RANKS: ReadonlyMap<CounterId, number> = new Map(STATUS_IDS.map((id, rank) => [id, rank]))
const rankOf = (id: CounterId): number => RANKS.get(id) ?? RANKS.size

/** Statuses are kept in the order of `STATUS_IDS`, before the resources, and none is kept at 0. */
function withStacks(old: Statuses, status: CounterId, stacks: number): Statuses {
  const statuses: Partial<Record<CounterId, number>> = {}
  const ids = statusesIn(old)
  if (!ids.includes(status))
    ids.splice(ids.findLastIndex((id) => rankOf(id) <= rankOf(status)) + 1, 0, status)
  for (const id of ids) {
    const kept = id === status ? stacks : old[id]
    if (kept) statuses[id] = kept
  }
  return statuses
}

export function setStatus(
  { events }: Resolution,
  unit: Unit,
  status: CounterId,
  stacks: number,
  cause: Cause,
): void {
  const before = unit.statuses[status] ?? 0
  if (stacks === before) return
  const statuses = withStacks(unit.statuses, status, stacks)
  unit.statuses = statuses
  events.push({ type: 'status-changed', cause, unit: unit.id, status, change: stacks - before, statuses })
}

export function addStatus(
  resolution: Resolution,
  unit: Unit,
  status: CounterId,
  amount: number,
  origin: Origin,
): void {
  const before = unit.statuses[status] ?? 0
  const fromEnemyTurn = resolution.battle.turn === 'enemies' && origin.actor !== HERO_ID
  if (before === 0 && fromEnemyTurn && ruleOf(status).timed) unit.fresh = [...unit.fresh, status]
  setStatus(resolution, unit, status, capped(resolution, before + amount), origin.cause)
}

export function countDownStatuses(resolution: Resolution, unit: Unit): void {
  const banesLast = unit.id !== HERO_ID && hasLaw(resolution.battle.hero, 'lasting-banes')
  for (const status of statusesIn(unit.statuses)) {
    const { timed, harmful } = ruleOf(status)
    if (!timed || (harmful && banesLast) || unit.fresh.includes(status)) continue
    setStatus(resolution, unit, status, (unit.statuses[status] ?? 0) - 1, BY_ROUND)
  }
  unit.fresh = []
}

/** Spends one of a status that works once. Says whether there was one. */
export function useUp(resolution: Resolution, unit: Unit, status: StatusId): boolean {
  const stacks = unit.statuses[status] ?? 0
  if (stacks > 0) setStatus(resolution, unit, status, stacks - 1, { kind: 'status' })
  return stacks > 0
}
