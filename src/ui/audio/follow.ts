import type { AnyActorRef, SnapshotFrom, Subscription } from 'xstate'
import type { Variant } from '../../engine/shared/outcome'
import type { CueName } from './cues'
import type { Layer } from './layers'
import type { Manner } from './sounds'

export type Hear = (cue: CueName | null, manner?: Manner) => void

/** Calls back whenever one part of an actor's snapshot changes. The actor's own failure is the app's business. */
export function watch<Actor extends AnyActorRef, Part>(
  actor: Actor,
  partOf: (snapshot: SnapshotFrom<Actor>) => Part,
  onChange: (part: Part) => void,
): Subscription {
  let last = partOf(actor.getSnapshot() as SnapshotFrom<Actor>)
  return actor.subscribe({
    next(snapshot: SnapshotFrom<Actor>) {
      const part = partOf(snapshot)
      if (part !== last) onChange((last = part))
    },
    error: () => undefined,
  })
}

/** Follows the present child and each later one. A child's subscriptions end with it. */
export function eachChild<Actor extends AnyActorRef, Child>(
  parent: Actor,
  childOf: (snapshot: SnapshotFrom<Actor>) => Child | undefined,
  follow: (child: Child) => void,
): void {
  const meet = (child: Child | undefined): void => {
    if (child !== undefined) follow(child)
  }
  meet(childOf(parent.getSnapshot() as SnapshotFrom<Actor>))
  watch(parent, childOf, meet)
}

const DANGER: readonly Layer[] = ['heartbeat', 'dread']
const dangers = new WeakMap<AnyActorRef, { readonly turn: number; readonly danger: number }>()

/**
 * The layers for a table's danger, from 0 to 2. Within a turn it can only rise, so that the music does not come
 * and go with each play and Undo. With no turn, it stays as it was.
 */
export function heldForTurn(table: AnyActorRef, turn: number | null, danger: number): Layer[] {
  const held = dangers.get(table)
  if (turn !== null && (held?.turn !== turn || danger > held.danger)) dangers.set(table, { turn, danger })
  return DANGER.slice(0, dangers.get(table)?.danger ?? 0)
}

/** A row for each kind of event, so that a new kind does not compile until it has a sound. Null is upkeep. */
export type CueTable<Event extends { type: string }, Extra = never> = {
  readonly [Type in Event['type']]: CueName | ((event: Kind<Event, Type>, extra: Extra) => CueName | null)
}
type Kind<Event extends { type: string }, Type> = Variant<Event, 'type', Type>

export function cueFor<Event extends { type: string }, Extra>(
  table: CueTable<Event, Extra>,
  event: Event,
  extra: Extra,
): CueName | null {
  const row = table[event.type as Event['type']]
  return typeof row === 'string' ? row : row(event as Kind<Event, Event['type']>, extra)
}
