import {
  type ActorRefFrom,
  and,
  assign,
  not,
  raise,
  sendTo,
  type SnapshotFrom,
  stateIn,
  stopChild,
} from 'xstate'
import { BLANK_SNAPSHOT } from '../../storage'
import { appSetup } from './machine-setup'
import { canDuelOn, missingFor } from './modes'

const toFault = {
  target: '#app.screen.fault',
  actions: { type: 'noteFault', params: ({ event }: { event: { error: unknown } }) => event.error },
} as const

const fetchFirst = { guard: 'modeIsMissing', target: '#app.screen.fetching' } as const
const chooseAgain = { target: 'title', actions: 'repeat' } as const

/** Which screen is up, which dialogs lie over it, and whether the compendium is open in its place. */
export const appMachine = appSetup.createMachine({
  id: 'app',
  context: ({ input }) => ({
    ...input,
    ...BLANK_SNAPSHOT,
    overlays: [],
    damage: null,
    revealed: false,
    climb: undefined,
    duel: undefined,
    fault: null,
    replay: null,
    staged: {},
    sharing: null,
    deckLink: '',
  }),
  invoke: {
    id: 'autosave',
    src: 'autosave',
    input: ({ context, self }) => ({ store: context.store, host: self }),
  },
  type: 'parallel',
  on: {
    open: {
      guard: ({ context, event }) => !context.overlays.includes(event.overlay),
      actions: assign({ overlays: ({ context, event }) => [...context.overlays, event.overlay] }),
    },
    toggle: {
      actions: assign({
        overlays: ({ context: { overlays }, event: { overlay } }) =>
          overlays.includes(overlay) ? overlays.filter((open) => open !== overlay) : [...overlays, overlay],
      }),
    },
    close: { actions: assign({ overlays: ({ context }) => context.overlays.slice(0, -1) }) },
    'close-all': { actions: 'closeOverlays' },
    // Heard in any state, so that a move made in the instant of leaving is still saved.
    'climb-changed': { actions: [assign(({ event }) => event.progress), 'save'] },
    'duels-changed': { actions: [assign({ duels: ({ event }) => event.duels }), 'save'] },
    'save-now': { actions: ['save', sendTo('autosave', { type: 'retry' })] },
    replay: [
      {
        guard: ({ event }) => event.request.purpose === 'share',
        actions: [
          assign({ sharing: ({ event }) => event.request.source }),
          raise({ type: 'open', overlay: 'share' }),
        ],
      },
      { actions: assign({ replay: ({ event }) => event.request }) },
    ],
    'deck-link': {
      actions: [
        assign({ deckLink: ({ event }) => event.text }),
        raise({ type: 'open', overlay: 'deck-link' }),
      ],
    },
    'leave-replay': { actions: 'closeReplay' },
    staged: { actions: assign({ staged: ({ event }) => event.staged }) },
    reveal: { actions: assign({ revealed: true }) },
    'change-settings': {
      actions: [
        assign({ settings: ({ context, event }) => ({ ...context.settings, ...event.settings }) }),
        'save',
        ({ context: { climb, duel, settings } }) => {
          for (const mode of [climb, duel]) mode?.send({ type: 'speed-changed', speed: settings.speed })
          climb?.send({ type: 'waivers-changed', waivers: settings })
        },
      ],
    },
  },
  states: {
    screen: {
      initial: 'loading',
      on: {
        'to-title': { target: '.title', actions: ['closeOverlays', 'closeReplay'] },
        // The autosave holds the last run even when it is over, and would enter it in the history again.
        'run-deleted': [
          {
            guard: and(['holdsDeletedRun', stateIn({ screen: 'climb' })]),
            target: '.title',
            actions: ['closeOverlays', 'dropRun', 'save'],
          },
          { guard: 'holdsDeletedRun', actions: ['dropRun', 'save'] },
        ],
        'load-again': { target: '.loading', actions: 'closeOverlays' },
        fault: toFault,
        'xstate.error.actor.*': toFault,
        'resume-slot': [
          fetchFirst,
          {
            target: '.climb',
            actions: ['closeOverlays', { type: 'startClimb', params: ({ event }) => event.slot }],
          },
        ],
        imported: {
          target: '.title',
          actions: ['closeOverlays', assign(({ event }) => event.snapshot), 'save'],
        },
      },
      states: {
        /** The store gives up by itself on storage that does not answer. */
        loading: {
          invoke: {
            src: 'load',
            input: ({ context }) => context.store,
            onDone: { target: 'title', actions: { type: 'takeLoaded', params: ({ event }) => event.output } },
            onError: toFault,
          },
        },
        /** Nothing else changes the profile here, so an old history can be searched for feats in the background. */
        title: {
          entry: 'proveFeats',
          exit: stopChild('prove'),
          on: {
            // It is saved with the next change. A write now would turn the player's other tabs stale.
            'xstate.done.actor.prove': {
              actions: [assign({ profile: ({ event }) => event.output }), stopChild('prove')],
            },
            'new-run': [
              fetchFirst,
              {
                target: 'climb',
                actions: { type: 'startClimb', params: ({ event }) => event.kind ?? 'standard' },
              },
            ],
            'climb-on': [
              fetchFirst,
              { guard: 'canClimbOn', target: 'climb', actions: { type: 'startClimb', params: 'beyond' } },
            ],
            duel: [fetchFirst, { target: 'duel' }],
            continue: [
              fetchFirst,
              {
                guard: 'canContinue',
                target: 'climb',
                actions: ['closeOverlays', { type: 'startClimb', params: 'run' }],
              },
              {
                guard: ({ context }) => canDuelOn(context.duels),
                target: 'duel',
                actions: 'closeOverlays',
              },
            ],
          },
        },
        /** The title stays up, and the player may still choose something else. */
        fetching: {
          invoke: {
            src: 'fetch',
            input: ({ context, event }) => ({ bundle: missingFor(context, event), event }),
            onDone: { target: 'title', actions: raise(({ event }) => event.output) },
          },
          on: { 'new-run': chooseAgain, 'climb-on': chooseAgain, duel: chooseAgain, continue: chooseAgain },
        },
        climb: {
          exit: 'stopMode',
          on: { 'save-settled': { actions: ({ context, event }) => context.climb?.send(event) } },
        },
        duel: { entry: 'startDuel', exit: 'stopMode' },
        fault: { entry: ['closeOverlays', 'closeReplay'] },
      },
    },
    /** A mode stands still for as long as the pause menu is open, even under other dialogs or the compendium. */
    play: {
      initial: 'running',
      states: {
        running: { always: { guard: 'pauseIsOpen', target: 'paused' } },
        paused: {
          entry: { type: 'pauseMode', params: true },
          exit: { type: 'pauseMode', params: false },
          always: { guard: not('pauseIsOpen'), target: 'running' },
        },
      },
    },
    /** Beside `screen`, which goes on untouched underneath, so that Back returns to exactly where it was. */
    compendium: {
      initial: 'closed',
      on: {
        'look-up': [
          { guard: ({ event }) => event.page === 'library', target: '.library' },
          { guard: ({ event }) => event.page === 'bestiary', target: '.bestiary' },
          { guard: ({ event }) => event.page === 'feats', target: '.feats' },
          { guard: ({ event }) => event.page === 'challenges', target: '.challenges' },
          { target: '.history' },
        ],
        back: '.closed',
        'to-title': '.closed',
        'load-again': '.closed',
        fault: '.closed',
        'xstate.error.actor.*': '.closed',
      },
      states: { closed: {}, library: {}, bestiary: {}, history: {}, feats: {}, challenges: {} },
    },
  },
})

export type AppActor = ActorRefFrom<typeof appMachine>
export type AppSnapshot = SnapshotFrom<typeof appMachine>
