import type { DuelStep } from './duel-tape'
import type { Match, Side } from '../../engine/duel'

export interface TurnHealth {
  /** From 1, counting both sides' turns. 0 is the start. */
  readonly turn: number
  /** Whose turn it was. */
  readonly side: Side | null
  /** By side, as the turn ended. */
  readonly hp: readonly [number, number]
}

/** It goes by the events, because one command both ends a turn and deals the next one's fatigue. */
export function healthByTurn({ duel }: Match, steps: readonly DuelStep[]): TurnHealth[] {
  let now: TurnHealth = { turn: duel.turn, side: duel.active, hp: [duel.players[0].hp, duel.players[1].hp] }
  const turns: TurnHealth[] = [{ ...now, turn: 0, side: null }]
  for (const event of steps.flatMap(({ events }) => events)) {
    if (event.type === 'turn-began') {
      turns.push(now)
      now = { ...now, turn: event.turn, side: event.side }
    } else if ((event.type === 'damaged' || event.type === 'healed') && event.at.kind === 'hero') {
      now = { ...now, hp: event.at.side === 0 ? [event.hp, now.hp[1]] : [now.hp[0], event.hp] }
    }
  }
  return [...turns, now]
}
