import { type DuelCardDefinition, type DuelTarget, targetOf } from '../definitions/card'
import { cardOf, type DuelCatalogue, heroOf } from '../definitions/catalogue'
import type { DuelCommandOf } from '../definitions/commands'
import type { DuelRefusal } from '../definitions/refusal'
import {
  creatureAt,
  type Duel,
  heroAt,
  lanesOf,
  NO_INSTANCE,
  type Place,
  type Player,
  purseOf,
  rivalOf,
  type Side,
} from '../definitions/state'
import { arrive, lay } from './board'
import type { Ruling } from './draft'
import { resolveEffects, triggerCreature, triggerGround, triggerRules } from './resolution'
import { keepVow } from './vow'

/** Everywhere that a card of `side` with this target can land now. */
export function placesFor(duel: Duel, side: Side, target: DuelTarget): Place[] {
  const creaturesOf = (owner: Side): Place[] => lanesOf(owner).filter((at) => creatureAt(duel, at) !== null)
  switch (target) {
    case 'Empty Lane':
      return lanesOf(side).filter((at) => creatureAt(duel, at) === null)
    case 'Ally':
      return creaturesOf(side)
    case 'Enemy Creature':
      return creaturesOf(rivalOf(side))
    case 'Any Creature':
      return [...creaturesOf(side), ...creaturesOf(rivalOf(side))]
    case 'Own Lane':
      return [...lanesOf(side)]
    case 'Enemy Lane':
      return [...lanesOf(rivalOf(side))]
    case 'One Enemy':
      return [...creaturesOf(rivalOf(side)), heroAt(rivalOf(side))]
    case 'No Target':
      return [heroAt(side)]
  }
}

export function samePlace(a: Place, b: Place): boolean {
  return a.side === b.side && (a.kind === 'lane' && b.kind === 'lane' ? a.lane === b.lane : a.kind === b.kind)
}

/** Where the card lands, or why it cannot be played there. */
function aim(
  duel: Duel,
  definition: DuelCardDefinition,
  { side, at }: DuelCommandOf<'play' | 'power'>,
): Place | DuelRefusal {
  const mana = purseOf(duel.players[side])
  if (definition.cost > mana) return { code: 'not-enough-mana', cost: definition.cost, mana }
  const needs = targetOf(definition)
  const landing = placesFor(duel, side, needs).find((place) => samePlace(place, at))
  if (landing !== undefined) return landing
  const taken = needs === 'Empty Lane' && lanesOf(side).some((place) => samePlace(place, at))
  return taken ? { code: 'lane-taken' } : { code: 'invalid-target', needs }
}

/** Returns what is left. */
function pay(player: Player, cost: number): Pick<Player, 'mana' | 'spare'> {
  player.spare -= Math.max(0, cost - player.mana)
  player.mana = Math.max(0, player.mana - cost)
  player.mayRedraw = false
  return { mana: player.mana, spare: player.spare }
}

export function play(catalogue: DuelCatalogue, duel: Duel, command: DuelCommandOf<'play'>): Ruling {
  const { side } = command
  const card = duel.players[side].hand.find(({ instance }) => instance === command.card)
  if (card === undefined) return { code: 'not-in-hand' }
  const definition = cardOf(catalogue, card.card)
  const at = aim(duel, definition, command)
  if ('code' in at) return at
  return (draft) => {
    const player = draft.duel.players[side]
    const spell = definition.type !== 'Creature'
    const { mana, spare } = pay(player, definition.cost)
    player.hand = player.hand.filter((other) => other !== card)
    if (spell) player.discard = [...player.discard, card]
    draft.events.push({ type: 'played', side, card, at, spell, mana, spare })
    if (definition.type === 'Spell') resolveEffects(draft, definition.effects, { side, source: card, at })
    else if (at.kind === 'lane' && definition.type === 'Ground') lay(draft, at, card)
    else if (at.kind === 'lane') {
      arrive(draft, at, card, null)
      triggerRules(draft, 'Advent', at)
      triggerGround(draft, 'Advent', at)
      triggerCreature(draft, 'Advent', at, card)
    }
    if (spell) keepVow(draft, side, 'spell-cast')
  }
}

export function usePower(catalogue: DuelCatalogue, duel: Duel, command: DuelCommandOf<'power'>): Ruling {
  const { side } = command
  const { hero, powerUsed } = duel.players[side]
  if (hero === null) return { code: 'no-power' }
  if (powerUsed) return { code: 'power-used' }
  const { power } = heroOf(catalogue, hero)
  const at = aim(duel, power, command)
  if ('code' in at) return at
  return (draft) => {
    const player = draft.duel.players[side]
    const card = { instance: NO_INSTANCE, card: power.id }
    const { mana, spare } = pay(player, power.cost)
    player.powerUsed = true
    draft.events.push({ type: 'invoked', side, card, at, mana, spare })
    resolveEffects(draft, power.effects, { side, source: card, at })
  }
}
