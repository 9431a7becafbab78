import { artUrl } from '../../../ui/art/catalogue'
import { pictureUrl } from '../gods/pictures'
import type { Shape } from './recipe'
import { RECIPES } from './recipes'

const CUTOUTS = import.meta.glob<string>('./*.webp', {
  base: '../../../../assets/cutouts',
  eager: true,
  import: 'default',
})

/** The picture of a shape in the recipe of `owner`. A light has none. */
export function urlOf(shape: Shape, owner: string): string | undefined {
  if (shape === 'own') return CUTOUTS[`./${owner}.webp`] ?? artUrl('items', owner)
  return CUTOUTS[`./${shape}.webp`] ?? pictureUrl('sprites', shape)
}

/** Held, so that the browser keeps them at hand. */
const fetched = new Map<string, HTMLImageElement>()

/** An effect is over too soon to wait for its pictures. */
export function fetchPictures(ids: readonly string[]): void {
  for (const id of ids) {
    const [, ...steps] = RECIPES[id] ?? []
    for (const src of steps.map(({ shape }) => urlOf(shape, id)))
      if (src !== undefined && !fetched.has(src)) fetched.set(src, Object.assign(new Image(), { src }))
  }
}
