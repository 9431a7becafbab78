import type { CardCases } from '../case'

export const MADE: CardCases = {
  watchlight: [
    0,
    'Retain. Deal 8|12 damage. Exhaust. Vigil: gain 2|3 Block.',
    'suffer: hp -18|17; play: foe.hp -8|12; suffer: hp -20',
  ],
  'high-note': [0, 'Deal 3|5 damage. Exhaust.', 'play: foe.hp -3|5'],
  'low-note': [0, 'Gain 3|5 Block. Exhaust.', 'play: block 3|5'],
  'stray-spark': [0, 'Gain 2|3 Embers. Exhaust.', 'play: embers 2|3'],
  rubble: [0, 'Unplayable.', 'end: nothing'],
  soot: [0, 'Unplayable. Fleeting.', 'end: nothing'],
  brine: [
    0,
    'Unplayable. If you end your turn with it, lose 3 health. Fleeting.',
    'set block 9; end: hp -3; end: nothing',
  ],
  sunspot: [
    0,
    'Unplayable. If you end your turn with it, gain 1 Vulnerable. Fleeting.',
    'suffer: hp -30; suffer: hp -20',
  ],
  bindweed: [0, 'Unplayable. Retain.', 'end: nothing'],
  misgiving: [0, 'Unplayable.', 'end: nothing'],
  'heavy-halo': [0, 'Unplayable. Foremost. Retain.', 'end: nothing'],
  moulting: [
    0,
    'Unplayable. If you end your turn with it, gain 2 Brittle.',
    'end: brittle 1; play guard: block 7',
  ],
  'old-debt': [0, 'Unplayable. If you end your turn with it, lose 2 health.', 'end: hp -2; end: nothing'],
}
