import { createHash } from 'node:crypto'
import { addTally, emptyTally, type Tally } from './tally'

/** The games numbered from `first` up to, but without, `end`. */
export interface Games {
  readonly first: number
  readonly end: number
}

function sha256(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}

export function digestOf(value: unknown): bigint {
  return BigInt(`0x${sha256(value)}`)
}

/** The first game takes the seed as it is, so that `--games 1` with any game's seed replays that game. */
export function seedOfGame(seed: string, game: number): string {
  return game === 0 ? seed : sha256([seed, game]).slice(0, 16)
}

export function tallyGames({ first, end }: Games, play: (game: number) => Tally): Tally {
  const tally = emptyTally()
  for (let game = first; game < end; game++) addTally(tally, play(game))
  return tally
}
