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
  const walk = (think: Think, level = start.match.level): Walk<Game> => ({
    open: (inspect) => open({ ...start, match: { ...start.match, level } }, think, 'normal', inspect),
    moves: {
      ...sending(
        [
          ...[100, 101, 102].map((card) => ({ type: 'pick', card })),
          { type: 'drop', card: 100, at: laneAt(0, 2) },
          ...['put-down', 'end-turn', 'hurry', 'undo', 'take-seat'].map((type) => ({ type })),
          ...['choose-cards', 'stop-choosing', 'mulligan'].map((type) => ({ type })),
        ],
        ({ send }, event) => send(event),
      ),
      ...sending([{ type: 'concede' }, INSTANT, PAUSE, RESUME] as const, ({ mode }, event) =>
        mode.send(event),
      ),
      wait: ({ clock }) => (clock.increment(1000), flush()),
      'play and undo': ({ send }) =>
        [{ type: 'drop', card: 100, at: laneAt(0, 2) }, { type: 'undo' }].forEach(send),
    },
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
    await missedBy(duelTableMachine, ...thinkers.map((think) => walk(think)), walk(hanging, null)),
  ).toEqual([])
})
