import {
  apply,
  type Duel,
  type DuelCatalogue,
  type DuelCommand,
  type DuelPlay,
  legalPlays,
} from '../../engine/duel'
import { explainRefusal } from '../../text/duel/refusals'

/** One decision's thinking. A node is one command applied to an imagined duel. */
export interface Thought {
  readonly catalogue: DuelCatalogue
  nodes: number
}

export function after(thought: Thought, duel: Duel, command: DuelCommand): Duel {
  thought.nodes++
  const outcome = apply(thought.catalogue, duel, command)
  if (!outcome.ok) throw new Error(explainRefusal(outcome.refusal))
  return outcome.state
}

export function afterAttack(thought: Thought, duel: Duel): Duel {
  return duel.result === null ? after(thought, duel, { type: 'attack', side: duel.active }) : duel
}

/** The active side plays nothing more: it attacks and ends its turn. */
export function afterTurn(thought: Thought, duel: Duel): Duel {
  const attacked = afterAttack(thought, duel)
  return attacked.result === null ? after(thought, attacked, { type: 'end', side: duel.active }) : attacked
}

/** The legal plays, without those of a second copy, which would come to the same. */
export function distinctPlays({ catalogue }: Thought, duel: Duel): DuelPlay[] {
  const { hand } = duel.players[duel.active]
  const seconds = hand.filter((copy) => hand.find(({ card }) => card === copy.card) !== copy)
  return legalPlays(catalogue, duel).filter(
    (play) => play.type === 'power' || !seconds.some(({ instance }) => instance === play.card),
  )
}
