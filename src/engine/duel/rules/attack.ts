import {
  creatureAt,
  hasKeyword,
  type LanePlace,
  lanesOf,
  neighboursOf,
  oppositeOf,
} from '../definitions/state'
import { put, retune } from './board'
import { type Draft, isOver } from './draft'
import { charge } from './fight'
import { noteMove } from './movement'
import { settle } from './resolution'
import { canAttackFrom } from './standing'

function flit(draft: Draft, from: LanePlace): void {
  const { catalogue, duel } = draft
  const creature = creatureAt(duel, from)
  if (creature === null || !hasKeyword(creature, 'Flit') || !canAttackFrom(catalogue, duel, from)) return
  if (creatureAt(duel, oppositeOf(from)) === null) return
  const to = neighboursOf(from).find((at) => !creatureAt(duel, at) && !creatureAt(duel, oppositeOf(at)))
  if (to === undefined) return
  put(draft, from, null)
  put(draft, to, creature)
  draft.events.push({ type: 'moved', from, to, creature })
  retune(draft, from.side)
  noteMove(draft, { from, to, creature })
  settle(draft)
}

export function attack(draft: Draft): void {
  const { catalogue, duel } = draft
  const side = duel.active
  duel.phase = 'end'
  duel.players[side].mayRedraw = false
  draft.events.push({ type: 'attack-began', side })
  // Every move comes before any blow, so that no creature can attack from two lanes.
  for (const at of lanesOf(side)) if (!isOver(draft)) flit(draft, at)
  for (const at of lanesOf(side)) {
    if (!canAttackFrom(catalogue, duel, at)) continue
    charge(draft, at)
    settle(draft)
  }
}
