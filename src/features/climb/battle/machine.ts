import {
  type ActorRefFrom,
  and,
  assign,
  enqueueActions,
  not,
  raise,
  sendTo,
  setup,
  type SnapshotFrom,
  stateIn,
} from 'xstate'
import {
  type BattleEvent,
  battleEventsIn,
  type Catalogue,
  type Command,
  forecastEndTurn,
  refusalOf,
  type TurnForecast,
  type UnitId,
} from '../../../engine/climb'
import type { InstanceId } from '../../../engine/shared/cards'
import type { Speed } from '../../../storage'
import type { Host } from '../../../ui/kit/host'
import { paced } from '../../../ui/table/playback'
import { END_TURN_REST_MS } from '../../../ui/table/timing'
import type { Applied, CommandEvent } from '../context/commands'
import {
  commandFor,
  hasChoiceOfTarget,
  type Held,
  isInBattle,
  livingEnemies,
  type RunInBattle,
  stepsToUndo,
  withMark,
} from './selection'
import { advanced, hurried, opening, queued, restored, type Showing } from './showing'

/** How long the last blow is left on the table. */
const AFTERMATH_MS = 550

interface BattleInput {
  readonly catalogue: Catalogue
  readonly host: Host<CommandEvent>
  readonly run: RunInBattle
  readonly speed: Speed
  readonly paused: boolean
}

interface BattleContext extends BattleInput, Showing {
  /** The forecast made in the player's turn. It stands through the enemies', less those who have `moved`. */
  readonly outlook: TurnForecast
  readonly held: Held | null
  /** The cards picked for a choice, oldest first. Nothing happens to them before `confirm`. */
  readonly marked: readonly InstanceId[]
}

export type BattleMachineEvent =
  | { type: 'pick'; held: Held }
  | { type: 'play'; held: Held; target?: UnitId }
  | { type: 'put-down' }
  | { type: 'confirm' }
  | { type: 'end-turn' }
  | { type: 'undo' }
  | { type: 'hurry' }
  | { type: 'speed-changed'; speed: Speed }
  | { type: 'pause-changed'; paused: boolean }
  | Applied

/** Raised within the machine, once an applied command has been taken in. */
type Consequence =
  { type: 'hero-acted' } | { type: 'enemies-act' } | { type: 'won' } | { type: 'lost' } | { type: 'left' }

function consequenceOf({ run }: Applied, events: readonly BattleEvent[]): Consequence {
  const ended = events.find((event) => event.type === 'battle-ended')
  if (ended !== undefined) return { type: ended.result }
  if (!isInBattle(run)) return { type: 'left' }
  return { type: events.some(({ type }) => type === 'enemy-turn-began') ? 'enemies-act' : 'hero-acted' }
}

const battleSetup = setup({
  types: {
    context: {} as BattleContext,
    input: {} as BattleInput,
    events: {} as BattleMachineEvent | Consequence | { type: 'events-queued' },
    emitted: {} as { type: 'shown'; event: BattleEvent } | { type: 'wound-up'; unit: UnitId; weight: number },
    tags: {} as 'ready' | 'playing' | 'resting',
  },
  delays: {
    beat: ({ context }) => context.beat,
    aftermath: ({ context }) => paced(AFTERMATH_MS, context.speed),
  },
  guards: {
    mustChoose: ({ context }) => context.run.scene.battle.choice !== null,
    allMarked: ({ context }) => context.marked.length === context.run.scene.battle.choice?.count,
    paused: ({ context }) => context.paused,
    resumed: not('paused'),
    isFresh: stateIn({ fighting: { endTurn: 'open' } }),
    morePending: ({ context }) => context.pending.length > 0,
    caughtUp: ({ context }) => context.pending.length === 0,
    playbackOver: and(['caughtUp', stateIn({ fighting: { playback: 'idle' } })]),
    takesNoTime: ({ context }) => context.beat === 0,
    isHeld: ({ context, event }) => event.type === 'pick' && event.held.instance === context.held?.instance,
    noChoiceOfTarget: ({ context: { catalogue, run, held } }) =>
      held !== null && !hasChoiceOfTarget(catalogue, run, held),
    isConfirmed: and(['isHeld', 'noChoiceOfTarget']),
    canBePlayed: ({ context: { catalogue, run }, event }) =>
      event.type === 'pick' &&
      refusalOf(catalogue, run, commandFor(run, event.held, livingEnemies(run.scene.battle)[0])) === null,
  },
  actions: {
    command: sendTo(
      ({ context }) => context.host,
      (_, command: Command) => ({ type: 'command', command }),
    ),
    /** Also for what cannot be played: the engine's refusal is how the player learns why. */
    play: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'pick' && event.type !== 'play') return
      const command = commandFor(context.run, event.held, 'target' in event ? event.target : undefined)
      enqueue.sendTo(context.host, { type: 'command', command })
    }),
    hold: assign({ held: ({ event }) => (event.type === 'pick' ? event.held : null) }),
    mark: assign(({ context: { run, marked }, event }) =>
      event.type === 'pick' ? { marked: withMark(run, marked, event.held.instance) } : {},
    ),
    choose: enqueueActions(({ context: { host, marked }, enqueue }) => {
      for (const card of marked) enqueue.sendTo(host, { type: 'command', command: { type: 'choose', card } })
    }),
    undo: enqueueActions(({ context: { host, run }, enqueue }) => {
      for (let left = stepsToUndo(run); left > 0; left--)
        enqueue.sendTo(host, { type: 'command', command: { type: 'undo' } })
    }),
    lookAhead: assign({
      outlook: ({ context }) => forecastEndTurn(context.catalogue, context.run.scene.battle),
      moved: [],
    }),
    jumpToEnd: assign(({ context }) => hurried(context)),
    showNextBeat: enqueueActions(({ context, enqueue }) => {
      const { played, windUp, ...progress } = advanced(context)
      enqueue.assign(progress)
      for (const event of played) enqueue.emit({ type: 'shown', event })
      if (windUp) enqueue.emit({ type: 'wound-up', ...windUp })
    }),
  },
})

