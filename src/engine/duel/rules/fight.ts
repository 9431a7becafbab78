import type { DuelDamaged } from '../definitions/events'
import {
  creatureAt,
  hasKeyword,
  heroAt,
  neighboursOf,
  oppositeOf,
  rivalOf,
  type Creature,
  type LanePlace,
  type Side,
} from '../definitions/state'
import { copyOf, isOver, type Draft } from './draft'
import { heal, hurtCreature, hurtHero, type Hit } from './health'
import { canStrikeFrom } from './standing'

export function blowOf(creature: Creature, cause: DuelDamaged['cause']): Hit {
  return {
    cause,
    source: copyOf(creature),
    amount: creature.attack,
    deadly: hasKeyword(creature, 'Wormwood'),
  }
}

function strikeHero(draft: Draft, side: Side, attacker: Creature, hit: Hit): void {
  hurtHero(draft, rivalOf(side), hit)
  if (hasKeyword(attacker, 'Tithe') && !isOver(draft)) heal(draft, heroAt(side), hit.amount, copyOf(attacker))
}

function cutSwathe(draft: Draft, across: LanePlace, attacker: Creature): void {
  if (!hasKeyword(attacker, 'Swathe') || isOver(draft)) return
  for (const at of neighboursOf(across)) hurtCreature(draft, at, blowOf(attacker, 'swathe'))
}

function fight(draft: Draft, from: LanePlace, attacker: Creature, defender: Creature): void {
  const across = oppositeOf(from)
  const lead = Number(hasKeyword(attacker, 'Keen')) - Number(hasKeyword(defender, 'Keen'))
  const stands = (at: LanePlace): boolean => creatureAt(draft.duel, at)?.hp !== 0
  if (lead < 0) {
    hurtCreature(draft, from, blowOf(defender, 'retaliation'))
    if (!stands(from)) return
  }
  const excess = hurtCreature(draft, across, blowOf(attacker, 'attack'))
  if (lead === 0 || (lead > 0 && stands(across))) hurtCreature(draft, from, blowOf(defender, 'retaliation'))
  cutSwathe(draft, across, attacker)
  if (excess > 0 && hasKeyword(attacker, 'Breach')) {
    strikeHero(draft, from.side, attacker, { ...blowOf(attacker, 'breach'), amount: excess })
  }
}

/** One creature's attack. The dead are left for the caller to bury. */
export function charge(draft: Draft, from: LanePlace): void {
  const attacker = creatureAt(draft.duel, from)
  if (attacker === null || isOver(draft) || !canStrikeFrom(draft.catalogue, draft.duel, from)) return
  const across = oppositeOf(from)
  const defender = creatureAt(draft.duel, across)
  draft.events.push({
    type: 'charged',
    from,
    to: defender ? across : heroAt(across.side),
    source: copyOf(attacker),
  })
  if (defender === null) {
    strikeHero(draft, from.side, attacker, blowOf(attacker, 'attack'))
    cutSwathe(draft, across, attacker)
  } else {
    fight(draft, from, attacker, defender)
  }
}
