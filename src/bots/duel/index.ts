import type { DuelBot } from './bot'
import { expert } from './expert'
import { greedy } from './greedy'
import { random } from './random'
import { search } from './search'

export * from './bot'
export * from './play-duel'
export * from './play-gauntlet'
export { SEARCH_NODES } from './search'
export { expert, greedy, random, search }

export const DUEL_BOTS = { random, greedy, search, expert } as const satisfies Record<string, DuelBot>
export type DuelBotName = keyof typeof DUEL_BOTS
