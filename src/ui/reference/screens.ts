import { lazy } from 'solid-js'
import type { Discovery } from '../../engine'
import type { Reference } from '../../machines/app-setup'

const CHUNKS = {
  library: () => import('../library'),
  bestiary: () => import('../bestiary/BestiaryScreen'),
  history: () => import('../history/HistoryScreen'),
}

export const LibraryScreen = lazy(async () => ({ default: (await CHUNKS.library()).LibraryScreen }))
export const BestiaryScreen = lazy(async () => ({ default: (await CHUNKS.bestiary()).BestiaryScreen }))
export const HistoryScreen = lazy(async () => ({ default: (await CHUNKS.history()).HistoryScreen }))

const SCREENS = { library: LibraryScreen, bestiary: BestiaryScreen, history: HistoryScreen }

async function load(reference: Reference): Promise<void> {
  // A font that came after the faces would have them all fitted twice.
  const fonts: Promise<FontFace>[] = []
  document.fonts.forEach((font) => fonts.push(font.load()))
  await Promise.all([CHUNKS[reference](), ...fonts])
  // Only now, because it would keep a failure. After it, the screen opens in the click's own frame.
  await SCREENS[reference].preload()
}

/** A head start on a screen that is about to be asked for. A failure shows when it is. */
export function prefetch(reference: Reference): void {
  load(reference).catch(() => undefined)
}

/** Safari has no idle callbacks. */
function idle(): Promise<unknown> {
  return new Promise((resolve) =>
    'requestIdleCallback' in window ? requestIdleCallback(resolve) : setTimeout(resolve, 50),
  )
}

let rehearsed = false

/** Readies the Library in the page's idle time, once. It stops when the signal says that the menu has gone. */
export async function readyLibrary(discovery: () => Discovery, signal: AbortSignal): Promise<void> {
  if (rehearsed) return
  await idle()
  await load('library')
  await document.fonts.ready
  const { rehearsalOf } = await CHUNKS.library()
  for (const step of rehearsalOf(discovery())) {
    await idle()
    if (signal.aborted) return
    step()
  }
  rehearsed = true
}
