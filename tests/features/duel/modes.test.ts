import { describe, expect, test } from 'vitest'
import { duelCatalogue as catalogue } from '../../../src/content/duel'
import { type DuelCommand, laneAt, type Puzzle, rivalOf } from '../../../src/engine/duel'
import { type DuelProgress, NEW_DUEL_PROGRESS } from '../../../src/profile/duel-progress'
import { duelRecordingId } from '../../../src/profile/recording/digest'
import { DUEL_MEDIUM } from '../../../src/profile/recording/duel-tape'
import { readTape } from '../../../src/profile/recording/tape'
import { flush } from '../../app/support'
import { restored, snapshotOf } from '../../storage/playing'
import { after, decided, drafted, fighting } from '../../support/saved-gauntlet'
import { NOW, openMode } from './opening'
import { CREATURE, dealt, own, SETUP } from './playing'

const reloaded = (duels: DuelProgress) => restored({ ...snapshotOf(null), duels }).duels
const play = (card: number, lane: 0 | 1, side: 0 | 1 = 0): DuelCommand => ({
  type: 'play',
  side,
  card,
  at: laneAt(side, lane),
})
const END_TURN: DuelCommand[] = [
  { type: 'attack', side: 0 },
  { type: 'end', side: 0 },
]

describe('the lobby', () => {
  const twins = ['first', 'second'].map((id, place) => ({
    id,
    name: 'My deck',
    cards: catalogue.decks[place].cards,
  }))

  test('keeps its rival and its seed through the editor, and chooses the deck that was edited', () => {
    const game = openMode()
    game.send({ type: 'choose', choices: { level: 'expert', seed: 'mine' } })
    game.send({ type: 'edit', deck: twins[0] }, { type: 'to-lobby' })
    expect(game.context().choices).toMatchObject({ level: 'expert', seed: 'mine', own: { deck: 'first' } })
  })

  test('keeps a copy that was never changed, but no deck that is still empty', () => {
    const game = openMode()
    for (const deck of [twins[0], { ...twins[1], cards: [] }])
      game.send({ type: 'edit', deck }, { type: 'to-lobby' })
    expect(game.saved.at(-1)?.decks).toEqual([twins[0]])
  })

  test('knows the last deck among its namesakes: by its id, and in an old save by its cards', () => {
    const alike = [...twins, { ...twins[1], id: 'third' }]
    const game = openMode({ ...NEW_DUEL_PROGRESS, decks: alike })
    game.send({ type: 'choose', choices: { own: { deck: 'third' } } })
    game.send({ type: 'begin', setup: { ...SETUP, own: alike[2] } }, { type: 'concede' })
    const { place: _, ...old } = game.progress()
    const chosen = (progress: DuelProgress) => openMode(reloaded(progress)).context().choices.own.deck
    expect([chosen(game.progress()), chosen(old)]).toEqual(['third', 'second'])
  })

  test('gives a deck that names no hero the one of its school', () => {
    const game = openMode()
    const cards = catalogue.cards.filter((card) => card.school === 'Ruin' && !card.summoned).slice(0, 12)
    game.send({
      type: 'begin',
      setup: { ...SETUP, own: { name: 'Old', cards: cards.flatMap(({ id }) => [id, id]) } },
    })
    expect(game.match().duel.players[game.match().seat].hero).toBe('iconoclast')
  })
})

