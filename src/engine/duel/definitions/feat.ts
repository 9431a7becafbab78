/** The rules never read a feat. The profile measures them, and `src/text/duel/feats.ts` puts them into words. */

/** What a player's duels add up to. `heroes` and `vows` count each hero once, and `rivals` each of the Gauntlet's. */
export const DUEL_MEASURES = [
  'lessons',
  'puzzles',
  'daily-puzzles',
  'gauntlets',
  'flawless-gauntlets',
  'heroes',
  'rivals',
  'vows',
  'expert-wins',
] as const
export type DuelMeasure = (typeof DUEL_MEASURES)[number]

export interface DuelFeat {
  readonly id: string
  readonly name: string
  readonly of: DuelMeasure
  /** Without it, the feat asks for all that there are. Of what has no end, that is one. */
  readonly least?: number
}
