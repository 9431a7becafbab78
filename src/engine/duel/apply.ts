import type { Outcome } from '../shared/outcome'
import { targetOf } from './definitions/card'
import { cardOf, heroOf, type DuelCatalogue } from './definitions/catalogue'
import type { DuelCommand, DuelCommandOf } from './definitions/commands'
import type { DuelEvent } from './definitions/events'
import type { DuelRefusal } from './definitions/refusal'
import { attack } from './rules/attack'
import { beginDraft, type Ruling } from './rules/draft'
import { mulligan, mulligansOf } from './rules/mulligan'
import { placesFor, play, usePower } from './rules/play'
import { endTurn } from './rules/turn'
import { purseOf, rivalOf, SIDES, type Duel } from './definitions/state'

export type DuelOutcome = Outcome<Duel, DuelEvent, DuelRefusal>

const TYPES: readonly DuelCommand['type'][] = ['play', 'power', 'mulligan', 'attack', 'end', 'concede']

function rule(catalogue: DuelCatalogue, duel: Duel, command: DuelCommand): Ruling {
  if (!TYPES.includes(command.type) || !SIDES.includes(command.side)) return { code: 'unknown-command' }
  if (duel.result !== null) return { code: 'duel-over' }
  if (command.type === 'concede') {
    return (draft) => {
      draft.duel.result = { winner: rivalOf(command.side), reason: 'conceded' }
    }
  }
  if (command.side !== duel.active) return { code: 'not-your-turn' }
  if (duel.phase !== (command.type === 'end' ? 'end' : 'act'))
    return { code: 'wrong-phase', phase: duel.phase }
  if (command.type === 'play') return play(catalogue, duel, command)
  if (command.type === 'power') return usePower(catalogue, duel, command)
  if (command.type === 'mulligan') return mulligan(duel, command)
  return command.type === 'attack' ? attack : endTurn
}

/** Why `apply` would refuse the command, or null if it would not. */
export function refusalOf(catalogue: DuelCatalogue, duel: Duel, command: DuelCommand): DuelRefusal | null {
  const ruling = rule(catalogue, duel, command)
  return typeof ruling === 'function' ? null : ruling
}

/** The one way in which a duel changes. The duel given is never altered. */
export function apply(catalogue: DuelCatalogue, duel: Duel, command: DuelCommand): DuelOutcome {
  const ruling = rule(catalogue, duel, command)
  if (typeof ruling !== 'function') return { ok: false, refusal: ruling }
  const draft = beginDraft(catalogue, duel)
  ruling(draft)
  const { result } = draft.duel
  if (result !== null) draft.events.push({ type: 'duel-ended', result })
  return { ok: true, state: draft.duel, events: draft.events }
}

export type DuelPlay = DuelCommandOf<'play' | 'power'>

/** What the active side can spend mana on now: its cards, and then its hero's power. */
export function legalPlays(catalogue: DuelCatalogue, duel: Duel): DuelPlay[] {
  const side = duel.active
  const plays: DuelPlay[] = []
  if (duel.result !== null || duel.phase === 'end') return plays
  const player = duel.players[side]
  for (const { instance, card } of player.hand) {
    const definition = cardOf(catalogue, card)
    if (definition.cost > purseOf(player)) continue
    for (const at of placesFor(duel, side, targetOf(definition)))
      plays.push({ type: 'play', side, card: instance, at })
  }
  if (player.hero === null || player.powerUsed) return plays
  const { power } = heroOf(catalogue, player.hero)
  if (power.cost > purseOf(player)) return plays
  for (const at of placesFor(duel, side, power.target)) plays.push({ type: 'power', side, at })
  return plays
}

/** What the active side may choose from, the attack last and never conceding. It is empty only at the end. */
export function legalCommands(catalogue: DuelCatalogue, duel: Duel): DuelCommand[] {
  const side = duel.active
  if (duel.result !== null) return []
  if (duel.phase === 'end') return [{ type: 'end', side }]
  return [...legalPlays(catalogue, duel), ...mulligansOf(duel), { type: 'attack', side }]
}