describe('Undo', () => {
  test('takes back each play with its log and its tape, saves that, and goes no further', () => {
    const start = dealt(CREATURE, CREATURE)
    const game = openMode(start)
    game.command(play(100, 0))
    const between = game.progress()
    game.command(play(101, 1))
    game.send({ type: 'undo' })
    expect([game.saved.at(-1), game.tableHeard.at(-1)]).toEqual([
      between,
      { type: 'rewound', match: between.match },
    ])
    game.command(play(101, 1))
    expect(readTape(DUEL_MEDIUM, game.match().tape!).steps).toHaveLength(2)
    game.send({ type: 'undo' }, { type: 'undo' }, { type: 'undo' })
    expect([game.saved.at(-1), game.saved.length]).toEqual([start, 6])
  })

  test('stops at a mulligan’s new cards, at the end of the turn and at a reload', () => {
    const start = dealt(CREATURE, CREATURE)
    const undone = (...commands: DuelCommand[]) => {
      const game = openMode(start)
      game.command(...commands)
      return [game, openMode(reloaded(game.progress()))].map(({ mode }) =>
        mode.getSnapshot().can({ type: 'undo' }),
      )
    }
    expect(undone(play(100, 0))).toEqual([true, false])
    expect(undone({ type: 'mulligan', side: 0, cards: [100] })).toEqual([false, false])
    expect(undone(play(100, 0), ...END_TURN)).toEqual([false, false])
  })

  test.each([
    ['greedy', false],
    [null, true],
  ] as const)('of the other side’s play, with the level %s, is allowed: %s', (level, allowed) => {
    const { match, ...rest } = dealt(CREATURE)
    const game = openMode({ ...rest, match: { ...match!, level, seat: 1 } })
    game.command(play(100, 0))
    expect(game.mode.getSnapshot().can({ type: 'undo' })).toBe(allowed)
  })
})

describe('two players', () => {
  test('are resumed after a reload, concede for whoever is to move, and count in no record', () => {
    const first = openMode()
    first.send({ type: 'to-two-players' }, { type: 'begin', setup: { ...SETUP, level: null } })
    first.command(...END_TURN)
    const game = openMode(reloaded(first.progress()))
    game.send({ type: 'concede' })
    expect([game.match().duel.result?.winner, game.progress().record]).toEqual([0, NEW_DUEL_PROGRESS.record])
    game.send({ type: 'rematch', seed: 'again' })
    expect(game.match()).toMatchObject({
      level: null,
      seat: rivalOf(first.match().seat),
      own: { hero: own.hero },
    })
  })
})

describe('a puzzle', () => {
  const puzzle: Puzzle = {
    ...catalogue.puzzles[0],
    id: 'made-up',
    mana: 8,
    hand: ['comet-hound'],
    own: { hp: 5 },
    rival: { hp: 1 },
  }

  test('can undo its End turn, is kept once solved, and leaves the waiting duel alone', () => {
    const start = dealt()
    const game = openMode(start)
    game.send({ type: 'to-lobby' }, { type: 'solve', puzzle })
    const { duel } = game.match()
    game.command(...END_TURN)
    game.send({ type: 'undo' }, { type: 'concede' })
    expect([game.match().duel, game.saved]).toEqual([duel, []])
    game.command(play(1, 0), END_TURN[0])
    game.send({ type: 'rematch', seed: 'no' }, { type: 'retry' })
    expect(game.match().duel).toEqual(duel)
    game.command(play(1, 0), END_TURN[0])
    expect(game.saved).toEqual([{ ...start, honours: { puzzles: ['made-up'], vows: [], feats: [] } }])
  })

  test('leads to the next, and the last to the list', () => {
    const game = openMode()
    game.send({ type: 'solve', puzzle: catalogue.puzzles.find(({ grade }) => grade === 'lesson')! })
    const seen = new Set<unknown>()
    for (; game.mode.getSnapshot().matches('table'); game.send({ type: 'next-puzzle' }))
      seen.add(game.match().puzzle)
    expect([seen.size, game.mode.getSnapshot().value]).toEqual([
      catalogue.puzzles.length,
      { puzzles: 'listing' },
    ])
  })

  test('of the day is asked for by the date in UTC, and again if the search fails', async () => {
    const dates: string[] = []
    const findDaily = async ({ date }) => (dates.push(date) === 1 ? Promise.reject(new Error()) : puzzle)
    const game = openMode(undefined, { findDaily })
    game.send({ type: 'to-puzzles' }, { type: 'solve-daily' })
    await flush()
    expect(game.mode.getSnapshot().value).toEqual({ puzzles: 'failed' })
    game.send({ type: 'solve-daily' })
    await flush()
    expect([dates, game.match().puzzle]).toEqual([['2025-06-02', '2025-06-02'], puzzle])
  })
})

