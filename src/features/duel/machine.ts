import { type ActorRefFrom, assign, enqueueActions, forwardTo, sendTo } from 'xstate'
import { rivalOf } from '../../engine/duel'
import { withoutDeck } from '../../profile/duels/decks'
import { withGauntlet } from '../../profile/duels/gauntlets'
import { dateOf } from '../../text/shared/dates'
import { firstChoices } from './context/choices'
import { matchOf, modeSetup } from './machine-setup'
import { concession } from './moves'
import { puzzleAfter } from './puzzles/order'

/** Lane Duel's screens. It alone applies a duel's commands, and has them saved first. */
export const duelModeMachine = modeSetup.createMachine({
  id: 'duel',
  context: ({ input: { now = Date.now, ...input } }) => ({
    ...input,
    now,
    choices: firstChoices(input.catalogue, input.progress),
    draft: null,
    paused: false,
    onTable: null,
    undo: [],
  }),
  initial: 'opening',
  on: {
    'speed-changed': { actions: assign({ speed: ({ event }) => event.speed }) },
    'pause-changed': { actions: assign({ paused: ({ event }) => event.paused }) },
    choose: {
      actions: assign({ choices: ({ context, event }) => ({ ...context.choices, ...event.choices }) }),
    },
    'keep-deck': { actions: { type: 'shelve', params: ({ event }) => event.deck } },
    'duels-changed': { actions: { type: 'keep', params: ({ event }) => event.duels } },
    'gauntlet-changed': {
      actions: {
        type: 'keep',
        params: ({ context, event }) => withGauntlet(context.progress, event.gauntlet, context.now()),
      },
    },
  },
  states: {
    opening: {
      always: [
        { guard: 'resumesGauntlet', target: 'gauntlet' },
        { guard: 'leftInGauntlet', target: 'lobby' },
        { guard: 'inProgress', target: 'table', actions: 'setOutDuel' },
        'lobby',
      ],
    },
    lobby: {
      on: {
        continue: { guard: 'inProgress', target: 'table', actions: 'setOutDuel' },
        begin: { target: 'table', actions: { type: 'deal', params: ({ event }) => event } },
        edit: {
          target: 'editor',
          actions: enqueueActions(({ context, event: { deck }, enqueue }) => {
            enqueue.assign({ draft: deck })
            const isKept = context.progress.decks.some(({ id }) => id === deck.id)
            if (!isKept && deck.cards.length > 0) enqueue({ type: 'shelve', params: deck })
          }),
        },
        solve: { target: 'table', actions: { type: 'setOutPuzzle', params: ({ event }) => event.puzzle } },
        'to-gauntlet': 'gauntlet',
        'to-puzzles': 'puzzles',
        'to-two-players': 'pairing',
      },
    },
    editor: {
      exit: assign({ draft: null }),
      on: {
        'change-deck': {
          actions: [
            assign({ draft: ({ event }) => event.deck }),
            { type: 'shelve', params: ({ event }) => event.deck },
          ],
        },
        'delete-deck': {
          target: 'lobby',
          actions: { type: 'keep', params: ({ context, event }) => withoutDeck(context.progress, event.id) },
        },
        'to-lobby': 'lobby',
      },
    },
    /** Two players choose their decks. */
    pairing: {
      on: {
        begin: { target: 'table', actions: { type: 'deal', params: ({ event }) => event } },
        'to-lobby': 'lobby',
      },
    },
    /** All of it but its duels, which are played at the table like any other. */
    gauntlet: {
      invoke: {
        id: 'gauntlet',
        src: 'gauntlet',
        input: ({ context: { catalogue, progress }, event, self }) => ({
          catalogue,
          host: self,
          gauntlet: progress.gauntlet ?? null,
          settling: event.type === 'settle',
        }),
        onDone: { target: 'table', actions: 'setOutBout' },
      },
      on: { 'to-lobby': 'lobby' },
    },
    puzzles: {
      initial: 'listing',
      on: {
        solve: { target: 'table', actions: { type: 'setOutPuzzle', params: ({ event }) => event.puzzle } },
        'to-lobby': 'lobby',
      },
      states: {
        listing: { on: { 'solve-daily': 'searching' } },
        searching: {
          invoke: {
            src: 'findDaily',
            input: ({ context: { catalogue, now } }) => ({ catalogue, date: dateOf(now()) }),
            onDone: {
              target: '#duel.table',
              actions: { type: 'setOutPuzzle', params: ({ event }) => event.output },
            },
            onError: 'failed',
          },
        },
        failed: { on: { 'solve-daily': 'searching' } },
      },
    },
    table: {
      entry: assign({ undo: [] }),
      invoke: {
        id: 'table',
        src: 'table',
        input: ({ context, self }) => ({ ...context, host: self, match: matchOf(context) }),
      },
      on: {
        command: { actions: { type: 'applyCommand', params: ({ event }) => event.command } },
        concede: {
          guard: 'canConcede',
          actions: { type: 'applyCommand', params: ({ context }) => concession(matchOf(context)) },
        },
        undo: { guard: 'canUndo', actions: 'takeBack' },
        hint: {
          guard: 'givesHints',
          actions: sendTo(({ context }) => context.host, { type: 'open', overlay: 'hint' }),
        },
        'speed-changed': { actions: [assign({ speed: ({ event }) => event.speed }), forwardTo('table')] },
        'pause-changed': { actions: [assign({ paused: ({ event }) => event.paused }), forwardTo('table')] },
        'to-lobby': 'lobby',
        'to-puzzles': 'puzzles',
        settle: { guard: 'canSettle', target: 'gauntlet' },
        // The same decks and level, newly shuffled, and the other side goes first.
        rematch: {
          guard: 'canRematch',
          target: 'table',
          reenter: true,
          actions: {
            type: 'deal',
            params: ({ context, event: { seed } }) => {
              const last = matchOf(context)
              return { setup: { ...last, seed }, seat: rivalOf(last.seat) }
            },
          },
        },
        retry: {
          guard: 'isPuzzle',
          target: 'table',
          reenter: true,
          actions: { type: 'setOutPuzzle', params: ({ context }) => matchOf(context).puzzle },
        },
        'next-puzzle': [
          {
            guard: 'hasNextPuzzle',
            target: 'table',
            reenter: true,
            actions: {
              type: 'setOutPuzzle',
              params: ({ context }) => puzzleAfter(context.catalogue, matchOf(context).puzzle),
            },
          },
          { guard: 'isPuzzle', target: 'puzzles' },
        ],
      },
    },
  },
})

export type DuelModeActor = ActorRefFrom<typeof duelModeMachine>
