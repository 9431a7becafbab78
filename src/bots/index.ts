import type { Bot } from './bot'
import { greedy } from './greedy/greedy'
import { random } from './random'

export * from './bot'
export * from './play-run'
export { greedy, random }

export const BOTS = { random, greedy } as const satisfies Record<string, Bot>
export type BotName = keyof typeof BOTS
