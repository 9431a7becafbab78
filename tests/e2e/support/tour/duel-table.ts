import { crowdedBout, progressAt, sharedMatch, WORDY_LESSON } from '../../../support/duel-table'
import { key, type Leg } from './leg'

export const DUEL_TABLE: readonly Leg[] = [
  {
    name: 'duel-gauntlet',
    save: () => ({ duels: progressAt(crowdedBout()) }),
    stops: [{ name: 'duel-rival', moves: ['Continue'], screen: 'duel', shows: '[data-mulligan]' }],
  },
  {
    name: 'duel-two-players',
    save: () => ({ duels: progressAt(sharedMatch()) }),
    stops: [
      { name: 'duel-curtain', moves: ['Duel'], screen: 'duel', dialog: 'Curtain' },
      {
        name: 'duel-mulligan',
        moves: ['Show my hand', 'Swap cards', key('2')],
        screen: 'duel',
        shows: '[data-marked]',
      },
    ],
  },
  {
    name: 'duel-puzzle',
    save: () => ({}),
    stops: [
      {
        name: 'puzzle',
        moves: ['Duel', 'Puzzles', `[data-puzzle=${WORDY_LESSON.id}]`],
        screen: 'duel',
        shows: '[data-coach]',
      },
      {
        name: 'puzzle-hint',
        moves: ['Hint', 'Next move'],
        screen: 'duel',
        dialog: 'PuzzleHint',
        shows: '[data-advice=move]',
      },
      { name: 'puzzle-outcome', moves: ['Close', 'End turn'], screen: 'duel', dialog: 'PuzzleOutcome' },
    ],
  },
]
