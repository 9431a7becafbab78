import { endingOf, type Ending, type Run } from '../run/state'

/** A finished run, as the history keeps it. */
export interface RunRecord extends Pick<
  Run,
  | 'id'
  | 'seed'
  | 'hero'
  | 'level'
  | 'hp'
  | 'maxHp'
  | 'gold'
  | 'deck'
  | 'items'
  | 'trail'
  | 'victories'
  | 'trials'
> {
  readonly ending: Ending
  /** Milliseconds since 1970, UTC. */
  readonly endedAt: number
}

/** Null while the run goes on. */
export function recordOf(run: Run, endedAt: number): RunRecord | null {
  const ending = endingOf(run)
  const { id, seed, hero, level, hp, maxHp, gold, deck, items, trail, victories, trials } = run
  return (
    ending && {
      id,
      seed,
      hero,
      level,
      hp,
      maxHp,
      gold,
      deck,
      items,
      trail,
      victories,
      trials,
      ending,
      endedAt,
    }
  )
}
