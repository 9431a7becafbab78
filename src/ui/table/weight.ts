/** A plain Strike weighs little, and nothing weighs more than a blow of this size. */
const LIGHTEST = 3
const HEAVIEST = 60

/**
 * How heavy a blow feels, from 0 to 1. Its number, its pause, its shake and its sound all go by this.
 * Each doubling adds the same, so that 12 outweighs 6 as 48 outweighs 24.
 */
export function weightOf(damage: number): number {
  return Math.min(1, Math.log(Math.max(1, damage / LIGHTEST)) / Math.log(HEAVIEST / LIGHTEST))
}

/** From this weight, which is 16 damage, a blow looks different as well as larger. */
export const HEAVY = 0.55
