import { join } from 'node:path'
import type { Picture } from './draw/render'
import { ASSETS, type Format, formatOf } from './formats'
import { HEROES } from './heroes'
import { LEAN } from './lean'
import { paintBackdrop, paintLayers } from './painters/backdrop'
import { paintCard } from './painters/card'
import { paintEmblem, paintFigure, paintOrnament, paintPortrait } from './painters/cutout'
import { paintFrame } from './painters/frame'
import type { HeroArt } from './painters/hero'
import { paintGreatWindow, paintWindow } from './painters/window'
import { APP_ICONS, paintAppIcon } from './recipes/app-icons'
import { BACKDROPS } from './recipes/backdrops'
import { CARDS } from './recipes/cards'
import { CUTOUTS } from './recipes/cutouts'
import { DUEL_ICONS } from './recipes/duel-icons'
import { ENCHANTMENT_ICONS } from './recipes/enchantments'
import { EVENTS } from './recipes/events/index'
import { FIGURES } from './recipes/figures'
import { FRAMES } from './recipes/frames'
import { ARENAS } from './recipes/gods/arenas'
import { FREED_GODS } from './recipes/gods/freed'
import { SPRITES } from './recipes/gods/sprites'
import { ICONS } from './recipes/icons'
import { ITEMS } from './recipes/items/index'
import { densityOf, JOINTED } from './recipes/jointed'
import { ORNAMENTS } from './recipes/ornaments'

export interface Asset {
  readonly kind: string
  readonly id: string
  readonly format: Format
  readonly file: string
  readonly picture: Picture
  /** The most that the baked file may weigh, in bytes. */
  readonly budget: number
}

function assetsOf<Recipe>(
  kind: string,
  recipes: Readonly<Record<string, Recipe>>,
  paint: (recipe: Recipe) => Picture,
  kilobytes: (picture: Picture, id: string) => number,
): Asset[] {
  return Object.entries(recipes).map(([id, recipe]) => {
    const picture = paint(recipe)
    const format = formatOf(kind, id)
    const budget = (LEAN[`${kind}/${id}`] ?? kilobytes(picture, id)) * 1000
    return { kind, id, format, file: join(ASSETS, kind, `${id}.${format}`), picture, budget }
  })
}

/** A kind's common recipes, and every hero's. */
function withHeroes<Recipe>(
  common: Readonly<Record<string, Recipe>>,
  recipesOf: (hero: HeroArt) => Readonly<Record<string, Recipe>>,
): Record<string, Recipe> {
  return Object.fromEntries([common, ...HEROES.map(recipesOf)].flatMap((table) => Object.entries(table)))
}

export const CATALOGUE: readonly Asset[] = [
  ...assetsOf('frames', FRAMES, paintFrame, () => 32),
  ...assetsOf(
    'cards',
    withHeroes(CARDS, ({ cards }) => cards),
    paintCard,
    () => 14,
  ),
  ...assetsOf(
    'figures',
    withHeroes(FIGURES, ({ id, figure }) => ({ [id]: figure })),
    paintFigure,
    () => 35,
  ),
  ...assetsOf('parts', JOINTED, paintFigure, (_, id) => (densityOf(id) > 1 ? 100 : 42)),
  ...assetsOf(
    'portraits',
    withHeroes({}, ({ id, figure }) => ({ [id]: figure })),
    paintPortrait,
    () => 5,
  ),
  ...assetsOf(
    'icons',
    withHeroes({ ...ICONS, ...DUEL_ICONS, ...ENCHANTMENT_ICONS }, ({ icons }) => icons),
    (recipe) => paintEmblem(recipe, 96),
    ({ width }) => (width > 96 ? width / 18 : 4),
  ),
  ...assetsOf('backdrops', BACKDROPS, paintBackdrop, () => 55),
  ...Object.entries(BACKDROPS).flatMap(([id, recipe]) =>
    assetsOf(
      'scenery',
      paintLayers(id, recipe),
      (picture) => picture,
      () => 12,
    ),
  ),
  ...assetsOf(
    'arenas',
    ARENAS,
    (picture) => picture,
    () => 60,
  ),
  ...assetsOf('freed', FREED_GODS, paintGreatWindow, () => 60),
  ...assetsOf('sprites', SPRITES, paintOrnament, ({ width }) => Math.max(6, width / 10)),
  ...assetsOf(
    'cutouts',
    CUTOUTS,
    (picture) => picture,
    ({ width }) => Math.max(5, width / 20),
  ),
  ...assetsOf('events', EVENTS, paintWindow, () => 40),
  ...assetsOf(
    'items',
    withHeroes(ITEMS, ({ relics }) => relics),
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
