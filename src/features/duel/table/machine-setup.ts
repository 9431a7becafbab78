import { assign, enqueueActions, fromPromise, setup } from 'xstate'
import {
  type DuelCatalogue,
  type DuelCommand,
  type DuelCopy,
  type DuelEvent,
  type DuelView,
  eventsFor,
  kindOf,
  type Match,
  type Place,
  puzzleVerdict,
  viewOf,
} from '../../../engine/duel'
import type { InstanceId } from '../../../engine/shared/cards'
import type { Speed } from '../../../storage'
import type { Host } from '../../../ui/kit/host'
import { atEnd, nextBeat, paced, type Playback } from '../../../ui/table/playback'
import type { DuelApplied, DuelCommandEvent, DuelRewound } from '../context/mode'
import type { Question, Think } from '../rival/rival'
import { DUEL_SCRIPT } from './beats'
import { announced, type Announcement } from './log'
import { placesOf, playOf, POWER } from './plays'

const AFTERMATH_MS = 700

interface TableInput {
  readonly catalogue: DuelCatalogue
  readonly host: Host<DuelCommandEvent | { type: 'undo' }>
  readonly think: Think
  readonly match: Match
  readonly speed: Speed
  readonly paused: boolean
}

/** The table is seen from `shown.side`, and that is the side whose commands it gives. */
export interface TableContext extends TableInput, Playback<DuelView, DuelEvent> {
  readonly held: InstanceId | null
  /** The cards that a mulligan would put back. */
  readonly marked: readonly InstanceId[]
  /** False from the end of one player's turn until the other has come to the table. No hand is shown then. */
  readonly seated: boolean
  readonly announcement: Announcement
  /** The last that has been shown of the rival's latest turn. */
  readonly rivalsPlay: DuelCopy | null
}

export type TableEvent =
  | { type: 'pick'; card: InstanceId }
  /** A drop on a lane or on a hero: where a drag, a click and a key all end. */
  | { type: 'drop'; card: InstanceId; at: Place }
  | { type: 'put-down' }
  | { type: 'choose-cards' }
  | { type: 'stop-choosing' }
  /** Puts back what is marked, and so keeps the hand if nothing is. */
  | { type: 'mulligan' }
  | { type: 'undo' }
  | { type: 'end-turn' }
  | { type: 'take-seat' }
  | { type: 'hurry' }
  | { type: 'speed-changed'; speed: Speed }
  | { type: 'pause-changed'; paused: boolean }
  | DuelApplied
  | DuelRewound

const isShared = (match: Match): boolean => kindOf(match) === 'two-players'

/** The table as it stands for whoever is to play at it, with nothing left to show. */
export function laidOut(
  match: Match,
  summary = '',
): Pick<TableContext, 'match' | 'shown' | 'pending' | 'announcement'> {
  return {
    match,
    shown: viewOf(match.duel, isShared(match) ? match.duel.active : match.seat),
    pending: [],
    announcement: { summary, told: match.log.length },
  }
}

export function openingContext(input: TableInput): TableContext {
  const seated = !isShared(input.match)
  return { ...input, ...laidOut(input.match), beat: 0, held: null, marked: [], seated, rivalsPlay: null }
}

export function questionOf({ catalogue, match: { duel, level } }: TableContext): Question {
  if (level === null) throw new Error('No bot plays in this duel.')
  return { catalogue, view: viewOf(duel, duel.active), level }
}

function rivalsPlayAfter({ shown, rivalsPlay }: TableContext, events: readonly DuelEvent[]): DuelCopy | null {
  return events.reduce((last, event) => {
    if (!('side' in event) || event.side === shown.side) return last
    if (event.type === 'played' || event.type === 'invoked') return event.card
    return event.type === 'turn-began' ? null : last
  }, rivalsPlay)
}

