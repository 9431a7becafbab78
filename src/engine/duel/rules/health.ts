import type { DuelCopy } from '../definitions/card'
import type { DuelDamaged } from '../definitions/events'
import { HERO_HEALTH } from '../definitions/limits'
import {
  creatureAt,
  hasKeyword,
  heroAt,
  rivalOf,
  type LanePlace,
  type Place,
  type Side,
} from '../definitions/state'
import { put } from './board'
import { copyOf, type Draft } from './draft'
import { shelterAt } from './standing'

export interface Hit extends Pick<DuelDamaged, 'cause' | 'source' | 'amount'> {
  /** Any wound kills. */
  readonly deadly?: boolean
}

export function hurtHero({ duel, events }: Draft, side: Side, { cause, source, amount }: Hit): void {
  const hp = Math.max(0, duel.players[side].hp - amount)
  duel.players[side].hp = hp
  const died = hp === 0
  const at = heroAt(side)
  events.push({
    type: 'damaged',
    cause,
    source,
    at,
    target: null,
    amount,
    prevented: 0,
    haloBroke: false,
    hp,
    died,
  })
  if (died) duel.result ??= { winner: rivalOf(side), reason: cause === 'fatigue' ? 'fatigue' : 'slain' }
}

/** Returns the damage beyond its health. The dead stay in their lanes until the whole exchange is over. */
export function hurtCreature(draft: Draft, at: LanePlace, hit: Hit): number {
  const creature = creatureAt(draft.duel, at)
  if (creature === null || creature.hp === 0 || hit.amount === 0) return 0
  const unsheltered = Math.max(0, hit.amount - shelterAt(draft.catalogue, draft.duel, at))
  const haloBroke = unsheltered > 0 && hasKeyword(creature, 'Halo')
  const amount = haloBroke ? 0 : unsheltered
  const hp = hit.deadly && amount > 0 ? 0 : Math.max(0, creature.hp - amount)
  const keywords = haloBroke ? creature.keywords.filter((keyword) => keyword !== 'Halo') : creature.keywords
  put(draft, at, { ...creature, hp, keywords })
  draft.events.push({
    type: 'damaged',
    cause: hit.cause,
    source: hit.source,
    at,
    target: copyOf(creature),
    amount,
    prevented: hit.amount - amount,
    haloBroke,
    hp,
    died: hp === 0,
  })
  return Math.max(0, amount - creature.hp)
}

export function heal(draft: Draft, at: Place, amount: number, source: DuelCopy): void {
  const player = draft.duel.players[at.side]
  const patient = at.kind === 'hero' ? { hp: player.hp, maxHp: HERO_HEALTH } : creatureAt(draft.duel, at)
  if (patient === null || patient.hp === patient.maxHp) return
  const hp = Math.min(patient.maxHp, patient.hp + amount)
  if (at.kind === 'hero') player.hp = hp
  else if ('instance' in patient) put(draft, at, { ...patient, hp })
  draft.events.push({ type: 'healed', source, at, gained: hp - patient.hp, hp })
}
