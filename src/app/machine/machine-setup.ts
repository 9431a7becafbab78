import { assign, enqueueActions, fromPromise, raise, sendTo, setup } from 'xstate'
import { endingOf } from '../../engine/climb'
import type { Entrance } from '../../features/climb/machine'
import { autosaveMachine } from '../../features/saves/autosave-machine'
import type { Profile } from '../../profile/profile'
import { BLANK_SNAPSHOT, type Loaded, type SaveStore, snapshotOf } from '../../storage'
import { arrived, type Bundle } from './bundle'
import { canClimbOn, canContinue, missingFor } from './modes'
import type { AppContext, AppEvent, AppInput } from './types'

/** An event that is put off until a bundle has arrived. */
interface Errand {
  readonly bundle: Bundle<unknown> | null
  readonly event: AppEvent
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

function problemWith(loaded: Loaded): string | null {
  if (loaded.status === 'unavailable') return loaded.problem
  if (loaded.status !== 'newer') return null
  return 'Your save comes from a newer version of Halofall, so this one leaves it untouched.'
}

/** The app machine's actors, guards and actions. Its states are in `machine.ts`. */
export const appSetup = setup({
  types: {
    context: {} as AppContext,
    input: {} as AppInput,
    events: {} as AppEvent,
    children: {} as { autosave: 'autosave' },
  },
  actors: {
    load: fromPromise<Loaded, SaveStore>(({ input }) => input.load()),
    autosave: autosaveMachine,
    prove: fromPromise<Profile, AppContext>(async ({ input: { store, modes, profile } }) => {
      const gaps: string[] = []
      const [history, climb] = await Promise.all([store.history((gap) => gaps.push(gap)), modes.climb.load()])
      return climb.proven(climb.catalogue, profile, history, gaps.length === 0)
    }),
    fetch: fromPromise<Errand['event'], Errand>(async ({ input: { bundle, event } }) => {
      await bundle?.load()
      return event
    }),
  },
  guards: {
    modeIsMissing: ({ context, event }) => missingFor(context, event) !== null,
    holdsDeletedRun: ({ context: { run }, event }) =>
      event.type === 'run-deleted' && run?.id === event.id && endingOf(run) !== null,
    pauseIsOpen: ({ context }) => context.overlays.includes('pause'),
    canContinue: ({ context }) => canContinue(context.run),
    canClimbOn: ({ context }) => canClimbOn(context.run),
  },
  actions: {
    save: sendTo('autosave', ({ context }) => ({ type: 'changed', snapshot: snapshotOf(context) })),
    repeat: raise(({ event }) => event),
    closeOverlays: assign({ overlays: [] }),
    closeReplay: assign({ replay: null }),
    dropRun: assign({ run: null, log: [], journal: undefined }),
    noteFault: assign({ fault: (_, error: unknown) => messageOf(error) }),
    takeLoaded: enqueueActions(({ context, enqueue }, loaded: Loaded) => {
      if (loaded.status === 'ok') enqueue.assign(loaded.snapshot ?? BLANK_SNAPSHOT)
      if (loaded.status === 'damaged') {
        enqueue.assign({
          ...loaded.snapshot,
          damage: loaded.damage,
          overlays: [...context.overlays.filter((open) => open === 'deck-link'), 'recovery'],
        })
      }
      enqueue.sendTo('autosave', { type: 'loaded', problem: problemWith(loaded) })
    }),
    proveFeats: enqueueActions(({ context, enqueue }) => {
      if (context.profile.unproven) enqueue.spawnChild('prove', { id: 'prove', input: context })
    }),
    startClimb: assign(({ context, spawn, self }, entrance: Entrance) => {
      const { climbMachine, catalogue } = arrived(context.modes.climb)
      const { run, log, journal, profile, now, settings } = context
      const input = {
        catalogue,
        host: self,
        now,
        run,
        log,
        journal,
        profile,
        speed: settings.speed,
        entrance,
      }
      return { climb: spawn(climbMachine, { input: { ...input, waivers: settings } }) }
    }),
    startDuel: assign(({ context: { modes, duels, settings, now }, event, spawn, self }) => {
      const { duelModeMachine, catalogue, think } = arrived(modes.duel)
      const input = { catalogue: catalogue.duel, host: self, think, progress: duels, speed: settings.speed }
      return {
        duel: spawn(duelModeMachine, { input: { ...input, now, resuming: event.type === 'continue' } }),
      }
    }),
    pauseMode: enqueueActions(({ context: { climb, duel }, enqueue }, paused: boolean) => {
      for (const mode of [climb, duel]) if (mode) enqueue.sendTo(mode, { type: 'pause-changed', paused })
    }),
    stopMode: enqueueActions(({ context: { climb, duel }, enqueue }) => {
      for (const mode of [climb, duel]) if (mode) enqueue.stopChild(mode)
      enqueue.assign({ climb: undefined, duel: undefined })
    }),
  },
})
