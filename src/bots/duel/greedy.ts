import { imagineDuel, type Duel, type DuelCommand } from '../../engine/duel'
import type { DuelBot } from './bot'
import { after, afterAttack, distinctPlays, type Thought } from './look-ahead'
import { redraw } from './mulligan'
import { worthOf } from './worth'

/** The one play that gains most, judged as if the attack came straight after it. Null if none gains. */
export function bestPlay(thought: Thought, duel: Duel): DuelCommand | null {
  const plays = distinctPlays(thought, duel)
  if (plays.length === 0) return null
  const judge = (state: Duel): number => worthOf(thought.catalogue, afterAttack(thought, state), duel.active)
  let best: DuelCommand | null = null
  let most = judge(duel)
  for (const play of plays) {
    const worth = judge(after(thought, duel, play))
    if (worth > most) [best, most] = [play, worth]
  }
  return best
}

/** Looks one play ahead, and never at the rival's turn. */
export const greedy: DuelBot = (situation) => {
  const { catalogue, view, guess } = situation
  return (
    redraw(situation) ??
    bestPlay({ catalogue, nodes: 0 }, imagineDuel(catalogue, view, guess)) ?? {
      type: 'attack',
      side: view.side,
    }
  )
}
