import type { Puzzle } from '../../../engine/duel'
import { EASY } from './easy'
import { HARD } from './hard'
import { LESSONS } from './lessons'
import { MIDDLING } from './middling'
import { VERY_HARD } from './very-hard'

/** The first card in a puzzle's hand is its picture in the list. */
export const PUZZLES: readonly Puzzle[] = [...LESSONS, ...EASY, ...MIDDLING, ...HARD, ...VERY_HARD]
