import type { InstanceId, Rarity, School } from '../../shared/cards'

export const DUEL_KEYWORDS = [
  'Headlong',
  'Flit',
  'Keen',
  'Swathe',
  'Breach',
  'Wormwood',
  'Tithe',
  'Halo',
  'Shelter',
  'Chorus',
  'Belated',
  'Hermit',
] as const
export const DUEL_HOOKS = ['Advent', 'Vespers', 'Requiem', 'Stride'] as const
export const SPELL_TARGETS = [
  'Ally',
  'Enemy Creature',
  'Any Creature',
  'One Enemy',
  'Empty Lane',
  'No Target',
] as const
export const GROUND_TARGETS = ['Own Lane', 'Enemy Lane'] as const

export type DuelKeyword = (typeof DUEL_KEYWORDS)[number]
export type DuelHook = (typeof DUEL_HOOKS)[number]
export type DuelTarget = (typeof SPELL_TARGETS | typeof GROUND_TARGETS)[number]

/** `here` is a creature's own lane, or where a spell landed. `opposite` and `neighbours` start from there. */
export const REACHES = [
  'here',
  'opposite',
  'neighbours',
  'allies',
  'unblocked-allies',
  'enemies',
  'unblocked-enemies',
  'crowded-enemies',
  'lone-enemies',
  'outer-enemies',
  'creatures',
  'own-hero',
  'rival-hero',
  'heroes',
] as const
export type Reach = (typeof REACHES)[number]

/** `mirror` swaps left for right. */
export type Way = 'left' | 'right' | 'mirror'

export type DuelEffect = Readonly<
  | { kind: 'damage'; to: Reach; amount: number }
  | { kind: 'heal'; to: Reach; amount: number }
  | { kind: 'alter'; to: Reach; attack: number; health: number; keywords: readonly DuelKeyword[] }
  | { kind: 'destroy'; to: Reach }
  | { kind: 'recall'; to: Reach }
  | { kind: 'summon'; to: Extract<Reach, 'here' | 'neighbours' | 'allies'>; card: string }
  | { kind: 'draw'; count: number }
  | { kind: 'move'; to: Extract<Reach, 'here' | 'opposite' | 'allies' | 'enemies'>; way: Way }
  /** Changes sides with the creature opposite. */
  | { kind: 'trade'; to: 'here' }
  /** An attack out of turn, which even a new creature makes. */
  | { kind: 'strike'; to: Extract<Reach, 'here' | 'unblocked-allies'> }
  /** Deals its attack to its own neighbours. */
  | { kind: 'lash'; to: 'here' }
>

export type Triggers<Hook extends DuelHook = DuelHook> = Readonly<
  Partial<Record<Hook, readonly DuelEffect[]>>
>

interface Printed {
  readonly id: string
  readonly name: string
  /** At least 1, which is what bounds the plays of a turn. */
  readonly cost: number
  readonly rarity: Rarity
  readonly school: School
  readonly lore: string
  /** Only another card or a hero makes it: no deck may hold it. */
  readonly summoned?: true
}

export interface CreatureDefinition extends Printed {
  readonly type: 'Creature'
  readonly attack: number
  readonly health: number
  readonly keywords?: readonly DuelKeyword[]
  readonly triggers?: Triggers
}

export interface SpellDefinition extends Printed {
  readonly type: 'Spell'
  readonly target: (typeof SPELL_TARGETS)[number]
  readonly effects: readonly DuelEffect[]
}

/** It lies in one side's half of a lane until another is played there, and acts on whatever stands on it. */
export interface GroundDefinition extends Printed {
  readonly type: 'Ground'
  readonly target: (typeof GROUND_TARGETS)[number]
  /** Lent to the creature here. */
  readonly attack?: number
  /** Kept off each time that the creature here is damaged. */
  readonly shelter?: number
  /** The creature here cannot attack. */
  readonly binds?: true
  readonly triggers?: Triggers<'Advent' | 'Vespers'>
}

export type DuelCardDefinition = CreatureDefinition | SpellDefinition | GroundDefinition

export interface DuelCopy {
  readonly instance: InstanceId
  readonly card: string
}

export function targetOf(definition: DuelCardDefinition): DuelTarget {
  return definition.type === 'Creature' ? 'Empty Lane' : definition.target
}
