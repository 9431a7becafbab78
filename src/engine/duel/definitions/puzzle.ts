/** A creature's id, or that and how it differs from a fresh one that is ready to attack. */
export type PuzzleCreature =
  string | { readonly card: string; readonly hp?: number; readonly sick?: true; readonly haloBroken?: true }

export interface PuzzleSide {
  readonly hp: number
  readonly hero?: string
  /** How far its hero's vow has come. */
  readonly vow?: number
  readonly lanes?: readonly (PuzzleCreature | null)[]
  readonly grounds?: readonly (string | null)[]
}

export const PUZZLE_GRADES = ['lesson', 'easy', 'middling', 'hard', 'very-hard'] as const

/** A position to win in one turn. Nothing in it is hidden: the player's deck is empty, and the rival holds no card. */
export interface Puzzle {
  readonly id: string
  readonly name: string
  readonly grade: (typeof PUZZLE_GRADES)[number]
  /** What it teaches, or what sets the scene. */
  readonly text: string
  /** Points the way without giving a move. */
  readonly hint: string
  readonly mana: number
  readonly hand: readonly string[]
  readonly own: PuzzleSide
  readonly rival: PuzzleSide
}
