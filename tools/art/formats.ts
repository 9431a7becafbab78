import { fileURLToPath } from 'node:url'
import { LEAN } from './lean'

export const ASSETS = fileURLToPath(new URL('../../assets', import.meta.url))

export type Format = 'webp' | 'avif' | 'png'

/** AVIF keeps a dark sky smooth in few bytes, and home screens take only PNG. */
const FORMATS: Readonly<Record<string, Format>> = {
  arenas: 'avif',
  freed: 'avif',
  sprites: 'avif',
  backdrops: 'avif',
  scenery: 'avif',
  parts: 'avif',
  app: 'png',
}

/** Below this many kilobytes, AVIF's larger header eats what it saves. */
const LEAST_FOR_AVIF = 4

/** AVIF is a third smaller than WebP but slower to bake and to decode, so otherwise it is for the first visit alone. */
export function formatOf(kind: string, id: string): Format {
  return FORMATS[kind] ?? ((LEAN[`${kind}/${id}`] ?? 0) > LEAST_FOR_AVIF ? 'avif' : 'webp')
}
