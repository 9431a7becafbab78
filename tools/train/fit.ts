import { BIASES, HIDDEN, OUTPUTS, predict } from '../../src/bots/duel/expert/network'
import { shuffled } from '../../src/engine/shared/pick'
import type { Roll } from '../../src/engine/shared/stream'
import type { Sample } from './games'

/** One pass of gradient descent, whose steps shrink to nothing. Returns the mean squared error on the way. */
export function fit(weights: Float32Array, samples: readonly Sample[], rate: number, roll: Roll): number {
  const hidden = new Float32Array(HIDDEN)
  const nudge = (place: number, amount: number): void =>
    void (weights[place] = (weights[place] ?? 0) + amount)
  let loss = 0
  for (const [done, { features, chance }] of shuffled(roll, samples).entries()) {
    const error = chance - predict(weights, features, hidden)
    const step = error * rate * (1 - done / samples.length)
    loss += error * error
    for (let unit = 0; unit < HIDDEN; unit++) {
      const activity = hidden[unit] ?? 0
      if (activity <= 0) continue
      const share = step * (weights[OUTPUTS + unit] ?? 0)
      nudge(OUTPUTS + unit, step * activity)
      nudge(BIASES + unit, share)
      for (let feature = 0; feature < features.length; feature++)
        nudge(feature * HIDDEN + unit, share * (features[feature] ?? 0))
    }
  }
  return loss / samples.length
}
