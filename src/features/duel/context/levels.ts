import {
  type DuelCatalogue,
  type DuelLevel,
  findHero,
  findRival,
  kindOf,
  type Match,
  type Side,
} from '../../../engine/duel'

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

/** A side of a duel from before there were heroes has none. */
export const heroFigure = (hero: string | null): string => (hero === null ? OWN_FIGURE : `duellist-${hero}`)

export const gauntletFigure = (rival: string): string => `rival-${rival}`

/** Who is shown on a side of the table. */
export function contenderOn(
  catalogue: DuelCatalogue,
  match: Match,
  side: Side,
): { name: string; figure: string } {
  const { hero } = match.duel.players[side]
  const isOwn = side === match.seat
  if (kindOf(match) === 'two-players')
    return { name: isOwn ? 'Player 1' : 'Player 2', figure: heroFigure(hero) }
  const heroName = findHero(catalogue, hero ?? '')?.name
  if (isOwn) return { name: heroName ?? 'You', figure: heroFigure(hero) }
  const rival = findRival(catalogue, match.gauntletRival ?? '')
  if (rival) return { name: rival.name, figure: gauntletFigure(rival.id) }
  if (match.level === null && heroName) return { name: heroName, figure: heroFigure(hero) }
  const level = match.level ?? 'search'
  return { name: RIVALS[level].name, figure: rivalFigure(level) }
}

/** The two harder rivals are as good as the bot that gives the hints, and a Gauntlet earns feats. */
export function allowsHints({ level, gauntletRival }: Match): boolean {
  return gauntletRival === undefined && (level === 'random' || level === 'greedy')
}
