/** The words that cards, enemy moves and items are written in. All of it is plain JSON. */

export const STATUS_IDS = ['strength', 'vulnerable', 'feeble'] as const
export type StatusId = (typeof STATUS_IDS)[number]

/** Whom an effect reaches, seen from whoever acts. In a trigger, `target` is the other party. */
export const SELECTORS = ['self', 'target', 'foes', 'random-foe', 'allies'] as const
export type Selector = (typeof SELECTORS)[number]

export const MEASURES = ['own-block', 'foes', 'target-poison'] as const
export type Measure = (typeof MEASURES)[number]

/** A number, or `base + each × measure`, worked out when the effect resolves. */
export type Amount = number | { readonly base: number; readonly each: number; readonly per: Measure }

export const CONDITIONS = ['target-slain', 'bloodied'] as const
export type Condition = (typeof CONDITIONS)[number]

export const HOOKS = ['battle-start', 'turn-start', 'attack-played', 'attacked', 'victory'] as const
export type Hook = (typeof HOOKS)[number]

export interface Trigger {
  readonly on: Hook
  /** Fires on every Nth occasion only. The count starts afresh in each battle. */
  readonly every?: number
  readonly effects: readonly Effect[]
}

export const STATS = ['damage-dealt', 'damage-taken', 'poison-applied', 'energy'] as const
export type Stat = (typeof STATS)[number]

/** Changes a number that the rules work out. All additions come before all multipliers. */
export interface Modifier {
  readonly stat: Stat
  readonly add?: number
  readonly times?: number
}

export const CARD_STATS = ['cost', 'damage'] as const
export const DURATIONS = ['turn', 'battle', 'run'] as const

/** A change to one copy of a card. */
export interface CardModifier {
  readonly stat: (typeof CARD_STATS)[number]
  readonly change: number
  readonly lasts: (typeof DURATIONS)[number]
}

export type Effect = Readonly<
  | { kind: 'damage'; to: Selector; amount: Amount; hits: number; pierce: boolean }
  | { kind: 'lose-health'; to: Selector; amount: Amount }
  | { kind: 'heal'; to: Selector; amount: Amount }
  | { kind: 'block'; to: Selector; amount: Amount }
  | { kind: 'armour'; to: Selector; amount: Amount }
  | { kind: 'sunder'; to: Selector; amount: Amount }
  | { kind: 'status'; to: Selector; status: StatusId; amount: number }
  | { kind: 'poison'; to: Selector; amount: number; turns: number }
  | { kind: 'prolong-poison'; to: Selector; turns: number }
  | { kind: 'cleanse'; to: Selector }
  | { kind: 'energy'; amount: number }
  | { kind: 'draw'; count: number }
  | { kind: 'discard'; count: number }
  | { kind: 'create-card'; card: string }
  | { kind: 'modify-cards'; cards: 'this' | 'hand'; modifier: CardModifier }
  | { kind: 'when'; condition: Condition; effects: readonly Effect[] }
  | { kind: 'later'; turns: number; effects: readonly Effect[] }
  | { kind: 'power'; trigger: Trigger }
>
