import { assign, enqueueActions, fromPromise, setup } from 'xstate'
import {
  apply,
  type DuelCommand,
  isUndecided,
  kindOf,
  type Match,
  type MatchSetup,
  type Puzzle,
  puzzleMatch,
  type Side,
  startMatch,
} from '../../engine/duel'
import type { DuelProgress, SavedDeck } from '../../profile/duel-progress'
import { leaderOf, withDeck } from '../../profile/duels/decks'
import { withDuelFeatsKept } from '../../profile/duels/feats'
import { withMove } from '../../profile/duels/matches'
import { allowsHints } from './context/levels'
import type { DuelModeEmitted, DuelModeEvent, ModeContext, ModeInput } from './context/mode'
import { gauntletMachine } from './gauntlet/machine'
import { conceded, movedOn, undoAfter } from './moves'
import { type DailyQuestion, findDailyPuzzle } from './puzzles/find-daily'
import { puzzleAfter } from './puzzles/order'
import { duelTableMachine } from './table/machine'

export function matchOf({ onTable }: ModeContext): Match {
  if (onTable === null) throw new Error('There is no duel to show.')
  return onTable
}

/** The progress with the feats that it has earned. The same one if nothing has changed. */
function kept({ catalogue, progress }: ModeContext, next: DuelProgress): DuelProgress {
  return next === progress ? progress : withDuelFeatsKept(catalogue, next)
}

/** A deck that names no hero, such as one from before there were any, is given one. */
function dealt({ catalogue }: ModeContext, { own, rival, ...setup }: MatchSetup, seat?: Side): Match {
  const led = (deck: MatchSetup['own']): MatchSetup['own'] => ({
    ...deck,
    hero: leaderOf(catalogue, deck)?.id,
  })
  return startMatch(catalogue, { ...setup, own: led(own), rival: led(rival) }, seat)
}

/** The actors, guards and actions of the Duel's machine. Its states are in `machine.ts`. */
export const modeSetup = setup({
  types: {
    context: {} as ModeContext,
    input: {} as ModeInput,
    events: {} as DuelModeEvent,
    emitted: {} as DuelModeEmitted,
    children: {} as { table: 'table'; gauntlet: 'gauntlet' },
  },
  actors: {
    table: duelTableMachine,
    gauntlet: gauntletMachine,
    findDaily: fromPromise<Puzzle, DailyQuestion>(({ input, signal }) => findDailyPuzzle(input, signal)),
  },
  guards: {
    inProgress: ({ context }) => isUndecided(context.progress.match),
    resumesGauntlet: ({ context: { resuming = false, progress } }) =>
      resuming &&
      progress.gauntlet !== undefined &&
      (progress.place?.inGauntlet === true || !isUndecided(progress.match)),
    leftInGauntlet: ({ context: { progress } }) =>
      progress.gauntlet !== undefined && progress.place?.inGauntlet === true,
    canUndo: ({ context }) => context.undo.length > 0,
    canConcede: ({ context: { onTable } }) => isUndecided(onTable) && !onTable.puzzle,
    givesHints: ({ context: { onTable } }) =>
      isUndecided(onTable) && (onTable.puzzle !== undefined || allowsHints(onTable)),
    canRematch: ({ context }) =>
      !isUndecided(context.onTable) && ['computer', 'two-players'].includes(kindOf(matchOf(context))),
    canSettle: ({ context }) => !isUndecided(context.onTable) && kindOf(matchOf(context)) === 'gauntlet',
    isPuzzle: ({ context }) => kindOf(matchOf(context)) === 'puzzle',
    hasNextPuzzle: ({ context }) => puzzleAfter(context.catalogue, matchOf(context).puzzle) !== undefined,
  },
  actions: {
    keep: enqueueActions(({ context, enqueue }, next: DuelProgress) => {
      const progress = kept(context, next)
      enqueue.assign({ progress })
      enqueue.sendTo(context.host, { type: 'duels-changed', duels: progress })
    }),
    applyCommand: enqueueActions(({ context, enqueue }, command: DuelCommand) => {
      const before = matchOf(context)
      const outcome = apply(context.catalogue, before.duel, command)
      if (!outcome.ok) return enqueue.emit({ type: 'refused', refusal: outcome.refusal })
      const match = movedOn(context.catalogue, before, command, outcome)
      const progress = kept(context, withMove(context.progress, match))
      enqueue.assign({ progress, onTable: match, undo: undoAfter(context.undo, before, outcome.events) })
      if (progress !== context.progress)
        enqueue.sendTo(context.host, { type: 'duels-changed', duels: progress })
      enqueue.sendTo('table', { type: 'applied', match, events: outcome.events })
    }),
    takeBack: enqueueActions(({ context, enqueue }) => {
      const match = context.undo.at(-1) ?? matchOf(context)
      const progress = withMove(context.progress, match)
      enqueue.assign({ progress, onTable: match, undo: context.undo.slice(0, -1) })
      if (progress !== context.progress)
        enqueue.sendTo(context.host, { type: 'duels-changed', duels: progress })
      enqueue.sendTo('table', { type: 'rewound', match })
    }),
    deal: enqueueActions(({ context, enqueue }, { setup, seat }: { setup: MatchSetup; seat?: Side }) => {
      const { catalogue, host, choices } = context
      const ended = conceded(catalogue, context.progress)
      // Saved by itself first, so that its recording is kept.
      if (ended !== context.progress) enqueue.sendTo(host, { type: 'duels-changed', duels: ended })
      const match = dealt(context, setup, seat)
      const progress = { ...ended, match, place: { deck: choices.own.deck } }
      enqueue.assign({ progress, onTable: match })
      enqueue.sendTo(host, { type: 'duels-changed', duels: progress })
    }),
    shelve: enqueueActions(({ context, enqueue }, deck: SavedDeck) => {
      const progress = withDeck(context.catalogue, context.progress, deck)
      enqueue.assign({ progress, choices: { ...context.choices, own: { deck: deck.id } } })
      enqueue.sendTo(context.host, { type: 'duels-changed', duels: progress })
    }),
    setOutDuel: assign({ onTable: ({ context }) => context.progress.match }),
    setOutBout: assign({
      onTable: ({
        context: {
          progress: { gauntlet },
        },
      }) => (gauntlet?.stage.kind === 'duel' ? gauntlet.stage.match : null),
    }),
    setOutPuzzle: assign({
      onTable: ({ context }, puzzle: Puzzle | undefined) =>
        puzzle ? puzzleMatch(context.catalogue, puzzle) : null,
    }),
  },
})
