import type { InstanceId } from '../../shared/cards'
import type { DuelCopy, DuelKeyword } from './card'

/** Side 0 takes the first turn. */
export const SIDES = [0, 1] as const
/** Left to right, the same for both sides: a lane faces the lane of the same number. */
export const LANES = [0, 1, 2, 3] as const

export type Side = (typeof SIDES)[number]
export type Lane = (typeof LANES)[number]

export type LanePlace = Readonly<{ kind: 'lane'; side: Side; lane: Lane }>
export type HeroPlace = Readonly<{ kind: 'hero'; side: Side }>
/** Everywhere that a play or a blow can land. */
export type Place = LanePlace | HeroPlace

export interface Creature extends DuelCopy {
  /** With `chorus` included. */
  readonly attack: number
  /** The part of its attack that it owes to where it stands: to a Chorus, a Ground or its own Hermit. */
  readonly chorus: number
  readonly hp: number
  readonly maxHp: number
  readonly keywords: readonly DuelKeyword[]
  /** It cannot attack until its owner's next turn begins. */
  readonly sick: boolean
}

export interface HandCard {
  readonly instance: InstanceId
  /** Null in the rival's hand. */
  readonly card: string | null
}

export interface Player {
  /** Null for a side that has no power and no vow. */
  readonly hero: string | null
  /** The ids of the rules that hold for this side alone. */
  readonly rules: readonly string[]
  hp: number
  mana: number
  maxMana: number
  /** Pays for what the mana cannot, and never comes back. */
  spare: number
  /** How far its hero's vow has come. */
  vow: number
  powerUsed: boolean
  /** Until its first command. */
  mayRedraw: boolean
  /** What the last draw from an empty deck dealt. The next deals one more. */
  fatigue: number
  /** Card ids, the next draw first. A copy gets its instance id when drawn, so that no id betrays a card. */
  deck: readonly string[]
  hand: readonly DuelCopy[]
  /** Spells cast, creatures dead and cards burned, oldest first. */
  discard: readonly DuelCopy[]
  lanes: readonly (Creature | null)[]
  /** What lies in this side's half of each lane, whoever played it. */
  grounds: readonly (DuelCopy | null)[]
}

export interface DuelResult {
  readonly winner: Side
  readonly reason: 'slain' | 'fatigue' | 'both-slain' | 'conceded' | 'vow'
}

/** One JSON value. Chance is spent on the shuffles of the deal and the mulligans, so there is no stream to keep. */
export interface Duel {
  readonly seed: string
  /** From 1, counting both sides' turns. */
  turn: number
  active: Side
  /** `act` takes plays and then the attack, which leads to `end`. */
  phase: 'act' | 'end'
  readonly players: readonly [Player, Player]
  nextInstance: InstanceId
  result: DuelResult | null
}

export const rivalOf = (side: Side): Side => (side === 0 ? 1 : 0)
export const heroAt = (side: Side): HeroPlace => ({ kind: 'hero', side })
export const laneAt = (side: Side, lane: Lane): LanePlace => ({ kind: 'lane', side, lane })
export const oppositeOf = ({ side, lane }: LanePlace): LanePlace => laneAt(rivalOf(side), lane)

const ROWS = [LANES.map((lane) => laneAt(0, lane)), LANES.map((lane) => laneAt(1, lane))] as const

export const lanesOf = (side: Side): readonly LanePlace[] => ROWS[side]

/** The left one first. */
export function neighboursOf({ side, lane }: LanePlace): LanePlace[] {
  return ROWS[side].filter((other) => Math.abs(other.lane - lane) === 1)
}

/** A duel, or a view of one. */
export interface Board {
  readonly players: Readonly<Record<Side, Readonly<Pick<Player, 'lanes' | 'grounds'>>>>
}

export function creatureAt({ players }: Board, { side, lane }: LanePlace): Creature | null {
  return players[side].lanes[lane] ?? null
}

export function groundAt({ players }: Board, { side, lane }: LanePlace): DuelCopy | null {
  return players[side].grounds[lane] ?? null
}

/** All that a side can spend now. */
export function purseOf({ mana, spare }: Pick<Player, 'mana' | 'spare'>): number {
  return mana + spare
}

/** A power or a rule is no copy of a card, and has this where a copy has its id. */
export const NO_INSTANCE = 0

export function hasKeyword(creature: Creature | null, keyword: DuelKeyword): boolean {
  return creature !== null && creature.keywords.includes(keyword)
}
