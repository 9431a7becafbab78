import { catalogue } from '../../../../src/content'
import { bungledDuel, idleFrom, lostRun, recordSteps, stepsOf } from '../../../support/recorded'
import { battle } from '../../../support/scenario'
import { atTheBrink, recordedCareer, storedDuel } from '../recordings'
import { ESCAPE, type Leg, type Move } from './leg'
import { fullDuel } from './saves'

const page =
  (name: string): Move =>
  (game) =>
    game.page.getByRole('radio', { name }).press('Space')

function doomed() {
  const { run } = battle({
    hand: ['strike', 'strike', 'defend', 'defend', 'expose'],
    enemies: ['lesser-shade'],
    hp: 30,
  })
  return atTheBrink(recordSteps(catalogue, stepsOf(run, idleFrom(0))))
}

const PAUSED_AT_THE_START = '[aria-label=Timeline] button:not(.timeline-leaf)'

export const REPLAYS: readonly Leg[] = [
  {
    name: 'replay',
    save: doomed,
    stops: [
      { name: 'hint-question', moves: ['Continue', 'Pause', 'Hint'], screen: 'battle', dialog: 'HintDialog' },
      { name: 'defeat-recorded', moves: ['Cancel', '[data-end-turn]'], screen: 'defeat' },
      { name: 'replay', moves: ['Watch', PAUSED_AT_THE_START], screen: 'replay', shows: '[data-moment="0"]' },
      { name: 'practice', moves: ['Play from here'], screen: 'battle', shows: '.hud-hint' },
      { name: 'practice-menu', moves: ['Pause'], screen: 'battle', dialog: 'PracticeDialog' },
    ],
  },
  {
    name: 'recordings',
    save: () => recordedCareer(lostRun(), lostRun(2, 'other')),
    stops: [
      {
        name: 'share',
        moves: ['History', 'Share'],
        screen: 'history',
        dialog: 'ShareDialog',
        shows: '[data-share-link]',
      },
      { name: 'review', moves: [ESCAPE, 'Review'], screen: 'review', shows: '[data-review=finished]' },
      { name: 'history-delete', moves: ['Back', 'Delete'], screen: 'history', dialog: 'DeleteDialog' },
      { name: 'history-filters', moves: ['Cancel', 'Filters'], screen: 'history', dialog: 'FilterDialog' },
      { name: 'history-charts', moves: [ESCAPE, page('charts')], screen: 'history', shows: '[data-charts]' },
      { name: 'history-duels', moves: [page('duels')], screen: 'history', shows: '[data-duel]' },
      { name: 'replay-duel', moves: ['Watch', 'Round 2', 'Your turn'], screen: 'replay' },
    ],
  },
  {
    name: 'review-duel',
    save: () => ({ ...recordedCareer(lostRun(1)), recordings: [storedDuel(bungledDuel())] }),
    stops: [
      {
        name: 'review-duel',
        moves: ['History', page('duels'), 'Review'],
        screen: 'review',
        shows: '[data-review=finished] [data-finding]',
      },
    ],
  },
  {
    name: 'duel-hint',
    save: () => ({ duels: fullDuel() }),
    stops: [
      { name: 'duel-hint', moves: ['Duel', 'Pause', 'Hint'], screen: 'duel', dialog: 'DuelHintDialog' },
    ],
  },
]
