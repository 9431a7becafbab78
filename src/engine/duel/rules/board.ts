import type { DuelCopy } from '../definitions/card'
import { creatureOf } from '../definitions/catalogue'
import { creatureAt, lanesOf, type Creature, type LanePlace, type Side } from '../definitions/state'
import type { Draft } from './draft'
import { arrivalBonus, lentAttack } from './standing'

export function put({ duel }: Draft, { side, lane }: LanePlace, creature: Creature | null): void {
  const player = duel.players[side]
  player.lanes = player.lanes.with(lane, creature)
}

export function change(
  draft: Draft,
  cause: 'effect' | 'chorus' | 'readied',
  at: LanePlace,
  creature: Creature,
): void {
  put(draft, at, creature)
  draft.events.push({ type: 'changed', cause, at, creature })
}

/** Called whenever a row changes, so that a creature's `attack` is always the one that it strikes with. */
export function retune(draft: Draft, side: Side): void {
  for (const at of lanesOf(side)) {
    const creature = creatureAt(draft.duel, at)
    if (creature === null) continue
    const chorus = lentAttack(draft.catalogue, draft.duel, at, creature)
    if (chorus === creature.chorus) continue
    change(draft, 'chorus', at, { ...creature, chorus, attack: creature.attack - creature.chorus + chorus })
  }
}

export function arrive(draft: Draft, at: LanePlace, copy: DuelCopy, summoner: DuelCopy | null): void {
  const { attack, health, keywords = [] } = creatureOf(draft.catalogue, copy.card)
  const bonus = arrivalBonus(draft.duel, at, keywords)
  const creature: Creature = {
    instance: copy.instance,
    card: copy.card,
    attack: attack + bonus,
    chorus: 0,
    hp: health + bonus,
    maxHp: health + bonus,
    keywords,
    sick: !keywords.includes('Headlong'),
  }
  put(draft, at, creature)
  draft.events.push({ type: 'arrived', at, creature, summoner })
  retune(draft, at.side)
}

export function lay(draft: Draft, at: LanePlace, card: DuelCopy): void {
  const player = draft.duel.players[at.side]
  player.grounds = player.grounds.with(at.lane, card)
  draft.events.push({ type: 'laid', at, card })
  retune(draft, at.side)
}
