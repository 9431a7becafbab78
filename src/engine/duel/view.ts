import type { DuelCopy } from './definitions/card'
import type { DuelDamaged, DuelEvent } from './definitions/events'
import {
  type Creature,
  creatureAt,
  type Duel,
  type HandCard,
  type LanePlace,
  type Place,
  type Player,
  type Side,
} from './definitions/state'

export interface PlayerView extends Readonly<Omit<Player, 'deck' | 'hand'>> {
  readonly deckSize: number
  readonly hand: readonly HandCard[]
}

/** What one side sees. It has no seed, no deck's order, and no card that the rival has not shown. */
export interface DuelView extends Readonly<Pick<Duel, 'turn' | 'active' | 'phase' | 'result'>> {
  readonly side: Side
  /** By side. */
  readonly players: readonly [PlayerView, PlayerView]
  /** What is left of this side's own deck, sorted. */
  readonly deck: readonly string[]
}

export function viewOf({ turn, active, phase, result, players }: Duel, side: Side): DuelView {
  const seen = (owner: Side): PlayerView => {
    const { deck, hand, ...open } = players[owner]
    const shown = owner === side ? hand : hand.map(({ instance }) => ({ instance, card: null }))
    return { ...open, deckSize: deck.length, hand: shown }
  }
  return {
    side,
    turn,
    active,
    phase,
    result,
    players: [seen(0), seen(1)],
    deck: players[side].deck.toSorted(),
  }
}

function withPlayer(view: DuelView, side: Side, changes: Partial<PlayerView>): DuelView {
  const [first, second] = view.players
  return {
    ...view,
    players: side === 0 ? [{ ...first, ...changes }, second] : [first, { ...second, ...changes }],
  }
}

function withLane(view: DuelView, { side, lane }: LanePlace, creature: Creature | null): DuelView {
  return withPlayer(view, side, { lanes: view.players[side].lanes.with(lane, creature) })
}

function withHealth(
  view: DuelView,
  at: Place,
  { hp, haloBroke }: Pick<DuelDamaged, 'hp' | 'haloBroke'>,
): DuelView {
  if (at.kind === 'hero') return withPlayer(view, at.side, { hp })
  const creature = creatureAt(view, at)
  if (creature === null) return view
  const keywords = creature.keywords.filter((keyword) => !haloBroke || keyword !== 'Halo')
  return withLane(view, at, { ...creature, hp, keywords })
}

function withDiscard(view: DuelView, side: Side, card: DuelCopy): DuelView {
  return withPlayer(view, side, { discard: [...view.players[side].discard, card] })
}

function withHeld(view: DuelView, side: Side, { instance, card }: HandCard): DuelView {
  const held = { instance, card: side === view.side ? card : null }
  return withPlayer(view, side, { hand: [...view.players[side].hand, held] })
}

function withoutTopCard(view: DuelView, side: Side, card: string | null): DuelView {
  const deck =
    side === view.side && card !== null ? view.deck.toSpliced(view.deck.indexOf(card), 1) : view.deck
  return withPlayer({ ...view, deck }, side, { deckSize: view.players[side].deckSize - 1 })
}

function withReturned(view: DuelView, side: Side, returned: readonly HandCard[]): DuelView {
  const { hand, deckSize } = view.players[side]
  const known = side === view.side ? returned.flatMap(({ card }) => card ?? []) : []
  return withPlayer({ ...view, deck: [...view.deck, ...known].toSorted() }, side, {
    hand: hand.filter((held) => !returned.some(({ instance }) => instance === held.instance)),
    deckSize: deckSize + returned.length,
    mayRedraw: false,
  })
}

/** Moves a view on by one event. A command's events lead from the old view exactly to the new one. */
export function advanceView(view: DuelView, event: DuelEvent): DuelView {
  switch (event.type) {
    case 'turn-began': {
      const { side, turn, mana } = event
      return withPlayer({ ...view, turn, active: side, phase: 'act' }, side, {
        mana,
        maxMana: mana,
        powerUsed: false,
      })
    }
    case 'drew':
      return withHeld(withoutTopCard(view, event.side, event.card), event.side, event)
    case 'burned':
      return withDiscard(withoutTopCard(view, event.side, event.card.card), event.side, event.card)
    case 'fatigued':
      return withPlayer(view, event.side, { fatigue: event.fatigue })
    case 'played': {
      const { side, card, mana, spare, spell } = event
      const hand = view.players[side].hand.filter(({ instance }) => instance !== card.instance)
      return withPlayer(spell ? withDiscard(view, side, card) : view, side, {
        hand,
        mana,
        spare,
        mayRedraw: false,
      })
    }
    case 'invoked':
      return withPlayer(view, event.side, {
        mana: event.mana,
        spare: event.spare,
        powerUsed: true,
        mayRedraw: false,
      })
    case 'redrew':
      return withReturned(view, event.side, event.returned)
    case 'laid': {
      const { side, lane } = event.at
      return withPlayer(view, side, { grounds: view.players[side].grounds.with(lane, event.card) })
    }
    case 'shifted': {
      const vacated = event.moves.reduce((next, { from }) => withLane(next, from, null), view)
      return event.moves.reduce((next, { to, creature }) => withLane(next, to, creature), vacated)
    }
    case 'vowed':
      return withPlayer(view, event.side, { vow: event.vow })
    case 'arrived':
    case 'changed':
      return withLane(view, event.at, event.creature)
    case 'attack-began':
      return withPlayer({ ...view, phase: 'end' }, event.side, { mayRedraw: false })
    case 'moved':
      return withLane(withLane(view, event.from, null), event.to, event.creature)
    case 'damaged':
      return withHealth(view, event.at, event)
    case 'healed':
      return withHealth(view, event.at, { hp: event.hp, haloBroke: false })
    case 'died':
      return withDiscard(withLane(view, event.at, null), event.at.side, event.card)
    case 'recalled':
      return (event.burned ? withDiscard : withHeld)(
        withLane(view, event.at, null),
        event.at.side,
        event.card,
      )
    case 'duel-ended':
      return { ...view, result: event.result }
    case 'triggered':
    case 'charged':
      return view
  }
}
