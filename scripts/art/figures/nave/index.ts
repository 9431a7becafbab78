import type { FigureRecipe } from '../../painters/cutout'

export const NAVE_FIGURES: Readonly<Record<string, FigureRecipe>> = {}
