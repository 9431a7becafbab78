import type { Puzzle } from '../../../engine/duel'

/** These teach the game, one idea at a time. */
export const LESSONS: readonly Puzzle[] = [
  {
    id: 'an-open-lane',
    name: 'An Open Lane',
    grade: 'lesson',
    text: 'When you end your turn, your creatures attack down their lanes, and one that nothing blocks strikes the enemy hero. A Headlong creature attacks on the turn that you play it.',
    hint: 'Play the Hound in a lane with nothing opposite, and then end your turn.',
    mana: 3,
    hand: ['comet-hound'],
    own: { hp: 6 },
    rival: { hp: 3, lanes: ['pew-bearer', 'marble-caryatid', null, 'rood-screen'] },
  },
  {
    id: 'clear-the-way',
    name: 'Clear the Way',
    grade: 'lesson',
    text: 'Cards cost mana, and you have 2. A spell happens at once, before your creatures attack.',
    hint: 'The Splinter deals only 2 to the hero. What would the Saint deal, with nothing in its way?',
    mana: 2,
    hand: ['star-splinter', 'loose-keystone'],
    own: { hp: 4, lanes: [null, 'toppling-saint'] },
    rival: { hp: 6, lanes: ['threshold-lancer', 'bell-breaker'] },
  },
]