export const tableSetup = setup({
  types: {
    context: {} as TableContext,
    input: {} as TableInput,
    events: {} as TableEvent | { type: 'moved-on' },
    emitted: {} as { type: 'shown'; event: DuelEvent } | { type: 'taken-back' } | { type: 'curtain-fell' },
    tags: {} as 'ready' | 'playing' | 'resting',
  },
  actors: {
    think: fromPromise<DuelCommand | null, TableContext>(({ input }) => input.think(questionOf(input))),
  },
  delays: {
    beat: ({ context }) => context.beat,
    aftermath: ({ context }) => paced(AFTERMATH_MS, context.speed),
  },
  guards: {
    paused: ({ context }) => context.paused,
    decided: ({ context: { match } }) =>
      (match.puzzle ? puzzleVerdict(match.duel) : match.duel.result) !== null,
    rivalsTurn: ({ context: { match } }) => match.level !== null && match.duel.active !== match.seat,
    hasAttacked: ({ context }) => context.match.duel.phase === 'end',
    seatIsEmpty: ({ context }) => !context.seated,
    caughtUp: ({ context }) => context.pending.length === 0,
    /** The player's turn is also the one on show. */
    turnIsShown: ({ context: { shown, match } }) =>
      shown.turn === match.duel.turn &&
      shown.players[shown.side].hand.length === match.duel.players[shown.side].hand.length,
    mayRedraw: ({ context: { match, shown } }) => match.duel.players[shown.side].mayRedraw,
    isHeld: ({ context, event }) => event.type === 'pick' && event.card === context.held,
    isCard: ({ event }) => event.type === 'pick' && event.card !== POWER,
    needsNoTarget: ({ context: { catalogue, match, shown, held } }) =>
      placesOf(catalogue, match.duel, shown.side, held).some(
        ({ kind, side }) => kind === 'hero' && side === shown.side,
      ),
    canBePlayed: ({ context: { catalogue, match, shown }, event }) =>
      event.type === 'pick' && placesOf(catalogue, match.duel, shown.side, event.card).length > 0,
  },
  actions: {
    command: enqueueActions(({ context, enqueue }, command: DuelCommand | null) => {
      if (command !== null) enqueue.sendTo(context.host, { type: 'command', command })
    }),
    /** Also for what cannot be played: the engine's refusal is how the player learns why. */
    play: enqueueActions(({ context, event, enqueue }) => {
      if (event.type !== 'pick' && event.type !== 'drop') return
      const command = playOf(context.shown.side, event.card, event.type === 'drop' ? event.at : undefined)
      enqueue.raise({ type: 'hurry' })
      enqueue.sendTo(context.host, { type: 'command', command })
    }),
    mark: assign(({ context: { marked }, event }) => {
      if (event.type !== 'pick') return {}
      const others = marked.filter((card) => card !== event.card)
      return { marked: others.length < marked.length ? others : [...marked, event.card] }
    }),
    takeIn: assign(({ context: { match, shown, pending, seated, announcement }, event }) => {
      if (event.type !== 'applied') return {}
      const byHand = match.duel.active === shown.side
      return {
        match: event.match,
        announcement: announced(announcement, event.match.log, event.events, byHand),
        pending: [...pending, ...eventsFor(shown.side, event.events)],
        seated: seated && (!isShared(match) || event.match.duel.active === shown.side),
      }
    }),
    /** A replay has no player to wait for, and provides its own. */
    callPlayer: enqueueActions(({ enqueue }) => enqueue.emit({ type: 'curtain-fell' })),
    showTheRest: assign(({ context }) => ({
      ...atEnd(DUEL_SCRIPT, context),
      rivalsPlay: rivalsPlayAfter(context, context.pending),
    })),
    showNextBeat: enqueueActions(({ context, enqueue }) => {
      const { played, ...progress } = nextBeat(DUEL_SCRIPT, context)
      enqueue.assign({ ...progress, rivalsPlay: rivalsPlayAfter(context, played) })
      for (const event of played) enqueue.emit({ type: 'shown', event })
    }),
  },
})
