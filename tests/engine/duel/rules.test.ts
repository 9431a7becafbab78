import { expect, test } from 'vitest'
import { type DuelCommand, forecastAttack, heroAt, refusalOf, viewOf } from '../../../src/engine/duel'
import { resolveDuelCard } from '../../../src/text/duel/cards'
import { explainRefusal } from '../../../src/text/duel/refusals'
import { catalogue, foe, own, readyDuel, table } from '../../support/duel'

test.each([
  ['an open lane leads to the hero', ['3/1'], [], '3/1 | - | 20 17'],
  ['retaliation', ['2/5'], ['3/4'], '2/2 | 3/2 | 20 20'],
  ['double death', ['4/3'], ['3/4'], '- | - | 20 20'],
  ['no attack, no fight', ['0/2'], ['3/4'], '0/2 | 3/4 | 20 20'],
  ['Keen kills unhurt', ['3/1 Keen'], ['5/3'], '3/1 | - | 20 20'],
  ['Keen is struck by a survivor', ['3/6 Keen'], ['5/4'], '3/1 | 5/1 | 20 20'],
  ['Keen defends', ['5/3'], ['3/1 Keen'], '- | 3/1 | 20 20'],
  ['Keen meets Keen', ['3/3 Keen'], ['3/3 Keen'], '- | - | 20 20'],
  ['Flit goes left first', ['-', '2/1 Flit'], ['-', '5/5'], '2/1 | - 5/5 | 20 18'],
  ['Flit goes right, and attacks once', ['2/1 Flit'], ['5/5'], '- 2/1 | 5/5 | 20 18'],
  ['Flit with nowhere to go', ['2/1 Flit'], ['5/5', '1/1'], '- | 5/3 1/1 | 20 20'],
  ['Swathe', ['-', '2/5 Swathe'], ['4/2', '1/3', '4/3', '4/3'], '- 2/4 | - 1/1 4/1 4/3 | 20 20'],
  ['Swathe in an open lane', ['2/5 Swathe'], ['-', '4/3'], '2/5 | - 4/1 | 20 18'],
  ['Breach', ['5/5 Breach'], ['1/2'], '5/4 | - | 20 17'],
  ['no Breach in defence', ['1/1'], ['5/5 Breach'], '- | 5/4 | 20 20'],
  ['Wormwood', ['1/2 Wormwood'], ['1/9'], '1/1 | - | 20 20'],
  ['Wormwood must wound', ['1/2 Wormwood'], ['1/9', '0/1 Shelter'], '1/1 | 1/9 0/1 | 20 20'],
  ['a Halo stops Breach', ['9/5 Breach'], ['1/1 Halo'], '9/4 | 1/1 | 20 20'],
  ['a Halo breaks once', ['2/5 Swathe', '2/5'], ['-', '1/3 Halo'], '2/5 2/4 | - 1/1 | 20 18'],
  [
    'Shelter adds up, and is not for itself',
    ['3/9', '3/9'],
    ['0/5 Shelter', '0/5', '0/5 Shelter'],
    '3/9 3/9 | 0/2 0/4 0/5 | 20 20',
  ],
])('%s', (_rule, mine, theirs, shown) => {
  expect(table({ lanes: mine }, { lanes: theirs }).attack().shown).toBe(shown)
})

test('Tithe heals, and healing stops at 20', () => {
  expect(table({ hp: 10, lanes: ['3/1 Tithe'] }).attack().shown).toBe('3/1 | - | 13 17')
  expect(table({ hp: 19, lanes: ['3/1 Tithe'] }).attack().shown).toBe('3/1 | - | 20 17')
})

test('a Chorus lends attack until it dies', () => {
  const game = table({ hand: ['ash-cantor', 'feed-the-altar'], lanes: ['1/1', '-', '1/1', '1/1'] })
  expect(game.play('ash-cantor', own(1)).shown).toBe('2/1 1/4 2/1 1/1 | - | 20 20')
  expect(game.play('feed-the-altar', own(1)).shown).toBe('1/1 - 1/1 1/1 | - | 20 20')
})

test('only a Headlong creature attacks on arrival, but a sick one retaliates', () => {
  const game = table({ hand: ['comet-hound', 'bell-breaker'] }, { lanes: ['-', '1/9'] })
  expect(game.play('comet-hound', own(0)).play('bell-breaker', own(1)).attack().shown).toBe(
    '3/3 4/2 | - 1/9 | 20 17',
  )
  expect(game.end().attack().shown).toBe('3/3 4/1 | - 1/5 | 20 17')
})

test('Belated favours a creature that is played opposite an enemy', () => {
  const game = table({ hand: ['pew-bearer', 'pew-bearer'] }, { lanes: ['1/1'] })
  expect(game.play('pew-bearer', own(0)).play('pew-bearer', own(3)).shown).toBe('3/4 - - 2/3 | 1/1 | 20 20')
})

