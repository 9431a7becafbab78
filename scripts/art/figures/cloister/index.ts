import type { FigureRecipe } from '../../painters/cutout'

export const CLOISTER_FIGURES: Readonly<Record<string, FigureRecipe>> = {}
