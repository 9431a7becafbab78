import { imagineDuel, type Duel, type DuelCommand, type Side } from '../../engine/duel'
import type { DuelBot, DuelSituation } from './bot'
import { bestPlay } from './greedy'
import { after, afterAttack, afterTurn, distinctPlays, type Thought } from './look-ahead'
import { redraw } from './mulligan'
import { WIN, worthOf } from './worth'

/** For one command. Half at most goes to finding plans, and the rest to trying them against replies. */
export const SEARCH_NODES = 2000
/** How many plans of each length are extended by another play. */
const BEAM = 6
const FINALISTS = 5
const MOST_GUESSES = 8

/** Some plays, and then the attack. */
interface Plan {
  readonly plays: readonly DuelCommand[]
  readonly duel: Duel
  readonly worth: number
}

/** From the start of the rival's turn: how things stand after its attack, and after the answering one. */
function outlook(thought: Thought, duel: Duel, side: Side): number {
  const mine = afterTurn(thought, duel)
  const later = afterAttack(thought, mine)
  return (worthOf(thought.catalogue, mine, side) + worthOf(thought.catalogue, later, side)) / 2
}

function planOf(thought: Thought, plays: readonly DuelCommand[], duel: Duel): Plan {
  const side = duel.active
  const ended = afterTurn(thought, duel)
  // A win now outranks one that the rival may yet prevent, and a short way to it outranks a long one.
  const worth = ended.result?.winner === side ? 2 * WIN - plays.length : outlook(thought, ended, side)
  return { plays, duel, worth }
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

/** A beam search over the plays of this turn. It never counts on a card that it has yet to draw. */
function findPlans(thought: Thought, start: Duel, budget: number): Plan[] {
  const held = new Set(start.players[start.active].hand.map(({ instance }) => instance))
  const plans = [planOf(thought, [], start)]
  for (let beam = [...plans]; beam.length > 0;) {
    const longer: Plan[] = []
    for (const { plays, duel } of beam) {
      for (const play of distinctPlays(thought, duel)) {
        if ((play.type === 'play' && !held.has(play.card)) || thought.nodes >= budget) continue
        longer.push(planOf(thought, [...plays, play], after(thought, duel, play)))
      }
    }
    plans.push(...longer)
    beam = bestDistinct(longer, BEAM)
  }
  return bestDistinct(plans, FINALISTS)
}

/** What the plan is worth in one guess at the hidden cards, if the rival answers greedily. */
function tryPlan(thought: Thought, guessed: Duel, { plays }: Plan): number {
  let duel = afterTurn(
    thought,
    plays.reduce((state, play) => after(thought, state, play), guessed),
  )
  for (let reply = bestPlay(thought, duel); reply !== null; reply = bestPlay(thought, duel)) {
    duel = after(thought, duel, reply)
  }
  return outlook(thought, duel, guessed.active)
}

export interface Decision {
  readonly command: DuelCommand
  /** It passes the budget by no more than the one trial that was under way. */
  readonly nodes: number
}

export function think({ catalogue, view, guess }: DuelSituation, budget = SEARCH_NODES): Decision {
  const thought: Thought = { catalogue, nodes: 0 }
  const plans = findPlans(thought, imagineDuel(catalogue, view, guess), budget / 2)
  let totals = plans.map(({ worth }) => worth)
  const settled = plans.length === 1 || totals.some((worth) => worth > WIN)
  for (let round = 0; !settled && round < MOST_GUESSES; round++) {
    // Every plan meets the same guess, and a round that the budget cuts short does not count.
    const guessed = imagineDuel(catalogue, view, `${guess} ${round}`)
    const trials = plans.flatMap((plan) => (thought.nodes < budget ? [tryPlan(thought, guessed, plan)] : []))
    if (trials.length < plans.length) break
    totals = totals.map((total, index) => total + (trials[index] ?? 0))
  }
  const best = plans[totals.indexOf(Math.max(...totals))]
  return { command: best?.plays[0] ?? { type: 'attack', side: view.side }, nodes: thought.nodes }
}

/** Plans the whole turn, and tries its best plans against hands that the rival might hold. */
export const search: DuelBot = (situation) => redraw(situation) ?? think(situation).command