describe('the Gauntlet', () => {
  /** Takes the first of everything, and has a duel conceded by the side that is to lose it. */
  function step(game: ReturnType<typeof openMode>, results: string): void {
    const { stage, deck, bouts } = game.progress().gauntlet!
    const actor = game.mode.getSnapshot().children.gauntlet
    if (stage.kind === 'duel' && stage.match.duel.result) game.send({ type: 'settle' })
    else if (stage.kind === 'duel') {
      const { seat } = stage.match
      game.command({ type: 'concede', side: results[bouts.length] === 'W' ? rivalOf(seat) : seat })
    } else if (stage.kind === 'ladder') actor?.send({ type: 'fight' })
    else if (stage.kind !== 'spoils') actor?.send({ type: 'choose', offer: 0 })
    else if (stage.swaps === 1) actor?.send({ type: 'go-on' })
    else {
      actor?.send({ type: 'want', card: stage.offers[0] })
      actor?.send({ type: 'give-up', card: deck[0] })
    }
  }

  test.each([
    ['WWLWWWW', 'won'],
    ['WLL', 'lost'],
  ])(
    'that goes %s is %s, the same with a reload at every move, beside a duel that waits',
    (results, result) => {
      const start = dealt()
      const [whole, reloading] = [false, true].map((reloads) => {
        let game = openMode(start)
        game.send({ type: 'to-lobby' }, { type: 'to-gauntlet' })
        game.mode.getSnapshot().children.gauntlet?.send({ type: 'begin', id: 'one', seed: 'vespers' })
        while (game.progress().gauntlet) {
          if (reloads) game = openMode(reloaded(game.saved.at(-1)!), { resuming: true })
          step(game, results)
        }
        return game
      })
      const { match, record, gauntlets } = whole.saved.at(-1)!
      const tapes = whole.saved.flatMap(
        ({ gauntlet }) => (gauntlet?.stage.kind === 'duel' && gauntlet.stage.match.tape) || [],
      )
      expect([match, record]).toEqual([start.match, start.record])
      expect(gauntlets).toMatchObject([
        { id: 'one', result, endedAt: NOW, recordings: tapes.map(duelRecordingId) },
      ])
      expect(gauntlets![0].bouts.map(({ won }) => (won ? 'W' : 'L')).join('')).toBe(results)
      expect(reloading.progress().gauntlets).toMatchObject([
        { ...gauntlets![0], recordings: { length: results.length } },
      ])
    },
  )

  test('is abandoned only after it has asked, and enters the History once', () => {
    const game = openMode({ ...NEW_DUEL_PROGRESS, gauntlet: after('W') }, { resuming: true })
    const tell = (...types) =>
      types.forEach((type) => game.mode.getSnapshot().children.gauntlet?.send({ type }))
    tell('abandon', 'ask-to-abandon', 'cancel', 'abandon')
    expect(game.saved).toEqual([])
    tell('ask-to-abandon', 'abandon', 'ask-to-abandon', 'abandon')
    expect(game.saved).toMatchObject([{ gauntlets: [{ result: 'abandoned' }] }])
    expect(game.progress().gauntlet).toBeUndefined()
  })

  test('is untouched by another duel, and Continue leads to whichever was played last', () => {
    const gauntlet = fighting(drafted())
    const game = openMode({ ...NEW_DUEL_PROGRESS, gauntlet })
    const continued = () => openMode(game.progress(), { resuming: true }).match().gauntletRival
    game.send({ type: 'begin', setup: SETUP })
    expect([game.progress().gauntlet, continued()]).toEqual([gauntlet, undefined])
    game.send({ type: 'to-lobby' }, { type: 'to-gauntlet' }, { type: 'settle' })
    game.command({ type: 'attack', side: 0 })
    expect(continued()).toBe(gauntlet.ladder[0])
  })

  test('has no rematch', () => {
    const game = openMode({ ...NEW_DUEL_PROGRESS, gauntlet: decided(drafted(), false) }, { resuming: true })
    game.send({ type: 'rematch', seed: 'again' })
    expect(game.saved).toEqual([])
  })
})
