import type { InstanceId } from '../../shared/cards'
import type { DuelCopy, DuelHook } from './card'
import type { Creature, DuelResult, HandCard, LanePlace, Place, Side } from './state'

export type DuelDamaged = Readonly<{
  type: 'damaged'
  cause: 'attack' | 'retaliation' | 'swathe' | 'breach' | 'effect' | 'fatigue'
  /** The attacker, or the card, power or rule whose effect it is. Null for fatigue. */
  source: DuelCopy | null
  at: Place
  /** Null for a hero. */
  target: DuelCopy | null
  /** What landed, which may be more than the health that was left. */
  amount: number
  /** What Shelter or a Halo kept off. */
  prevented: number
  haloBroke: boolean
  hp: number
  died: boolean
}>

export type Shift = Readonly<{ from: LanePlace; to: LanePlace; creature: Creature }>

/** Each event says what happened and the result, so that a view computes nothing. */
export type DuelEvent =
  | DuelDamaged
  | Readonly<
      | { type: 'turn-began'; side: Side; turn: number; mana: number }
      /** `card` is null in the events of the side that may not see it. */
      | { type: 'drew'; side: Side; instance: InstanceId; card: string | null }
      | { type: 'burned'; side: Side; card: DuelCopy }
      | { type: 'fatigued'; side: Side; fatigue: number }
      /** These go back into the deck, and as many draws follow. None means that the hand was kept. */
      | { type: 'redrew'; side: Side; returned: readonly HandCard[] }
      /** A spell or a Ground goes to the discards at once. For a creature `arrived` follows, and for a Ground `laid`. */
      | { type: 'played'; side: Side; card: DuelCopy; at: Place; spell: boolean; mana: number; spare: number }
      /** A hero's power. */
      | { type: 'invoked'; side: Side; card: DuelCopy; at: Place; mana: number; spare: number }
      | { type: 'laid'; at: LanePlace; card: DuelCopy }
      /** Creatures change places all at once. Only a trade takes one to the other side. */
      | { type: 'shifted'; source: DuelCopy; moves: readonly Shift[] }
      | { type: 'vowed'; side: Side; vow: number }
      | { type: 'arrived'; at: LanePlace; creature: Creature; summoner: DuelCopy | null }
      /** Of a creature, a Ground or a rule. A rule's Vespers is at its hero. */
      | { type: 'triggered'; at: Place; source: DuelCopy; hook: DuelHook }
      | { type: 'attack-began'; side: Side }
      /** A Flit. */
      | { type: 'moved'; from: LanePlace; to: LanePlace; creature: Creature }
      /** One creature's attack begins. Its blows follow. */
      | { type: 'charged'; from: LanePlace; to: Place; source: DuelCopy }
      | { type: 'healed'; source: DuelCopy; at: Place; gained: number; hp: number }
      | { type: 'changed'; cause: 'effect' | 'chorus' | 'readied'; at: LanePlace; creature: Creature }
      | { type: 'died'; at: LanePlace; card: DuelCopy }
      /** Into a full hand, it is burned. */
      | { type: 'recalled'; at: LanePlace; card: DuelCopy; burned: boolean }
      | { type: 'duel-ended'; result: DuelResult }
    >

/** The events as one side may see them: the rival's draws, and the cards that it puts back, lie face down. */
export function eventsFor(side: Side, events: readonly DuelEvent[]): DuelEvent[] {
  return events.map((event) => {
    if (event.type === 'drew' && event.side !== side) return { ...event, card: null }
    if (event.type !== 'redrew' || event.side === side) return event
    return { ...event, returned: event.returned.map(({ instance }) => ({ instance, card: null })) }
  })
}

const FINAL: readonly DuelEvent['type'][] = [
  'drew',
  'burned',
  'redrew',
  'attack-began',
  'turn-began',
  'duel-ended',
]

/** A command can be taken back unless it showed a hidden card, or ended the turn or the duel. */
export function canBeUndone(events: readonly DuelEvent[]): boolean {
  return !events.some(({ type }) => FINAL.includes(type))
}
