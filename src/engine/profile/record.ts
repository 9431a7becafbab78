import { endingOf, type Ending, type Run } from '../run/state'

/** A finished run, as the history keeps it. */
export interface RunRecord extends Pick<
  Run,
  'id' | 'seed' | 'hero' | 'hp' | 'maxHp' | 'gold' | 'deck' | 'items' | 'trail' | 'victories'
> {
  readonly ending: Ending
  /** Milliseconds since 1970, UTC. */
  readonly endedAt: number
}

/** Null while the run goes on. */
export function recordOf(run: Run, endedAt: number): RunRecord | null {
  const ending = endingOf(run)
  const { id, seed, hero, hp, maxHp, gold, deck, items, trail, victories } = run
  return ending && { id, seed, hero, hp, maxHp, gold, deck, items, trail, victories, ending, endedAt }
}