test('a duel opens with 5 cards each, a draw and 1 mana for the first side, and 2 spare mana for the second', () => {
  expect(
    readyDuel(0).players.map(({ hand, deck, mana, spare }) => [hand.length, deck.length, mana, spare]),
  ).toEqual([
    [6, 18, 1, 0],
    [5, 19, 0, 2],
  ])
})

test('a draw at 8 in hand is burned', () => {
  const { duel } = table({}, { hand: Array<string>(8).fill('updraught') }).end()
  expect(duel.players[1]).toMatchObject({
    hand: { length: 8 },
    deck: { length: 2 },
    discard: [{ card: 'pew-bearer' }],
    mana: 8,
  })
})

test('fatigue deals 1, 2, 3, and kills', () => {
  const game = table({ deck: [], hp: 6, hand: ['chart-the-dark'] }).play('chart-the-dark')
  expect(game.shown).toBe('- | - | 3 20')
  expect(game.end().end().duel.result).toEqual({ winner: 1, reason: 'fatigue' })
})

test('play stops at the first lethal blow', () => {
  const game = table({ lanes: ['3/1', '3/1'] }, { hp: 3, lanes: ['-', '5/5'] }).attack()
  expect(game.shown).toBe('3/1 3/1 | - 5/5 | 20 0')
  expect(game.events.map(({ type }) => type)).toEqual(['attack-began', 'charged', 'damaged', 'duel-ended'])
  expect(refusalOf(catalogue, game.duel, { type: 'end', side: 0 })).toEqual({ code: 'duel-over' })
})

test('an effect that kills both heroes loses for its owner, whoever’s turn it is', () => {
  const spell = table({ hp: 4, hand: ['scorched-psalm'] }, { hp: 1 }).play('scorched-psalm')
  expect(spell.duel.result).toEqual({ winner: 1, reason: 'both-slain' })
  const requiem = table({ hp: 2, lanes: ['3/3'] }, { hp: 2, lanes: ['cracked-thurifer'] }).attack()
  expect(requiem.duel.result).toEqual({ winner: 0, reason: 'both-slain' })
})

test('either side may concede at any time', () => {
  expect(table().give({ type: 'concede', side: 1 }).duel.result).toEqual({ winner: 0, reason: 'conceded' })
})

test.each([
  [{ type: 'end', side: 0 }, 'Attack before'],
  [{ type: 'attack', side: 1 }, 'not your turn'],
  [{ type: 'constructor', side: 0 }, 'no such command'],
  [{ type: 'play', side: 0, card: 99, at: own(1) }, 'not in your hand'],
  [{ type: 'play', side: 0, card: 1, at: own(0) }, 'already have a creature'],
  [{ type: 'play', side: 0, card: 1, at: foe(1) }, 'your empty lanes'],
  [{ type: 'play', side: 0, card: 1, at: { kind: 'lane', side: 0, lane: 4 } }, 'your empty lanes'],
  [{ type: 'play', side: 0, card: 2, at: own(1) }, 'costs 8 and you have 2'],
  [{ type: 'play', side: 0, card: 3, at: heroAt(1) }, 'your own hero'],
])('%j is refused', (command, reason) => {
  const { duel } = table({ mana: 2, lanes: ['1/1'], hand: ['pew-bearer', 'throne-eater', 'amber-cordial'] })
  const refusal = refusalOf(catalogue, duel, command as DuelCommand)
  expect(refusal && explainRefusal(refusal)).toContain(reason)
})

test('after the attack, plays and a second attack are out of phase', () => {
  const game = table({ hand: ['amber-cordial'] }).attack()
  expect(refusalOf(catalogue, game.duel, { type: 'attack', side: 0 })?.code).toBe('wrong-phase')
  expect(() => game.play('amber-cordial')).toThrow('You have attacked')
})

test('the forecast tells each lane’s fate', () => {
  const { duel } = table({ lanes: ['5/2 Breach', '-', '2/1 Flit'] }, { lanes: ['2/2', '-', '1/1'] })
  expect(forecastAttack(catalogue, viewOf(duel, 0))).toMatchObject({
    hp: [20, 15],
    lanes: [
      { dealt: 5, taken: 2, attackerDies: true, defenderDies: true, toHero: 3 },
      { attacks: true, toHero: 2 },
      { movesTo: 1, attacks: false, dealt: 0 },
      { attacks: false, toHero: 0 },
    ],
  })
})

test('a creature in play resolves as it stands', () => {
  const unit = table({ lanes: ['gilt-squire'], hand: ['spite-of-the-fallen'] }).play(
    'spite-of-the-fallen',
    own(0),
  ).duel.players[0].lanes[0]
  expect(unit && resolveDuelCard(catalogue, unit)).toMatchObject({
    stats: { attack: 4, printedAttack: 2, health: 2 },
    text: 'Halo, Breach.',
  })
})
