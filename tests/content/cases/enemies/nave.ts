import type { EnemyCases } from '../case'

export const NAVE: EnemyCases = {
  'lesser-shade': {
    moves: {
      claw: ['Deal 6 damage.', 'hp -6'],
      chill: ['Deal 4 damage. Apply 1 Feeble.', 'hp -4, feeble 1'],
    },
  },
  'bone-crawler': {
    moves: {
      bite: ['Deal 5 damage. Apply 2 Poison for 2 turns.', 'hp -7, poison 2/1'],
      knit: ['Gain 6 Armour.', 'foe.armour 6'],
      rake: ['Deal 3 damage 3 times.', 'hp -9'],
    },
  },
  'dark-acolyte': {
    moves: {
      litany: ['Give 2 Strength to all allies.', 'all.strength 2'],
      reap: ['Deal 7 damage.', 'hp -7'],
      denounce: ['Deal 3 damage. Apply 1 Vulnerable. Gain 5 Block.', 'hp -3, vulnerable 1, foe.block 5'],
    },
  },
  'candle-mite': {
    moves: {
      singe: ['Deal 4 damage.', 'hp -4'],
      smoulder: ['Deal 2 damage. Add 1 Soot to the hero’s discards.', 'hp -2, discard.soot +1'],
    },
  },
  'tallow-hulk': {
    traits: [
      'When slain, summon 2 Candle Mites.',
      'set foe.hp 1; play jab: foe.hp 0, summoned.candle-mite +2',
    ],
    moves: {
      slump: ['Deal 11 damage.', 'hp -11'],
      drip: ['Deal 6 damage. Apply 2 Brittle.', 'hp -6, brittle 2'],
    },
  },
  'briar-penitent': {
    traits: [
      'At the start of each battle, gain 2 Thorns.',
      'start: foe.thorns 2; play jab: foe.hp -10, hp -2',
    ],
    moves: {
      scourge: ['Deal 4 damage twice.', 'hp -8'],
      repent: ['Gain 8 Block. Gain 1 Strength.', 'foe.block 8, foe.strength 1'],
    },
  },
  'stone-usher': {
    traits: [
      'At the start of each battle, give 1 Veiled to its allies. At the start of each turn, give 1 Veiled to its allies. When slain, its allies lose all Veiled.',
      'start: other.veiled 1; end x3; set foe.hp 1, set foe.block 0, set foe.armour 0; play jab: foe.hp 0, other.veiled 0',
    ],
    moves: {
      shove: ['Deal 6 damage.', 'hp -6'],
      'stand-fast': ['Gain 7 Block.', 'foe.block 7'],
    },
  },
  'rafter-harpy': {
    moves: {
      'take-wing': ['Gain 1 Veiled.', 'foe.veiled 1'],
      stoop: ['Deal 17 damage.', 'hp -17'],
      peck: ['Deal 3 damage twice.', 'hp -6'],
    },
  },
  'dust-verger': {
    moves: {
      sweep: [
        'Deal 5 damage. Put 2 Rubble on top of the hero’s draw pile.',
        'hp -5, hand.rubble +2, drawn -2',
      ],
      broom: ['Deal 9 damage.', 'hp -9'],
    },
  },
  'tomb-guardian': {
    traits: ['At the start of each battle, gain 10 Armour.', 'start: foe.armour 10'],
    moves: {
      slam: ['Deal 11 damage.', 'hp -11'],
      brace: ['Gain 12 Block. Gain 2 Strength.', 'foe.block 12, foe.strength 2'],
      entomb: ['Sunder 6 Armour. Deal 19 damage.', 'set armour 6; suffer entomb: armour 0, hp -19'],
    },
  },
  'void-knight': {
    moves: {
      challenge: ['Gain 10 Block. Apply 1 Vulnerable.', 'foe.block 10, vulnerable 1'],
      rend: ['Deal 18 damage.', 'hp -18'],
      'void-step': ['Deal 4 Pierce damage twice.', 'set armour 9; suffer void-step: hp -8'],
    },
  },
  // Her first Candle Mite adds its own 4 damage to each turn.
  'wax-abbess': {
    traits: [
      'At the start of each battle, summon a Candle Mite. When slain, its allies die.',
      'start: summoned.candle-mite +1; set foe.hp 1; play jab: won 1',
    ],
    moves: {
      ordain: ['Summon 2 Candle Mites.', 'summoned.candle-mite +2, hp -4'],
      vespers: ['Deal 8 damage plus 3 for each ally.', 'hp -14, hp -4'],
      'seal-in-wax': [
        'Deal 8 damage. Gain 8 Block. Apply 2 Brittle.',
        'hp -8, foe.block 8, brittle 2, hp -4',
      ],
    },
  },
  'hollow-sun': {
    moves: {
      glare: ['Deal 14 damage.', 'hp -14'],
      veil: ['Gain 12 Block. Apply 2 Feeble.', 'foe.block 12, feeble 2'],
      chains: ['Deal 6 damage twice.', 'hp -12'],
      corona: ['Deal 4 damage 3 times.', 'hp -12'],
      blight: ['Deal 8 damage. Apply 3 Poison for 3 turns.', 'hp -11, poison 3/2'],
      gather: ['Gain 10 Block. Gain 2 Strength.', 'foe.block 10, foe.strength 2'],
      totality: ['Deal 24 damage.', 'hp -24'],
    },
    phases: [
      ['Gain 1 Strength. Gain 8 Armour.', 'foe.strength 1, foe.armour 8'],
      ['Cleanse. Gain 8 Armour.', 'foe.feeble 0, foe.armour 8'],
    ],
  },
  'harvest-widow': {
    moves: {
      sow: ['Deal 7 damage. Add 1 Bindweed to the hero’s discards.', 'hp -7, discard.bindweed +1'],
      scythe: ['Deal 15 damage.', 'hp -15'],
      hedge: ['Gain 12 Block. Gain 1 Strength.', 'foe.block 12, foe.strength 1'],
      thresh: ['Deal 5 damage 3 times.', 'hp -15'],
      ergot: ['Deal 6 damage. Apply 4 Poison for 3 turns.', 'hp -10, poison 4/2'],
      'reap-all': ['Deal 24 damage.', 'hp -24'],
    },
    phases: [['Gain 2 Thorns.', 'foe.thorns 2']],
  },
}
