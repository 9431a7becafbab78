import { expect, test } from 'vitest'
import { forecastAttack, viewOf } from '../../../src/engine/duel'
import { catalogue, foe, own, table } from '../../support/duel'

test.each([
  ['pew-barricade', '3/4 | 2/4 | 20 20'],
  ['shaft-of-starlight', '5/3 | 2/2 | 20 20'],
])('a fight on %s', (ground, shown) => {
  expect(
    table({ hand: [ground], lanes: ['3/5'] }, { lanes: ['2/7'] })
      .play(ground, own(0))
      .attack().shown,
  ).toBe(shown)
})

test('a chained creature neither attacks nor Flits, but strikes back', () => {
  const chained = { lanes: ['3/5 Flit'], grounds: ['sanctuary-chain'], hand: ['goad-of-thorns'] }
  const game = table(chained, { lanes: ['2/7'] }).play('goad-of-thorns', own(0))
  expect(game.attack().shown).toBe('3/5 | 2/7 | 18 20')
  expect(game.end().attack().shown).toBe('3/3 | 2/4 | 18 20')
})

test('a Ground’s Vespers comes in the turn of the side on whose half it lies', () => {
  const game = table({ hand: ['spilt-vitriol', 'leaden-font'] }, { lanes: ['3/5', '3/5'] })
  expect(game.play('spilt-vitriol', foe(0)).play('leaden-font', foe(1)).end().shown).toBe(
    '- | 3/5 3/5 | 20 20',
  )
  expect(game.end().shown).toBe('- | 3/3 2/5 | 20 20')
})

test('a Ground with nothing to act on keeps still', () => {
  const { events, shown } = table({
    lanes: ['-', '2/2'],
    grounds: ['gilding-bath', 'wayside-shrine', 'wayside-shrine'],
  }).end()
  expect(shown).toBe('- 2/2 1/1 | - | 20 20')
  expect(events.filter(({ type }) => type === 'triggered')).toMatchObject([{ at: own(2) }])
})

test.each([
  ['hallowed-flagstone', { hp: 5, keywords: ['Swathe', 'Halo'], sick: true }],
  ['broken-stair', { hp: 5, keywords: ['Swathe', 'Headlong'], sick: false }],
  ['choir-loft', { hp: 6, keywords: ['Swathe', 'Chorus'] }],
  ['hungry-crypt', { hp: 3, keywords: ['Swathe'] }],
])('a creature played on %s', (ground, creature) => {
  const { duel } = table({ hand: ['sickle-angel'], grounds: [ground] }).play('sickle-angel', own(0))
  expect(duel.players[0].lanes[0]).toMatchObject(creature)
})

test('a creature that a Ground kills as it arrives still has its Advent', () => {
  const game = table({ hand: ['orrery-tender'], grounds: ['hungry-crypt'] }).play('orrery-tender', own(0))
  expect([game.shown, game.duel.players[0].hand.length]).toEqual(['- | - | 20 20', 1])
})

test('a new Ground replaces the old, and what a Ground lends stays behind', () => {
  const game = table({
    hand: ['shaft-of-starlight', 'sidelong-wind'],
    lanes: ['2/2'],
    grounds: ['sanctuary-chain'],
  })
  expect(game.play('shaft-of-starlight', own(0)).shown).toBe('4/2 | - | 20 20')
  expect(game.play('sidelong-wind', own(0)).shown).toBe('- - - 2/2 | - | 20 20')
  expect(game.duel.players[0].grounds).toMatchObject([{ card: 'shaft-of-starlight' }, null, null, null])
})

test('a Hermit is stronger only while it is alone', () => {
  const game = table({ hand: ['pillar-recluse', 'gilt-squire', 'sidelong-wind'] })
  expect(game.play('pillar-recluse', own(1)).shown).toBe('- 4/5 | - | 20 20')
  expect(game.play('gilt-squire', own(0)).shown).toBe('2/2 2/5 | - | 20 20')
  expect(game.play('sidelong-wind', own(0)).shown).toBe('- 4/5 - 2/2 | - | 20 20')
})

test('both creatures of a swap have their Stride', () => {
  const game = table({ hand: ['sidelong-wind'], lanes: ['meteor-courier', 'wandering-star'] })
  expect(game.play('sidelong-wind', own(1)).shown).toBe('3/4 3/4 | - | 20 19')
  expect(game.duel.players[0].lanes[0]?.card).toBe('wandering-star')
})

test('a whole row turns as a ring, and only what is then unblocked gains', () => {
  const game = table(
    { hand: ['turn-the-heavens'], lanes: ['1/1', '-', '2/2', '3/3'] },
    { lanes: ['-', '9/9'] },
  )
  expect(game.play('turn-the-heavens').shown).toBe('5/3 1/1 - 4/2 | - 9/9 | 20 20')
})

test('a creature that its own Vespers moves has it only once', () => {
  expect(table({ lanes: ['gilded-weathercock'] }).end().shown).toBe('- 2/3 | - | 20 20')
})

test('a Flit is a move, and the forecast counts its Stride in the lane where it lands', () => {
  const game = table({ lanes: ['meteor-courier'] }, { lanes: ['9/9'] })
  expect(forecastAttack(catalogue, viewOf(game.duel, 0))?.lanes.map(({ toHero }) => toHero)).toEqual([
    0, 4, 0, 0,
  ])
  expect(game.attack().shown).toBe('- 3/4 | 9/9 | 20 16')
})

test('traded creatures are new, and a trade needs two', () => {
  const game = table(
    { hand: ['crooked-scales', 'crooked-scales'], lanes: ['1/1', '2/2'] },
    { lanes: ['7/7'] },
  )
  expect(game.play('crooked-scales', own(0)).play('crooked-scales', own(1)).attack().shown).toBe(
    '7/7 2/2 | 1/1 | 20 18',
  )
})

test('an attack out of turn is made even by a new creature, and besides the usual one', () => {
  const game = table({ hand: ['bell-breaker', 'call-to-prayer'], lanes: ['2/2', '3/3'] }, { lanes: ['0/9'] })
  expect(game.play('bell-breaker', own(3)).play('call-to-prayer').shown).toBe('2/2 3/3 - 4/2 | 0/9 | 20 13')
  expect(game.attack().shown).toBe('2/2 3/3 - 4/2 | 0/7 | 20 10')
})

test.each([
  ['catching-fever', '1/2 1/2 - 1/5'],
  ['bell-book-and-candle', '1/5 1/5'],
  ['shed-the-buttresses', '1/1 1/5 - 1/1'],
])('%s answers a formation', (card, row) => {
  expect(table({ hand: [card] }, { lanes: ['1/5', '1/5', '-', '1/5'] }).play(card).shown).toBe(
    `- | ${row} | 20 20`,
  )
})

test('a formation is judged before anyone in it is hurt', () => {
  expect(
    table({ hand: ['catching-fever'] }, { lanes: ['1/1', '1/1', '1/4'] }).play('catching-fever').shown,
  ).toBe('- | - - 1/1 | 20 20')
})
