import { type ActorRefFrom, and, assign, emit, not, raise, sendTo, stateIn } from 'xstate'
import { END_TURN_REST_MS } from '../../../ui/table/timing'
import { answer } from '../rival/rival'
import { laidOut, openingContext, questionOf, type TableContext, tableSetup } from './machine-setup'

/** A worker that has not answered by now is done without. */
export const THINKING_PATIENCE_MS = 4000

const mayGoOn = and(['caughtUp', stateIn({ playback: 'idle' }), not('paused')])

/** The bot is a function of the view, so thinking on the page's own thread gives the same game. */
const thinkHere = {
  target: 'acting',
  actions: {
    type: 'command',
    params: ({ context }: { context: TableContext }) => answer(questionOf(context)),
  },
} as const

/** A duel's turns, with the playback of its events running beside them. */
export const duelTableMachine = tableSetup.createMachine({
  id: 'table',
  context: ({ input }) => openingContext(input),
  type: 'parallel',
  on: {
    applied: { actions: ['takeIn', raise({ type: 'moved-on' })] },
    rewound: {
      actions: [
        // The card is back in a hand, so it goes unnamed.
        assign(({ event }) => laidOut(event.match, 'The move is taken back.')),
        emit({ type: 'taken-back' }),
        raise({ type: 'hurry' }),
        raise({ type: 'moved-on' }),
      ],
    },
    'speed-changed': { actions: assign({ speed: ({ event }) => event.speed }) },
    'pause-changed': { actions: assign({ paused: ({ event }) => event.paused }) },
  },
  states: {
    turn: {
      initial: 'routing',
      on: { 'moved-on': '.routing' },
      states: {
        routing: {
          always: [
            { guard: 'decided', target: 'ending' },
            { guard: 'rivalsTurn', target: 'rival' },
            // End turn is the attack and then the end. A duel saved between the two picks up here too.
            { guard: 'hasAttacked', target: 'handingOver' },
            { guard: 'seatIsEmpty', target: 'leaving' },
            { guard: 'turnIsShown', target: 'player' },
          ],
        },
        player: {
          tags: 'ready',
          initial: 'idle',
          on: {
            drop: { target: '.idle', actions: 'play' },
            undo: { target: '.idle', actions: sendTo(({ context }) => context.host, { type: 'undo' }) },
            'choose-cards': { guard: 'mayRedraw', target: '.choosing' },
            mulligan: {
              actions: {
                type: 'command',
                params: ({ context }) => ({
                  type: 'mulligan',
                  side: context.shown.side,
                  cards: context.marked,
                }),
              },
            },
            'end-turn': {
              guard: stateIn({ endTurn: 'open' }),
              target: '.idle',
              actions: {
                type: 'command',
                params: ({ context }) => ({ type: 'attack', side: context.shown.side }),
              },
            },
            pick: [
              {
                guard: 'canBePlayed',
                target: '.holding',
                actions: assign({ held: ({ event }) => event.card }),
              },
              { target: '.idle', actions: 'play' },
            ],
          },
          states: {
            idle: {},
            choosing: {
              exit: assign({ marked: [] }),
              on: { 'stop-choosing': 'idle', pick: { guard: 'isCard', actions: 'mark' } },
            },
            holding: {
              exit: assign({ held: null }),
              on: {
                'put-down': 'idle',
                pick: [
                  { guard: and(['isHeld', 'needsNoTarget']), target: 'idle', actions: 'play' },
                  { guard: 'isHeld', target: 'idle' },
                ],
              },
            },
          },
        },
        handingOver: {
          entry: { type: 'command', params: ({ context }) => ({ type: 'end', side: context.shown.side }) },
        },
        // Between two players: the one who has played sees the attack out, and then the curtain falls.
        leaving: { always: { guard: mayGoOn, target: 'curtain' } },
        curtain: {
          entry: 'callPlayer',
          on: {
            'take-seat': {
              target: 'routing',
              actions: [
                assign(({ context }) => ({ ...laidOut(context.match), seated: true })),
                raise({ type: 'hurry' }),
              ],
            },
          },
        },
        rival: {
          initial: 'watching',
          states: {
            watching: { always: { guard: mayGoOn, target: 'thinking' } },
            thinking: {
              invoke: {
                src: 'think',
                input: ({ context }) => context,
                onDone: {
                  target: 'acting',
                  actions: { type: 'command', params: ({ event }) => event.output },
                },
                onError: thinkHere,
              },
              always: { guard: 'paused', target: 'watching' },
              after: { [THINKING_PATIENCE_MS]: thinkHere },
            },
            acting: {},
          },
        },
        ending: { always: { guard: mayGoOn, target: 'aftermath' } },
        aftermath: { always: { guard: 'paused', target: 'ending' }, after: { aftermath: 'over' } },
        over: {},
      },
    },
    endTurn: {
      initial: 'open',
      on: { 'end-turn': '.resting' },
      states: {
        open: {},
        resting: {
          tags: 'resting',
          after: { [END_TURN_REST_MS]: 'open' },
          on: { pick: 'open', hurry: 'open' },
        },
      },
    },
    playback: {
      initial: 'idle',
      states: {
        idle: {
          always: {
            guard: ({ context }) => context.pending.length > 0 && !context.paused,
            target: 'playing',
          },
        },
        playing: {
          tags: 'playing',
          entry: 'showNextBeat',
          always: { guard: ({ context }) => context.beat === 0, target: 'idle' },
          after: { beat: 'idle' },
          on: { hurry: { target: 'idle', actions: 'showTheRest' } },
        },
      },
    },
  },
})

export type DuelTableActor = ActorRefFrom<typeof duelTableMachine>
