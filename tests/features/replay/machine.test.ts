import { expect, test, vi } from 'vitest'
import { createActor, SimulatedClock } from 'xstate'
import type { Reviewer } from '../../../src/ui/replay/review'
import { reviewMachine } from '../../../src/ui/replay/review-machine'
import { filmOf, type Opened, replayMachine } from '../../../src/features/replay/machine'
import { Fault } from '../../../src/storage'
import { flush, listeningHost } from '../../app/support'
import { type Inspect, missedBy, sending, type Walk } from '../../support/walk'

const film = (length: number) => ({
  length,
  chapters: [{ at: 2, floor: 1 }],
  duration: (_, speed) => (speed === 'normal' ? 100 : 10),
})
const PROGRAMME = { film: film(3), playableAt: (at: number) => (at === 3 ? 1 : at), Review: () => null }
const FORK = { at: 2, lines: [{ film: film(1) }, { film: film(2) }] }
const CAVEAT = { heading: 'Old', text: 'Unchecked.' }
const SOUND = { programme: PROGRAMME, caveat: null }

function replay(opened: Opened | Error, request = {}, inspect?: Inspect) {
  const [clock, { host, heard }] = [new SimulatedClock(), listeningHost()]
  const open = () => flush().then(() => (opened instanceof Error ? Promise.reject(opened) : opened))
  const input = { request: { source: { from: 'file' }, purpose: 'watch', ...request }, open, host }
  const actor = createActor(replayMachine, { clock, inspect, input }).start()
  const state = () => actor.getSnapshot()
  return {
    send: actor.send,
    state,
    clock,
    heard,
    at: () => state().context.at,
    arrive: () => flush().then(flush),
    stop: () => actor.stop(),
  }
}

test('it plays by itself at the chosen speed, stops at the end, and steps no further than its ends', async () => {
  const { send, clock, at, state, arrive } = replay(SOUND)
  await arrive()
  const after = (...waits: number[]) => (waits.forEach((wait) => clock.increment(wait)), at())
  expect([after(99), after(1)]).toEqual([0, 1])
  send({ type: 'pause' })
  expect(after(999)).toBe(1)
  for (const type of ['change-speed', 'play'] as const) send({ type })
  expect([after(10, 10, 10), state().value]).toEqual([3, { watching: 'paused' }])
  expect([1, -1, -9].map((by) => (send({ type: 'step', by }), at()))).toEqual([3, 2, 0])
})

test.each([
  [{ floor: 1 }, { watching: 'playing' }, 2],
  [{ purpose: 'retry' }, { practice: 'playing' }, 1],
  [{ purpose: 'review' }, 'review', 0],
])('asked for %j, it opens there', async (request, value, moment) => {
  const { state, at, arrive } = replay(SOUND, request)
  await arrive()
  expect([state().value, at()]).toEqual([value, moment])
})

test('practice from a turning point’s line begins at that point of the run, and leads back to the review', async () => {
  const { send, state, arrive } = replay(SOUND, { purpose: 'review' })
  await arrive()
  send({ type: 'show-line', fork: FORK, line: 1 })
  send({ type: 'practise' })
  expect(state().context.attempt).toEqual({ at: 2 })
  send({ type: 'back' })
  expect(state().value).toBe('review')
})

test('on every path, the moment is on the film, practice has a game, and the host hears only of the leaving', async () => {
  const bare = [
    'play',
    'pause',
    'change-speed',
    'watch',
    'review',
    'back',
    'leave',
    'practise',
    'menu',
    'hint',
    'resume',
    'try-again',
  ]
  const events = [
    ...bare.map((type) => ({ type })),
    { type: 'step', by: -1 },
    { type: 'jump', to: 9 },
    { type: 'show-line', fork: FORK, line: 0 },
    ...[true, false].map((goesOn) => ({ type: 'result', comparison: [], goesOn })),
  ]
  const walk = (opened: Opened | Error, purpose = 'watch'): Walk<ReturnType<typeof replay>> => ({
    open: (inspect) => replay(opened, { purpose }, inspect),
    moves: {
      ...sending(events, ({ send }, event) => send(event)),
      arrive: ({ arrive }) => arrive(),
      wait: ({ clock }) => clock.increment(100),
    },
    place: ({ state }) => {
      const { value, status, context } = state()
      return (
        status === 'active' && [
          value,
          context.at,
          context.fork !== null,
          context.origin,
          context.result?.goesOn,
        ]
      )
    },
    shortest: true,
    check: ({ state, heard }) => {
      const { context } = state()
      expect(context.at).toBeLessThanOrEqual(filmOf(context)?.length ?? 0)
      expect(context.attempt !== null).toBe(state().matches('practice'))
      expect(heard).toEqual(state().matches('left') ? [{ type: 'leave-replay' }] : [])
    },
  })
  const walks = [
    walk(SOUND),
    walk(SOUND, 'review'),
    walk(SOUND, 'retry'),
    walk({ ...SOUND, caveat: CAVEAT }),
    walk(new Fault('Cut.')),
  ]
  expect(await missedBy(replayMachine, ...walks)).toEqual([])
})

test('on every path of a review, a worker runs only while it is at work, and a cancelled one keeps its findings', async () => {
  function open(inspect: Inspect) {
    const [reports, stop] = [[] as Parameters<Reviewer>[0][], vi.fn()]
    const actor = createActor(reviewMachine, {
      inspect,
      input: (report) => (reports.push(report), stop),
    }).start()
    return {
      actor,
      report: (progress) => reports.at(-1)(progress),
      running: () => reports.length - stop.mock.calls.length,
    }
  }
  const missed = await missedBy(reviewMachine, {
    open,
    moves: {
      ...sending(['cancel', 'again'] as const, ({ actor }, type) => actor.send({ type })),
      find: ({ report }) => report({ done: 1, total: 2, findings: ['one'] }),
      finish: ({ report }) => report({ done: 2, total: 2, findings: ['one'] }),
      fail: ({ report }) => report(null),
    },
    place: ({ actor }) => [actor.getSnapshot().value, actor.getSnapshot().context.done],
    check: ({ actor, running }, path) => {
      expect(running()).toBe(Number(actor.getSnapshot().matches('working')))
      if (path[0] === 'find') expect(actor.getSnapshot().context.findings).toEqual(['one'])
    },
  })
  expect(missed).toEqual([])
})
