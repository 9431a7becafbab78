import { describe, expect, test } from 'vitest'
import { catalogue } from '../../src/content'
import { printedCard, type Pile, type Unit } from '../../src/engine'
import { battle, DUMMY, times, type BattleOptions, type Game } from '../support/scenario'

/** What a play leaves on a unit. Whatever a case leaves out must be untouched. */
type Marks = Partial<Record<'hp' | 'block' | 'armour' | 'strength' | 'vulnerable' | 'feeble', number>> & {
  /** Each dose as “amount/turns”. */
  poison?: string
}

interface Play {
  text: string
  /** Where it differs from the case's. */
  cost?: number
  hero?: Marks
  target?: Marks
  /** The second enemy, which is not aimed at. */
  other?: Marks
}

interface Case {
  cost: number
  /** Energy that it gives back. */
  refund?: number
  pile?: Pile
  base: Play
  upgraded: Play
}

function marksOn({ hp, block, armour, statuses, poisons }: Unit): Marks {
  return {
    hp,
    block,
    armour,
    ...statuses,
    poison: poisons.map(({ amount, turns }) => `${amount}/${turns}`).join(' '),
  }
}

const all = (marks: Marks) => ({ target: marks, other: marks })

/** The hero has 60 of 100 health and 3 Energy, and faces two enemies of 100 health. */
const CASES: Record<string, Case> = {
  strike: {
    cost: 1,
    base: { text: 'Deal 6 damage.', target: { hp: 94 } },
    upgraded: { text: 'Deal 12 damage.', target: { hp: 88 } },
  },
  'break-the-seal': {
    cost: 0,
    base: { text: 'Sunder 4 Armour. Deal 2 damage twice.', target: { hp: 96 } },
    upgraded: { text: 'Sunder 8 Armour. Deal 4 damage twice.', target: { hp: 92 } },
  },
  'blood-price': {
    cost: 1,
    base: {
      text: 'Lose 3 health. Deal 14 damage. If it kills, this card deals 2 more for the run (once a battle).',
      hero: { hp: 57 },
      target: { hp: 86 },
    },
    upgraded: {
      text: 'Lose 3 health. Deal 20 damage. If it kills, this card deals 3 more for the run (once a battle).',
      hero: { hp: 57 },
      target: { hp: 80 },
    },
  },
  'doom-sigil': {
    cost: 2,
    base: {
      text: 'Apply 2 Vulnerable. Apply 4 Poison for 3 turns. It loses health equal to its Poison.',
      target: { hp: 96, vulnerable: 2, poison: '4/3' },
    },
    upgraded: {
      text: 'Apply 3 Vulnerable. Apply 6 Poison for 3 turns. It loses health equal to its Poison.',
      target: { hp: 94, vulnerable: 3, poison: '6/3' },
    },
  },
  defend: {
    cost: 1,
    base: { text: 'Gain 5 Block.', hero: { block: 5 } },
    upgraded: { text: 'Gain 8 Block.', hero: { block: 8 } },
  },
  'warding-sweep': {
    cost: 1,
    base: {
      text: 'Gain 2 Block for each enemy. Deal 4 damage to all enemies.',
      hero: { block: 4 },
      ...all({ hp: 96 }),
    },
    upgraded: {
      text: 'Gain 3 Block for each enemy. Deal 6 damage to all enemies.',
      hero: { block: 6 },
      ...all({ hp: 94 }),
    },
  },
  'sentinels-rebuke': {
    cost: 1,
    base: { text: 'Deal 4 damage. Apply 2 Feeble.', target: { hp: 96, feeble: 2 } },
    upgraded: { text: 'Deal 6 damage. Apply 3 Feeble.', target: { hp: 94, feeble: 3 } },
  },
  'wardens-judgement': {
    cost: 2,
    base: { text: 'Deal 11 damage plus your Block.', target: { hp: 89 } },
    upgraded: { text: 'Deal 18 damage plus your Block.', target: { hp: 82 } },
  },
  'consecrated-rampart': {
    cost: 2,
    base: { text: 'Gain 12 Block. Next turn, gain 4 Block.', hero: { block: 12 } },
    upgraded: { text: 'Gain 18 Block. Next turn, gain 5 Block.', hero: { block: 18 } },
  },
  'iron-oath': {
    cost: 1,
    base: { text: 'Gain 6 Armour.', hero: { armour: 6 } },
    upgraded: { text: 'Gain 9 Armour.', hero: { armour: 9 } },
  },
  expose: {
    cost: 1,
    base: { text: 'Apply 2 Vulnerable to all enemies.', ...all({ vulnerable: 2 }) },
    upgraded: { text: 'Apply 3 Vulnerable to all enemies.', ...all({ vulnerable: 3 }) },
  },
  'inner-focus': {
    cost: 2,
    pile: 'powers',
    base: { text: 'Gain 2 Strength.', hero: { strength: 2 } },
    upgraded: { text: 'Gain 3 Strength.', hero: { strength: 3 } },
  },
  starfall: {
    cost: 2,
    base: { text: 'Deal 8 damage to all enemies. This card deals 4 more this battle.', ...all({ hp: 92 }) },
    upgraded: {
      text: 'Deal 11 damage to all enemies. This card deals 6 more this battle.',
      ...all({ hp: 89 }),
    },
  },
  'rift-lance': {
    cost: 1,
    base: { text: 'Deal 4 damage. Apply 2 Vulnerable.', target: { hp: 96, vulnerable: 2 } },
    upgraded: { text: 'Deal 8 damage. Apply 2 Vulnerable.', target: { hp: 92, vulnerable: 2 } },
  },
  'astral-ward': {
    cost: 2,
    refund: 1,
    base: { text: 'Gain 4 Block. Gain 1 Strength. Gain 1 Energy.', hero: { block: 4, strength: 1 } },
    upgraded: { text: 'Gain 6 Block. Gain 2 Strength. Gain 1 Energy.', hero: { block: 6, strength: 2 } },
  },
  bandage: {
    cost: 1,
    pile: 'exhaust',
    base: { text: 'Heal 6 health. Exhaust.', hero: { hp: 66 } },
    upgraded: { text: 'Heal 9 health. Exhaust.', hero: { hp: 69 } },
  },
  'poison-dagger': {
    cost: 1,
    base: { text: 'Deal 4 damage. Apply 3 Poison for 3 turns.', target: { hp: 96, poison: '3/3' } },
    upgraded: { text: 'Deal 6 damage. Apply 4 Poison for 3 turns.', target: { hp: 94, poison: '4/3' } },
  },
  'poison-flask': {
    cost: 1,
    base: { text: 'Apply 5 Poison for 3 turns.', target: { poison: '5/3' } },
    upgraded: { text: 'Apply 7 Poison for 3 turns.', target: { poison: '7/3' } },
  },
  'poison-blade': {
    cost: 2,
    base: { text: 'Deal 10 Pierce damage. Apply 4 Poison for 2 turns.', target: { hp: 90, poison: '4/2' } },
    upgraded: {
      text: 'Deal 14 Pierce damage. Apply 5 Poison for 2 turns.',
      target: { hp: 86, poison: '5/2' },
    },
  },
  'poison-cloud': {
    cost: 2,
    base: {
      text: 'Apply 4 Poison for 3 turns to all enemies. Apply 1 Feeble to all enemies.',
      ...all({ poison: '4/3', feeble: 1 }),
    },
    upgraded: {
      text: 'Apply 5 Poison for 3 turns to all enemies. Apply 2 Feeble to all enemies.',
      ...all({ poison: '5/3', feeble: 2 }),
    },
  },
  'poison-mark': {
    cost: 1,
    base: {
      text: 'Apply 2 Vulnerable. Apply 2 Poison for 2 turns. All its Poison lasts 2 turns longer.',
      target: { vulnerable: 2, poison: '2/4' },
    },
    upgraded: {
      text: 'Apply 2 Vulnerable. Apply 4 Poison for 2 turns. All its Poison lasts 2 turns longer.',
      target: { vulnerable: 2, poison: '4/4' },
    },
  },
  'restoring-light': {
    cost: 2,
    pile: 'exhaust',
    base: { text: 'On each of your next 3 turns, heal 6 health. Exhaust.' },
    upgraded: { text: 'On each of your next 3 turns, heal 9 health. Exhaust.' },
  },
  'humble-sanctuary': {
    cost: 1,
    pile: 'exhaust',
    base: { text: 'Gain 7 Block. Heal 3 health. Exhaust.', hero: { block: 7, hp: 63 } },
    upgraded: { text: 'Gain 10 Block. Heal 4 health. Exhaust.', hero: { block: 10, hp: 64 } },
  },
  'balm-of-grace': {
    cost: 2,
    pile: 'exhaust',
    base: { text: 'At half health or less, heal 8 health. Heal 10 health. Exhaust.', hero: { hp: 70 } },
    upgraded: { text: 'At half health or less, heal 10 health. Heal 15 health. Exhaust.', hero: { hp: 75 } },
  },
  purify: {
    cost: 1,
    base: { text: 'Cleanse. Draw 2 cards. Discard 1 card.' },
    upgraded: { text: 'Cleanse. Draw 2 cards. Discard 1 card.', cost: 0 },
  },
  'sealed-pact': {
    cost: 3,
    pile: 'powers',
    base: { text: 'Gain 3 Strength. At the start of each turn, gain 3 Block.', hero: { strength: 3 } },
    upgraded: { text: 'Gain 4 Strength. At the start of each turn, gain 5 Block.', hero: { strength: 4 } },
  },
}

