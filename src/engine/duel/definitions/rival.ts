import type { Triggers } from './card'

/** From the weakest to the strongest. Each is the name of a bot. */
export const DUEL_LEVELS = ['random', 'greedy', 'search', 'expert'] as const
export type DuelLevel = (typeof DUEL_LEVELS)[number]

/** What holds for one side through a whole duel: a rival's own rule, or a boon won in the Gauntlet. */
export interface DuelRule {
  readonly id: string
  readonly name: string
  /** What its hero starts with, if that is less than the most. */
  readonly health?: number
  readonly spare?: number
  /** Dealt besides its opening hand. */
  readonly cards?: number
  /** The creatures and Grounds that it starts with, by lane. */
  readonly lanes?: readonly (string | null)[]
  /** Advent and Requiem happen for each creature of its deck, and Vespers once for its hero. */
  readonly triggers?: Triggers<'Advent' | 'Vespers' | 'Requiem'>
}

/** What a rival says, and when. */
export interface Voice {
  readonly greeting: string
  /** When it first has the player at half health or less. */
  readonly ahead: string
  /** When it first falls to half health or less. */
  readonly behind: string
  readonly won: string
  readonly lost: string
}

export const RIVAL_TIERS = [1, 2, 3] as const

/** One whom the Gauntlet's ladder can hold. */
export interface DuelRival {
  readonly id: string
  readonly name: string
  readonly tier: (typeof RIVAL_TIERS)[number]
  readonly level: DuelLevel
  /** Whose power and vow it has. */
  readonly hero: string
  readonly cards: readonly string[]
  readonly rule: DuelRule
  readonly voice: Voice
}
