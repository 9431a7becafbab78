import type { ArtIds } from './ids'

export type ArtKind = keyof ArtIds

const FILES = import.meta.glob<string>('../../../assets/*/*.webp', {
  eager: true,
  query: '?url',
  import: 'default',
})

/** The address of a baked picture. Undefined when there is none: whoever asks must do without. */
export function artUrl(kind: ArtKind, id: string): string | undefined {
  return FILES[`../../../assets/${kind}/${id}.webp`]
}

/** An enemy's later phases have pictures of their own, where they have been drawn. */
export function figureOf(enemy: string, phase: number): string {
  const phased = `${enemy}-${phase + 1}`
  return artUrl('figures', phased) === undefined ? enemy : phased
}
