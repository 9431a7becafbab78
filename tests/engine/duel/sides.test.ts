import { describe, expect, test } from 'vitest'
import {
  apply,
  canBeUndone,
  type DuelCommand,
  eventsFor,
  forecastRound,
  heroAt,
  heroOf,
  legalCommands,
  refusalOf,
  startDuel,
  viewOf,
} from '../../../src/engine/duel'
import { catalogue, foe, own, readyDuel, Table, table } from '../../support/duel'

const codeOf = ({ duel }: Table, command: object) =>
  refusalOf(catalogue, duel, { side: duel.active, ...command } as DuelCommand)?.code

describe('the mulligan', () => {
  const ids = ({ duel }: Table) => duel.players[0].hand.map(({ instance }) => instance)
  const all = ({
    duel: {
      players: [{ hand, deck }],
    },
  }: Table) => [...hand.map(({ card }) => card), ...deck].sort()

  test('draws the next cards, shuffles the old ones in, and loses none', () => {
    const game = new Table(readyDuel(0))
    const [before, next] = [all(game), game.duel.players[0].deck.slice(0, 2)]
    game.give({ type: 'mulligan', side: 0, cards: ids(game).slice(0, 2) })
    expect(game.duel.players[0].hand.slice(4).map(({ card }) => card)).toEqual(next)
    expect(all(game)).toEqual(before)
    expect(JSON.stringify(eventsFor(1, game.events))).not.toMatch(/"card":"/)
  })

  test('keeping the hand leaves the deck as it was', () => {
    const { deck, hand } = readyDuel(0).players[0]
    expect(
      new Table(readyDuel(0)).give({ type: 'mulligan', side: 0, cards: [] }).duel.players[0],
    ).toMatchObject({ deck, hand, mayRedraw: false })
  })

  test('is each side’s first command or none', () => {
    const game = new Table(readyDuel(0))
    expect(legalCommands(catalogue, game.duel).filter(({ type }) => type === 'mulligan')).toHaveLength(2 ** 6)
    const keep = { type: 'mulligan', cards: [] }
    expect(codeOf(game.attack().end(), keep)).toBeUndefined()
    expect(codeOf(game.attack().end(), keep)).toBe('no-mulligan')
  })

  test.each([
    [[1, 1], 'not-in-hand'],
    [[99], 'not-in-hand'],
    [undefined, 'unknown-command'],
  ])('refuses the cards %j', (cards, code) => {
    expect(codeOf(new Table(readyDuel(0)), { type: 'mulligan', cards })).toBe(code)
  })
})

test('spare mana pays only what mana cannot, and does not come back', () => {
  const game = table({ mana: 3, spare: 2, hand: ['gilt-squire', 'gilt-squire', 'myrrh-asp'] })
  expect(game.play('gilt-squire', own(0)).duel.players[0]).toMatchObject({ mana: 1, spare: 2 })
  expect(game.play('gilt-squire', own(1)).duel.players[0]).toMatchObject({ mana: 0, spare: 1 })
  expect(() => game.play('myrrh-asp', own(2))).toThrow('it costs 2 and you have 1')
  expect(game.end().end().duel.players[0]).toMatchObject({ mana: 8, spare: 1 })
})

describe('a hero’s power', () => {
  test.each([
    ['portress', own(0), '2/4 | 3/3 | 20 20'],
    ['almanacker', own(0), '- 3/2 | 3/3 | 20 20'],
    ['assayer', foe(0), '2/2 | 3/2 | 20 20'],
    ['iconoclast', heroAt(1), '2/2 | 3/3 | 18 18'],
    ['chandler', own(2), '2/2 - 2/1 | 3/3 | 20 20'],
  ])('of the %s', (hero, at, shown) => {
    const game = table({ hero, lanes: ['2/2'] }, { lanes: ['3/3'] }).power(at)
    expect([game.shown, game.duel.players[0].mana]).toEqual([shown, 6])
  })

  test('is used once a turn, by a side that has one and can pay', () => {
    const use = { type: 'power', at: heroAt(1) }
    const game = table({ hero: 'iconoclast' }).power(heroAt(1))
    expect(codeOf(game, use)).toBe('power-used')
    expect(codeOf(game.end(), use)).toBe('no-power')
    expect(codeOf(game.end(), use)).toBeUndefined()
    expect(codeOf(table({ hero: 'iconoclast', mana: 1 }), use)).toBe('not-enough-mana')
  })
})

describe('a vow', () => {
  const short = (hero: string, by: number) => ({ hero, vow: heroOf(catalogue, hero).vow.goal - by })
  const DEEDS: [hero: string, count: number, deed: (side: object) => Table][] = [
    ['portress', 1, (side) => table({ ...side, lanes: ['1/1', '1/1', '1/1', '1/1'] }).end()],
    ['almanacker', 2, (side) => table({ ...side, lanes: ['1/1', '1/1'] }).power(own(0))],
    [
      'assayer',
      1,
      (side) =>
        table({ ...side, lanes: ['1/1'], hand: ['pew-barricade', 'gilt-squire'] }, { lanes: ['1/5'] })
          .power(foe(0))
          .play('gilt-squire', own(1))
          .play('pew-barricade', own(0)),
    ],
    ['iconoclast', 4, (side) => table({ ...side, hand: ['scorched-psalm'] }).play('scorched-psalm')],
    ['chandler', 2, (side) => table({ ...side, lanes: ['1/1', '1/1'] }, { lanes: ['1/1', '5/5'] }).attack()],
  ]

  test.each(DEEDS)('wins for the %s, and not one short', (hero, count, deed) => {
    expect(deed(short(hero, count)).duel.result).toEqual({ winner: 0, reason: 'vow' })
    expect(deed(short(hero, count + 1)).duel).toMatchObject({
      result: null,
      players: [short(hero, 1), { vow: 0 }],
    })
  })

  test('of self-harm counts neither a fatal wound, nor fatigue, nor the rival’s blows', () => {
    const nearly = short('iconoclast', 1)
    expect(table({ ...nearly, hp: 2 }).power(heroAt(1)).duel.result).toEqual({ winner: 1, reason: 'slain' })
    const game = table({ ...nearly, deck: [] }, { hand: ['scorched-psalm'] })
      .end()
      .play('scorched-psalm')
      .end()
    expect(game.duel.players[0]).toMatchObject({ ...nearly, hp: 15 })
  })

  test('can be kept in the other side’s turn, and is foreseen', () => {
    const game = table({ lanes: ['5/5'] }, { ...short('chandler', 1), lanes: ['1/1'] })
    expect(forecastRound(catalogue, viewOf(game.duel, 0)).result).toEqual({ winner: 1, reason: 'vow' })
    expect(game.attack().duel.result).toEqual({ winner: 1, reason: 'vow' })
  })
})

describe('a side’s own rule', () => {
  test('sets the table before the first turn', () => {
    const { cards } = catalogue.decks[0]
    const duel = startDuel(catalogue, {
      seed: 's',
      decks: [cards, cards],
      rules: [
        ['a-friend-inside', 'a-word-with-the-mason'],
        ['coins-for-the-eyes', 'a-long-sleeve'],
      ],
    })
    expect(duel.players).toMatchObject([
      { lanes: [null, { card: 'lay-brother', sick: false }, null, null], grounds: [null, null, null, null] },
      { spare: 5, hand: { length: 7 }, grounds: [null, null, { card: 'hungry-crypt' }, null] },
    ])
  })

  test('acts for its side alone', () => {
    const game = table(
      { rules: ['hot-suppers', 'the-evening-curse'], hand: ['gilt-squire'] },
      { hand: ['gilt-squire'] },
    )
    expect(game.play('gilt-squire', own(0)).end().play('gilt-squire', foe(0)).end().shown).toBe(
      '2/3 | 2/2 | 20 19',
    )
  })

  test('answers the death of a deck’s creature, but not of one that was summoned', () => {
    const game = table(
      { lanes: ['9/9', '9/9'] },
      { rules: ['shallow-graves'], lanes: ['bell-breaker', 'votive-wisp'] },
    )
    expect(game.attack().shown).toBe('9/5 9/8 | 1/1 | 20 20')
  })
})

test.each([
  ['gilt-squire', own(0), true],
  ['orrery-tender', own(0), false],
  ['loose-keystone', heroAt(1), false],
])('whether %s can be taken back', (card, at, expected) => {
  const { duel } = table({ hand: [card] }, { hp: 5 })
  const outcome = apply(catalogue, duel, { type: 'play', side: 0, card: 1, at })
  expect(outcome.ok && canBeUndone(outcome.events)).toBe(expected)
})
