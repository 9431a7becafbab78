import {
  apply,
  canBeUndone,
  type Duel,
  type DuelCatalogue,
  type DuelCommand,
  type DuelEvent,
  isUndecided,
  kindOf,
  type Match,
} from '../../engine/duel'
import type { DuelProgress } from '../../profile/duel-progress'
import { withMove } from '../../profile/duels/matches'
import { withDuelStep } from '../../profile/recording/duel-tape'
import { logEntriesOf } from './table/log'

// What a command does to a match besides its duel: the log, the tape and Undo.

/** The match after a command that the engine has carried out. */
export function movedOn(
  catalogue: DuelCatalogue,
  before: Match,
  command: DuelCommand,
  { state: duel, events }: { readonly state: Duel; readonly events: readonly DuelEvent[] },
): Match {
  const after = { ...before, duel, log: [...before.log, ...logEntriesOf(catalogue, before, events)] }
  if (after.puzzle) return after
  return { ...after, tape: withDuelStep(before.tape, { before, command, events, after }) }
}

/** What Undo can go back to after a command. Each match has its own log and tape, which so go back with it. */
export function undoAfter(
  undo: readonly Match[],
  before: Match,
  events: readonly DuelEvent[],
): readonly Match[] {
  const { puzzle, level, seat, duel } = before
  // A puzzle hides nothing. Its End turn is the attack and the end, which are taken back together.
  if (puzzle) return duel.phase === 'act' ? [...undo, before] : undo
  const isPlayers = level === null || duel.active === seat
  return isPlayers && canBeUndone(events) ? [...undo, before] : []
}

export function concession(match: Match): DuelCommand {
  return { type: 'concede', side: kindOf(match) === 'two-players' ? match.duel.active : match.seat }
}

/** A duel that is replaced by another counts as lost. */
export function conceded(catalogue: DuelCatalogue, progress: DuelProgress): DuelProgress {
  const { match } = progress
  if (!isUndecided(match)) return progress
  const command = concession(match)
  const outcome = apply(catalogue, match.duel, command)
  return outcome.ok ? withMove(progress, movedOn(catalogue, match, command, outcome)) : progress
}
