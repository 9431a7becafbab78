export interface EnemyRecord {
  /** How many of them have been met, and how many of those slain. */
  readonly met: number
  readonly slain: number
  /** Runs that ended in a battle against it. */
  readonly defeats: number
}

/** What a player has seen, over all runs. */
export interface Profile {
  readonly cards: readonly string[]
  readonly items: readonly string[]
  readonly enemies: Readonly<Record<string, EnemyRecord>>
  /** By hero, the highest level that is open, where that is above 0. */
  readonly levels: Readonly<Record<string, number>>
}

export const NEW_PROFILE: Profile = { cards: [], items: [], enemies: {}, levels: {} }

export function openLevel({ levels }: Profile, hero: string): number {
  return levels[hero] ?? 0
}

/** Nobody can begin a run without seeing a card. */
export function isNewcomer({ cards }: Profile): boolean {
  return cards.length === 0
}
