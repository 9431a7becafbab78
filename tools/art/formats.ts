import { fileURLToPath } from 'node:url'
import { LEAN, LEAN_QUALITIES } from './lean'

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

/** AVIF is half the size of WebP but slower to bake and to decode, so otherwise it is for the first visit alone. */
export function formatOf(kind: string, id: string): Format {
  const name = `${kind}/${id}`
  return FORMATS[kind] ?? (name in LEAN || LEAN_QUALITIES.has(name) ? 'avif' : 'webp')
}
