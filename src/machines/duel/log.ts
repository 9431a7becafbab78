import { narrate, type DuelCatalogue, type DuelEvent, type Match } from '../../engine/duel'

export interface DuelLogEntry {
  readonly own: boolean
  readonly round: number
  /** The card that was played, if one was. */
  readonly card: string | null
  readonly text: string
}

export interface DuelLog {
  /** One for each command that did something, oldest first. */
  readonly entries: readonly DuelLogEntry[]
  /** For a screen reader: the player's last play, or a whole attack and end of turn, or the rival's whole turn. */
  readonly summary: string
  /** How many entries have been in a summary. */
  readonly told: number
}

/** A round is one turn of each side's. */
export function roundOf({ turn }: { readonly turn: number }): number {
  return Math.ceil(turn / 2)
}

export const EMPTY_LOG: DuelLog = { entries: [], summary: '', told: 0 }

/** Enters one command's events. `match` is as it stood before them. */
export function logged(
  catalogue: DuelCatalogue,
  { seat, duel }: Match,
  log: DuelLog,
  events: readonly DuelEvent[],
): DuelLog {
  const text = events.flatMap((event) => narrate(catalogue, seat, event) ?? []).join(' ')
  if (text === '') return log
  const own = duel.active === seat
  const card = events.find((event) => event.type === 'played')?.card.card ?? null
  const entries = [...log.entries, { own, round: roundOf(duel), card, text }]
  const finished =
    (own && card !== null) || events.some(({ type }) => type === 'turn-began' || type === 'duel-ended')
  if (!finished) return { ...log, entries }
  const summary = entries
    .slice(log.told)
    .map((entry) => entry.text)
    .join(' ')
  return { entries, summary, told: entries.length }
}
