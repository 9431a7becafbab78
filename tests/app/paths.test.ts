import { expect, test } from 'vitest'
import { appMachine } from '../../src/app/machine/machine'
import { NEW_PROFILE } from '../../src/profile/profile'
import type { Snapshot } from '../../src/storage'
import { newDuel, snapshotOf } from '../storage/playing'
import { type Inspect, missedBy, sending, type Walk } from '../support/walk'
import { MAP } from './playing'
import { flush, manualStore, modesAtHand, openApp, resuming, SAVED } from './support'

/** The app at its title screen, with modes that arrive a moment after they are asked for. */
async function opened(snapshot: Snapshot, inspect: Inspect) {
  const storage = manualStore()
  const stored = () => storage.handedIn().at(-1) ?? snapshot
  storage.store.load.mockImplementation(async () => ({ status: 'ok', snapshot: stored() }))
  const modes = modesAtHand()
  const arrivals: (() => void)[] = []
  const late = <Value>({ value }: { value: () => Value }) => {
    let here: Value | undefined
    const load = () => new Promise<Value>((resolve) => arrivals.push(() => resolve((here = value()))))
    return { value: () => here, load, warm: () => undefined }
  }
  const game = await openApp(storage.store, {
    inspect,
    modes: { climb: late(modes.climb), duel: late(modes.duel) },
  })
  const deliver = () => (arrivals.splice(0).forEach((arrive) => arrive()), flush())
  return { ...game, ...storage, deliver, stored }
}

const BARE = [
  'new-run',
  'continue',
  'climb-on',
  'duel',
  'deck-link',
  'to-title',
  'back',
  'close',
  'close-all',
  'reveal',
  'leave-replay',
  'save-now',
] as const
const EVENTS = [
  ...BARE.map((type) => ({ type })),
  ...(['library', 'bestiary', 'history', 'feats', 'challenges'] as const).map(
    (page) => ({ type: 'look-up', page }) as const,
  ),
  { type: 'open', overlay: 'pause' },
  { type: 'toggle', overlay: 'console' },
  { type: 'change-settings', settings: { speed: 'fast' } },
  { type: 'imported', snapshot: snapshotOf(null) },
  ...(['watch', 'share'] as const).map(
    (purpose) => ({ type: 'replay', request: { source: { from: 'store', id: 'run' }, purpose } }) as const,
  ),
  { type: 'staged', staged: {} },
  { type: 'run-deleted', id: MAP.run.id },
  { type: 'fault', error: 'Broken' },
  { type: 'xstate.error.actor.mode', error: 'Broken' },
  { type: 'xstate.done.actor.prove', output: NEW_PROFILE },
  resuming(MAP.run),
] as const

test('on every path, only the mode on screen runs, and what the app holds reaches storage', async () => {
  const walk = (start: Snapshot): Walk<Awaited<ReturnType<typeof opened>>> => ({
    open: (inspect) => opened(start, inspect),
    moves: {
      ...sending(EVENTS, ({ send }, event) => send(event)),
      'a mode arrives': ({ deliver }) => deliver(),
      'storage answers': ({ answerAll }) => answerAll(SAVED),
      'load again': ({ send }) => (send({ type: 'load-again' }), flush()),
      'fail to load': ({ send, store }) => {
        store.load.mockRejectedValueOnce(new Error('Broken'))
        send({ type: 'load-again' })
        return flush()
      },
      concede: ({ context }) => context().duel?.send({ type: 'concede' }),
    },
    place: ({ app, context }) => {
      const { value, children } = app.getSnapshot()
      if (value.compendium !== 'closed') return value.compendium
      const putOff = Object.values(children).map((child) => child?.getSnapshot().input?.event?.type)
      return [value.screen, putOff, Object.values(context().modes).some((mode) => mode.value())]
    },
    shortest: true,
    check: async ({ app, context, answerAll, stored, send }) => {
      await answerAll(SAVED)
      const { value, children } = app.getSnapshot()
      const { climb, duel, run, duels, settings } = context()
      expect([Boolean(climb), Boolean(duel)]).toEqual([value.screen === 'climb', value.screen === 'duel'])
      const running = Object.entries(children).filter(([id]) => id !== 'autosave' && !id.includes('fetching'))
      expect(running.map(([, child]) => child?.id)).toEqual([climb, duel].flatMap((mode) => mode?.id ?? []))
      expect(stored()).toMatchObject({ run, duels, settings })
      expect(value.play === 'paused').toBe(context().overlays.includes('pause'))
      send({ type: 'close-all' })
      expect(app.getSnapshot().value.play).toBe('running')
    },
  })
  const duelling = { ...snapshotOf(null), duels: newDuel('paths') }
  const won = MAP.with({ scene: { kind: 'ended', ending: { result: 'won' } } }).run
  expect(await missedBy(appMachine, walk(snapshotOf(MAP.run)), walk({ ...duelling, run: won }))).toEqual([])
})
