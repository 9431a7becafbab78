import type { Duel, DuelCommand } from '../../engine/duel'
import { after, afterTurn, distinctPlays, type Thought } from './look-ahead'
import { WIN } from './worth'

/** Some plays, and then the attack. */
export interface Plan {
  readonly plays: readonly DuelCommand[]
  readonly duel: Duel
  readonly worth: number
}

export interface Planner {
  /** What a position is worth to the side that has just ended its turn. It is never above `WIN`. */
  readonly judge: (ended: Duel) => number
  /** How many plans of each length are extended by another play. */
  readonly beam: number
  readonly finalists: number
  readonly budget: number
}

/** The same plays in another order mostly come to the same, which shows as the same worth and mana. */
function bestDistinct(plans: readonly Plan[], count: number): Plan[] {
  const manaOf = ({ duel }: Plan): number => duel.players[duel.active].mana
  const best: Plan[] = []
  for (const plan of plans.toSorted((a, b) => b.worth - a.worth)) {
    if (best.length === count) break
    if (!best.some((other) => other.worth === plan.worth && manaOf(other) === manaOf(plan))) best.push(plan)
  }
  return best
}

/** A beam search over the plays of this turn, the best first. It never counts on a card that it has yet to draw. */
export function findPlans(
  thought: Thought,
  start: Duel,
  { judge, beam, finalists, budget }: Planner,
): Plan[] {
  function planOf(plays: readonly DuelCommand[], duel: Duel): Plan {
    const ended = afterTurn(thought, duel)
    // A win now outranks one that the rival may yet prevent, and a short way to it outranks a long one.
    return {
      plays,
      duel,
      worth: ended.result?.winner === start.active ? 2 * WIN - plays.length : judge(ended),
    }
  }
  const held = new Set(start.players[start.active].hand.map(({ instance }) => instance))
  const plans = [planOf([], start)]
  for (let front = [...plans]; front.length > 0;) {
    const longer: Plan[] = []
    for (const { plays, duel } of front) {
      for (const play of distinctPlays(thought, duel)) {
        if ((play.type === 'play' && !held.has(play.card)) || thought.nodes >= budget) continue
        longer.push(planOf([...plays, play], after(thought, duel, play)))
      }
    }
    plans.push(...longer)
    front = bestDistinct(longer, beam)
  }
  return bestDistinct(plans, finalists)
}

export const winsAtOnce = ({ worth }: Plan): boolean => worth > WIN

/** The plan's plays and the end of the turn, in another guess at the hidden cards. */
export function carriedOut(thought: Thought, guessed: Duel, { plays }: Plan): Duel {
  return afterTurn(
    thought,
    plays.reduce((state, play) => after(thought, state, play), guessed),
  )
}
