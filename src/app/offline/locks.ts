// Tabs and the service worker hear of each other through locks, which the browser lets go of if a tab closes or crashes.

/** A new version takes over every tab at once, and deletes the old files. So a tab holds this while it is in use. */
const BUSY = `halofall:busy:${new URL('.', location.href).pathname}`

/** `tools/build/site/give-way.js` has the worker fetch nothing while this is held. */
const NETWORK = 'halofall:network'

/** Long enough to bridge the gaps between the files of one screen, on a slow line. */
const QUIET_MS = 1000

/** Gives a function that says, as often as it likes, whether to hold the lock. */
function holderOf(lock: string): (holding: boolean) => void {
  let release: (() => void) | undefined
  return (holding) => {
    if (holding === (release !== undefined)) return
    release?.()
    release = undefined
    if (!holding) return
    const released = new Promise<void>((resolve) => (release = resolve))
    // Where storage is blocked there are no locks, and no service worker either.
    navigator.locks.request(lock, { mode: 'shared' }, () => released).catch(() => undefined)
  }
}

export const setBusy = holderOf(BUSY)

/** Does it at once or not at all, and says which. */
export function ifNoTabIsBusy(task: () => void): Promise<boolean> {
  return navigator.locks.request(BUSY, { ifAvailable: true }, (lock) => {
    if (lock !== null) task()
    return lock !== null
  })
}

/** Keeps the worker off the network from any press, which may open a screen, until the page's files stop coming. */
export function takeRightOfWay(): void {
  const hold = holderOf(NETWORK)
  let quiet: ReturnType<typeof setTimeout> | undefined
  function claim(): void {
    hold(true)
    clearTimeout(quiet)
    quiet = setTimeout(() => hold(false), QUIET_MS)
  }
  for (const press of ['pointerdown', 'keydown']) addEventListener(press, claim, { capture: true })
  new PerformanceObserver(claim).observe({ type: 'resource' })
}