test('every card has a case', () => {
  expect(Object.keys(CASES).sort()).toEqual(catalogue.cards.all.map(({ id }) => id).sort())
})

describe.each(Object.entries(CASES))('%s', (id, { refund = 0, pile = 'discard', ...card }) => {
  test.each(['base', 'upgraded'] as const)('%s', (version) => {
    const { text, cost = card.cost, hero, target, other } = card[version]
    const name = version === 'base' ? id : `${id}+`
    const game = battle({ hp: 60, hand: [name], enemies: [DUMMY, DUMMY] }).play(name)
    const untouched = { hp: 100, block: 0, armour: 0, poison: '' }
    expect([game.hero, ...game.battle.enemies].map(marksOn)).toEqual([
      { ...untouched, hp: 60, ...hero },
      { ...untouched, ...target },
      { ...untouched, ...other },
    ])
    expect([game.battle.energy, game.pile(pile)]).toEqual([3 - cost + refund, [name]])
    expect(printedCard(catalogue, id, version === 'upgraded')).toMatchObject({ text, cost })
  })
})

describe('beyond the first play, base and upgraded', () => {
  /** Plays each version of a card, and reads something off each game. */
  function both<T>(id: string, options: BattleOptions, read: (game: Game, name: string) => T): T[] {
    return [id, `${id}+`].map((name) => read(battle({ ...options, hand: [name] }).play(name), name))
  }

  test('Break the Seal sunders before it hits', () => {
    const left = both('break-the-seal', { enemies: [{ is: DUMMY, armour: 10 }] }, ({ enemy }) => [
      enemy.armour,
      enemy.hp,
    ])
    expect(left).toEqual([
      [2, 100],
      [0, 94],
    ])
  })

  test('Blood Price grows for the run by a kill, the last of a battle included, and not otherwise', () => {
    const nextBlow = (game: Game, name: string) =>
      game.cheat({ kind: 'battle', enemies: ['dummy'] }).play(name).enemy.hp
    expect(both('blood-price', { enemies: [{ is: DUMMY, hp: 14 }] }, nextBlow)).toEqual([84, 77])
    expect(both('blood-price', {}, (game, name) => nextBlow(game.win(), name))).toEqual([86, 80])
  })

  test('Blood Price is paid past Block, and can kill its player', () => {
    expect(both('blood-price', { hp: 3, hero: { block: 9 } }, ({ at }) => at)).toEqual(['ended', 'ended'])
  })

  test('Doom Sigil counts the Poison that was already there', () => {
    const enemies = [{ is: DUMMY, block: 9, poisons: [{ amount: 5, turns: 1 }] }]
    expect(both('doom-sigil', { enemies }, ({ enemy }) => enemy.hp)).toEqual([91, 89])
  })

  test('Warding Sweep counts the enemies alive before its blow', () => {
    const enemies = [0, 1, 1, 100].map((hp) => ({ is: DUMMY, hp }))
    expect(both('warding-sweep', { enemies }, ({ hero }) => hero.block)).toEqual([6, 9])
  })

  test('Warden’s Judgement adds Block without spending it', () => {
    const after = both('wardens-judgement', { hero: { block: 7 } }, ({ enemy, hero }) => [
      enemy.hp,
      hero.block,
    ])
    expect(after).toEqual([
      [82, 7],
      [75, 7],
    ])
  })

  test('Consecrated Rampart gives Block for one more turn only', () => {
    const blocks = both('consecrated-rampart', {}, (game) =>
      [1, 2].map((turns) => game.endTurn(turns).hero.block),
    )
    expect(blocks).toEqual([
      [4, 0],
      [5, 0],
    ])
  })

  test('Starfall hits harder the second time', () => {
    expect(both('starfall', {}, (game, name) => game.endTurn().play(name).enemy.hp)).toEqual([80, 72])
  })

  test('Poison Blade passes Block and Armour', () => {
    expect(
      both('poison-blade', { enemies: [{ is: DUMMY, block: 9, armour: 9 }] }, ({ enemy }) => enemy.hp),
    ).toEqual([90, 86])
  })

  test('Poison Mark prolongs older doses too', () => {
    const enemies = [{ is: DUMMY, poisons: [{ amount: 5, turns: 1 }] }]
    expect(both('poison-mark', { enemies }, ({ enemy }) => marksOn(enemy).poison)).toEqual([
      '5/3 2/4',
      '5/3 4/4',
    ])
  })

  test('Restoring Light heals for three turns, or all at once at a victory', () => {
    const healths = both('restoring-light', { hp: 50 }, (game) =>
      [game.endTurn(), game.endTurn(4), game.win()].map(({ run }) => run.hp),
    )
    expect(healths).toEqual([
      [56, 68, 68],
      [59, 77, 77],
    ])
  })

  test('Balm of Grace heals more from exactly half health', () => {
    expect(both('balm-of-grace', { hp: 50 }, ({ hero }) => hero.hp)).toEqual([68, 75])
    expect(both('balm-of-grace', { hp: 51 }, ({ hero }) => hero.hp)).toEqual([61, 66])
  })

  test('Purify cleanses, draws two and asks for a discard', () => {
    const options = { hero: { statuses: { feeble: 2 } }, draw: ['strike', 'defend', 'expose'] }
    const after = both('purify', options, (game) => [game.hero.statuses, game.choose('strike').pile('hand')])
    expect(after).toEqual(times(2, [{}, ['defend']]))
  })

  test('Sealed Pact gives Block on every turn that follows', () => {
    const blocks = both('sealed-pact', {}, (game) => [1, 4].map((turns) => game.endTurn(turns).hero.block))
    expect(blocks).toEqual([
      [3, 3],
      [5, 5],
    ])
  })
})
