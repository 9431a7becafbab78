import { createSignal } from 'solid-js'
import type { Workbox } from 'workbox-window'
import { waitFor } from 'xstate'
import type { AppActor, AppSnapshot } from '../../machines/app'
import { survivesReload } from '../../machines/autosave'
import { holdWhileBusy, ifNoTabIsBusy } from './busy-tabs'

export type OfflineStatus =
  /** There is no service worker, or it is still fetching. */
  | 'unknown'
  | 'stored'
  /** A new version is stored beside this one, and waits to be asked for. */
  | 'offered'
  /** It was asked for, but another tab still needs the old files. */
  | 'held-up'

const [status, setStatus] = createSignal<OfflineStatus>('unknown')
export { status as offlineStatus }

let apply: (() => Promise<void>) | undefined

export function applyUpdate(): void {
  void apply?.()
}

/** At the bare title screen, where a reload takes nothing away. */
function isAtRest(state: AppSnapshot): boolean {
  const atTitle = state.matches({ screen: 'title', reference: 'closed' })
  return (
    atTitle && state.context.overlays.length === 0 && survivesReload(state.children.autosave?.getSnapshot())
  )
}

function follow(workbox: Workbox, app: AppActor): void {
  let controlled = navigator.serviceWorker.controller !== null
  let replaced = false
  workbox.addEventListener('waiting', () => setStatus('offered'))
  workbox.addEventListener('controlling', () => {
    // The first worker takes over the very files that the page came from.
    replaced = controlled
    controlled = true
    setStatus(replaced ? 'offered' : 'stored')
    if (replaced && isAtRest(app.getSnapshot())) location.reload()
  })
  apply = async () => {
    if (replaced) location.reload()
    else if (!(await ifNoTabIsBusy(() => workbox.messageSkipWaiting()))) setStatus('held-up')
  }
  if (controlled) setStatus('stored')
  // An installed game may stay open for weeks, and the browser looks for a new version only on opening.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) workbox.update().catch(() => undefined)
  })
}

/** Has a service worker store the whole game. Where there can be none, the game plays from the network. */
export async function keepOffline(app: AppActor): Promise<void> {
  if (!('serviceWorker' in navigator)) return
  const setBusy = holdWhileBusy()
  app.subscribe((state) => setBusy(!isAtRest(state)))
  // Not before the title is up, which has first call on the network.
  await waitFor(app, (state) => !state.matches({ screen: 'loading' }))
  try {
    const { Workbox } = await import('workbox-window')
    const workbox = new Workbox('./sw.js')
    follow(workbox, app)
    await workbox.register()
  } catch {
    // The next visit tries again.
  }
}