const takeIn = battleSetup.enqueueActions(({ context, event, enqueue }) => {
  // The command that began the battle is heard too, and the table already shows all that it did.
  if (event.type !== 'applied' || event.run === context.run) return
  const { run } = event
  const events = battleEventsIn(event.events)
  const reset = event.events.find((other) => other.type === 'table-reset')
  // A quick player overtakes the last play, whose hits should still be seen to land.
  if (!reset) for (const overtaken of context.pending) enqueue.emit({ type: 'shown', event: overtaken })
  enqueue('jumpToEnd')
  if (isInBattle(run)) enqueue.assign({ run })
  if (isInBattle(run) && reset) {
    enqueue.assign(({ context: now }) => restored(now, run))
    enqueue.raise({ type: 'hero-acted' })
    return
  }
  enqueue.assign(({ context: now }) => queued(now, now.run, events))
  enqueue.raise({ type: 'events-queued' })
  enqueue.raise(consequenceOf(event, events))
})

/** A battle's turns, with the playback of its events running beside them. */
export const battleMachine = battleSetup.createMachine({
  id: 'battle',
  context: ({ input }) => ({
    ...input,
    ...opening(input.run.scene.battle),
    outlook: forecastEndTurn(input.catalogue, input.run.scene.battle),
    held: null,
    marked: [],
  }),
  initial: 'fighting',
  states: {
    fighting: {
      type: 'parallel',
      on: {
        applied: { actions: takeIn },
        left: 'over',
        'speed-changed': { actions: assign({ speed: ({ event }) => event.speed }) },
        'pause-changed': { actions: assign({ paused: ({ event }) => event.paused }) },
      },
      states: {
        turn: {
          initial: 'player',
          on: { 'hero-acted': '.player', 'enemies-act': '.enemies', won: '.won', lost: '.lost' },
          states: {
            player: {
              tags: 'ready',
              entry: 'lookAhead',
              initial: 'idle',
              on: {
                play: { target: '.idle', actions: 'play' },
                'end-turn': {
                  guard: 'isFresh',
                  target: '.idle',
                  actions: { type: 'command', params: { type: 'end-turn' } },
                },
                undo: { target: '.idle', actions: 'undo' },
                pick: [
                  { guard: 'canBePlayed', target: '.choosingTarget', actions: 'hold' },
                  { target: '.idle', actions: 'play' },
                ],
              },
              states: {
                idle: { always: { guard: 'mustChoose', target: 'choosingCard' } },
                choosingTarget: {
                  exit: assign({ held: null }),
                  on: {
                    'put-down': 'idle',
                    pick: [
                      { guard: 'isConfirmed', target: 'idle', actions: 'play' },
                      { guard: 'isHeld', target: 'idle' },
                    ],
                  },
                },
                choosingCard: {
                  exit: assign({ marked: [] }),
                  on: {
                    pick: [{ guard: 'canBePlayed', actions: 'mark' }, { actions: 'play' }],
                    confirm: { guard: 'allMarked', actions: 'choose' },
                    // It is refused, and the marks stay.
                    'end-turn': { actions: { type: 'command', params: { type: 'end-turn' } } },
                  },
                },
              },
            },
            enemies: { always: { guard: 'playbackOver', target: 'player' } },
            won: { always: { guard: 'playbackOver', target: 'aftermath' } },
            lost: { always: { guard: 'playbackOver', target: 'aftermath' } },
            aftermath: {
              always: { guard: 'paused', target: 'paused' },
              after: { aftermath: { actions: raise({ type: 'left' }) } },
            },
            paused: { always: { guard: 'resumed', target: 'aftermath' } },
          },
        },
        endTurn: {
          initial: 'open',
          // Confirm lies where End turn does, so a second tap on it must end nothing either.
          on: { 'end-turn': '.resting', confirm: '.resting' },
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
          on: { 'events-queued': '.playing' },
          states: {
            idle: {},
            playing: {
              tags: 'playing',
              entry: 'showNextBeat',
              always: [
                { guard: 'takesNoTime', target: 'idle' },
                { guard: 'paused', target: 'paused' },
              ],
              after: {
                beat: [{ guard: 'morePending', target: 'playing', reenter: true }, { target: 'idle' }],
              },
              on: { hurry: { target: 'idle', actions: 'jumpToEnd' } },
            },
            paused: { tags: 'playing', always: { guard: 'resumed', target: 'playing' } },
          },
        },
      },
    },
    over: { type: 'final' },
  },
})

export type BattleActor = ActorRefFrom<typeof battleMachine>
export type BattleSnapshot = SnapshotFrom<typeof battleMachine>
