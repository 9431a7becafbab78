import { type ActorRefFrom, assign, enqueueActions, forwardTo, not, setup } from 'xstate'
import {
  apply,
  canBeUndone,
  kindOf,
  puzzleMatch,
  type Duel,
  type DuelCommand,
  type DuelEvent,
  isUndecided,
  type Match,
  rivalOf,
  startMatch,
} from '../../engine/duel'
import { type DuelProgress, withDeck, withDuel, withoutDeck } from '../../profile/duel-progress'
import { withDuelStep } from '../../profile/recording/duel-tape'
import type { DuelModeEmitted, DuelModeEvent, ModeContext, ModeInput } from './context/mode'
import { logEntriesOf } from './table/log'
import { duelTableMachine } from './table/machine'

function matchOf({ onTable }: ModeContext): Match {
  if (onTable === null) throw new Error('There is no duel to show.')
  return onTable
}

/** The match after a command that the engine has carried out, with that on the log and on the tape. */
function movedOn(
  { catalogue }: ModeContext,
  before: Match,
  command: DuelCommand,
  { state: duel, events }: { readonly state: Duel; readonly events: readonly DuelEvent[] },
): Match {
  const after = { ...before, duel, log: [...before.log, ...logEntriesOf(catalogue, before, events)] }
  return after.puzzle
    ? after
    : { ...after, tape: withDuelStep(before.tape, { before, command, events, after }) }
}

function progressWith({ progress }: ModeContext, match: Match): DuelProgress {
  return match.puzzle ? progress : { ...withDuel(progress, match.duel), match }
}

function concession(match: Match): DuelCommand {
  return { type: 'concede', side: kindOf(match) === 'two-players' ? match.duel.active : match.seat }
}

/** A duel that is replaced by another counts as lost. */
function conceded(context: ModeContext): DuelProgress {
  const { catalogue, progress } = context
  if (!isUndecided(progress.match)) return progress
  const command = concession(progress.match)
  const outcome = apply(catalogue, progress.match.duel, command)
  return outcome.ok ? progressWith(context, movedOn(context, progress.match, command, outcome)) : progress
}

/** Lane Duel's screens. It alone applies a duel's commands, and has them saved first. */
export const duelModeMachine = setup({
  types: {
    context: {} as ModeContext,
    input: {} as ModeInput,
    events: {} as DuelModeEvent,
    emitted: {} as DuelModeEmitted,
    children: {} as { table: 'table' },
  },
  actors: { table: duelTableMachine },
  guards: { inProgress: ({ context }) => isUndecided(context.progress.match) },
  actions: {
    keep: enqueueActions(({ context, enqueue }, progress: DuelProgress) => {
      enqueue.assign({ progress, onTable: progress.match })
      enqueue.sendTo(context.host, { type: 'duels-changed', duels: progress })
    }),
    applyCommand: enqueueActions(({ context, enqueue }, command: DuelCommand) => {
      const outcome = apply(context.catalogue, matchOf(context).duel, command)
      if (!outcome.ok) return enqueue.emit({ type: 'refused', refusal: outcome.refusal })
      const before = matchOf(context)
      const match = movedOn(context, before, command, outcome)
      const progress = progressWith(context, match)
      const undo = before.puzzle || canBeUndone(outcome.events) ? [...context.undo, before] : []
      enqueue.assign({ progress, onTable: match, undo })
      enqueue.sendTo(context.host, { type: 'duels-changed', duels: progress })
      enqueue.sendTo('table', { type: 'applied', match, events: outcome.events })
    }),
    takeBack: enqueueActions(({ context, enqueue }) => {
      // A puzzle's End turn is two commands, which are taken back together.
      const step = context.undo.findLastIndex(({ duel }) => duel.phase === 'act')
      const match = context.undo[step]
      if (match === undefined) return
      const progress = progressWith(context, match)
      enqueue.assign({ progress, onTable: match, undo: context.undo.slice(0, step) })
      enqueue.sendTo(context.host, { type: 'duels-changed', duels: progress })
      enqueue.sendTo('table', { type: 'rewound', match })
    }),
  },
}).createMachine({
  id: 'duel',
  context: ({ input }) => ({ ...input, draft: null, paused: false, onTable: input.progress.match, undo: [] }),
  initial: 'opening',
  on: {
    'speed-changed': { actions: assign({ speed: ({ event }) => event.speed }) },
    'pause-changed': { actions: assign({ paused: ({ event }) => event.paused }) },
  },
  states: {
    opening: { always: [{ guard: 'inProgress', target: 'table' }, 'lobby'] },
    lobby: {
      on: {
        continue: {
          guard: 'inProgress',
          target: 'table',
          actions: assign({ onTable: ({ context }) => context.progress.match }),
        },
        solve: {
          target: 'table',
          actions: assign({ onTable: ({ context, event }) => puzzleMatch(context.catalogue, event.puzzle) }),
        },
        begin: {
          target: 'table',
          actions: enqueueActions(({ context, event, enqueue }) => {
            const ended = conceded(context)
            // Saved by itself first, so that its recording is kept.
            if (ended !== context.progress) enqueue({ type: 'keep', params: ended })
            enqueue({ type: 'keep', params: { ...ended, match: startMatch(context.catalogue, event.setup) } })
          }),
        },
        edit: { target: 'editor', actions: assign({ draft: ({ event }) => event.deck }) },
      },
    },
    editor: {
      on: {
        'change-deck': {
          actions: [
            assign({ draft: ({ event }) => event.deck }),
            {
              type: 'keep',
              params: ({ context, event }) => withDeck(context.catalogue, context.progress, event.deck),
            },
          ],
        },
        'delete-deck': {
          target: 'lobby',
          actions: { type: 'keep', params: ({ context, event }) => withoutDeck(context.progress, event.id) },
        },
        'to-lobby': 'lobby',
      },
    },
    table: {
      entry: assign({ draft: null, undo: [] }),
      invoke: {
        id: 'table',
        src: 'table',
        input: ({ context, self }) => ({ ...context, host: self, match: matchOf(context) }),
      },
      on: {
        command: { actions: { type: 'applyCommand', params: ({ event }) => event.command } },
        concede: {
          actions: {
            type: 'applyCommand',
            params: ({ context }) => concession(matchOf(context)),
          },
        },
        'speed-changed': { actions: [assign({ speed: ({ event }) => event.speed }), forwardTo('table')] },
        'pause-changed': { actions: [assign({ paused: ({ event }) => event.paused }), forwardTo('table')] },
        'to-lobby': 'lobby',
        undo: { actions: 'takeBack' },
        'to-puzzles': 'lobby',
        retry: {
          target: 'table',
          reenter: true,
          actions: assign({ onTable: ({ context }) => context.undo[0] ?? context.onTable }),
        },
        // The same decks and level, newly shuffled, and the other side goes first.
        rematch: {
          guard: not('inProgress'),
          target: 'table',
          reenter: true,
          actions: {
            type: 'keep',
            params: ({ context, event: { seed } }) => {
              const last = matchOf(context)
              return {
                ...context.progress,
                match: startMatch(context.catalogue, { ...last, seed }, rivalOf(last.seat)),
              }
            },
          },
        },
      },
    },
  },
})

export type DuelModeActor = ActorRefFrom<typeof duelModeMachine>
