import { lazy } from 'solid-js'
import type { Discovery } from '../../engine'
import type { Reference } from '../../machines/app-setup'

const CHUNKS = {
  library: () => import('../library/LibraryScreen'),
  bestiary: () => import('../bestiary/BestiaryScreen'),
  history: () => import('../history/HistoryScreen'),
}

export const LibraryScreen = lazy(async () => ({ default: (await CHUNKS.library()).LibraryScreen }))
export const BestiaryScreen = lazy(async () => ({ default: (await CHUNKS.bestiary()).BestiaryScreen }))
export const HistoryScreen = lazy(async () => ({ default: (await CHUNKS.history()).HistoryScreen }))

const SCREENS = { library: LibraryScreen, bestiary: BestiaryScreen, history: HistoryScreen }

async function prepare(reference: Reference, discovery: () => Discovery): Promise<void> {
  // A font that came after the faces would have them all fitted twice.
  const fonts: Promise<FontFace>[] = []
  document.fonts.forEach((font) => fonts.push(font.load()))
  await Promise.all([CHUNKS[reference](), ...fonts])
  // Only now, because it would keep a failure. After it, the screen opens in the click's own frame.
  await SCREENS[reference].preload()
  if (reference !== 'library') return
  await document.fonts.ready
  const { rehearse } = await CHUNKS.library()
  rehearse(discovery())
}

/** A head start on a screen that is about to be asked for. A failure shows when it is. */
export function prefetch(reference: Reference, discovery: () => Discovery): void {
  prepare(reference, discovery).catch(() => undefined)
}
