import type { DuelFeat, DuelMeasure } from '../../engine/duel'
import { counted } from '../shared/words'

const some = (noun: string, least = 1): string => (least === 1 ? `a ${noun}` : counted(least, noun))
const each = (noun: string, least?: number): string =>
  least === undefined ? `every ${noun}` : some(noun, least)

const GOALS: Readonly<Record<DuelMeasure, (least?: number) => string>> = {
  lessons: (least) => `Solve ${each('lesson', least)} among the Duel’s puzzles.`,
  puzzles: (least) => `Solve ${each('puzzle', least)} in the Duel’s list.`,
  'daily-puzzles': (least) => `Solve ${some('daily puzzle', least)}.`,
  gauntlets: (least) => `Win ${some('Gauntlet', least)}.`,
  'flawless-gauntlets': (least) => `Win ${some('Gauntlet', least)} without losing a candle.`,
  heroes: (least) => `Win a Gauntlet with ${least ? `${least} of the heroes` : 'every hero'}.`,
  rivals: (least) => `Beat ${each('rival', least)} of the Gauntlet.`,
  vows: (least) =>
    least === 1
      ? 'Beat the computer by keeping your hero’s vow.'
      : `Beat the computer by ${each('vow', least)}.`,
  'expert-wins': (least) => `Win ${some('duel', least)} against The Sibyl.`,
}

export function describeDuelFeat({ of, least }: DuelFeat): string {
  return GOALS[of](least)
}
