import { type Duel, type DuelCatalogue, type DuelCommand } from '../../engine/duel'
import { after, afterTurn, distinctPlays, type Thought } from './look-ahead'

export interface Solution {
  /** The shortest way to win in this turn: plays, and the attack unless they win without it. Null if none was found. */
  readonly line: readonly DuelCommand[] | null
  /** Whether every position was looked at, so that no line means that there is none. */
  readonly exhaustive: boolean
  /** How many different positions were looked at, and in how many of them the turn is won. */
  readonly positions: number
  readonly wins: number
  /** How much of the budget was used. */
  readonly nodes: number
}

export interface SolveOptions {
  /** The most commands to try. */
  readonly budget?: number
  /** Goes on after the first win, to count them. */
  readonly countAll?: boolean
  /** Is shown how the turn would end from each position, and the fewest plays that lead there. */
  readonly onEnding?: (ending: Duel, plays: readonly DuelCommand[]) => void
}

/** Two positions of one turn with the same key have the same future. */
export function positionKey({ players, active }: Duel): string {
  let key = players[active].hand
    .map(({ card }) => card)
    .sort()
    .join()
  for (const { hp, mana, spare, vow, powerUsed, fatigue, deck, lanes, grounds } of players) {
    key += `|${hp} ${mana} ${spare} ${vow} ${Number(powerUsed)} ${fatigue} ${deck.length}`
    for (const unit of lanes)
      key += unit
        ? `/${unit.card} ${unit.attack} ${unit.hp} ${unit.maxHp} ${Number(unit.sick)} ${unit.keywords.join()}`
        : '/'
    for (const ground of grounds) key += `/${ground?.card ?? ''}`
  }
  return key
}

/**
 * Tries every order of plays, shortest first, for one that wins before the rival can act. It never plays a card that
 * is drawn on the way, so it finds the same on a real duel as on one imagined from its view.
 */
export function solve(
  catalogue: DuelCatalogue,
  start: Duel,
  { budget = Infinity, countAll = false, onEnding }: SolveOptions = {},
): Solution {
  const thought: Thought = { catalogue, nodes: 0 }
  const side = start.active
  const seen = new Set([positionKey(start)])
  const queue = [{ duel: start, plays: [] as readonly DuelCommand[] }]
  let line: readonly DuelCommand[] | null = null
  let wins = 0
  let positions = 0
  for (const { duel, plays } of queue) {
    if (thought.nodes >= budget || (line && !countAll)) break
    positions++
    const ending = afterTurn(thought, duel)
    onEnding?.(ending, plays)
    if (ending.result?.winner === side) {
      wins++
      line ??= duel.result ? plays : [...plays, { type: 'attack', side }]
    }
    for (const play of distinctPlays(thought, duel)) {
      if (play.type === 'play' && play.card >= start.nextInstance) continue
      const next = after(thought, duel, play)
      const key = positionKey(next)
      if (!seen.has(key)) queue.push({ duel: next, plays: [...plays, play] })
      seen.add(key)
    }
  }
  return { line, exhaustive: positions === queue.length, positions, wins, nodes: thought.nodes }
}
