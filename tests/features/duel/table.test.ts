import { describe, expect, test } from 'vitest'
import { type Duel, forecastRound, forecastTurn, type Match, viewOf } from '../../../src/engine/duel'
import { aftermathOf, describeAftermath } from '../../../src/features/duel/table/board/aftermath'
import { warningOf } from '../../../src/features/duel/table/outlook'
import { costOfConceding } from '../../../src/features/duel/context/stakes'
import { POWER } from '../../../src/features/duel/table/plays'
import { NEW_DUEL_PROGRESS } from '../../../src/profile/duel-progress'
import { catalogue, type CellProps, foe, own, table } from '../../support/duel'
import { goalOf, matchOf, withMulligan } from '../../support/duel-table'
import { after, fighting } from '../../support/saved-gauntlet'
import { open } from './playing'

const sitAt = (duel: Duel, more?: Partial<Match>) =>
  open({ ...NEW_DUEL_PROGRESS, match: matchOf(duel, more) })
const handOf = (game: ReturnType<typeof open>, side = 0) =>
  game.state().context.shown.players[side].hand.map(({ card }) => card)

describe('the mulligan', () => {
  const dealt = () => sitAt(withMulligan(table({ hand: ['gilt-squire', 'lent-halo', 'comet-hound'] }).duel))

  test('puts back the cards that are marked, and is offered once', async () => {
    const game = dealt()
    game.send({ type: 'choose-cards' })
    for (const card of [1, 2, 3, 2]) game.send({ type: 'pick', card })
    game.send({ type: 'mulligan' })
    await game.idle()
    expect(handOf(game)).toEqual(['lent-halo', 'pew-bearer', 'myrrh-asp'])
    game.send({ type: 'choose-cards' })
    expect(game.state().matches({ turn: { player: 'idle' } })).toBe(true)
  })

  test('forgets its marks when it is cancelled', () => {
    const game = dealt()
    for (const event of [{ type: 'choose-cards' }, { type: 'pick', card: 1 }, { type: 'stop-choosing' }])
      game.send(event)
    game.send({ type: 'mulligan' })
    expect(handOf(game)).toEqual(['gilt-squire', 'lent-halo', 'comet-hound'])
    expect(game.state().context.match.duel.players[0].mayRedraw).toBe(false)
  })
})

test('a power is held and dropped like a card, refused a second time, and taken back in mid-playback', () => {
  const { duel } = table({ hero: 'almanacker', lanes: ['1/1'] })
  const game = sitAt(duel)
  game.send({ type: 'pick', card: POWER })
  expect(game.state().context.held).toBe(POWER)
  game.send({ type: 'drop', card: POWER, at: own(0) })
  game.send({ type: 'pick', card: POWER })
  expect(game.refusals).toEqual(['power-used'])
  game.send({ type: 'undo' })
  game.send({ type: 'drop', card: POWER, at: own(0) })
  expect(game.state().hasTag('playing')).toBe(true)
  game.send({ type: 'undo' })
  expect(game.state().context).toMatchObject({ shown: viewOf(duel, 0), pending: [] })
  expect([game.state().hasTag('ready'), game.state().hasTag('playing')]).toEqual([true, false])
})

test('two players: the table starts behind the curtain, shows an attack out, and turns only for the next player', async () => {
  const game = sitAt(table({ lanes: ['3/3'], hand: ['lent-halo'] }, { hand: ['updraught'] }).duel, {
    level: null,
  })
  const isCurtained = () => game.state().matches({ turn: 'curtain' })
  game.send({ type: 'end-turn' })
  expect([isCurtained(), game.state().context.seated, game.saved]).toEqual([true, false, []])
  game.send({ type: 'take-seat' })
  game.send({ type: 'end-turn' })
  game.send({ type: 'take-seat' })
  expect([isCurtained(), game.state().context.seated]).toEqual([false, false])
  await game.until(isCurtained)
  expect([game.state().context.shown.players[1].hp, handOf(game, 1)]).toEqual([17, [null, null]])
  game.send({ type: 'take-seat' })
  expect([handOf(game, 0), handOf(game, 1)]).toEqual([[null], ['updraught', 'pew-bearer']])
  game.send({ type: 'drop', card: game.state().context.shown.players[1].hand[1].instance, at: foe(0) })
  expect(game.state().context.announcement.summary).toBe('Player 2 plays Pew Bearer in lane 1.')
})

test.each<[string, CellProps, CellProps]>([
  ['and win: vow', { hero: 'portress', vow: goalOf('portress') - 1, lanes: Array(4).fill('0/1') }, {}],
  ['and lose: vow', { lanes: ['1/1'] }, { hero: 'chandler', vow: goalOf('chandler') - 1, lanes: ['0/1'] }],
  ['then lose: vow', {}, { hero: 'portress', vow: goalOf('portress') - 1, lanes: Array(4).fill('0/1') }],
  ['may win: vow', { hero: 'chandler', vow: goalOf('chandler') - 1, lanes: ['0/1'] }, { lanes: ['1/1'] }],
  ['then take 2', {}, { hero: 'portress', vow: goalOf('portress') - 1, lanes: ['2/1', '0/1', '0/1'] }],
  ['lethal: 2', { hp: 2 }, { lanes: ['2/1'] }],
])('End turn says “%s”', (sequel, player, rival) => {
  const view = viewOf(table(player, rival).duel, 0)
  const warning = warningOf({ turn: forecastTurn(catalogue, view), round: forecastRound(catalogue, view) }, 0)
  expect(warning).toMatchObject({
    sequel,
    loses: /lose|lethal/.test(sequel),
    wins: sequel.startsWith('and win'),
  })
})

test('what Grounds and Vespers will do after the attack is foreseen, for the creature and not its lane', () => {
  const { duel } = table(
    { lanes: ['2/3', '1/2 Flit', '-', 'walking-athanor'], grounds: ['spilt-vitriol', '-', 'spilt-vitriol'] },
    { lanes: ['1/9', '0/1'] },
  )
  const fates = aftermathOf(catalogue, viewOf(duel, 0))
  const told = duel.players.map(({ lanes }) =>
    lanes.map((creature) => {
      const fate = creature && fates.get(creature.instance)
      return fate ? describeAftermath(fate).replace(/.* it /, '') : null
    }),
  )
  // The first is left with 2 by its blocker, and the second flits onto the other pool.
  expect(told).toEqual([
    ['takes 2 and dies.', 'takes 2 and dies.', null, null],
    ['takes 1.', 'takes 1 and dies.', null, null],
  ])
})

test('Concede says what it costs in each kind of duel', () => {
  const { duel } = table()
  const bout = matchOf(duel, { gauntletRival: 'beadle' })
  const cost = (match: Match, results = '') =>
    costOfConceding(catalogue, { ...NEW_DUEL_PROGRESS, gauntlet: fighting(after(results)) }, match)
  expect([
    cost(matchOf(duel)),
    cost(matchOf(duel, { level: null, seat: 1 })),
    cost(bout),
    cost(bout, 'L'),
  ]).toEqual([
    'It will count as a loss.',
    'Player 2 gives up, and Player 1 wins. It counts for no record.',
    'A candle goes out, and you face this rival again with 1 candle left.',
    'Your last candle goes out, and the Gauntlet ends.',
  ])
})
