import { expect, test } from 'vitest'
import { type DuelCommand, type DuelEvent, laneAt, type Match } from '../../../src/engine/duel'
import { announced, logEntriesOf } from '../../../src/features/duel/table/log'
import { catalogue, foe, own, type Table, table } from '../../support/duel'
import { BEADLE, goalOf, matchOf } from '../../support/duel-table'

test('an attack and its end of turn are one summary, and so is the rival’s whole turn', () => {
  const game = table({ lanes: ['3/3'] }, { hand: ['pew-bearer'], lanes: ['-', '2/2'] })
  const [deck] = catalogue.decks
  const log = []
  let said = { summary: '', told: 0 }
  function give(command: DuelCommand): string {
    const match = { level: 'greedy', own: deck, rival: deck, seat: 0, duel: game.duel } as const
    game.events = []
    const { events } = game.give(command)
    log.push(...logEntriesOf(catalogue, match, events))
    said = announced(said, log, events, command.side === 0)
    return said.summary
  }

  expect(give({ type: 'attack', side: 0 })).toBe('')
  const handedOver = give({ type: 'end', side: 0 })
  expect(handedOver).toBe('Votive Wisp deals 3 to the rival. The rival’s turn.')
  const [{ instance }] = game.duel.players[1].hand
  expect(give({ type: 'play', side: 1, card: instance, at: foe(3) })).toBe(handedOver)
  expect(give({ type: 'attack', side: 1 })).toBe(handedOver)
  expect(give({ type: 'end', side: 1 })).toBe(
    'The rival plays Pew Bearer in lane 4. Votive Wisp deals 2 to you. Your turn.',
  )
  expect(log.map(({ own, card }) => card ?? own)).toEqual([true, true, 'pew-bearer', false, false])
})

/** The log's lines after these moves, one command each. */
function logOf(game: Table, more: Partial<Match>, ...moves: ((game: Table) => Table)[]): string[] {
  let log: Match['log'] = []
  for (const move of moves) {
    const before = matchOf(game.duel, { ...more, log })
    game.events = []
    log = [...log, ...logEntriesOf(catalogue, before, move(game).events)]
  }
  return log.map(({ text }) => text)
}

test('two players are named, a Ground says whose lane it lies in, and a vow is told where it ends up', () => {
  const { duel } = table({ hero: 'almanacker', lanes: ['pew-bearer'] })
  const [creature] = duel.players[0].lanes
  const card = { instance: 0, card: 'slip-a-degree' }
  const events: DuelEvent[] = [
    { type: 'invoked', side: 0, card, at: laneAt(0, 0), mana: 0, spare: 0 },
    { type: 'shifted', source: card, moves: [{ from: laneAt(0, 0), to: laneAt(0, 1), creature }] },
    { type: 'vowed', side: 0, vow: 1 },
    { type: 'vowed', side: 0, vow: 2 },
    { type: 'laid', at: laneAt(1, 2), card: { instance: 9, card: 'sanctuary-chain' } },
    { type: 'triggered', at: laneAt(0, 1), source: { instance: 0, card: 'hot-suppers' }, hook: 'Advent' },
    { type: 'turn-began', side: 1, turn: 16, mana: 8 },
  ]
  const [{ text }] = logEntriesOf(catalogue, matchOf(duel, { level: null, seat: 1 }), events)
  expect(text.split('. ')).toEqual([
    'Player 2 uses Slip a Degree',
    'Pew Bearer moves to lane 2',
    `Player 2’s vow stands at 2 of ${goalOf('almanacker')}`,
    'It lies in Player 1’s lane 3',
    'Hot Suppers takes effect',
    'Player 1’s turn.',
  ])
})

test('a Gauntlet’s rival greets once, and remarks once on each hero’s fall to half', () => {
  const half = Math.floor((BEADLE.rule.health ?? 20) / 2)
  const game = table({ hp: 11, lanes: ['1/9'] }, { hp: half + 2, lanes: ['-', '1/9'] })
  const turn = [(it: Table) => it.attack(), (it: Table) => it.end()]
  const lines = logOf(game, { gauntletRival: BEADLE.id }, ...Array(5).fill(turn).flat())
  const spoken = lines.flatMap((line, at) => (line.startsWith(BEADLE.name) ? [[at, line]] : []))
  const { greeting, ahead, behind } = BEADLE.voice
  expect(spoken).toEqual([
    [0, `${BEADLE.name}: “${greeting}”`],
    [4, `${BEADLE.name}: “${ahead}”`],
    [7, `${BEADLE.name}: “${behind}”`],
  ])
})

test('a keyword that is gained and a creature that is healed are named', () => {
  const game = table({ hand: ['lent-halo', 'halo-smith'], lanes: ['1/1/2', 'dusk-infirmarian', '-', '2/2'] })
  const [halo, smith, end] = logOf(
    game,
    {},
    (it) => it.play('lent-halo', own(0)),
    (it) => it.play('halo-smith', own(2)),
    (it) => it.end(),
  )
  expect(halo).toBe('You play Lent Halo. Votive Wisp is now 2/1, and gains Halo.')
  expect(smith).toContain('Dusk Infirmarian gains Halo. Votive Wisp gains Halo.')
  expect(end).toContain('Dusk Infirmarian heals Votive Wisp by 1.')
})

test('the turn that opens a round is entered under that round', () => {
  const game = table().end()
  const before = matchOf(game.duel)
  game.events = []
  expect(logEntriesOf(catalogue, before, game.end().events)).toMatchObject([{ text: 'Your turn.', round: 9 }])
})
