import { createSignal, onCleanup, type Accessor } from 'solid-js'
import type { Subscription } from 'xstate'

interface Observed<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(next: (snapshot: Snapshot) => void): Subscription
}

export function untilCleanup(subscription: Subscription): void {
  onCleanup(() => subscription.unsubscribe())
}

/** An actor's snapshot as a signal. Snapshots share what did not change, so a memo over one is cheap. */
export function useSnapshot<Snapshot>(actor: Observed<Snapshot>): Accessor<Snapshot> {
  const [snapshot, setSnapshot] = createSignal(actor.getSnapshot())
  untilCleanup(actor.subscribe((next) => setSnapshot(() => next)))
  return snapshot
}

/** Runs an actor for as long as the component lives. */
export function useActor<Actor extends { start(): unknown; stop(): unknown }>(actor: Actor): Actor {
  actor.start()
  onCleanup(() => actor.stop())
  return actor
}
