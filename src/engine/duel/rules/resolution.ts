import type { DuelCopy, DuelEffect, DuelHook, Triggers } from '../definitions/card'
import { creatureOf, groundOf, ruleOf } from '../definitions/catalogue'
import {
  creatureAt,
  groundAt,
  type LanePlace,
  lanesOf,
  NO_INSTANCE,
  type Place,
  rivalOf,
  SIDES,
} from '../definitions/state'
import { put, retune } from './board'
import { copyOf, type Draft, isOver } from './draft'
import { handle } from './handlers'
import type { Origin } from './reach'
import { keepVow } from './vow'

/** Clears away all the dead, the active side's first and left to right, and then sings their Requiems. */
function buryDead(draft: Draft): void {
  const { catalogue, duel } = draft
  const dead: { at: LanePlace; card: DuelCopy }[] = []
  for (const side of [duel.active, rivalOf(duel.active)]) {
    for (const at of lanesOf(side)) {
      const creature = creatureAt(duel, at)
      if (creature?.hp === 0) dead.push({ at, card: copyOf(creature) })
    }
  }
  for (const { at, card } of dead) {
    const player = duel.players[at.side]
    put(draft, at, null)
    player.discard = [...player.discard, card]
    draft.events.push({ type: 'died', at, card })
  }
  for (const { at } of dead) retune(draft, at.side)
  for (const { at } of dead) keepVow(draft, at.side, 'ally-died')
  for (const { at, card } of dead) {
    triggerCreature(draft, 'Requiem', at, card)
    // What is only summoned sets nothing off, so a chain of deaths always ends.
    if (!creatureOf(catalogue, card.card).summoned) triggerRules(draft, 'Requiem', at)
  }
}

/** Has each of those creatures trigger from wherever it stands by then, if it still does. */
export function triggerEach(draft: Draft, hook: DuelHook, creatures: readonly DuelCopy[]): void {
  for (const creature of creatures) {
    if (creatureOf(draft.catalogue, creature.card).triggers?.[hook] === undefined) continue
    const at = SIDES.flatMap(lanesOf).find(
      (each) => creatureAt(draft.duel, each)?.instance === creature.instance,
    )
    if (at !== undefined) triggerCreature(draft, hook, at, creature)
  }
}

/** What follows each effect and each fight: the deaths, and then the Strides. */
export function settle(draft: Draft): void {
  const moved = draft.moved.splice(0)
  buryDead(draft)
  triggerEach(draft, 'Stride', moved)
}

/** Nothing follows the end of the duel. */
export function resolveEffects(draft: Draft, effects: readonly DuelEffect[], origin: Origin): void {
  for (const effect of effects) {
    if (isOver(draft)) return
    handle(draft, effect, origin)
    settle(draft)
  }
}

function trigger(draft: Draft, hook: DuelHook, at: Place, source: DuelCopy, triggers?: Triggers): void {
  const effects = triggers?.[hook]
  if (effects === undefined || isOver(draft)) return
  draft.events.push({ type: 'triggered', at, source, hook })
  resolveEffects(draft, effects, { side: at.side, source, at })
}

export function triggerCreature(draft: Draft, hook: DuelHook, at: LanePlace, card: DuelCopy): void {
  trigger(draft, hook, at, copyOf(card), creatureOf(draft.catalogue, card.card).triggers)
}

/** A Ground acts for the side in whose half it lies. It keeps still when it has nothing to act on. */
export function triggerGround(draft: Draft, hook: 'Advent' | 'Vespers', at: LanePlace): void {
  const ground = groundAt(draft.duel, at)
  if (ground === null) return
  const { triggers } = groundOf(draft.catalogue, ground.card)
  const empty = creatureAt(draft.duel, at) === null
  const acts = (effect: DuelEffect): boolean =>
    !('to' in effect) || effect.to !== 'here' || empty === (effect.kind === 'summon')
  if (triggers?.[hook]?.some(acts)) trigger(draft, hook, at, ground, triggers)
}

export function triggerRules(draft: Draft, hook: DuelHook, at: Place): void {
  for (const card of draft.duel.players[at.side].rules) {
    trigger(draft, hook, at, { instance: NO_INSTANCE, card }, ruleOf(draft.catalogue, card).triggers)
  }
}
