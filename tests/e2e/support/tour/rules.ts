import type { Spoke } from '../../../../src/engine/climb'
import type { BattleOptions, Game } from '../../../support/scenario'
import { from, key, type Leg } from './leg'
import { fighting, LADEN } from './saves'

/** What a hero, a god or a relic adds to the table. */

function atWheel(spokes: Spoke[], options: Partial<BattleOptions>): Game {
  const hand = ['cold-chisel', 'shoulder-to-it', 'iron-tyre', 'tap-and-listen', 'sledgehammer']
  const game = fighting({ hero: 'wheelwright', hand, draw: ['strike', 'defend'], ...options })
  return game.withBattle({ wheel: { ...game.battle.wheel, spokes } })
}

const fullWheel = () =>
  atWheel(
    [
      { damage: 12, block: 10, draw: 1 },
      { damage: 14, sweep: 6, feeble: 1, block: 11, energy: 1 },
      { strength: 1, armour: 3 },
    ],
    {
      ...LADEN,
      hero: { is: 'wheelwright', block: 12, statuses: { strength: 2, thorns: 3 } },
      enemies: ['tide-mother', 'jelly-spawn', 'jelly-spawn'],
      round: 2,
    },
  )

/** The longest rule, with seals in the hand and the draw pile face up. */
function underEdicts(): Game {
  const hand = ['poison-dagger', 'strike', 'defend', 'strike', 'defend']
  const game = fighting({
    hand,
    draw: ['starfall', 'strike'],
    items: ['glass-eye'],
    enemies: ['borrowed-moon'],
    round: 2,
  })
  const { piles } = game.battle
  const seals = ['needled', 'tolling', 'steadfast']
  return game.withBattle({
    piles: {
      ...piles,
      hand: piles.hand.map((copy, at) => (seals[at] ? { ...copy, enchantment: seals[at] } : copy)),
    },
  })
}

export const RULES: readonly Leg[] = [
  from(
    'wheel',
    'battle',
    () => atWheel([{ block: 4 }, { damage: 5 }, {}], { enemies: ['void-knight', 'lesser-shade'] }).run,
    { name: 'wheel-engraving', moves: [key('1')], shows: '[data-spoke] [data-coming]' },
  ),
  from('wheel-full', 'battle', () => fullWheel().run),
  from('edicts', 'battle', () => underEdicts().run),
]
