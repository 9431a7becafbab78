import { expect } from 'vitest'
import { battle, DUMMY } from '../../../support/scenario'
import { takeConjured } from '../../support/conjuring'
import { withCard } from '../../support/table'
import type { CardCases } from '../case'

export const SHARED: CardCases = {
  strike: [1, 'Deal 6|12 damage.', 'play: foe.hp -6|12'],
  defend: [1, 'Gain 5|8 Block.', 'play: block 5|8'],
  bandage: [1, 'Heal 4|8 health. Exhaust.', 'play: hp +4|8'],
  'break-the-seal': [
    0,
    'Sunder 4|8 Armour. Deal 2|4 damage twice.',
    'play: foe.hp -4|8',
    'set foe.armour 20; play: foe.armour -8|16',
  ],
  'blood-price': [
    1,
    'Lose 3 health. Deal 17|24 damage. If it kills, this card deals 2|3 more for the run (once a battle).',
    'set block 9; play: hp -3, foe.hp -17|24; play: hp -3, foe.hp -17|24',
    'set foe.hp 1; play: hp -3, foe.hp 0; play: hp -3, other.hp -19|27',
    (_, name) => {
      const won = battle({ hand: [name], enemies: [{ is: DUMMY, hp: 1 }] }).play(name)
      const next = won.cheat({ kind: 'battle', enemies: ['dummy'] }).play(name)
      expect(100 - next.enemy.hp).toBe(name.endsWith('+') ? 27 : 19)
    },
  ],
  expose: [1, 'Apply 2|3 Vulnerable to all enemies.', 'play: all.vulnerable 2|3'],
  'inner-focus': [2, 'Gain 2|3 Strength.', 'play: strength 2|3'],
  starfall: [
    2,
    'Deal 11|15 damage to all enemies. This card deals 4|6 more this battle.',
    'play: all.hp -11|15; end; play: all.hp -15|21',
  ],
  'rift-lance': [1, 'Deal 4|8 damage. Apply 2 Vulnerable.', 'play: foe.hp -4|8, foe.vulnerable 2'],
  'astral-ward': [
    2,
    'Gain 4|6 Block. Gain 1|2 Strength. Gain 1 Energy.',
    'play: block 4|6, strength 1|2, energy +1',
  ],
  'restoring-light': [
    2,
    'On each of your next 3 turns, heal 6|9 health. Exhaust.',
    'play: nothing; end: hp +6|9; end x3: hp +12|18',
    'play; win: hp +18|27',
  ],
  'humble-sanctuary': [1, 'Gain 7|10 Block. Heal 3|4 health. Exhaust.', 'play: block 7|10, hp +3|4'],
  'balm-of-grace': [
    2,
    'At half health or less, heal 8|10 health. Heal 10|15 health. Exhaust.',
    'set hp 51; play: hp +10|15',
    'set hp 50; play: hp +18|25',
  ],
  purify: [
    '1|0',
    'Cleanse. Draw 2 cards. Discard 1 card.',
    'set feeble 2, set poison 2/2, set strength 1; play, choose: feeble 0, poison 0, drawn +2, discarded +1',
  ],
  'sealed-pact': [
    3,
    'Gain 3|4 Strength. At the start of each turn, gain 3|5 Block.',
    'play: strength 3|4; end: block 3|5; end: block 3|5',
  ],
  'first-light': [0, 'Foremost. Deal 4|8 damage to all enemies. Exhaust.', 'play: all.hp -4|8'],
  'borrowed-miracle': [
    0,
    '{|Retain. }Conjure a card. {|Draw 1 card. }Exhaust.',
    (table, name) => {
      const taken = takeConjured(withCard(table, 'hand', name).play(name))
      expect(taken.pile('hand')).toHaveLength(name.endsWith('+') ? 7 : 6)
    },
  ],
  'sort-the-stars': [
    1,
    'Gain 4 Block. Take {1 card|2 cards} from your draw pile.',
    'add draw strike x2, add draw blank; play, choose strike x1|2: block 4, draw.strike -1|2, hand.strike +1|2',
  ],
  'gold-leaf': [
    0,
    'Upgrade {1 card|3 cards} in your hand for this battle.',
    'add hand strike x3; play, choose strike x1|3: hand.strike -1|3, hand.strike+ +1|3',
  ],
  'fold-the-wings': [
    1,
    'Retain. Gain 1|2 Veiled. Gain 4 Block. Exhaust.',
    'play: veiled 1|2, block 4; suffer: hp -6, veiled -1',
  ],
}
