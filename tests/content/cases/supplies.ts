import { expect } from 'vitest'
import { battle } from '../../support/scenario'
import { takeConjured } from '../support/conjuring'
import type { RuleCases } from './case'

export const SUPPLIES: RuleCases = {
  shard: [
    'Spent when you next take Gold at a victory, for a bonus of 10% of all your gold, at most 20.',
    () => {
      const won = battle({ gold: 1000, items: ['shard'] }).win()
      const { run } = won.takeGold()
      expect([run.gold, run.items]).toEqual([1020 + won.scene('victory').offers.gold, []])
    },
  ],
  'dawn-draught': ['Heal 20 health.', 'use: hp +20'],
  'ember-vial': ['Deal 20 Pierce damage.', 'set foe.block 9, set foe.armour 9; use: foe.hp -20'],
  'saints-salt': [
    'Cleanse. Gain 15 Block.',
    'set feeble 2, set poison 2/2; use: feeble 0, poison 0, block 15',
  ],
  'quickening-myrrh': [
    'The cards in your hand cost 1 less this turn.',
    'add hand costly, use; play costly: energy 2',
    () => {
      const game = battle({ hand: ['strike'], items: ['quickening-myrrh'] }).use('quickening-myrrh')
      expect(game.endTurn().play('strike').battle.energy).toBe(2)
    },
  ],
  'oil-of-wrath': ['Gain 3 Strength.', 'use: strength 3'],
  'masons-milk': ['Gain 18 Armour.', 'use: armour 18'],
  'nightshade-tincture': ['Apply 9 Poison for 4 turns.', 'use: foe.poison 9/4'],
  'bottled-thunder': [
    'Deal 12 damage to all enemies. Apply 1 Feeble to all enemies.',
    'use: all.hp -12, all.feeble 1',
  ],
  'sun-wafer': ['Gain 2 Energy. Draw 2 cards.', 'use: energy +2, drawn +2'],
  'scryers-ink': [
    'Take 3 cards from your draw pile.',
    'add draw strike x4; use, choose strike x3: draw.strike -3, hand.strike +3',
  ],
  'shroud-dust': ['Gain 2 Veiled.', 'use: veiled 2'],
  'echo-shell': ['Gain 2 Encore.', 'use: encore 2; play jab x3: foe.hp -50, encore 0'],
  'rust-water': [
    'Sunder 20 Armour. Apply 4 Vulnerable.',
    'set foe.armour 25; use: foe.armour 5, foe.vulnerable 4',
  ],
  'bramble-seed': ['Gain 5 Thorns.', 'use: thorns 5'],
  'lullaby-smoke': ['Apply 4 Feeble to all enemies.', 'use: all.feeble 4'],
  'wishing-coin': [
    'Conjure a card. Conjure a card.',
    (table, id) => expect(takeConjured(takeConjured(table.use(id))).pile('hand')).toHaveLength(7),
  ],
}
