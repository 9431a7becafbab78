import { imagineDuel, type Duel, type DuelCommand, type Side } from '../../engine/duel'
import type { DuelBot, DuelSituation } from './bot'
import { bestPlay } from './greedy'
import { after, afterAttack, afterTurn, type Thought } from './look-ahead'
import { redraw } from './mulligan'
import { carriedOut, findPlans, type Plan, winsAtOnce } from './plans'
import { worthOf } from './worth'

/** For one command. Half at most goes to finding plans, and the rest to trying them against replies. */
export const SEARCH_NODES = 2000
const BEAM = 6
const FINALISTS = 5
const MOST_GUESSES = 8

/** From the start of the rival's turn: how things stand after its attack, and after the answering one. */
function outlook(thought: Thought, duel: Duel, side: Side): number {
  const mine = afterTurn(thought, duel)
  const later = afterAttack(thought, mine)
  return (worthOf(thought.catalogue, mine, side) + worthOf(thought.catalogue, later, side)) / 2
}

/** What the plan is worth in one guess at the hidden cards, if the rival answers greedily. */
function tryPlan(thought: Thought, guessed: Duel, plan: Plan): number {
  let duel = carriedOut(thought, guessed, plan)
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
  const plans = findPlans(thought, imagineDuel(catalogue, view, guess), {
    judge: (ended) => outlook(thought, ended, view.side),
    beam: BEAM,
    finalists: FINALISTS,
    budget: budget / 2,
  })
  let totals = plans.map(({ worth }) => worth)
  const settled = plans.length === 1 || plans.some(winsAtOnce)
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
