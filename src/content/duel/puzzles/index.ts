import type { Puzzle } from '../../../engine/duel'
import { LESSONS } from './lessons'

export const PUZZLES: readonly Puzzle[] = LESSONS
