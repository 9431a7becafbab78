import { describe, expect, test } from 'vitest'
import { catalogue } from '../../src/content'
import { describeItem } from '../../src/engine'
import { damage } from '../../src/engine/effects/builders'
import { battle, DUMMY, foe, times, type BattleOptions, type Game } from '../support/scenario'

/** `holding` starts a battle with the item in hand. */
type Check = (holding: (options?: BattleOptions) => Game) => void

const CASES: Record<string, [text: string, check: Check]> = {
  shard: [
    'Spent when you next take Gold at a victory, for a bonus of 10% of all your gold, at most 20.',
    (holding) => {
      const won = holding({ gold: 1000 }).win()
      const { run } = won.takeGold()
      expect([run.gold, run.items]).toEqual([1020 + won.scene('victory').offers.gold, []])
    },
  ],
  'dawn-draught': [
    'Heal 20 health.',
    (holding) => {
      const game = holding({ hp: 50 }).use('dawn-draught')
      expect([game.hero.hp, game.battle.energy, game.items]).toEqual([70, 3, []])
    },
  ],
  'ember-vial': [
    'Deal 20 Pierce damage.',
    (holding) => {
      const game = holding({ enemies: [DUMMY, { is: DUMMY, block: 9, armour: 9 }] })
      expect(game.use('ember-vial', 2).healths).toEqual([100, 80])
    },
  ],
  'saints-salt': [
    'Cleanse. Gain 15 Block.',
    (holding) => {
      const { hero } = holding({ hero: { statuses: { feeble: 2 }, poisons: [{ amount: 2, turns: 2 }] } }).use(
        'saints-salt',
      )
      expect([hero.block, hero.statuses, hero.poisons]).toEqual([15, {}, []])
    },
  ],
  'quickening-myrrh': [
    'The cards in your hand cost 1 less this turn.',
    (holding) => {
      const game = holding({ hand: ['strike', 'defend'] }).use('quickening-myrrh')
      expect(game.play('strike').play('defend').battle.energy).toBe(3)
      expect(game.endTurn().play('strike').battle.energy).toBe(2)
    },
  ],
  'thorn-crown': [
    'Whenever hit, the attacker loses 2 health.',
    (holding) => {
      const enemies = [DUMMY, { is: foe('cat', [damage(1, { hits: 3 })]), armour: 9 }]
      expect(holding({ enemies }).endTurn().healths).toEqual([100, 94])
    },
  ],
  'votive-candle': [
    'For every 3 Attacks played in a battle, gain 5 Block.',
    (holding) => {
      const game = holding({ hand: times(3, 'strike') })
        .play('strike')
        .play('strike')
      expect([game.hero.block, game.play('strike').hero.block]).toEqual([0, 5])
    },
  ],
  'serpent-censer': [
    'At the start of each battle, add a Poison Flask to your hand. Poison that you apply deals 1 more each turn.',
    (holding) => expect(holding().play('poison-flask').enemy.poisons).toEqual([{ amount: 6, turns: 3 }]),
  ],
  'pilgrims-bell': [
    'After each victory, heal 5 health.',
    (holding) => expect(holding({ hp: 50 }).endTurn().win().run.hp).toBe(55),
  ],
  'first-feather': [
    'Start each turn with 1 more Energy.',
    (holding) => expect([holding().battle.energy, holding().endTurn().battle.energy]).toEqual([4, 4]),
  ],
}

test('every item has a case', () => {
  expect(Object.keys(CASES).sort()).toEqual(catalogue.items.all.map(({ id }) => id).sort())
})

describe.each(Object.entries(CASES))('%s', (id, [text, check]) => {
  test(text, () => {
    expect(describeItem(catalogue, id)).toBe(text)
    check((options) => battle({ ...options, items: [id] }))
  })
})
