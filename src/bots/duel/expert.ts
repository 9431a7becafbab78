import { type Duel, type DuelCommand, imagineDuel } from '../../engine/duel'
import type { DuelBot, DuelSituation } from './bot'
import { afterTurn, type Thought } from './look-ahead'
import { redraw } from './mulligan'
import { carriedOut, findPlans, type Plan, winsAtOnce } from './plans'
import { solve } from './solve'
import { worthOf } from './worth'
import { type Chances, chancesOf } from './expert/chances'

/** The commands that one decision may try: for a win at once, for plans, and in all. */
const WIN_NODES = 600
const PLAN_NODES = 2500
export const EXPERT_NODES = 9000
const FINALISTS = 6
const MOST_GUESSES = 12
/** A plan's first judgement counts for this many trials, being an average over many games. */
const PRIOR = 3
const BEAM = 8
/** A plan that trails the best by this much, over the root of the guesses so far, is tried no further. */
const HOPELESS = 0.09

/** Too small to outweigh any real chance. It ranks lost positions, so that the best try is still made. */
const DEFIANCE = 1e-6

/** The active side's best plans, by its chances once the turn is over. */
export function plansBy(
  chances: Chances,
  thought: Thought,
  duel: Duel,
  beam: number,
  budget = Infinity,
): Plan[] {
  const judge = (ended: Duel): number =>
    chances(thought.catalogue, ended, duel.active) ||
    DEFIANCE * worthOf(thought.catalogue, ended, duel.active)
  return findPlans(thought, duel, { judge, beam, finalists: FINALISTS, budget })
}

/** The plan's chances in one guess at the hidden cards, once the rival has made its own best turn. */
function tryPlan(thought: Thought, guessed: Duel, plan: Plan): number {
  const ended = carriedOut(thought, guessed, plan)
  const [reply] = ended.result === null ? plansBy(chancesOf, thought, ended, 1) : []
  return chancesOf(thought.catalogue, afterTurn(thought, reply?.duel ?? ended), guessed.active)
}

function bestPlan(
  thought: Thought,
  { catalogue, view, guess }: DuelSituation,
  plans: readonly Plan[],
): Plan | undefined {
  let field = plans.map((plan) => ({ plan, total: PRIOR * plan.worth }))
  for (let round = 0; round <= MOST_GUESSES && thought.nodes < EXPERT_NODES; round++) {
    const least = (field[0]?.total ?? 0) - (HOPELESS * (PRIOR + round)) / Math.sqrt(1 + round)
    field = field.filter(({ total }) => total >= least)
    if (field.length === 1) break
    const guessed = imagineDuel(catalogue, view, `${guess} ${round}`)
    field = field
      .map(({ plan, total }) => ({ plan, total: total + tryPlan(thought, guessed, plan) }))
      .sort((a, b) => b.total - a.total)
  }
  return field[0]?.plan
}

export function deliberate(situation: DuelSituation): {
  readonly command: DuelCommand
  readonly nodes: number
} {
  const { catalogue, view, guess } = situation
  const thought: Thought = { catalogue, nodes: 0 }
  const duel = imagineDuel(catalogue, view, guess)
  const plans = plansBy(chancesOf, thought, duel, BEAM, PLAN_NODES)
  const plays =
    plans.find(winsAtOnce)?.plays ??
    solve(catalogue, duel, { budget: WIN_NODES }).line ??
    bestPlan(thought, situation, plans)?.plays
  return { command: plays?.[0] ?? { type: 'attack', side: view.side }, nodes: thought.nodes }
}

/** Plans as `search` does, but judges by learned chances, and expects a rival who does the same. */
export const expert: DuelBot = (situation) => redraw(situation) ?? deliberate(situation).command
