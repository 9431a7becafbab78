import { hasJoints } from '../draw/joints'
import { HEROES } from '../heroes'
import type { FigureRecipe } from '../painters/cutout'
import { FIGURES } from './figures'

/** The figures that are also baked in parts. */
export const JOINTED: Readonly<Record<string, FigureRecipe>> = Object.fromEntries(
  [...HEROES.map(({ id, figure }) => [id, figure] as const), ...Object.entries(FIGURES)].filter(
    ([, { body }]) => hasJoints(body),
  ),
)

/** A god fills the screen, so its parts are baked at twice the size of its drawing. */
export const densityOf = (id: string): number => (id in FIGURES ? 2 : 1)
