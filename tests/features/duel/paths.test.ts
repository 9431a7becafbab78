import { expect, test } from 'vitest'
import { laneAt, viewOf } from '../../../src/engine/duel'
import { answer, type Think } from '../../../src/features/duel/rival/rival'
import { duelTableMachine } from '../../../src/features/duel/table/machine'
import { flush } from '../../app/support'
import { missedBy, sending, type Walk } from '../../support/walk'
import { COSTLY, CREATURE, dealt, open, UNAIMED } from './playing'

type Game = ReturnType<typeof open>

const INSTANT = { type: 'speed-changed', speed: 'instant' } as const
const PAUSE = { type: 'pause-changed', paused: true } as const
const RESUME = { ...PAUSE, paused: false }
const hanging: Think = () => new Promise(() => undefined)

test('on every path at the table, time alone shows the real duel, at the player’s turn or its end', async () => {
  const start = dealt(CREATURE, UNAIMED, COSTLY)
  const toTable = (...events: object[]) => sending(events, ({ send }: Game, event) => send(event))
  const named = (...types: string[]) => toTable(...types.map((type) => ({ type })))
  const toMode = (...events: Parameters<Game['mode']['send']>[0][]) =>
    sending(events, ({ mode }: Game, event) => mode.send(event))
  const wait = ({ clock }: Game) => (clock.increment(1000), flush())
  const drop = { type: 'drop', card: 100, at: laneAt(0, 2) }
  const playing = {
    ...toTable(...[100, 101, 102].map((card) => ({ type: 'pick', card })), drop),
    ...named('put-down', 'end-turn', 'hurry'),
    ...toMode({ type: 'concede' }, INSTANT, PAUSE, RESUME),
    wait,
  }
  const opening = {
    ...toTable({ type: 'pick', card: 100 }, drop),
    ...named('choose-cards', 'stop-choosing', 'mulligan', 'undo', 'end-turn'),
  }
  const passing = {
    ...named('take-seat', 'end-turn', 'hurry', 'undo'),
    ...toMode({ type: 'concede' }, PAUSE),
    wait,
  }

  const walk = (moves: Walk<Game>['moves'], think = hanging, level = start.match.level): Walk<Game> => ({
    open: (inspect) => open({ ...start, match: { ...start.match, level } }, think, 'normal', inspect),
    moves,
    place: ({ state }) => [
      state().value,
      state().context.held,
      state().context.speed,
      state().context.paused,
    ],
    shortest: true,
    check: async ({ state, until, idle, progress, mode, send }) => {
      mode.send(RESUME)
      expect(state().context.held !== null).toBe(state().matches({ turn: { player: 'holding' } }))
      await until(() => level !== null || !state().matches({ turn: 'leaving' }))
      send({ type: 'take-seat' })
      await idle()
      await until(() => !state().hasTag('playing'))
      const { duel } = progress().match
      expect([state().context.shown, state().hasTag('ready')]).toEqual([
        viewOf(duel, level === null && duel.result === null ? duel.active : state().context.shown.side),
        duel.result === null,
      ])
    },
  })
  const thinkers: Think[] = [async (question) => answer(question), () => Promise.reject(new Error()), hanging]
  expect(
    await missedBy(
      duelTableMachine,
      ...thinkers.map((think) => walk(playing, think)),
      walk(opening),
      walk(passing, hanging, null),
    ),
  ).toEqual([])
})
