// `npm run train`: learns the weights by which the Duel's expert judges a position. The same content gives the same weights.
import { writeFile } from 'node:fs/promises'
import { chancesBy } from '../../src/bots/duel/expert/chances'
import { OUTPUTS, WEIGHT_COUNT } from '../../src/bots/duel/expert/network'
import { rollsOf } from '../../src/engine/shared/stream'
import { fit } from './fit'
import { type Sample, samplesOf } from './games'

/** The first round's games are `greedy`'s. Each later round's are played by what has been learned so far. */
const ROUNDS = [3000, 3000, 4000, 6000, 12000, 16000]
const RATES = [0.04, 0.02]
const FILE = 'src/bots/duel/expert/weights.json'

const roll = rollsOf('expert', 'weights')
const weights = Float32Array.from(
  { length: WEIGHT_COUNT },
  (_, place) => (roll() - 0.5) * (place < OUTPUTS ? 0.2 : 1),
)
let earlier: Sample[] = []
for (const [round, games] of ROUNDS.entries()) {
  const chances = round === 0 ? null : chancesBy(weights)
  const samples = Array.from({ length: games }, (_, game) => samplesOf(`${round} ${game}`, chances)).flat()
  const losses = RATES.map((rate) => fit(weights, samples.concat(earlier), rate, roll))
  console.log(`Round ${round + 1}: ${samples.length} positions, error ${losses.at(-1)?.toFixed(4)}`)
  if (round > 0) earlier = samples
  await writeFile(FILE, `${JSON.stringify(Array.from(weights, (weight) => Math.round(weight * 1000)))}\n`)
}
