import { expect, test } from 'vitest'
import { damage, move } from '../../../src/engine/duel/definitions/builders'
import { describeRule, describeVow } from '../../../src/text/duel/sides'
import { plainText } from '../../../src/text/shared/phrase'
import { catalogue } from '../../support/duel'

const rule = {
  id: 'rule',
  name: 'Rule',
  health: 12,
  lanes: ['hungry-crypt', 'lay-brother'],
  triggers: { Vespers: [damage(1, 'rival-hero'), move('allies', 'left')] },
}

test.each([
  [
    'own',
    'At the end of your turn, deal 1 damage to the enemy hero and move your creatures one lane left. You start with Hungry Crypt in the enemy’s lane 1, a 2/2 Lay Brother in your lane 2 and only 12 health.',
  ],
  [
    'rival',
    'At the end of their turn, deal 1 damage to your hero and move their creatures one lane left. They start with Hungry Crypt in your lane 1, a 2/2 Lay Brother in their lane 2 and only 12 health.',
  ],
])('a rule as the player’s %s is told from the player’s side', (whose, text) => {
  expect(plainText(describeRule(catalogue, rule, whose))).toBe(text)
})

test('a rival’s vow is told of the rival', () => {
  expect(describeVow({ name: 'A Vow', deed: 'self-harm', goal: 9 }, 'rival')).toBe(
    'They win once their own cards and power have dealt 9 damage to their hero, if it lives.',
  )
})
