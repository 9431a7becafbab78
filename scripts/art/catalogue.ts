import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Picture } from './draw/render'
import { paintBackdrop } from './painters/backdrop'
import { paintCard } from './painters/card'
import { paintEmblem, paintFigure, paintOrnament } from './painters/cutout'
import { paintFrame } from './painters/frame'
import { paintWindow } from './painters/window'
import { APP_ICONS, paintAppIcon } from './recipes/app-icons'
import { BACKDROPS } from './recipes/backdrops'
import { CARDS } from './recipes/cards'
import { DUEL_ICONS } from './recipes/duel-icons'
import { EVENTS } from './recipes/events'
import { FIGURES } from './recipes/figures'
import { FRAMES } from './recipes/frames'
import { ICONS } from './recipes/icons'
import { ITEMS } from './recipes/items'
import { ORNAMENTS } from './recipes/ornaments'

export const ASSETS = fileURLToPath(new URL('../../assets', import.meta.url))

export interface Asset {
  readonly kind: string
  readonly id: string
  readonly format: 'webp' | 'png'
  readonly file: string
  readonly picture: Picture
  /** The most that the baked file may weigh, in bytes. */
  readonly budget: number
}

function assetsOf<Recipe>(
  kind: string,
  recipes: Readonly<Record<string, Recipe>>,
  paint: (recipe: Recipe) => Picture,
  kilobytes: (picture: Picture) => number,
): Asset[] {
  // Home screens take only PNG.
  const format = kind === 'app' ? 'png' : 'webp'
  return Object.entries(recipes).map(([id, recipe]) => {
    const picture = paint(recipe)
    return {
      kind,
      id,
      format,
      file: join(ASSETS, kind, `${id}.${format}`),
      picture,
      budget: kilobytes(picture) * 1000,
    }
  })
}

export const CATALOGUE: readonly Asset[] = [
  ...assetsOf('frames', FRAMES, paintFrame, () => 50),
  ...assetsOf('cards', CARDS, paintCard, () => 14),
  ...assetsOf('figures', FIGURES, paintFigure, () => 35),
  ...assetsOf(
    'icons',
    { ...ICONS, ...DUEL_ICONS },
    (recipe) => paintEmblem(recipe, 96),
    ({ width }) => (width > 96 ? width / 18 : 4),
  ),
  ...assetsOf('backdrops', BACKDROPS, paintBackdrop, () => 70),
  ...assetsOf('events', EVENTS, paintWindow, () => 40),
  ...assetsOf(
    'items',
    ITEMS,
    (recipe) => paintEmblem(recipe, 192),
    () => 11,
  ),
  ...assetsOf('ornaments', ORNAMENTS, paintOrnament, ({ width }) => Math.min(70, width / 12)),
  ...assetsOf('app', APP_ICONS, paintAppIcon, ({ width }) => width / 4),
]

const KINDS = new Set(CATALOGUE.map(({ kind }) => kind))

/** The assets named by `filters`, each a kind, an id or `kind/id`. No filters means all of them. */
export function select(filters: readonly string[]): readonly Asset[] {
  const matches = ({ kind, id }: Asset, filter: string): boolean =>
    KINDS.has(filter) ? kind === filter : [id, `${kind}/${id}`].includes(filter)
  const unknown = filters.filter((filter) => !CATALOGUE.some((asset) => matches(asset, filter)))
  if (unknown.length > 0) throw new Error(`No kind or recipe is called ${unknown.join(', ')}.`)
  return CATALOGUE.filter((asset) => filters.length === 0 || filters.some((filter) => matches(asset, filter)))
}
