import type { Speed } from '../../storage'

const PACE: Readonly<Record<Speed, number>> = { normal: 1, fast: 0.45, instant: 0 }

export function paced(milliseconds: number, speed: Speed): number {
  return milliseconds * PACE[speed]
}

/** What a table shows. It trails the real state, which is already final and saved, by `pending`. */
export interface Playback<View, Event> {
  readonly shown: View
  readonly pending: readonly Event[]
  /** How long the last event shown holds the stage, in milliseconds. */
  readonly beat: number
  readonly speed: Speed
}

export interface Script<View, Event> {
  readonly advance: (view: View, event: Event) => View
  /** At normal speed. `all` holds the event, and those that are yet to be shown. */
  readonly beatOf: (event: Event, view: View, next: Event | undefined, all: readonly Event[]) => number
}

type Progress<View, Event> = Omit<Playback<View, Event>, 'speed'>

/** A command with more events than this starts its playback near the end. The log still tells them all. */
const LONGEST_PLAYBACK = 300

/** Shows events up to and including the first that takes time. */
export function nextBeat<View, Event>(
  { advance, beatOf }: Script<View, Event>,
  playback: Playback<View, Event>,
): Progress<View, Event> & { readonly played: readonly Event[] } {
  const { speed } = playback
  const shown = playback.pending.slice(0, -LONGEST_PLAYBACK).reduce(advance, playback.shown)
  const pending = playback.pending.slice(-LONGEST_PLAYBACK)
  const beatAt = (event: Event, index: number): number =>
    paced(beatOf(event, shown, pending[index + 1], pending), speed)
  const beats = pending.map(beatAt)
  const timed = beats.findIndex((beat) => beat > 0)
  const played = timed === -1 ? pending : pending.slice(0, timed + 1)
  return {
    shown: played.reduce(advance, shown),
    played,
    pending: pending.slice(played.length),
    beat: beats[timed] ?? 0,
  }
}

export function atEnd<View, Event>(
  { advance }: Script<View, Event>,
  { shown, pending }: Playback<View, Event>,
): Progress<View, Event> {
  return { shown: pending.reduce(advance, shown), pending: [], beat: 0 }
}

/** How long the playback of these events takes, in milliseconds. */
export function timeToShow<View, Event>(
  { beatOf }: Script<View, Event>,
  view: View,
  events: readonly Event[],
  speed: Speed,
): number {
  const shown = events.slice(-LONGEST_PLAYBACK)
  return paced(
    shown.reduce((sum, event, index) => sum + beatOf(event, view, shown[index + 1], shown), 0),
    speed,
  )
}
