import { FEATURE_COUNT } from './features'

export const HIDDEN = 20

/** The weights are one list: each feature's into the hidden layer, that layer's biases, and its weights into the output. */
export const BIASES = FEATURE_COUNT * HIDDEN
export const OUTPUTS = BIASES + HIDDEN
export const WEIGHT_COUNT = OUTPUTS + HIDDEN

/** Fills `hidden`, and returns the chance of a win. It needs no exponential, so every browser gets the same bits. */
export function predict(weights: Float32Array, features: Float32Array, hidden: Float32Array): number {
  for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] = weights[BIASES + unit] ?? 0
  for (let feature = 0; feature < FEATURE_COUNT; feature++) {
    const amount = features[feature] ?? 0
    if (amount === 0) continue
    const row = feature * HIDDEN
    for (let unit = 0; unit < HIDDEN; unit++)
      hidden[unit] = (hidden[unit] ?? 0) + amount * (weights[row + unit] ?? 0)
  }
  let lead = 0
  for (let unit = 0; unit < HIDDEN; unit++)
    lead += Math.max(0, hidden[unit] ?? 0) * (weights[OUTPUTS + unit] ?? 0)
  return 0.5 + lead / (2 * Math.sqrt(4 + lead * lead))
}
