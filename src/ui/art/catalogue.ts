import { AVIF, STAMPS } from 'virtual:pictures'
import type { ArtIds } from './ids'

export type ArtKind = keyof ArtIds

/** Where a baked picture would be. The build has one for every id that the game uses. */
export function artUrl(kind: ArtKind, id: string): string | undefined {
  const [name, stamp] = [`${kind}/${id}`, STAMPS[`${kind}/${id.charAt(0)}`]]
  if (stamp === undefined) return undefined
  return `${import.meta.env.BASE_URL}assets/${name}${stamp}.${AVIF.has(name) ? 'avif' : 'webp'}`
}

/** An enemy's later phases have pictures of their own. */
export function figureOf(enemy: string, phase: number): string {
  return phase === 0 ? enemy : `${enemy}-${phase + 1}`
}
