import { createSignal } from 'solid-js'
import { waitFor } from 'xstate'
import type { AppActor, AppSnapshot } from '../machine/machine'
import { survivesReload } from '../../features/saves/autosave-machine'
import { ifNoTabIsBusy, setBusy, takeRightOfWay } from './locks'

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

const WORKER = new URL('sw.js', location.href).href

const RETRY_MS = 30_000

let apply: (() => Promise<void>) | undefined

export function applyUpdate(): void {
  void apply?.()
}

/** At the bare title screen, where a reload takes nothing away. */
function isAtRest(state: AppSnapshot): boolean {
  const atTitle = state.matches({ screen: 'title', compendium: 'closed' }) && state.context.replay === null
  return (
    atTitle && state.context.overlays.length === 0 && survivesReload(state.children.autosave?.getSnapshot())
  )
}

/** Until a copy of the game has a worker of its own, that of a copy in a folder above it is in control. */
function isControlled(): boolean {
  return navigator.serviceWorker.controller?.scriptURL === WORKER
}

/** Follows every attempt to store a version. workbox-window stops listening after one, even one that failed. */
function offerUpdatesOf(registration: ServiceWorkerRegistration): void {
  const look = (change?: Event): void => {
    // A browser gives a worker only a few minutes, which a slow line can outlast. The next keeps what that one stored.
    if (change?.target instanceof ServiceWorker && change.target.state === 'redundant')
      setTimeout(lookForVersion, RETRY_MS)
    // The first worker also waits, for an instant, with none before it.
    if (registration.waiting && registration.active) setStatus('offered')
    if (registration.installing) registration.installing.onstatechange = look
  }
  registration.onupdatefound = look
  look()
}

async function register(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(WORKER)
  offerUpdatesOf(registration)
  return registration
}

function lookForVersion(): void {
  if (!navigator.onLine) return
  // Registered anew, because the browser forgets a worker whose first version failed.
  register()
    .then((registration) => registration.update())
    .catch(() => undefined)
}

function followController(app: AppActor): void {
  let controlled = isControlled()
  let replaced = false
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (!isControlled()) return
    // The first worker takes over the very files that the page came from.
    replaced = controlled
    controlled = true
    setStatus(replaced ? 'offered' : 'stored')
    if (replaced && isAtRest(app.getSnapshot())) location.reload()
  })
  apply = async () => {
    if (replaced) {
      location.reload()
      return
    }
    const registration = await navigator.serviceWorker.getRegistration()
    const takeOver = (): void => registration?.waiting?.postMessage({ type: 'SKIP_WAITING' })
    if (!(await ifNoTabIsBusy(takeOver))) setStatus('held-up')
  }
  if (controlled) setStatus('stored')
}

/** Has a service worker store the whole game. Where there can be none, the game plays from the network. */
export async function keepOffline(app: AppActor): Promise<void> {
  if (!('serviceWorker' in navigator)) return
  app.subscribe((state) => setBusy(!isAtRest(state)))
  // Not before the title is up, which has first call on the network.
  await waitFor(app, (state) => !state.matches({ screen: 'loading' }))
  if (document.readyState !== 'complete') await new Promise((loaded) => addEventListener('load', loaded))
  followController(app)
  takeRightOfWay()
  // An installed game may stay open for weeks, and the browser looks for a new version only on opening.
  document.addEventListener('visibilitychange', () => document.hidden || lookForVersion())
  await register().catch(() => undefined)
}
