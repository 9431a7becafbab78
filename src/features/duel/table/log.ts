import {
  advanceView,
  type DuelCatalogue,
  type DuelEvent,
  type DuelLogEntry,
  findHero,
  kindOf,
  type Match,
  SIDES,
  viewOf,
} from '../../../engine/duel'
import { narrate, type Setting } from '../../../text/duel/narrate'
import { contenderOn } from '../context/levels'
import { hasSaid, quoted, type Remark, remarkOnHealth, speakerOf } from './voice'

/** A round is one turn of each side's. */
export function roundOf({ turn }: { readonly turn: number }): number {
  return Math.ceil(turn / 2)
}

function settingOf(catalogue: DuelCatalogue, match: Match): Setting {
  const names = SIDES.map((side) => contenderOn(catalogue, match, side).name)
  const vowGoals = match.duel.players.map(({ hero }) => findHero(catalogue, hero ?? '')?.vow.goal)
  return kindOf(match) === 'two-players' ? { names, vowGoals } : { vowGoals }
}

/** A vow that advances several times in one command is told only where it ends up. */
function isOvertaken(event: DuelEvent, index: number, events: readonly DuelEvent[]): boolean {
  if (event.type !== 'vowed') return false
  return index !== events.findLastIndex((later) => later.type === 'vowed' && later.side === event.side)
}

function sentencesOf(catalogue: DuelCatalogue, match: Match, events: readonly DuelEvent[]): string[] {
  const setting = settingOf(catalogue, match)
  const sentences: (string | null)[] = []
  let before = viewOf(match.duel, match.seat)
  for (const [index, event] of events.entries()) {
    if (!isOvertaken(event, index, events))
      sentences.push(narrate(catalogue, match.seat, event, { ...setting, before }))
    before = advanceView(before, event)
  }
  return sentences.filter((sentence) => sentence !== null)
}

/** The entries for one command: what it did, and what a rival said. `match` is as it stood before it. */
export function logEntriesOf(
  catalogue: DuelCatalogue,
  match: Match,
  events: readonly DuelEvent[],
): DuelLogEntry[] {
  const { seat, duel } = match
  const [first] = events
  // An end of turn in which nothing else happens is told as the start of the next.
  const round = roundOf(first?.type === 'turn-began' ? first : duel)
  const text = sentencesOf(catalogue, match, events).join(' ')
  const card = events.find((event) => event.type === 'played' || event.type === 'invoked')?.card.card ?? null
  const told = text === '' ? [] : [{ own: duel.active === seat, round, card, text }]
  const rival = speakerOf(catalogue, match)
  if (rival === undefined) return told

  const said = (remarks: readonly Remark[]): DuelLogEntry[] =>
    [...new Set(remarks)]
      .filter((remark) => !hasSaid(rival, match, remark))
      .map((remark) => ({ own: false, round, card: null, text: quoted(rival, remark) }))
  const remarks = events.flatMap((event) =>
    event.type === 'damaged' && event.at.kind === 'hero'
      ? (remarkOnHealth(rival, event.at.side === seat, event.hp) ?? [])
      : [],
  )
  // At the end it has a last word instead.
  const isOver = events.some(({ type }) => type === 'duel-ended')
  return [...said(['greeting']), ...told, ...said(isOver ? [] : remarks)]
}

/** What a screen reader is told: a player's last play, a whole attack and end of turn, or the computer's whole turn. */
export interface Announcement {
  readonly summary: string
  /** How many entries of the log have been in a summary. */
  readonly told: number
}

/** `log` already has the entries for these events. `byHand` says that a player gave their command. */
export function announced(
  last: Announcement,
  log: readonly DuelLogEntry[],
  events: readonly DuelEvent[],
  byHand: boolean,
): Announcement {
  const has = (wanted: DuelEvent['type']): boolean => events.some(({ type }) => type === wanted)
  const finished = has('turn-began') || has('duel-ended') || (byHand && !has('attack-began'))
  const fresh = log.slice(last.told)
  return finished ? { summary: fresh.map(({ text }) => text).join(' '), told: log.length } : last
}
