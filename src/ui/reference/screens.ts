import { lazy } from 'solid-js'
import type { Reference } from '../../machines/app-setup'

const CHUNKS = {
  library: () => import('../library/LibraryScreen'),
  bestiary: () => import('../bestiary/BestiaryScreen'),
  history: () => import('../history/HistoryScreen'),
}

export const LibraryScreen = lazy(async () => ({ default: (await CHUNKS.library()).LibraryScreen }))
export const BestiaryScreen = lazy(async () => ({ default: (await CHUNKS.bestiary()).BestiaryScreen }))
export const HistoryScreen = lazy(async () => ({ default: (await CHUNKS.history()).HistoryScreen }))

/** A head start on a screen that is about to be asked for. A failure shows when it is. */
export function prefetch(reference: Reference): void {
  CHUNKS[reference]().catch(() => undefined)
  // A font that came after the faces would have them all fitted twice.
  document.fonts.forEach((font) => void font.load().catch(() => undefined))
}
