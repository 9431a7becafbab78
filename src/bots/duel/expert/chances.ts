import type { Duel, DuelCatalogue, Side } from '../../../engine/duel'
import { FEATURE_COUNT, featuresOf } from './features'
import { HIDDEN, predict } from './network'
import WEIGHTS from './weights.json' with { type: 'json' }

/** An estimate, from 0 to 1, that `side` goes on to win from the start of a turn. */
export type Chances = (catalogue: DuelCatalogue, duel: Duel, side: Side) => number

export function chancesBy(weights: Float32Array): Chances {
  const [features, hidden] = [new Float32Array(FEATURE_COUNT), new Float32Array(HIDDEN)]
  return (catalogue, duel, side) => {
    if (duel.result === null) return predict(weights, featuresOf(catalogue, duel, side, features), hidden)
    return Number(duel.result.winner === side)
  }
}

/** `npm run train` learns the weights from the bots' games, and keeps them in thousandths. */
export const chancesOf: Chances = chancesBy(Float32Array.from(WEIGHTS, (weight) => weight / 1000))
