import type { DuelFeat } from '../../engine/duel'

export const DUEL_FEATS: readonly DuelFeat[] = [
  { id: 'shorter-catechism', name: 'Shorter Catechism', of: 'lessons' },
  { id: 'no-further-questions', name: 'No Further Questions', of: 'puzzles' },
  { id: 'thought-for-the-day', name: 'Thought for the Day', of: 'daily-puzzles', least: 7 },
  { id: 'up-the-aisle', name: 'Up the Aisle', of: 'gauntlets' },
  { id: 'a-saving-in-wax', name: 'A Saving in Wax', of: 'flawless-gauntlets' },
  { id: 'the-whole-vestry', name: 'The Whole Vestry', of: 'heroes' },
  { id: 'parish-visiting', name: 'Parish Visiting', of: 'rivals' },
  { id: 'as-good-as-your-word', name: 'As Good as Your Word', of: 'vows', least: 1 },
  { id: 'fully-professed', name: 'Fully Professed', of: 'vows' },
  { id: 'unforeseen', name: 'Unforeseen', of: 'expert-wins' },
]
