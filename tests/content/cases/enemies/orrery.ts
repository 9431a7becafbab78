import type { EnemyCases } from '../case'

export const ORRERY: EnemyCases = {
  'star-moth': {
    traits: [
      'Whenever an ally dies, gain 2 Strength.',
      'set other.hp 1; play snipe: other.hp 0, foe.strength 2',
    ],
    moves: {
      flutter: ['Deal 3 damage twice.', 'hp -6'],
      dazzle: ['Deal 6 damage. Add 1 Sunspot to the hero’s discards.', 'hp -6, discard.sunspot +1'],
    },
  },
  'brass-armillary': {
    traits: [
      'No hit deals more than 9 damage to it.',
      'play strike: foe.hp -6, discard.strike +1; set strength 30; play jab: foe.hp -9',
    ],
    moves: {
      precess: ['Deal 11 damage. Gain 2 Strength.', 'hp -11, foe.strength 2'],
      align: ['Deal 21 damage.', 'hp -21'],
    },
  },
  'meteor-ram': {
    moves: {
      'paw-the-sky': ['Gain 12 Block. Gain 3 Strength.', 'foe.block 12, foe.strength 3'],
      impact: ['Deal 37 damage.', 'hp -37'],
      graze: ['Deal 17 damage.', 'hp -17'],
    },
  },
  'mirror-seraph': {
    moves: {
      reflect: [
        'Deal 9 damage plus 1 for every 2 Block on the target.',
        'suffer reflect: hp -9; set block 6; suffer reflect: hp -6',
      ],
      splinter: ['Deal 6 damage 3 times.', 'hp -18'],
      'silver-over': ['Gain 12 Block. Gain 2 Thorns.', 'foe.block 12, foe.thorns 2'],
    },
  },
  'gear-cherub': {
    traits: [
      'For every 4 cards that the hero plays, gain 1 Strength.',
      'play wait x3: nothing; play tap: foe.strength 1',
    ],
    moves: {
      tick: ['Deal 5 damage twice.', 'hp -10'],
      tock: ['Deal 15 damage. Gain 6 Block.', 'hp -15, foe.block 6'],
    },
  },
  'null-priest': {
    moves: {
      unsay: [
        'Cleanse all allies. Heal all allies for 10 health.',
        'set foe.hp 1, set foe.feeble 9, set other.feeble 9; suffer unsay: all.feeble 0, all.hp +10',
      ],
      'hollow-word': ['Deal 15 Pierce damage.', 'set armour 9; suffer hollow-word: hp -15'],
      anathema: ['Deal 9 damage. Apply 2 Feeble.', 'hp -9, feeble 2'],
    },
  },
  'dying-star': {
    moves: {
      swell: ['Deal 8 damage. Gain 2 Strength.', 'hp -8, foe.strength 2'],
      redden: [
        'Deal 11 damage. Put 1 Sunspot on top of the hero’s draw pile.',
        'hp -11, hand.sunspot +1, drawn -1',
      ],
      shudder: ['Gain 10 Block. Apply 2 Brittle.', 'foe.block 10, brittle 2'],
      nova: ['Deal 56 damage. Then it dies.', 'hp -56, foe.hp 0'],
    },
  },
  'eclipse-twin': {
    traits: [
      'Whenever an ally dies, gain 6 Strength.',
      'set other.hp 1; play snipe: other.hp 0, foe.strength 6',
    ],
    moves: {
      wax: ['Deal 19 damage.', 'hp -19'],
      wane: ['Give 10 Block to all allies. Deal 8 damage.', 'all.block 10, hp -8'],
    },
  },
  'clockwork-dominion': {
    traits: [
      'For every 5 cards that the hero plays, the hero loses 4 health.',
      'set block 9; play wait x4: nothing; play tap: hp -4',
    ],
    moves: {
      escapement: ['Deal 8 damage 3 times.', 'hp -24'],
      regulate: [
        'Deal 16 damage. Put 2 Rubble on top of the hero’s draw pile.',
        'hp -16, hand.rubble +2, drawn -2',
      ],
      'strike-the-hour': ['Deal 33 damage. Gain 2 Strength.', 'hp -33, foe.strength 2'],
    },
  },
  // It gains its Strength before it moves.
  'sword-constellation': {
    traits: [
      'At the start of each turn, gain 1 Strength.',
      'start: nothing; set block 99, suffer three-stars; set block 99; suffer three-stars: foe.strength 2',
    ],
    moves: {
      'three-stars': ['Deal 6 damage 3 times.', 'foe.strength 1, hp -21'],
      'seven-stars': ['Deal 1 damage 7 times.', 'foe.strength 1, hp -14'],
      parry: ['Gain 20 Block. Deal 10 damage.', 'foe.strength 1, foe.block 20, hp -11'],
    },
  },
  'leaden-virtue': {
    traits: [
      'No hit deals more than 14 damage to it. At the start of each battle, gain 20 Armour.',
      'start: foe.armour 20; set strength 30; play jab: foe.armour -14',
    ],
    moves: {
      weigh: [
        'Deal 18 damage. Apply 1 Feeble. Add 2 Rubble to the hero’s discards.',
        'hp -18, feeble 1, discard.rubble +2',
      ],
      'find-wanting': [
        'Sunder 10 Armour. Deal 36 damage.',
        'set armour 10; suffer find-wanting: armour 0, hp -36',
      ],
      temper: ['Gain 14 Armour. Gain 3 Strength.', 'foe.armour +14, foe.strength 3'],
    },
  },
  unblinking: {
    traits: [
      'Whenever the hero plays a Power, gain 10 Armour.',
      'play wait: nothing; play vow: foe.armour 10',
    ],
    moves: {
      behold: ['Deal 12 damage. Apply 2 Vulnerable.', 'hp -12, vulnerable 2'],
      appraise: [
        'Gain 20 Block. Put 2 Sunspot on top of the hero’s draw pile.',
        'foe.block 20, hand.sunspot +2, drawn -2',
      ],
      verdict: ['Deal 24 damage.', 'hp -24'],
      'every-eye': ['Deal 4 damage 6 times.', 'hp -24'],
      'see-through': ['Deal 15 Pierce damage.', 'set armour 9; suffer see-through: hp -15'],
      'last-judgement': ['Deal 39 damage.', 'hp -39'],
    },
    phases: [
      ['Gain 1 Strength. Gain 15 Armour.', 'foe.strength 1, foe.armour 15'],
      ['Cleanse. Gain 1 Veiled.', 'foe.feeble 0, foe.veiled 1'],
    ],
  },
  'empty-throne': {
    traits: ['When slain, its allies die.', 'set foe.hp 1; play jab: won 1'],
    moves: {
      'summon-the-court': ['Summon 2 Star Moths.', 'summoned.star-moth +2'],
      decree: ['Deal 26 damage.', 'hp -26'],
      'exact-tribute': ['Deal 15 damage. Apply 2 Brittle. Gain 15 Block.', 'hp -15, brittle 2, foe.block 15'],
      absence: ['Deal 17 Pierce damage. Apply 1 Feeble.', 'set armour 9; suffer absence: hp -17, feeble 1'],
      crown: ['Give 3 Strength to all allies. Gain 15 Block.', 'all.strength 3, foe.block 15'],
      halofall: ['Deal 10 damage 4 times. Add 1 Rubble to the hero’s discards.', 'hp -40, discard.rubble +1'],
    },
    phases: [
      ['Summon a Gear Cherub.', 'summoned.gear-cherub +1'],
      ['Cleanse. Its allies die. Gain 20 Armour.', 'foe.feeble 0, other.hp 0, foe.armour 20'],
    ],
  },
}
