import type { DuelLevel, Match } from '../../../engine/duel'

export const RIVALS: Readonly<Record<DuelLevel, { name: string; text: string }>> = {
  random: { name: 'The Fool', text: 'Random: plays whatever comes to hand.' },
  greedy: { name: 'The Miser', text: 'Greedy: takes the best play in sight.' },
  search: { name: 'The Augur', text: 'Search: plans its turn, and your reply.' },
  expert: { name: 'The Sibyl', text: 'Expert: has seen this position before.' },
}

const OWN_FIGURE = 'warden'

export function rivalFigure(level: DuelLevel): string {
  return `rival-${level}`
}

/** The two harder rivals are as good as the bot that gives the hints, and a Gauntlet earns feats. */
export function allowsHints({ level, gauntletRival }: Match): boolean {
  return gauntletRival === undefined && (level === 'random' || level === 'greedy')
}
