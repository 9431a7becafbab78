// `halofall/bots/duel`.
export { chooseDuelCommand, expert, greedy, playDuel, random, search } from '../bots/duel'
export type { Fault } from '../bots/shared/fault'
export type { DuelBot, DuelPlayOptions, DuelSituation, DuelStep, PlayedDuel } from '../bots/duel'
