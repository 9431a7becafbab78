import { NEW_DUEL_PROGRESS } from '../../../../src/profile/duel-progress'
import { BEADLE, crowdedDuel, matchOf, withMulligan } from '../../../support/duel-table'
import { key, type Leg } from './leg'

const bout = () =>
  matchOf(withMulligan(crowdedDuel({ rules: ['hot-suppers', 'last-words'] }, { rules: [BEADLE.rule.id] })), {
    gauntletRival: BEADLE.id,
  })

const told = (own: boolean, text: string) => ({ own, round: 7, card: null, text })
const LAST_TURN = [
  told(false, 'Player 2 plays Comet Hound in lane 1.'),
  told(false, 'Comet Hound deals 5 to Player 1. Belfry Swift deals 1 to Player 1.'),
  told(false, 'Player 1’s turn.'),
]

export const DUEL_TABLE: readonly Leg[] = [
  {
    name: 'duel-gauntlet',
    save: () => ({ duels: { ...NEW_DUEL_PROGRESS, match: bout() } }),
    stops: [
      { name: 'duel-rival', moves: ['Duel'], screen: 'duel', shows: '[data-mulligan]' },
      { name: 'duel-power', moves: ['Keep hand', key('c')], screen: 'duel', shows: '[data-targetable]' },
    ],
  },
  {
    name: 'duel-two-players',
    save: () => ({
      duels: {
        ...NEW_DUEL_PROGRESS,
        match: matchOf(withMulligan(crowdedDuel()), { level: null, log: LAST_TURN }),
      },
    }),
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
]
